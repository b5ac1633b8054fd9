// Tells the sidecar, which saves checkpoints before calls, when a turn begins and when a call has ended.
import { annotateCalls, annotateTurns } from './host/calls.js'
import { onSessionEnd } from './host/sessions.js'

/** @import { Agent, Context } from './host/context.js' */
/** @import { Sidecar } from './sidecar.js' */

/** Room for git status in several large checkouts. */
const LOOK_PATIENCE_MS = 60_000

/**
 * @param {Context} ctx
 * @param {Sidecar} sidecar
 */
export function watchCheckpoints(ctx, sidecar) {
  /** A sidecar that has restarted saves everything anew, so a call that fails loses nothing. */
  const tell = (/** @type {string} */ method, /** @type {Agent | undefined} */ agent, id = '') =>
    sidecar.call(method, { session: agent?.id ?? '', id }, { timeoutMs: LOOK_PATIENCE_MS }).catch(() => undefined)

  annotateTurns(ctx, agent => tell('checkpoint.turn', agent).then(() => ''))
  annotateCalls(ctx, async exec => (await tell('checkpoint.after', exec.agent, exec.callId)) ?? [])
  onSessionEnd(ctx, agent => void tell('checkpoint.turn', agent))
}
