// Node loads this before the host, so that it sees everything a plugin does.
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { settings, started } from './channel.mjs'
import './costs.mjs'
import './holds.mjs'
import { forwardLogs } from './logger.mjs'
import { loadsAtOnce, restoreImportOrder } from './order.mjs'
import { boot, cpuMs } from './pending.mjs'
import { record, replay } from './resolutions.mjs'
import './routes.mjs'
import './sockets.mjs'

// Forks and workers of the host inherit these arguments, and must not load the probe again.
process.execArgv.splice(0, Infinity, ...process.execArgv.filter(argument => !argument.endsWith('/preload.mjs')))

if (settings.port) {
  if (settings.recordTo && settings.hostModules) record(settings.recordTo, settings.hostModules)
  await (settings.preload && settings.replayFrom ? replay(settings.replayFrom, preload) : preload({}))
  // Until then the profile may still be changing.
  await started
  await load('@deepseek-ai/cordis-plugin-loader').then(restoreImportOrder).catch(() => {})
  boot.from = cpuMs()
}

/**
 * Imports one of the host's packages.
 * @param {string} name
 * @param {Record<string, string>} known the files of some packages
 */
async function load(name, known = {}) {
  return import(known[name] ?? pathToFileURL(createRequire(realpathSync(process.argv[1])).resolve(name)).href)
}

/**
 * What can't be imported here is left to the host, which will say why.
 * @param {Record<string, string>} known
 */
async function preload(known) {
  if (!await loadsAtOnce(() => load('@deepseek-ai/cordis', known).then(forwardLogs))) return
  await Promise.allSettled((settings.preload ?? []).map(name => load(name, known)))
}
