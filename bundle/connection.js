// One run of the sidecar process, and JSON-RPC with it: a message a line, in both directions.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'

/** The sidecar gave no answer: it is dead, slow or can't start. Any other error is its answer. */
export class SidecarDown extends Error {}

/**
 * @typedef {object} Listener
 * @property {(method: string, params: any) => unknown} request answers a call or notification from the sidecar
 * @property {(line: string) => void} stderr
 * @property {(reason: string) => void} end called once
 */

/** How long the process gets to finish after its input closes. The host waits five seconds at most. */
const EXIT_PATIENCE_MS = 3000

export class Connection {
  #child
  #listener
  #nextId = 1
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: unknown) => void}>} */
  #pending = new Map()
  /** @type {string | undefined} */
  #endReason
  #lastWords = ''
  #exited

  /**
   * @param {string} binary
   * @param {string[]} args
   * @param {import('node:child_process').SpawnOptionsWithoutStdio} options
   * @param {Listener} listener
   */
  constructor(binary, args, options, listener) {
    this.#listener = listener
    const child = (this.#child = spawn(binary, args, { ...options, windowsHide: true }))
    this.#exited = new Promise(resolve => child.once('close', resolve))
    child.on('error', error => this.#end(error.message))
    child.on('close', (code, signal) => {
      this.#end(signal ? `it was killed by ${signal}` : `it exited with code ${code}${this.#lastWords}`)
    })
    // A process that it started may still hold the pipes, and 'close' would wait for that one.
    child.on('exit', () => setTimeout(() => [child.stdout, child.stderr].forEach(pipe => pipe.destroy()), 200).unref())
    // Out of file descriptors, spawn gives no pipes and reports through 'error' alone.
    if (!child.stdout) return
    child.stdin.on('error', () => {})
    // Not readline, which would also break lines at characters that JSON may hold unescaped.
    let partial = ''
    child.stdout.setEncoding('utf8').on('data', (/** @type {string} */ chunk) => {
      const lines = chunk.split('\n')
      lines[0] = partial + lines[0]
      partial = lines.pop() ?? ''
      lines.forEach(line => this.#receive(line))
    })
    createInterface({ input: child.stderr }).on('line', line => {
      this.#lastWords = `: ${line.slice(0, 300)}`
      listener.stderr(line)
    })
  }

  get pid() {
    return this.#child.pid
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  call(method, params, signal) {
    if (this.#endReason) return Promise.reject(new SidecarDown(this.#endReason))
    if (signal?.aborted) return Promise.reject(signal.reason)
    const id = this.#nextId++
    const abort = () => {
      this.#send({ method: 'cancel', params: { id } })
      this.#pending.get(id)?.reject(signal?.reason)
    }
    signal?.addEventListener('abort', abort)
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject })
      this.#send({ id, method, params })
    }).finally(() => {
      this.#pending.delete(id)
      signal?.removeEventListener('abort', abort)
    })
  }

  /** @param {string} reason */
  kill(reason) {
    this.#child.kill('SIGKILL')
    this.#end(reason)
  }

  /** Asks the process to finish, and resolves once it is gone. */
  async close() {
    this.#child.stdin?.end()
    const timer = setTimeout(() => this.kill('it did not stop when asked'), EXIT_PATIENCE_MS)
    await this.#exited
    clearTimeout(timer)
  }

  /** @param {string} reason */
  #end(reason) {
    if (this.#endReason) return
    this.#endReason = reason
    for (const { reject } of this.#pending.values()) reject(new SidecarDown(reason))
    this.#listener.end(reason)
  }

  /** @param {object} message */
  #send(message) {
    if (this.#child.stdin?.writable) this.#child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  }

  /** @param {string} line */
  async #receive(line) {
    if (this.#endReason) return
    let message
    try {
      message = { ...JSON.parse(line) }
    } catch {
      return this.kill(`it wrote something other than JSON: ${line.slice(0, 100)}`)
    }
    const { id, method, params, result, error } = message
    if (method === undefined) {
      const waiting = this.#pending.get(id)
      return error ? waiting?.reject(Object.assign(new Error(error.message), { data: error.data })) : waiting?.resolve(result)
    }
    try {
      const answer = await this.#listener.request(method, params)
      if (id != null) this.#send({ id, result: answer ?? null })
    } catch (failure) {
      if (id != null) this.#send({ id, error: { code: -32000, message: messageOf(failure) } })
      else this.#listener.stderr(`${method}: ${messageOf(failure)}`)
    }
  }
}

/** @param {unknown} error */
export const messageOf = error => (error instanceof Error ? error.message : String(error))
