// The row worktree-guard: has the sidecar judge every tool call, and fails closed in a repository without it.
import { existsSync, readlinkSync, realpathSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { watchCheckpoints } from './checkpoints.js'
import { SelfTest } from './guard-self-test.js'
import { annotateCalls, isPersistentShell, judgeCalls, placesChangedBy } from './host/calls.js'
import { isProbe } from './host/probe-call.js'
import { sessionOf } from './host/sessions.js'
import { holdSteps } from './host/turns.js'
import { withWebServer } from './host/web.js'
import { serveRoutes } from './routes.js'
import { guardRow } from './settings.js'
import { messageOf, PATIENCE_MS, SidecarDown, useSidecar } from './sidecar.js'

/** @import { Context, Decision, Exec } from './host/context.js' */

export const name = 'worktree-guard'
export const inject = ['tools']

const SWITCH_OFF =
  "To work without the guard, the user can add `- { id: worktree-guard, disabled: true }` to the profile's cordis.patch.yml."

/**
 * @param {Context} ctx
 * @param {{enable?: unknown}} [config]
 */
export function apply(ctx, config) {
  const { enable, ...settings } = config ?? {}
  if (enable === false) return
  const sidecar = useSidecar(ctx)
  const useStandIn = standInEnv(ctx)
  const selfTest = new SelfTest(ctx, sidecar)
  ctx.effect(() => {
    Object.assign(guardRow, { settings, selfTest: async () => (await selfTest.result())?.why ?? '' })
    return () => Object.assign(guardRow, { settings: null, selfTest: null })
  })

  /**
   * @param {Exec} exec
   * @param {string} why
   * @param {string} next
   */
  function denialWithoutVerdict(exec, why, next) {
    if (!placesChangedBy(exec, sessionOf(ctx, exec.agent).dir).some(path => inRepository(path))) return undefined
    return `Denied: ${exec.name} in a git repository, which the worktree guard could not check.\nWhy: ${why}.\nNext: ${next} ${SWITCH_OFF}`
  }

  /** @type {WeakMap<Exec, string[]>} */
  const notes = new WeakMap()
  /** @type {(exec: Exec) => Promise<Decision>} */
  async function askSidecar(exec) {
    const call = { id: exec.callId, tool: exec.name, session: sessionOf(ctx, exec.agent), settings }
    const described = { ...call, arguments: exec.arguments, persistent: isPersistentShell(ctx, exec) }
    const verdict = await sidecar.call('guard.judge', described, { timeoutMs: PATIENCE_MS })
    if (verdict.kind !== 'allow') return { kind: 'deny', reason: verdict.reason }
    if (verdict.standIn) useStandIn(verdict.standIn)
    const { effect } = verdict
    const saved = effect?.writes ? await sidecar.call('guard.save', { ...call, effect }, { signal: exec.signal }) : { kind: 'allow' }
    notes.set(exec, [...(verdict.notes ?? []), ...(saved.notes ?? [])])
    return saved.kind === 'allow' ? { kind: 'allow' } : { kind: 'deny', reason: saved.reason }
  }

  /** @type {(exec: Exec, why: string) => string | undefined} */
  const denialOnThisHost = (exec, why) => denialWithoutVerdict(exec, `it failed its self-test on this DSH: ${why}`, 'tell the user.')

  /** @type {(exec: Exec) => Promise<Decision>} */
  async function judge(exec) {
    if (isProbe(exec)) return selfTest.judge()
    let reason
    try {
      const failure = await selfTest.result()
      reason = failure && denialOnThisHost(exec, failure.why)
      if (!reason) return await askSidecar(exec)
    } catch (error) {
      reason =
        error instanceof SidecarDown
          ? denialWithoutVerdict(exec, `its sidecar is down (${error.message})`, 'try again in a few seconds, when it has restarted.')
          : denialWithoutVerdict(exec, messageOf(error), 'tell the user.')
    }
    return reason ? { kind: 'deny', reason } : { kind: 'allow' }
  }

  judgeCalls(ctx, judge, exec => {
    if (isProbe(exec)) return 'The self-test stopped this call.'
    if (selfTest.failure) return denialOnThisHost(exec, selfTest.failure.why)
    const why = 'another plugin let the call through, or changed it, without the guard seeing it'
    return denialWithoutVerdict(exec, why, 'tell the user.')
  })
  annotateCalls(ctx, exec => notes.get(exec) ?? [])
  watchCheckpoints(ctx, sidecar)
  // On a host that obeys no denial, all that is left is to keep the model from making calls.
  holdSteps(ctx, async agent => {
    const failure = await selfTest.result().catch(() => undefined)
    return failure?.ignored && inRepository(sessionOf(ctx, agent).dir) ? 'refused' : 'untouched'
  })
  withWebServer(ctx, web => serveRoutes(web, name, { selfTest: () => selfTest.result() }))
  selfTest.start()
}

/**
 * Returns what puts the stand-in for git in the host's environment, which its commands inherit until the row goes off.
 * @param {Context} ctx
 * @returns {(standIn: {folder: string, env: Record<string, string>}) => void}
 */
function standInEnv(ctx) {
  /** @type {Map<string, string | undefined>} */
  const before = new Map()
  /** @type {Set<string>} */
  const folders = new Set()
  // Other plugins may change PATH too, so only our own entries come and go.
  const otherFolders = () => (process.env.PATH ?? '').split(delimiter).filter(entry => !folders.has(entry))
  let on = true
  ctx.effect(() => () => {
    on = false
    if (folders.size > 0) process.env.PATH = otherFolders().join(delimiter)
    for (const [key, value] of before) {
      if (value === undefined) delete process.env[key]
      else process.env[key] = value
    }
  })
  return ({ folder, env }) => {
    if (!on) return
    folders.add(folder)
    process.env.PATH = [folder, ...otherFolders()].join(delimiter)
    for (const [key, value] of Object.entries(env)) {
      if (!before.has(key)) before.set(key, process.env[key])
      process.env[key] = value
    }
  }
}

/**
 * Tells whether a path, which need not exist, lies in a checkout or a git folder, as written or through links.
 * @param {string} path
 * @param {number} links how many more dangling links to follow
 * @returns {boolean}
 */
function inRepository(path, links = 40) {
  const real = attempt(() => realpathSync.native(path))
  if (real) return [real, resolve(path)].some(belowGit)
  const target = links > 0 && attempt(() => resolve(realpathSync.native(dirname(path)), readlinkSync(path)))
  return (target && inRepository(target, links - 1)) || (dirname(path) !== path && inRepository(dirname(path), links))
}

/** @type {(dir: string) => boolean} */
function belowGit(dir) {
  const has = (/** @type {string} */ entry) => existsSync(join(dir, entry))
  return has('.git') || ['HEAD', 'objects', 'refs'].every(has) || (dirname(dir) !== dir && belowGit(dirname(dir)))
}

/** @param {() => string} read */
function attempt(read) {
  try {
    return read()
  } catch {
    return undefined
  }
}
