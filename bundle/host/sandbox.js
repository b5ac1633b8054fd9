// A session's sandbox and approval policy.

/** @import { LiveAgent } from './agents.js' */
/** @import { Context } from './context.js' */

/**
 * A session's sandbox. Newer hosts move its root along with the session's current directory.
 * @type {(ctx: Context, session: LiveAgent['session']) => {mode: string, workspaceRoot: string}}
 */
export const sandboxOf = (ctx, session) => ctx.get('sandboxPolicy').resolve({ session })

/** @type {(session: LiveAgent['session'], mode: string) => unknown} */
export const setSandboxMode = (session, mode) => session.append('sandbox/mode', { mode })

/**
 * Has the host refuse whatever in a session would need an approval.
 * @param {Context} ctx
 * @param {LiveAgent['session']} session
 */
export function neverAsk(ctx, session) {
  if (ctx.get('approval').overrideOf(session) !== 'never') session.append('approval/policy', { policy: 'never' })
}

/**
 * @param {Context} ctx
 * @param {(session: LiveAgent['session'], folder: string | undefined) => void} listener after a change of sandbox mode or approval policy
 */
export function onPermissionChange(ctx, listener) {
  ctx.on('session/event', (session, { type }) => {
    // A log cannot be appended to from inside an append.
    if (type === 'sandbox/mode' || type === 'approval/policy') queueMicrotask(() => listener(session, session.header.cwd))
  })
}
