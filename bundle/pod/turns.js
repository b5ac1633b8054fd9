// Passes every turn of a pod through the sidecar's queue, and stops its agents when the sidecar ends the turn.
import { stopAgent } from '../host/agents.js'
import { tryWrite } from '../host/sandbox.js'
import { watchTurns } from '../host/turns.js'
import { messageOf } from '../sidecar.js'
import { refusal } from './pods.js'

/** @import { LiveAgent } from '../host/agents.js' */
/** @import { Context } from '../host/context.js' */
/** @import { Speaker } from '../host/turns.js' */
/** @import { Pod, Pods } from './pods.js' */

/**
 * A pod's stay in the queue. It lasts until none of its agents, subagents included, is in a turn.
 * @typedef {object} Stay
 * @property {Promise<{task: string, turn: number}>} queued
 * @property {Promise<unknown>} probed
 * @property {Promise<unknown>} [admitted]
 * @property {Set<string>} working the sessions that are in a turn
 * @property {{reason: string, error: string, result: string}} outcome
 */

export class Turns {
  #ctx
  #pods
  /** @type {Map<string, Stay>} */
  #stays = new Map()
  /**
   * The last word to the sidecar about each pod, which its next stay waits for.
   * @type {Map<string, Promise<unknown>>}
   */
  #closing = new Map()
  /** @type {WeakSet<LiveAgent>} */
  #probed = new WeakSet()
  #on = true

  /**
   * @param {Context} ctx
   * @param {Pods} pods
   */
  constructor(ctx, pods) {
    this.#ctx = ctx
    this.#pods = pods
    watchTurns(ctx, this.#answered.bind(this), this.#ended.bind(this))
    ctx.effect(() => () => {
      // Nothing confines them once the row is off. The sidecar's lease ends too, which marks them interrupted.
      this.#on = false
      for (const id of [...this.#stays.keys(), ...pods.withJobs()]) void this.stop(id, 'the Pods row or DSH is stopping')
    })
  }

  /**
   * Queues the agent's pod, or joins the stay that it has. Resolves once the write probe has passed.
   * @param {Pod} pod
   * @param {LiveAgent} agent
   * @param {{text: string, byUser: boolean}} message
   */
  async join(pod, agent, message) {
    const stay = this.#stays.get(pod.id) ?? this.#begin(pod, agent, message)
    stay.working.add(agent.id)
    await stay.probed
    if (this.#stays.get(pod.id) !== stay) throw refusal('TASK_STOPPED', 'the task was stopped')
    return stay
  }

  /**
   * Resolves when the queue lets a stay run.
   * @param {Stay} stay
   * @param {AbortSignal} signal of the agent's turn
   */
  admit(stay, signal) {
    const admitted = (stay.admitted ??= stay.queued.then(turn => this.#pods.call('admit', turn)))
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason)
      if (signal.aborted) abort()
      signal.addEventListener('abort', abort)
      admitted.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
    })
  }

  /**
   * Ends all work of a pod: turns, waiting messages, subagents and background jobs.
   * @param {string} id
   * @param {string} why
   */
  async stop(id, why) {
    const stay = this.#stays.get(id)
    if (stay) this.#close(id, stay, { reason: 'aborted' })
    const ending = this.#pods.agentsOf(id).map(agent => stopAgent(this.#ctx, agent, why))
    await Promise.allSettled([...ending, this.#closing.get(id)])
  }

  /**
   * @param {Pod} pod
   * @param {LiveAgent} agent
   * @param {{text: string, byUser: boolean}} message
   */
  #begin(pod, agent, message) {
    const queued = Promise.resolve(this.#closing.get(pod.id))
      .then(() => this.#pods.call('enqueue', { task: pod.id, ...message }))
      .then(task => ({ task: pod.id, turn: task.turn }))
    const probed = queued.then(() => this.#probe(pod, agent))
    /** @type {Stay} */
    const stay = { queued, probed, working: new Set(), outcome: { reason: 'completed', error: '', result: '' } }
    this.#stays.set(pod.id, stay)
    probed.catch(error => this.#close(pod.id, stay, { reason: 'error', error: messageOf(error) }))
    queued.then(turn => this.#watch(stay, turn)).catch(() => {})
    return stay
  }

  /**
   * @param {Stay} stay
   * @param {{task: string, turn: number}} turn
   */
  async #watch(stay, turn) {
    const why = await this.#pods.call('ended', turn).then(
      task => task.error || `the task is ${task.state}`,
      // Without the sidecar there is no time limit and no check of tool calls.
      error => `the pod's sidecar stopped: ${messageOf(error)}`,
    )
    if (this.#stays.get(turn.task) !== stay) return
    this.#close(turn.task, stay, { reason: 'interrupted', error: why })
    await this.stop(turn.task, why)
  }

  /**
   * @param {Pod} pod
   * @param {LiveAgent} agent
   */
  async #probe(pod, agent) {
    if (this.#probed.has(agent)) return
    const probe = await this.#pods.call('probe', { task: pod.id })
    await this.#pods.call('probed', { task: pod.id, path: probe.path, ...(await tryWrite(this.#ctx, agent, probe)) })
    this.#probed.add(agent)
  }

  /**
   * @param {string} id
   * @param {Stay} stay
   * @param {Partial<Stay['outcome']>} [last]
   */
  #close(id, stay, last) {
    if (this.#stays.get(id) !== stay) return
    this.#stays.delete(id)
    const outcome = { ...stay.outcome, ...last, ...(this.#on ? {} : { reason: 'interrupted', error: 'DSH stopped during the turn' }) }
    // If the sidecar can't be told, its lease is gone, and the task reads as interrupted.
    const told = stay.queued.then(turn => this.#pods.call('finish', { ...turn, ...outcome })).catch(() => {})
    this.#closing.set(id, told)
    void told.then(() => this.#closing.get(id) === told && this.#closing.delete(id))
  }

  /**
   * The pod of a session, and its stay if the session is at work in one.
   * @param {Speaker} session
   */
  #stayOf(session) {
    const id = this.#pods.at(session.folder)?.id ?? ''
    const stay = this.#stays.get(id)
    return { id, stay: stay?.working.has(session.id) ? stay : undefined }
  }

  /**
   * @param {Speaker} session
   * @param {string} text
   */
  #answered(session, text) {
    const { stay } = this.#stayOf(session)
    if (stay && session.isRoot && text) stay.outcome.result = text
  }

  /**
   * @param {Speaker} session
   * @param {string} reason
   * @param {string} error
   */
  #ended(session, reason, error) {
    const { id, stay } = this.#stayOf(session)
    if (!stay) return
    stay.working.delete(session.id)
    if (session.isRoot) Object.assign(stay.outcome, { reason, error })
    // The stop button of DSH's own composer ends one turn; the rest of the pod has to follow.
    if (session.isRoot && reason === 'aborted') queueMicrotask(() => void this.stop(id, 'the task was stopped'))
    else if (stay.working.size === 0) this.#close(id, stay)
  }
}
