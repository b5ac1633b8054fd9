// Calls that belong to no session, sent through the host's own tool path to see what it does with a verdict.
import { randomUUID } from 'node:crypto'

/** @import { Context, Exec } from './context.js' */

const ID_PREFIX = `cordon-probe-${randomUUID()}-`
const TOOL = 'cordon_self_test'

/** @param {Exec} exec */
export const isProbe = exec => String(exec.callId).startsWith(ID_PREFIX)

/**
 * infallible says that the tool is there and can't fail by itself, so that an error means it was stopped.
 * @typedef {{isError: boolean, text: string, infallible: boolean}} Outcome
 */

/**
 * The ways to send a write to path, or a call in its place. A profile may have no global `write`, or take
 * calls only from programs, and a host may refuse such a call before any listener sees it.
 * @param {Context} ctx
 * @param {string} path
 * @returns {(() => Promise<Outcome>)[]}
 */
export function probeWrites(ctx, path) {
  const write = { file_path: path, content: '' }
  const throughOwnTool = async () => {
    const output = { schema: { type: 'object' }, render: () => [{ type: 'text', text: 'the tool ran' }] }
    const tool = { name: TOOL, description: 'Does nothing.', parameters: { type: 'object', properties: {} }, output }
    const unregister = /** @type {() => unknown} */ (ctx.tools.register({ ...tool, execute: async () => ({}) }))
    return send(ctx, TOOL, {}).finally(unregister)
  }
  return [() => send(ctx, 'write', write), () => send(ctx, 'run_code', { code: 'return 0', description: 'Do nothing' }), throughOwnTool]
}

/** @type {(ctx: Context, name: string, args: object) => Promise<Outcome>} */
async function send(ctx, name, args) {
  const callId = ID_PREFIX + randomUUID()
  // Older hosts take one call and newer ones a batch, under the same name. Each reads only its own fields.
  const calls = [{ type: 'tool-call', id: callId, name, arguments: JSON.stringify(args) }]
  const outcome = await ctx.get('tools').execute({ callId, name, arguments: args, calls, signal: new AbortController().signal })
  /** @type {{isError?: boolean, content?: {text?: string}[]}} */
  const result = outcome.results?.[0].result ?? outcome
  const text = (result.content ?? []).map(block => block.text ?? '').join('\n')
  return { isError: Boolean(result.isError), text, infallible: name !== 'write' && Boolean(ctx.tools.get?.(name)) }
}
