// Wine has no junctions, and DSH and pnpm stop if they can't make one. So here they are told that they did.
const fs = require('node:fs')

Object.assign(fs, { symlinkSync() {}, symlink: (/** @type {any[]} */ ...args) => process.nextTick(args.at(-1)) })
Object.assign(fs.promises, { async symlink() {} })
require('node:module').syncBuiltinESMExports()
