// After its task, a headless host disposes its plugins and waits until Node has nothing left to do. On SIGTERM it disposes them
// too, and then exits by force. What plugins hold open at that moment is what would have kept it running.
import { methods, notify } from './channel.mjs'
import { pluginCaller } from './origin.mjs'
import { handles, timers } from './pending.mjs'

/**
 * @param {string} kind
 * @param {any} handle
 */
function keepsRunning(kind, handle) {
  if (kind === 'server') return handle?.listening && handle._handle?.hasRef?.()
  // A socket counts only while it waits for data, and the first three are the process's own streams.
  if (kind === 'socket') return handle?.hasRef?.() && handle.fd > 2 && (handle.reading || handle.recvStart)
  return handle?.hasRef?.()
}

/** @param {number} disposedAt */
function held(disposedAt) {
  const now = performance.now()
  const open = [...handles].filter(({ kind, handle }) => keepsRunning(kind, handle.deref()))
  const pending = [...timers].filter(({ timer, place }) => place && !timer._destroyed && timer.hasRef())
  return [
    ...open.map(({ kind, place }) => ({ kind, place, dueMs: 0 })),
    ...pending.map(({ began, timer, place }) => ({
      // A timer that was set after the end is one of a chain.
      kind: timer._repeat || began > disposedAt ? 'interval' : 'timer',
      place,
      dueMs: Math.max(0, Math.round(timer._repeat ?? began + timer._idleTimeout - now)),
    })),
  ]
}

/**
 * Has the next SIGTERM report what is held. What may be about to close gets some time to.
 * @param {{graceMs: number, forcedAfterMs: number}} params
 */
methods.watchExit = ({ graceMs, forcedAfterMs }) => void process.prependOnceListener('SIGTERM', () => {
  const [exit, signalled] = [process.exit, performance.now()]
  /** @param {any} code */
  function linger(code) {
    const disposedAt = performance.now()
    // An exit that cuts a disposer off, or that a plugin asks for, says nothing of this.
    if (code || pluginCaller() || disposedAt - signalled > forcedAfterMs * 0.9) return exit.call(process, code)
    const look = () => {
      const [all, left] = [held(disposedAt), disposedAt + graceMs - performance.now()]
      if (left > 0 && all.some(({ dueMs }) => dueMs < left)) return void setTimeout(look, 10)
      notify('held', { text: JSON.stringify(all.slice(0, 100)) })
      exit.call(process, code)
    }
    // For its users the host has ended by now, so what goes wrong from here on is not theirs to see.
    process.removeAllListeners('unhandledRejection').removeAllListeners('uncaughtException').on('uncaughtException', () => {})
    process.exit = /** @type {any} */ (() => exit.call(process, code))
    look()
  }
  process.exit = /** @type {any} */ (linger)
})
