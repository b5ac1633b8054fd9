// Keeps pods from running on a host that lacks something their fence rests on.
import { lackingAbilities } from '../host/abilities.js'
import { refusal } from './pods.js'

/** @import { LiveAgent } from '../host/agents.js' */
/** @import { Context } from '../host/context.js' */

/** The host's services come up one by one, and it does not say when the last has. */
const BOOT_PATIENCE_MS = 15_000

export class Fitness {
  #ctx
  /** @type {Set<string>} what has turned out to be missing in use */
  #found = new Set()
  #said = ''

  /** @param {Context} ctx */
  constructor(ctx) {
    this.#ctx = ctx
    ctx.effect(() => {
      const timer = setTimeout(() => this.why(), BOOT_PATIENCE_MS).unref()
      return () => clearTimeout(timer)
    })
  }

  /**
   * Why no pod may run, or ''. Each new reason also goes to stderr.
   * @param {LiveAgent} [agent]
   */
  why(agent) {
    const lacking = new Set([...this.#found, ...lackingAbilities(this.#ctx, agent)])
    for (const name of lacking) if (name.startsWith('agent.')) this.#found.add(name)
    const why = lacking.size > 0 ? `pods cannot run on this DSH, which lacks ${[...lacking].join(', ')}` : ''
    if (why && why !== this.#said) console.error(`dsh-cordon: ${(this.#said = why)}`)
    return why
  }

  /** @param {LiveAgent} [agent] */
  demand(agent) {
    const why = this.why(agent)
    if (why) throw refusal('HOST_UNFIT', why)
  }

  /**
   * Notes a hook that the host did not call, and returns why no pod may run.
   * @param {string} hook
   */
  missed(hook) {
    this.#found.add(hook)
    return this.why()
  }
}
