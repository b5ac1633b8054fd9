// Knows which sessions belong to a pod: all whose working directory lies in its folder. That covers
// subagents, forks and sessions that the host resumes by itself.
import { dirname } from 'node:path'

/** @import { Agent, Context, LiveAgent } from '../host.js' */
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

/** @param {Agent} agent */
export const namedLikePod = ({ id, session }) => [id, session.header.parentSession].some(name => /^pod-t[a-z2-7]{9}$/.test(name ?? ''))

export class Pods {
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
    return this.#sidecar.call(`pod.${method}`, params, { signal })
  }

  /** Hands the row's config to the sidecar, and rejects if that finds it wrong. */
  applyConfig() {
    return this.call('rowConfig', this.#config)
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
    return this.at(agent?.session.header.cwd)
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
    return this.#agents().filter(agent => this.of(agent)?.id === id)
  }

  /**
   * An agent's background jobs that have not ended.
   * @param {LiveAgent} agent
   * @returns {{id: string, kind: string, status: string}[]}
   */
  jobsOf(agent) {
    /** @type {{id: string, kind: string, status: string, ownerSession?: string}[]} */
    const jobs = this.#ctx.get('jobs')?.list(agent) ?? []
    return jobs.filter(job => job.ownerSession === agent.id && (job.status === 'running' || job.status === 'stopping'))
  }

  /** The ids of the pods that have a job running in the background. */
  withJobs() {
    return this.#agents().flatMap(agent => {
      const pod = this.of(agent)
      return pod && this.jobsOf(agent).some(job => job.status === 'running') ? [pod.id] : []
    })
  }

  /** @returns {LiveAgent[]} */
  #agents() {
    return this.#ctx.get('agents').list()
  }
}
