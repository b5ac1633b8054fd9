// What the panel can ask for. No tool reaches any of it.
import { folderOf, liveAgents } from '../host/agents.js'
import { readConversation } from '../host/sessions.js'
import { archiveSession, dropWorkspace, sidebarGroups } from '../host/sidebar.js'
import { checkPreset } from './confine.js'
import { EXPORT_METHODS } from './export-methods.js'
import { refusal } from './pods.js'
import { returner } from './return.js'

/** @import { Context } from '../host/context.js' */
/** @import { Actions } from '../routes.js' */
/** @import { Sidecar } from '../sidecar.js' */
/** @import { Pods } from './pods.js' */
/** @import { Turns } from './turns.js' */

/** More than the sidecar keeps; it makes the cut. */
const CONTEXT_MESSAGES = 50

/** These need nothing of the host. A closed page does not cancel them, so a confirmed export runs to its end. */
const PASSED_ON = ['task', 'describe', 'previewReturn', ...EXPORT_METHODS]

/**
 * @param {Context} ctx
 * @param {Sidecar} sidecar
 * @param {Pods} pods
 * @param {Turns} turns
 * @returns {Actions}
 */
export function actionsOf(ctx, sidecar, pods, turns) {
  /** @param {string} id */
  async function podOf(id) {
    const task = await pods.call('task', { task: id })
    const pod = await pods.lookUp(task.dir)
    if (!pod) throw refusal('NOT_FOUND', `there is no task "${id}"`)
    return { pod, task }
  }

  return {
    ...Object.fromEntries(PASSED_ON.map(method => [method, (/** @type {object} */ params) => pods.call(method, params)])),

    async overview(params, gone) {
      const overview = await pods.call('overview', params, gone)
      const unfit = pods.fitness.why()
      return { ...overview, withJobs: unfit ? [] : pods.withJobs(), configError: pods.configError, unfit }
    },

    async configure(changes) {
      const sessions = liveAgents(ctx).filter(agent => !pods.named(agent))
      const workspaces = [...sidebarGroups(ctx).map(group => group.path), ...sessions.flatMap(agent => folderOf(agent) ?? [])]
      await checkPreset(ctx, pods, await pods.call('propose', { changes, workspaces }))
      return pods.call('configure', { changes })
    },

    /** The id of the task whose folder holds dir, or null. */
    async taskAt({ dir }) {
      return (await pods.lookUp(dir))?.id ?? null
    },

    async create({ prompt: wanted, folder, mainSession, fromRepository, uncommitted }) {
      pods.fitness.demand()
      await pods.applyConfig()
      await checkPreset(ctx, pods, await pods.call('propose'))
      const main = mainSession ? await readConversation(ctx, String(mainSession)) : undefined
      if (mainSession && !main) throw refusal('NOT_FOUND', `there is no session ${mainSession}`)
      const context = main?.said.slice(-CONTEXT_MESSAGES)
      const request = { prompt: wanted, folder, mainSession, fromRepository, uncommitted, workspace: main?.folder, context }
      const task = await pods.call('create', request)
      await turns.report((await podOf(task.id)).pod, 'noted')
      return pods.call('task', { task: task.id })
    },

    /** With no session, it goes on where a message waits, or else where the user last wrote. */
    async resume({ task: id, session }) {
      pods.fitness.demand()
      const { pod, task } = await podOf(id)
      const { waiting } = await pods.call('describe', { task: id })
      await turns.resume(pod, String(session ?? waiting?.[0].session ?? task.latest ?? task.session))
      return pods.call('task', { task: id })
    },

    async cancel({ task: id }) {
      try {
        await turns.report((await podOf(id)).pod, 'stopped')
      } catch (error) {
        // The agents stop even if the sidecar is down.
        await turns.halt(id, 'the task was stopped')
        throw error
      }
      return pods.call('task', { task: id })
    },

    confirmReturn: returner(ctx, pods),

    async clean(request) {
      const { task: id, scope } = request
      const { state } = await pods.call('task', { task: id })
      if (state !== 'queued' && state !== 'running') await turns.halt(id, 'the task is being cleaned up')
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
