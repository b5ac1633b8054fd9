// Knows which sessions belong to a pod: all whose working directory lies in its folder. That covers
// subagents, forks and sessions that the host resumes by itself.
import { dirname, sep } from 'node:path'
import { folderOf, jobsOf, liveAgents } from '../host/agents.js'
import { parentsOf } from '../host/sessions.js'
import { dropWorkspace, sidebarGroups, storedSessions } from '../host/sidebar.js'
import { profileName } from '../host/web.js'
import { messageOf } from '../sidecar.js'
import { Fitness } from './fitness.js'

/** @import { LiveAgent } from '../host/agents.js' */
/** @import { Agent, Context } from '../host/context.js' */
/** @import { Sidecar } from '../sidecar.js' */

/**
 * @typedef {object} Pod
 * @property {string} id
 * @property {string} title
 * @property {string} session
 * @property {string} dir
 * @property {'workspace-write' | 'read-only'} mode
 * @property {string[]} tools
 * @property {string} preset
 * @property {'full' | 'basic'} fence
 * @property {string} rules
 * @property {Record<string, 'commands' | 'reads' | 'searches' | 'writes' | 'harmless'>} reaches
 */

/**
 * An error that the panel can tell by its code, like those of the sidecar.
 * @param {string} code
 * @param {string} message
 */
export const refusal = (code, message) => Object.assign(new Error(message), { data: { code } })

/** @type {(error: any) => string | undefined} */
export const codeOf = error => error?.data?.code

/** How the title of a pod's session starts. */
export const TITLE_PREFIX = 'Pod · '

/** @param {string} session */
const isPodsOwn = session => /^pod-t[a-z2-7]{9}$/.test(session)

export class Pods {
  /** Why the sidecar refuses the row's config, if it does. */
  configError = ''
  fitness
  #ctx
  #sidecar
  #config
  /**
   * By folder, for the host's hooks that cannot wait for the sidecar.
   * @type {Map<string, Pod>}
   */
  #known = new Map()

  /**
   * @param {Context} ctx
   * @param {Sidecar} sidecar
   * @param {object} config
   */
  constructor(ctx, sidecar, config) {
    this.#ctx = ctx
    this.#sidecar = sidecar
    this.#config = config
    this.fitness = new Fitness(ctx)
    ctx.effect(() =>
      sidecar.onStart(async () => {
        for (const pod of await this.call('all')) this.#known.set(pod.dir, pod)
        await Promise.all([this.applyConfig(), this.#ungroup()])
      }),
    )
  }

  /**
   * @param {string} method
   * @param {object} [params]
   * @param {AbortSignal} [signal]
   */
  call(method, params, signal) {
    return this.#sidecar.call(`pod.${method}`, { ...params, profile: profileName(this.#ctx) }, { signal })
  }

  /** DSH opens new sessions in the group last used, so a pod must have none. Cordon 0.1.0 made one for each. */
  async #ungroup() {
    for (const { path, title } of sidebarGroups(this.#ctx)) {
      if (title.startsWith(TITLE_PREFIX) && this.#known.has(path)) await dropWorkspace(this.#ctx, path)
    }
  }

  /** Hands the row's config to the sidecar, and rejects if that finds it wrong. */
  async applyConfig() {
    try {
      await this.call('rowConfig', { config: this.#config })
      this.configError = ''
    } catch (error) {
      if (codeOf(error) && this.configError !== messageOf(error)) console.error(`dsh-cordon: ${(this.configError = messageOf(error))}`)
      throw error
    }
  }

  /**
   * The pod known to hold a folder.
   * @param {string | undefined} dir
   * @returns {Pod | undefined}
   */
  at(dir) {
    if (!dir || this.#known.size === 0) return undefined
    return this.#known.get(dir) ?? (dirname(dir) === dir ? undefined : this.at(dirname(dir)))
  }

  /** @param {Agent | undefined} agent */
  of(agent) {
    return agent && this.at(folderOf(agent))
  }

  /**
   * Whether an agent is, or descends from, a pod's own session. That shows without the sidecar, and without a record.
   * @param {Agent} agent
   */
  named(agent) {
    return [agent.id, ...parentsOf(this.#ctx, agent)].some(isPodsOwn)
  }

  /**
   * Whether a folder lies in that of a pod's own session, for when the sidecar cannot be asked.
   * @param {string | undefined} dir
   */
  async hasSessionAround(dir) {
    const sessions = await storedSessions(this.#ctx)
    return sessions.some(({ id, cwd }) => isPodsOwn(id) && cwd && `${dir}${sep}`.startsWith(cwd + sep))
  }

  /**
   * Asks the store, which other hosts and the command line change too.
   * @param {string | undefined} dir
   * @returns {Promise<Pod | undefined>}
   */
  async lookUp(dir) {
    const pod = dir ? await this.call('at', { dir }) : undefined
    const before = this.at(dir)
    if (before && before.id !== pod?.id) this.forget(before.id)
    // The second key is for a folder that the session reaches through a link.
    if (pod && dir) this.#known.set(pod.dir, pod).set(dir, pod)
    return pod ?? undefined
  }

  /** @param {string} id */
  forget(id) {
    for (const [dir, pod] of this.#known) if (pod.id === id) this.#known.delete(dir)
  }

  /**
   * @param {string} id
   * @returns {LiveAgent[]}
   */
  agentsOf(id) {
    return liveAgents(this.#ctx).filter(agent => this.of(agent)?.id === id)
  }

  /** The ids of the pods that have a job running in the background. */
  withJobs() {
    return liveAgents(this.#ctx).flatMap(agent => {
      const pod = this.of(agent)
      return pod && jobsOf(this.#ctx, agent).some(job => !job.stopping) ? [pod.id] : []
    })
  }
}
