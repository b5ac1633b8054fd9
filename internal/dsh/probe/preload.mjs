// Node loads this before the host, so that it sees everything a plugin does.
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { settings, started } from './channel.mjs'
import './pending.mjs'
import './sockets.mjs'

// Forks and workers of the host inherit these arguments, and must not load the probe again.
process.execArgv.splice(0, Infinity, ...process.execArgv.filter(argument => !argument.endsWith('/preload.mjs')))

if (settings.port) {
  // What can't be imported here is left to the host, which will say why.
  const host = createRequire(realpathSync(process.argv[1]))
  await Promise.allSettled((settings.preload ?? []).map(async name => import(pathToFileURL(host.resolve(name)).href)))
  // Until then the profile may still be changing.
  await started
}
