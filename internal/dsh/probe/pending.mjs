// Tells whether a plugin has work pending, so that the wait for a late crash can be cut short.
import { createHook } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { getCallSites } from 'node:util'
import { methods, settings } from './channel.mjs'

const ourFolder = new URL('.', import.meta.url).href
const hostFolder = settings.hostModules ?? ourFolder
// Work of these kinds can call back at any time, and Node doesn't say cheaply when it is over.
const openEnded = new Set([
  'PROCESSWRAP', 'WORKER', 'TCPWRAP', 'TCPSERVERWRAP', 'PIPEWRAP', 'UDPWRAP', 'FSEVENTWRAP', 'STATWATCHER',
  'GETADDRINFOREQWRAP', 'QUERYWRAP', 'PBKDF2REQUEST', 'SCRYPTREQUEST', 'KEYPAIRGENREQUEST', 'DERIVEBITSREQUEST', 'ZLIB',
])

/** @type {Set<{began: number, timer: any}>} */
const timers = new Set()
let lastOpenEnded = -Infinity

/** Whether code that is neither Node's, the host's nor ours is on the stack. */
function calledByPlugin() {
  return getCallSites(64, { sourceMap: false }).some(({ scriptName }) => {
    const file = scriptName.startsWith('file:') ? decodeURI(scriptName) : scriptName.replaceAll('\\', '/')
    return file.includes('/') && !file.startsWith('node:') && !file.includes(hostFolder) && !scriptName.startsWith(ourFolder)
  })
}

const usingFiles = () => process.getActiveResourcesInfo().some(kind => /^(FSReq|CloseReq)/.test(kind))

const hook = createHook(/** @type {import('node:async_hooks').HookCallbacks} */ ({
  trackPromises: false,
  init(_id, type, _trigger, resource) {
    if (type === 'Timeout' && calledByPlugin()) {
      if (timers.size > 1000) for (const entry of timers) if (entry.timer._destroyed) timers.delete(entry)
      timers.add({ began: performance.now(), timer: resource })
    } else if (openEnded.has(type) && calledByPlugin()) {
      lastOpenEnded = performance.now()
    }
  },
}))
if (settings.port) hook.enable()

/** What the row knows: when the tree settled, and whether a part of it is loading again. */
export const tree = { settledAt: 0, loading: () => false }

/**
 * Resolves once nothing of a plugin's is due within the window. The window opens when the tree has
 * settled or, for work that a tool call started, when that work began.
 * @param {{windowMs: number}} params
 */
methods.quiet = async ({ windowMs }) => {
  const asked = performance.now()
  const closes = (/** @type {number} */ began) => Math.max(tree.settledAt, Math.min(began, asked)) + windowMs
  const pending = () => {
    const now = performance.now()
    if (lastOpenEnded >= 0 && now < closes(lastOpenEnded)) return true
    if (now < closes(asked) && (tree.loading() || usingFiles())) return true
    // A timer that is overdue on a busy machine still counts.
    return [...timers].some(({ began, timer }) => !timer._destroyed && (timer._repeat
      ? began + timer._repeat <= closes(began) && now < closes(began)
      : began + timer._idleTimeout <= closes(began) && now < closes(began) + windowMs))
  }
  // Twice in a row, because one piece of work hands over to the next between two looks.
  for (let calm = 0; calm < 2; calm = pending() ? 0 : calm + 1) await sleep(5)
}
