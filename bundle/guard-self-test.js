// The guard's proof that the host shows it each call and obeys a denial.
import { existsSync, rmSync } from 'node:fs'
import { probeWrites } from './host/probe-call.js'
import { messageOf, PATIENCE_MS, SidecarDown } from './sidecar.js'

/** @import { Context, Decision } from './host/context.js' */
/** @import { Sidecar } from './sidecar.js' */

/**
 * `ignored` means that the host went on with a call that was denied.
 * @typedef {{why: string, ignored?: boolean}} Failure
 */

export class SelfTest {
  #ctx
  #sidecar
  /** @type {Promise<Failure | undefined> | undefined} */
  #result
  /** @type {Decision | undefined} */
  #verdict
  #seen = false
  /** @type {Failure | undefined} */
  failure

  /**
   * @param {Context} ctx
   * @param {Sidecar} sidecar
   */
  constructor(ctx, sidecar) {
    this.#ctx = ctx
    this.#sidecar = sidecar
  }

  /** The answer to the test's own call. */
  judge() {
    this.#seen = true
    return this.#verdict ?? /** @type {Decision} */ ({ kind: 'deny', reason: 'This is no call of the self-test.' })
  }

  /** Tries while the host is still starting. It may not be able to run a tool yet, so only a denial that it ignores counts. */
  start() {
    this.#result = this.#attempt().then(
      failure => (failure && !failure.ignored ? this.#forget() : this.#conclude(failure)),
      () => this.#forget(),
    )
  }

  /**
   * Gives the failure, if any. It rejects while the sidecar is down, and tries again the next time.
   * @returns {Promise<Failure | undefined>}
   */
  async result() {
    await this.#result
    this.#result ??= this.#attempt().then(
      failure => this.#conclude(failure),
      error => {
        this.#forget()
        throw error
      },
    )
    return this.#result
  }

  #forget() {
    this.#result = undefined
    return undefined
  }

  /** @param {Failure | undefined} failure */
  #conclude(failure) {
    if (failure) {
      const outcome = failure.ignored ? 'Turns' : 'Writes and commands'
      console.error(`cordon: the worktree guard failed its self-test: ${failure.why}. ${outcome} in git repositories are refused.`)
    }
    return (this.failure = failure)
  }

  /** @returns {Promise<Failure | undefined>} */
  async #attempt() {
    const quickly = { timeoutMs: PATIENCE_MS }
    /** @type {string} */
    const path = await this.#sidecar.call('guard.selfTestPath', {}, quickly)
    /** @type {Decision} */
    const verdict = await this.#sidecar.call('guard.selfTest', { arguments: { file_path: path } }, quickly)
    if (verdict.kind !== 'deny') return { why: 'it allowed a write to its own folder' }
    this.#verdict = verdict
    let why = 'the host did not show it a tool call'
    for (const send of probeWrites(this.#ctx, path)) {
      this.#seen = false
      try {
        const { isError, text, infallible } = await send()
        if (existsSync(path) || (this.#seen && !isError)) {
          rmSync(path, { force: true })
          return { why: 'the host went on with a write that the guard had not allowed', ignored: true }
        }
        // Another plugin may reword the result.
        if (this.#seen && (infallible || text.includes(verdict.reason))) return undefined
      } catch (error) {
        if (error instanceof SidecarDown) throw error
        why = `the host could not run a tool call (${messageOf(error)})`
      }
    }
    return { why }
  }
}
