// The one sidecar that all rows share. It runs while any row is on, and is restarted when dead or slow.
import { binaryPath, version } from './binary.js'
import { Connection, messageOf, SidecarDown } from './connection.js'
import { dshHome } from './host/context.js'

export { messageOf, SidecarDown }

/** How long the sidecar may take to start, to answer a ping, or to answer a call that must be quick. */
export const PATIENCE_MS = 5000
/** The pauses before successive restarts. A run that outlasts the longest starts the count anew. */
const PAUSES_MS = [0, 250, 1000, 3000, 10_000]
const STDERR_LINES = 100

/** @typedef {'starting' | 'running' | 'down' | 'stopped'} State */

/**
 * Runs late() after ms, but only once input that has already arrived is read: a busy host is no slow sidecar.
 * @param {number} ms
 * @param {() => void} late
 * @returns {() => void} cancels it
 */
function deadline(ms, late) {
  let cancelled = false
  const timer = setTimeout(() => setImmediate(() => cancelled || late()), ms)
  return () => {
    cancelled = true
    clearTimeout(timer)
  }
}

export class Sidecar {
  /** @type {State} */
  #state = 'stopped'
  /** @type {Connection | undefined} */
  #connection
  /** Settles when the current start has worked or failed. */
  #started = Promise.resolve()
  /** @type {NodeJS.Timeout | undefined} */
  #restartTimer
  #failuresInARow = 0
  #starts = 0
  #lastError = ''
  /** @type {string[]} */
  #stderr = []
  /** @type {Map<string, (params: any) => unknown>} */
  #handlers = new Map()
  /** @type {Set<() => unknown>} */
  #startListeners = new Set()
  /** The host's own environment, from before any row added to it. */
  #env = { ...process.env }

  /**
   * Calls a method. It waits for a start under way, and rejects with SidecarDown when there is no answer.
   * A call that outlasts timeoutMs restarts the sidecar; one without may run while pings are answered.
   * @param {string} method
   * @param {object} [params]
   * @param {{signal?: AbortSignal, timeoutMs?: number}} [options]
   * @returns {Promise<any>}
   */
  async call(method, params = {}, { signal, timeoutMs } = {}) {
    await this.#started
    const connection = this.#connection
    if (!connection || this.#state !== 'running') throw new SidecarDown(this.#lastError || 'it is stopped')
    let stopWatching
    if (timeoutMs) {
      stopWatching = deadline(timeoutMs, () => connection.kill(`it gave no answer in ${timeoutMs / 1000} s`))
    } else {
      const pings = setInterval(() => this.call('ping', {}, { timeoutMs: PATIENCE_MS }).catch(() => {}), PATIENCE_MS)
      stopWatching = () => clearInterval(pings)
    }
    return connection.call(method, params, signal).finally(stopWatching)
  }

  /**
   * Answers the sidecar's calls and notifications of one method.
   * @param {string} method
   * @param {(params: any) => unknown} handler
   * @returns {() => void} removes the handler
   */
  handle(method, handler) {
    this.#handlers.set(method, handler)
    return () => void this.#handlers.delete(method)
  }

  /**
   * Runs listener after every start, and now if the sidecar is running. Its errors join the diagnostics.
   * @param {() => unknown} listener
   * @returns {() => void} removes the listener
   */
  onStart(listener) {
    this.#startListeners.add(listener)
    if (this.#state === 'running') void this.#tell(listener)
    return () => void this.#startListeners.delete(listener)
  }

  diagnostics() {
    return {
      state: this.#state,
      version,
      pid: this.#connection?.pid ?? null,
      restarts: Math.max(this.#starts - 1, 0),
      lastError: this.#lastError,
      stderr: [...this.#stderr],
    }
  }

  /** Restarts now, whatever the state. Calls made meanwhile wait for the new process. */
  async restart() {
    if (this.#state === 'stopped') return
    const closed = this.#release()
    this.#state = 'starting'
    this.#failuresInARow = 0
    await (this.#started = closed.then(() => (this.#state === 'starting' && !this.#connection ? this.start() : undefined)))
  }

  async stop() {
    this.#state = 'stopped'
    this.#lastError = ''
    await this.#release()
  }

  /** @returns {Promise<void>} never rejects */
  start() {
    this.#state = 'starting'
    this.#starts++
    const since = Date.now()
    return (this.#started = new Promise(settle => {
      try {
        // Not in the host's folder, which may be a worktree that Windows could then not remove.
        const options = { cwd: import.meta.dirname, env: this.#env }
        const args = ['sidecar', '--shell-version', version, '--dsh-home', dshHome()]
        const connection = new Connection(binaryPath(), args, options, {
          request: (method, params) => {
            if (method !== 'ready') return this.#answer(method, params)
            stopWaiting()
            if (this.#connection !== connection) return
            this.#state = 'running'
            settle()
            this.#startListeners.forEach(listener => this.#tell(listener))
          },
          stderr: line => this.#log(line),
          end: reason => {
            stopWaiting()
            settle()
            if (this.#connection === connection) this.#failed(reason, Date.now() - since)
          },
        })
        const stopWaiting = deadline(2 * PATIENCE_MS, () => connection.kill('it did not start in time'))
        this.#connection = connection
      } catch (error) {
        settle()
        this.#failed(messageOf(error), 0)
      }
    }))
  }

  async #release() {
    clearTimeout(this.#restartTimer)
    const connection = this.#connection
    this.#connection = undefined
    await connection?.close()
  }

  /**
   * @param {string} reason
   * @param {number} livedMs
   */
  #failed(reason, livedMs) {
    if (reason !== this.#lastError) console.error(`dsh-cordon: the sidecar is down and will be restarted: ${reason}`)
    this.#state = 'down'
    this.#connection = undefined
    this.#lastError = reason
    if (livedMs > Math.max(...PAUSES_MS)) this.#failuresInARow = 0
    const pause = PAUSES_MS[Math.min(this.#failuresInARow++, PAUSES_MS.length - 1)]
    if (pause === 0) void this.start()
    else this.#restartTimer = setTimeout(() => this.start(), pause).unref()
  }

  /**
   * @param {string} method
   * @param {unknown} params
   */
  #answer(method, params) {
    const handler = this.#handlers.get(method)
    if (!handler) throw new Error(`no row that is on handles ${method}`)
    return handler(params)
  }

  /** @param {() => unknown} listener */
  async #tell(listener) {
    try {
      await listener()
    } catch (error) {
      this.#log(`after the start: ${messageOf(error)}`)
    }
  }

  /** @param {string} line */
  #log(line) {
    this.#stderr = [...this.#stderr.slice(1 - STDERR_LINES), line.slice(0, 2000)]
  }
}

const shared = new Sidecar()
let rows = 0

/**
 * Returns the sidecar, and keeps it running for as long as the row of ctx is on.
 * @param {import('./host/context.js').Context} ctx
 */
export function useSidecar(ctx) {
  ctx.effect(() => {
    if (rows++ === 0) void shared.start()
    return async () => {
      if (--rows === 0) await shared.stop()
    }
  })
  return shared
}
