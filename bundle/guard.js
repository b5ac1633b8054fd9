// The row worktree-guard: has the sidecar judge every tool call, and fails closed in a repository without it.
import { existsSync, readlinkSync, realpathSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { annotateCalls, isPersistentShell, judgeCalls, placesChangedBy } from './host/calls.js'
import { sessionOf } from './host/sessions.js'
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
  const setEnv = temporaryEnv(ctx)
  ctx.effect(() => {
    guardRow.settings = settings
    return () => (guardRow.settings = null)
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
  async function judge(exec) {
    try {
      const persistent = isPersistentShell(ctx, exec)
      const call = { tool: exec.name, arguments: exec.arguments, persistent, session: sessionOf(ctx, exec.agent), settings }
      const verdict = await sidecar.call('guard.judge', call, { timeoutMs: PATIENCE_MS })
      setEnv(verdict.env ?? {})
      notes.set(exec, verdict.notes ?? [])
      return verdict.kind === 'allow' ? { kind: 'allow' } : { kind: 'deny', reason: verdict.reason }
    } catch (error) {
      const reason =
        error instanceof SidecarDown
          ? denialWithoutVerdict(exec, `its sidecar is down (${error.message})`, 'try again in a few seconds, when it has restarted.')
          : denialWithoutVerdict(exec, messageOf(error), 'tell the user.')
      return reason ? { kind: 'deny', reason } : { kind: 'allow' }
    }
  }

  judgeCalls(ctx, judge, exec =>
    denialWithoutVerdict(exec, 'another plugin let the call through, or changed it, without the guard seeing it', 'tell the user.'),
  )
  annotateCalls(ctx, exec => notes.get(exec) ?? [])
}

/**
 * Returns a setter for variables of the host's process, which its commands inherit until the row goes off.
 * @param {Context} ctx
 */
function temporaryEnv(ctx) {
  /** @type {Map<string, string | undefined>} */
  const before = new Map()
  let on = true
  ctx.effect(() => () => {
    on = false
    for (const [key, value] of before) {
      if (value === undefined) delete process.env[key]
      else process.env[key] = value
    }
  })
  return (/** @type {Record<string, string>} */ variables) => {
    for (const [key, value] of on ? Object.entries(variables) : []) {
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
