// What the panel can ask for. No tool reaches any of it.
import { hasHadTurn, liveAgent, prompt, rootAgent, tell } from '../host/agents.js'
import { readConversation, titleSession } from '../host/sessions.js'
import { archiveSession, dropWorkspace, groupSession } from '../host/sidebar.js'
import { messageOf } from '../sidecar.js'
import { prepare } from './confine.js'
import { EXPORT_METHODS } from './export-methods.js'
import { GROUP_PREFIX, refusal } from './pods.js'

/** @import { Context } from '../host/context.js' */
/** @import { Actions } from '../routes.js' */
/** @import { Sidecar } from '../sidecar.js' */
/** @import { Pods } from './pods.js' */
/** @import { Turns } from './turns.js' */

/** More than the sidecar keeps; it makes the cut. */
const CONTEXT_MESSAGES = 50

/** These need nothing of the host. A closed page does not cancel them, so a confirmed export runs to its end. */
const PASSED_ON = ['configure', 'task', 'describe', 'previewReturn', ...EXPORT_METHODS]

/**
 * @param {Context} ctx
 * @param {Sidecar} sidecar
 * @param {Pods} pods
 * @param {Turns} turns
 * @returns {Actions}
 */
export function actionsOf(ctx, sidecar, pods, turns) {
  /**
   * Sends a pod's own session the message that it waits for.
   * @param {{id: string, dir: string}} task queued by this host
   * @param {number} turn
   * @param {string} text
   */
  async function send({ id, dir }, turn, text) {
    try {
      const pod = await pods.lookUp(dir)
      if (!pod) throw refusal('NOT_FOUND', `there is no task ${id}`)
      const agent = await rootAgent(ctx, pod)
      await prepare(ctx, pods, pod, agent)
      if (!hasHadTurn(agent)) await titleSession(ctx, agent, pod.title)
      await groupSession(ctx, pod, GROUP_PREFIX + pod.title)
      // The end of a turn that was just stopped must not be taken for the end of this one.
      await agent.whenIdle()
      await turns.join(pod, agent, { text, byUser: false })
      prompt(agent, text)
    } catch (error) {
      await pods.call('finish', { task: id, turn, reason: 'error', error: messageOf(error) })
      throw error
    }
    return pods.call('task', { task: id })
  }

  return {
    ...Object.fromEntries(PASSED_ON.map(method => [method, (/** @type {object} */ params) => pods.call(method, params)])),

    async overview(params, gone) {
      return { ...(await pods.call('overview', params, gone)), withJobs: pods.withJobs(), configError: pods.configError }
    },

    /** The id of the task whose folder holds dir, or null. */
    async taskAt({ dir }) {
      return (await pods.lookUp(dir))?.id ?? null
    },

    async create({ prompt: wanted, folder, mainSession, fromRepository }) {
      await pods.applyConfig()
      const main = mainSession ? await readConversation(ctx, String(mainSession)) : undefined
      if (mainSession && !main) throw refusal('NOT_FOUND', `there is no session ${mainSession}`)
      const context = main?.said.slice(-CONTEXT_MESSAGES)
      const task = await pods.call('create', { prompt: wanted, folder, mainSession, fromRepository, workspace: main?.folder, context })
      return send(task, task.turn, (await pods.call('describe', { task: task.id })).waiting[0].text)
    },

    async resume({ task: id }) {
      const text = await pods.call('resumeMessage', { task: id })
      const task = await pods.call('enqueue', { task: id, text, byUser: true, alone: true })
      return send(task, task.turn, text)
    },

    async cancel({ task: id }) {
      // The agents stop even if the sidecar is down.
      const [, task] = await Promise.all([turns.stop(id, 'the task was stopped'), pods.call('cancel', { task: id })])
      return task
    },

    async confirmReturn({ task: id, ticket, text }) {
      const { mainSession } = await pods.call('task', { task: id })
      const live = () => (mainSession ? liveAgent(ctx, mainSession) : undefined)
      const task = await pods.call('claimReturn', { task: id, ticket, text, live: Boolean(live()) })
      const main = live()
      if (!main) throw refusal('MAIN_SESSION_NOT_LIVE', 'the main session was closed a moment ago, and got nothing')
      tell(main, text)
      return task
    },

    async clean(request) {
      const { task: id, scope } = request
      const { state } = await pods.call('task', { task: id })
      if (state !== 'queued' && state !== 'running') await turns.stop(id, 'the task is being cleaned up')
      const task = await pods.call('clean', request)
      if (scope === 'files') return task
      const sessions = new Set([task.session, ...pods.agentsOf(task.id).map(agent => agent.id)])
      pods.forget(task.id)
      await dropWorkspace(ctx, task.dir)
      await Promise.allSettled([...sessions].map(session => archiveSession(ctx, session)))
      return task
    },

    async diagnostics() {
      return sidecar.diagnostics()
    },

    async restart() {
      await sidecar.restart()
      return sidecar.diagnostics()
    },
  }
}
