// Knows which sessions belong to a pod: all whose working directory lies in its folder. That covers
// subagents, forks and sessions that the host resumes by itself.
import { dirname } from 'node:path'
import { folderOf, jobsOf, liveAgents } from '../host/agents.js'
import { parentsOf } from '../host/sessions.js'
import { groupTitle } from '../host/sidebar.js'
import { profileName } from '../host/web.js'
import { messageOf } from '../sidecar.js'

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

/** How the title of a pod's group in the sidebar starts. */
export const GROUP_PREFIX = 'Pod · '

export class Pods {
  /** Why the sidecar refuses the row's config, if it does. */
  configError = ''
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
    ctx.effect(() =>
      sidecar.onStart(async () => {
        for (const pod of await this.call('all')) this.#known.set(pod.dir, pod)
        await this.applyConfig()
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
    return [agent.id, ...parentsOf(this.#ctx, agent)].some(id => /^pod-t[a-z2-7]{9}$/.test(id))
  }

  /**
   * Whether a folder lies in what the sidebar lists as a pod's, for when the sidecar cannot be asked.
   * @param {string | undefined} dir
   * @returns {boolean}
   */
  grouped(dir) {
    if (!dir || dirname(dir) === dir) return false
    return Boolean(groupTitle(this.#ctx, dir)?.startsWith(GROUP_PREFIX)) || this.grouped(dirname(dir))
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
