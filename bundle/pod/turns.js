// Tells the sidecar what a pod's agents do, and carries out its orders. What follows from what is in pod/turns.go.
import { STEP_HOOK } from '../host/abilities.js'
import { liveAgent, liveAgents, onAgentCreated, stopAgent } from '../host/agents.js'
import { isFork } from '../host/sessions.js'
import { flushLog, isSubagent, lettersIn, lineUp, loggedIds, onCancel, putBack, waitingLetters, watchTurns } from '../host/turns.js'
import { messageOf } from '../sidecar.js'
import { codeOf } from './pods.js'
import { Starter } from './starter.js'
import { Turnstile } from './turnstile.js'

/** @import { LiveAgent } from '../host/agents.js' */
/** @import { Context } from '../host/context.js' */
/** @import { Letter, Posted, Step } from '../host/turns.js' */
/** @import { Pod, Pods } from './pods.js' */

/** @typedef {{session: string, letters: Letter[], wake: boolean}} Line */
/** @typedef {{halt?: string, lines: Line[], step: boolean, turn: number}} Orders */
/**
 * What the host has said of an agent, and cannot be asked again.
 * @typedef {object} Notes
 * @property {Posted[]} taken out of the inbox by a step that has not started
 * @property {Set<string>} gone letters that the sidecar may still take for waiting
 * @property {boolean} known whether the sidecar has heard what its log holds
 * @property {'' | 'admitted' | 'refused'} verdict on the step that has not started
 * @property {string} failure of its last turn
 */

/** A letter that the sidecar missed the delivery of is among the last of the log. */
const LATEST_IDS = 200

export class Turns {
  #ctx
  #pods
  #starter
  #inOrder = new Turnstile()
  /** @type {WeakMap<LiveAgent, Notes>} */
  #notes = new WeakMap()
  /** @type {Map<string, number>} the turn of each task whose end is being waited for */
  #watched = new Map()
  /** Once a hook has stayed silent, no report can be trusted, and each fails its task with this. */
  #unfit = ''
  #halting = false
  #on = true

  /**
   * @param {Context} ctx
   * @param {Pods} pods
   */
  constructor(ctx, pods) {
    this.#ctx = ctx
    this.#pods = pods
    this.#starter = new Starter(ctx, pods)
    onAgentCreated(ctx, agent => this.#tell(agent, 'noted'))
    this.#listen()
    ctx.effect(() => () => {
      // Nothing confines them once the row is off. The sidecar's lease ends too, which marks them interrupted.
      this.#on = false
      for (const id of [...this.#watched.keys(), ...pods.withJobs()]) void this.halt(id, 'the Pods row or DSH is stopping')
    })
  }

  #listen() {
    /** @typedef {(agent: LiveAgent, notes: Notes, ...rest: any[]) => unknown} Listener */
    /** @type {(hear: Listener) => (agent: LiveAgent, ...rest: any[]) => void} */
    const ofPods = hear => (agent, ...rest) => void (this.#pods.of(agent) && hear(agent, this.#notesOn(agent), ...rest))
    /** @type {(agent: LiveAgent, notes: Notes) => void} */
    const delivered = (agent, notes) => {
      const letters = lettersIn(agent, notes.taken.splice(0))
      for (const { id } of letters) notes.gone.add(id)
      if (letters.length > 0) this.#tell(agent, 'noted')
    }
    watchTurns(this.#ctx, {
      posted: ofPods((agent, notes, id) => this.#tell(agent, notes.gone.delete(id) ? 'noted' : 'posted')),
      withdrawn: ofPods((agent, notes, id) => {
        notes.gone.add(id)
        // An edit puts it back at once.
        queueMicrotask(() => notes.gone.has(id) && this.#tell(agent, 'noted'))
      }),
      stepped: ofPods((agent, notes) => {
        if (notes.verdict === 'admitted') delivered(agent, notes)
        else this.abandon(agent, STEP_HOOK)
        notes.verdict = ''
      }),
      answered: ofPods((agent, _, answer) => answer && !isSubagent(agent) && this.#tell(agent, 'noted', { answer })),
      ended: ofPods((agent, notes, how, error) => {
        // Another plugin may have dealt with a message by itself.
        if (how === 'completed') delivered(agent, notes)
        const fine = how === 'completed' || how === 'aborted' || (how === 'blocked' && notes.verdict === 'refused') || isSubagent(agent)
        notes.failure = fine ? '' : error || `the turn ended as ${how}`
      }),
      rested: ofPods((agent, notes) => {
        putBack(agent, notes.taken.splice(0))
        this.#tell(agent, 'noted', { failure: notes.failure })
        notes.failure = ''
      }),
    })
  }

  /** @param {LiveAgent} agent one of a pod's */
  #notesOn(agent) {
    let notes = this.#notes.get(agent)
    if (notes) return notes
    this.#notes.set(agent, (notes = { taken: [], gone: new Set(), known: false, verdict: '', failure: '' }))
    if (isSubagent(agent)) return notes
    onCancel(agent, cause => this.#halting || this.#tell(agent, cause === 'disposed' ? 'closed' : 'stopped'))
    return notes
  }

  /**
   * Reports news that nobody waits for. If it is lost, so is the sidecar's lease, and the task reads as interrupted.
   * @param {LiveAgent} agent
   * @param {string} news
   * @param {object} [more]
   */
  #tell(agent, news, more) {
    const pod = this.#pods.of(agent)
    if (pod && this.#on) this.report(pod, news, agent, more).catch(() => {})
  }

  /**
   * Reports how things stand now, once the orders for all earlier news are carried out.
   * @param {Pod} pod
   * @param {string} news a pod.News in Go
   * @param {LiveAgent} [agent]
   * @param {object} [more]
   * @returns {Promise<Orders>}
   */
  async report(pod, news, agent, more) {
    const notes = agent && this.#notesOn(agent)
    const gone = [...(notes?.gone ?? [])]
    const busy = this.#pods.agentsOf(pod.id).filter(other => other.status === 'running').map(other => other.id)
    const session = agent && notes && {
      session: agent.id,
      kin: agent.id === pod.session || isFork(agent),
      letters: [...lettersIn(agent, notes.taken), ...waitingLetters(agent)],
    }
    return this.#inOrder.pass(pod.id, Symbol(), async () => {
      if (agent && !notes?.known) gone.push(...(await loggedIds(this.#ctx, agent.id)).slice(-LATEST_IDS))
      // The sidecar forgets a letter only once the host can no longer lose it.
      if (agent && gone.length > 0) await flushLog(this.#ctx, agent).catch(() => {})
      const failed = this.#unfit ? { failure: this.#unfit } : {}
      const orders = await this.#pods.call('report', { task: pod.id, news, busy, gone, ...session, ...more, ...failed })
      if (notes) notes.known = true
      for (const id of gone) notes?.gone.delete(id)
      await this.#obey(pod, orders)
      return orders
    })
  }

  /**
   * @param {Pod} pod
   * @param {Orders} orders
   */
  async #obey(pod, { halt, lines, turn }) {
    if (turn && this.#watched.get(pod.id) !== turn) void this.#watch(pod, turn)
    if (halt) await this.halt(pod.id, halt)
    for (const { session, letters, wake } of lines) {
      try {
        const live = liveAgent(this.#ctx, session)
        const agent = wake && live?.status !== 'running' ? await this.#starter.load(pod, session) : live
        if (agent?.status !== 'idle') continue
        const { gone } = this.#notesOn(agent)
        lineUp(agent, letters.filter(({ id }) => !gone.has(id)), wake)
      } catch (error) {
        await this.#obey(pod, await this.#pods.call('report', { task: pod.id, news: 'noted', failure: messageOf(error) }))
        throw error
      }
    }
  }

  /**
   * @param {Pod} pod
   * @param {number} turn
   */
  async #watch(pod, turn) {
    this.#watched.set(pod.id, turn)
    try {
      await this.#pods.call('ended', { task: pod.id, turn })
      await this.report(pod, 'noted')
    } catch (error) {
      // Without the sidecar there is no time limit and no check of tool calls.
      await this.halt(pod.id, `the pod's sidecar stopped: ${messageOf(error)}`)
    }
    if (this.#watched.get(pod.id) === turn) this.#watched.delete(pod.id)
  }

  /**
   * Notes what a step of a pod's agent has taken, so that it is put back should the step never start.
   * @param {Step} step
   */
  keep({ agent, messages }) {
    const notes = this.#notesOn(agent)
    Object.assign(notes, { taken: isSubagent(agent) ? [] : [...messages], verdict: '' })
  }

  /**
   * Waits until a step may reach the model, and tells whether it may.
   * @param {Pod} pod
   * @param {Step} step
   */
  async admit(pod, { agent, messages, first, signal }) {
    signal.throwIfAborted()
    this.#pods.fitness.demand(agent)
    const taken = lettersIn(agent, messages).length
    const { step, turn } = await this.report(pod, 'stepping', agent, { taken, opens: first && !isSubagent(agent) })
    const notes = this.#notesOn(agent)
    notes.verdict = 'refused'
    if (!step) return false
    await this.#starter.probe(pod, agent)
    try {
      await this.#pods.call('admit', { task: pod.id, turn }, signal)
    } catch (error) {
      if (codeOf(error) === 'TASK_STOPPED') return false
      throw error
    }
    notes.verdict = 'admitted'
    return true
  }

  /**
   * Fails a pod whose agent got past one of the host's hooks unseen.
   * @param {LiveAgent} agent
   * @param {string} hook
   */
  abandon(agent, hook) {
    this.#unfit = this.#pods.fitness.missed(hook)
    this.#tell(agent, 'noted')
    void this.halt(this.#pods.of(agent)?.id ?? '', this.#unfit)
  }

  /** Tells a new sidecar what was written while there was none. */
  catchUp() {
    for (const agent of liveAgents(this.#ctx)) this.#tell(agent, 'noted')
  }

  /**
   * Has a session take up what waits for it, or else go on.
   * @param {Pod} pod
   * @param {string} session
   */
  async resume(pod, session) {
    await this.report(pod, 'resumed', await this.#starter.open(pod, session))
  }

  /**
   * Ends all work of a pod: turns, subagents and background jobs. Letters stay.
   * @param {string} id
   * @param {string} why
   */
  halt(id, why) {
    this.#halting = true
    try {
      return Promise.allSettled(this.#pods.agentsOf(id).map(agent => stopAgent(this.#ctx, agent, why)))
    } finally {
      this.#halting = false
    }
  }
}
