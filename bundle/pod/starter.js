// Loads a pod's agents, and tries their sandbox before they are put to work.
import { hasHadTurn, rootAgent } from '../host/agents.js'
import { readSession, titleSession } from '../host/sessions.js'
import { tryWrite } from '../host/shell.js'
import { isSubagent } from '../host/turns.js'
import { prepare } from './confine.js'
import { refusal, TITLE_PREFIX } from './pods.js'

/** @import { LiveAgent } from '../host/agents.js' */
/** @import { Context } from '../host/context.js' */
/** @import { Pod, Pods } from './pods.js' */

export class Starter {
  #ctx
  #pods
  /** @type {WeakSet<LiveAgent>} */
  #probed = new WeakSet()

  /**
   * @param {Context} ctx
   * @param {Pods} pods
   */
  constructor(ctx, pods) {
    this.#ctx = ctx
    this.#pods = pods
  }

  /**
   * Returns the agent of one of a pod's sessions. Only the pod's own is made if it is missing.
   * @param {Pod} pod
   * @param {string} session
   */
  async open(pod, session) {
    const header = session === pod.session ? { cwd: pod.dir } : (await readSession(this.#ctx, session))?.header
    if ((await this.#pods.lookUp(header?.cwd))?.id !== pod.id) throw refusal('NOT_FOUND', `there is no session ${session}`)
    return rootAgent(this.#ctx, { ...pod, session })
  }

  /**
   * Returns an agent that is ready for a turn.
   * @param {Pod} pod
   * @param {string} session
   */
  async load(pod, session) {
    const agent = await this.open(pod, session)
    this.#pods.fitness.demand(agent)
    if (session === pod.session) await prepare(this.#ctx, this.#pods, pod, agent)
    if (session === pod.session && !hasHadTurn(agent)) await titleSession(this.#ctx, agent, TITLE_PREFIX + pod.title)
    await this.probe(pod, agent)
    return agent
  }

  /**
   * Rejects unless a write outside the pod fails. A subagent has the sandbox of the agent that started it.
   * @param {Pod} pod
   * @param {LiveAgent} agent
   */
  async probe(pod, agent) {
    const passed = isSubagent(agent) ? this.#pods.agentsOf(pod.id) : [agent]
    if (passed.some(other => this.#probed.has(other))) return
    const probe = await this.#pods.call('probe', { task: pod.id })
    await this.#pods.call('probed', { task: pod.id, path: probe.path, ...(await tryWrite(this.#ctx, agent, probe)) })
    this.#probed.add(agent)
  }
}
