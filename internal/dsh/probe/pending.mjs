// Tells whether a plugin has work pending, so that the wait for a late crash can be cut short.
import { createHook } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { methods, settings } from './channel.mjs'
import { pluginCaller } from './origin.mjs'

// Work of these kinds can call back at any time, and Node doesn't say cheaply when it is over.
const openEnded = new Set([
  'PROCESSWRAP', 'WORKER', 'TCPWRAP', 'TCPSERVERWRAP', 'PIPEWRAP', 'UDPWRAP', 'FSEVENTWRAP', 'STATWATCHER',
  'GETADDRINFOREQWRAP', 'QUERYWRAP', 'PBKDF2REQUEST', 'SCRYPTREQUEST', 'KEYPAIRGENREQUEST', 'DERIVEBITSREQUEST', 'ZLIB',
])

// Those that keep Node running, by what people call them.
/** @type {Record<string, string>} */
const handleKinds = {
  PROCESSWRAP: 'process', WORKER: 'worker', TCPWRAP: 'socket', PIPEWRAP: 'socket', UDPWRAP: 'socket',
  FSEVENTWRAP: 'watcher', STATWATCHER: 'watcher',
}

/**
 * What plugins have started. A place is empty where the host did it for them.
 * @type {Set<{began: number, timer: any, place: string}>}
 */
export const timers = new Set()
/** @type {Set<{kind: string, handle: WeakRef<any>, place: string}>} */
export const handles = new Set()
/** @type {Map<string, number>} when open-ended work was last started, by place */
const lastOpenEnded = new Map()

/**
 * @param {string} kind
 * @param {object} handle
 * @param {string} place
 */
export function trackHandle(kind, handle, place) {
  if (handles.size % 1000 === 999) for (const entry of handles) if (!entry.handle.deref()) handles.delete(entry)
  handles.add({ kind, handle: new WeakRef(handle), place })
}

const usingFiles = () => process.getActiveResourcesInfo().some(kind => /^(FSReq|CloseReq)/.test(kind))

const hook = createHook(/** @type {import('node:async_hooks').HookCallbacks} */ ({
  trackPromises: false,
  init(_id, type, _trigger, resource) {
    const caller = (type === 'Timeout' || openEnded.has(type)) && pluginCaller()
    if (!caller) return
    if (type === 'Timeout') {
      if (timers.size > 1000) for (const entry of timers) if (entry.timer._destroyed) timers.delete(entry)
      timers.add({ began: performance.now(), timer: resource, place: caller.place })
    } else {
      lastOpenEnded.set(caller.place, performance.now())
      if (handleKinds[type] && caller.place) trackHandle(handleKinds[type], resource, caller.place)
    }
  },
}))
if (settings.port) hook.enable()

/** The processor time of this process so far, in milliseconds. */
export function cpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** The processor time at the start and at the end of the boot. */
export const boot = { from: 0, to: 0 }
let settledAt = 0

/** What the row knows: when the tree settled, whether a part of it is loading again, and its services. */
export const tree = {
  get settledAt() {
    return settledAt
  },
  set settledAt(now) {
    settledAt = now
    boot.to = cpuMs()
  },
  loading: () => false,
  /** @type {(name: string) => any} */
  service: () => undefined,
}

/**
 * Resolves once nothing of a plugin's is due within the window. The window opens when the tree has
 * settled or, for work that a tool call started, when that work began.
 * @param {{windowMs: number, besides?: string[]}} params the work of the packages in `besides` is not waited for
 */
methods.quiet = async ({ windowMs, besides }) => {
  const asked = performance.now()
  const counts = (/** @type {string} */ place) => !besides?.some(name => place.includes(`/node_modules/${name}/`))
  const closes = (/** @type {number} */ began) => Math.max(tree.settledAt, Math.min(began, asked)) + windowMs
  const pending = () => {
    const now = performance.now()
    if ([...lastOpenEnded].some(([place, began]) => counts(place) && now < closes(began))) return true
    if (now < closes(asked) && (tree.loading() || usingFiles())) return true
    // A timer that is overdue on a busy machine still counts.
    return [...timers].some(({ began, timer, place }) => !timer._destroyed && counts(place) && (timer._repeat
      ? began + timer._repeat <= closes(began) && now < closes(began)
      : began + timer._idleTimeout <= closes(began) && now < closes(began) + windowMs))
  }
  // Twice in a row, because one piece of work hands over to the next between two looks.
  for (let calm = 0; calm < 2; calm = pending() ? 0 : calm + 1) await sleep(5)
}
