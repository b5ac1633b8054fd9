/** Lets work of one kind run side by side, and makes work of another kind wait for it, in order of arrival. */
export class Turnstile {
  /** @type {Map<string, {kind: string | symbol, start: Promise<unknown>, end: Promise<unknown>}>} */
  #latest = new Map()

  /**
   * @template T
   * @param {string} key work under different keys never waits
   * @param {string | symbol} kind a new symbol for work that runs alone
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  pass(key, kind, work) {
    const before = this.#latest.get(key)
    const start = Promise.resolve(before?.kind === kind ? before.start : before?.end)
    const done = start.then(work)
    const latest = { kind, start, end: Promise.allSettled([before?.end, done]).then(() => {}) }
    this.#latest.set(key, latest)
    void latest.end.then(() => this.#latest.get(key) === latest && this.#latest.delete(key))
    return done
  }
}
