// What happens in a turn.
import { textOf, unobeyed } from './messages.js'

/** @import { LiveAgent } from './agents.js' */
/** @import { Context } from './context.js' */
/** @import { Message } from './messages.js' */

/** @typedef {{id: string, folder?: string, isRoot: boolean}} Speaker */

/**
 * @param {Context} ctx
 * @param {(session: Speaker, text: string) => void} answered
 * @param {(session: Speaker, reason: string, error: string) => void} ended the reason is pod.Outcome's in Go
 */
export function watchTurns(ctx, answered, ended) {
  ctx.on('session/event', ({ id, header }, { type, data }) => {
    const speaker = () => ({ id, folder: header.cwd, isRoot: header.origin !== 'subagent' })
    if (type === 'assistant/message') answered(speaker(), textOf(data.message))
    else if (type === 'turn/end') ended(speaker(), data.reason.kind, data.reason.error?.message ?? '')
  })
}

/**
 * Lets hold keep each step from the model. It gets what a person typed, if anything, and answers
 * `untouched` for an agent that is none of its business, `refused` to end the turn, `confined`, or
 * `fenced` where the host must also read no file for the agent.
 * @param {Context} ctx
 * @param {(agent: LiveAgent, typed: string[], signal: AbortSignal) => Promise<'untouched' | 'refused' | 'confined' | 'fenced'>} hold
 */
export function holdSteps(ctx, hold) {
  /** @type {(step: {agent: LiveAgent, messages: Message[], signal: AbortSignal}, next: () => Promise<any>) => Promise<object>} */
  const listener = async ({ agent, messages, signal }, next) => {
    const isChild = agent.session.header.origin === 'subagent'
    const verdict = await hold(agent, isChild ? [] : messages.filter(({ source }) => source?.kind === 'user').map(textOf), signal)
    if (verdict === 'refused') return { kind: 'reject' }
    const decision = await next()
    if (verdict === 'untouched' || !decision.messages) return decision
    // The host reads AGENTS.md by itself and follows links, so an agent could aim one at any secret.
    const kept = decision.messages.filter((/** @type {Message} */ { source }) => verdict !== 'fenced' || source?.kind !== 'agent-instructions')
    return { ...decision, messages: isChild ? kept.flatMap(unobeyed) : kept }
  }
  ctx.on('agent/pre-step', listener, { prepend: true })
}
