import { buildBinaries } from './binaries.mjs'

buildBinaries()
