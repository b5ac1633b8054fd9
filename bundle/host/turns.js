// What happens in a turn, and the messages that wait for one.
import { textOf, userMessage } from './messages.js'
import { readSession } from './sessions.js'

/** @import { LiveAgent } from './agents.js' */
/** @import { Context } from './context.js' */
/** @import { Message } from './messages.js' */

/** @typedef {Message & {id: string}} Posted */
/** @typedef {{id: string, text: string, message?: Posted}} Letter pod.Letter in Go */
/**
 * @typedef {object} Inbox
 * @property {Posted[]} nextTurn
 * @property {Posted[]} nextStep
 * @property {(list: 'next-turn' | 'next-step', message: Posted) => void} append
 * @property {(list: 'next-turn' | 'next-step', message: Posted) => void} prepend
 * @property {(id: string) => boolean} remove
 */

/** @type {(agent: LiveAgent) => Inbox} */
export const inboxOf = agent => /** @type {any} */ (agent).inbox

/** @param {LiveAgent} agent */
export const isSubagent = agent => agent.session.header.origin === 'subagent'

/** @param {Message} message */
const isTyped = message => message.source?.kind === 'user'

/**
 * Those of an agent's messages that a person wrote. The host takes a subagent's prompt for one too.
 * @type {(agent: LiveAgent, messages: Posted[]) => Letter[]}
 */
export const lettersIn = (agent, messages) =>
  isSubagent(agent) ? [] : messages.filter(isTyped).map(message => ({ id: message.id, text: textOf(message), message }))

/** @param {LiveAgent} agent */
export const waitingLetters = agent => lettersIn(agent, [...inboxOf(agent).nextStep, ...inboxOf(agent).nextTurn])

/**
 * The ids of the user's and the plugins' messages in a session's log, oldest first.
 * @param {Context} ctx
 * @param {string} session
 * @returns {Promise<string[]>}
 */
export async function loggedIds(ctx, session) {
  const events = (await readSession(ctx, session))?.events ?? []
  return events.filter(({ type }) => type === 'user/message').map(({ data }) => data.id)
}

/**
 * Resolves once a session's log is on disk.
 * @type {(ctx: Context, agent: LiveAgent) => Promise<unknown>}
 */
export const flushLog = async (ctx, agent) => ctx.get('sessions').flush(agent.session)

/** True while this file changes an inbox, which the host announces like any other change. */
let rearranging = false

/** @param {() => void} change */
function rearrange(change) {
  rearranging = true
  try {
    change()
  } finally {
    rearranging = false
  }
}

/**
 * Puts letters at the head of a resting agent's queue, in this order. Of one that it has, its own copy is the newer.
 * @param {LiveAgent} agent
 * @param {Letter[]} letters
 * @param {boolean} wake
 */
export function lineUp(agent, letters, wake) {
  const had = waitingLetters(agent)
  const wanted = new Map([...letters, ...had].map(({ id, text, message }) => [id, message ?? { ...userMessage(text), id }]))
  if (!wake && [...wanted.keys()].every((id, index) => id === had[index]?.id)) return
  rearrange(() => {
    for (const { id } of had) inboxOf(agent).remove(id)
    for (const [index, message] of [...wanted.values()].entries()) {
      if (wake && index === wanted.size - 1) agent.followup(message)
      else inboxOf(agent).append('next-turn', message)
    }
  })
}

/**
 * Gives an agent back what a step took and never sent, which the host would drop.
 * @param {LiveAgent} agent
 * @param {Posted[]} messages
 */
export function putBack(agent, messages) {
  rearrange(() => {
    for (const message of messages.toReversed()) inboxOf(agent).prepend(isTyped(message) ? 'next-turn' : 'next-step', message)
  })
}

/**
 * Hears when an agent's turn is cancelled, and keeps its inbox through that. The host has no event for it: a turn that is
 * stopped before the model's first byte does not even get its turn/end. And it empties the inbox of an agent that it
 * unloads, in a way that cannot be told from the user withdrawing each message.
 * @param {LiveAgent} agent
 * @param {(cause: string) => void} listener gets `user`, `hook`, `disposed` or the like
 */
export function onCancel(agent, listener) {
  const { cancel } = agent
  /** @type {(cause: any, options?: object) => void} */
  const heard = (cause, options) => {
    if (agent.status === 'running') listener(cause?.kind)
    Reflect.apply(cancel, agent, [cause, { ...options, keepInbox: true }])
  }
  agent.cancel = heard
}

/**
 * @typedef {object} TurnWatcher
 * @property {(agent: LiveAgent, id: string) => void} posted also after an edit, which first withdraws the letter
 * @property {(agent: LiveAgent, id: string) => void} withdrawn
 * @property {(agent: LiveAgent) => void} stepped the step's messages are on their way into the log
 * @property {(agent: LiveAgent, text: string) => void} answered
 * @property {(agent: LiveAgent, how: 'completed' | 'aborted' | 'blocked' | string, error?: string) => void} ended
 * @property {(agent: LiveAgent) => void} rested
 */

/**
 * @param {Context} ctx
 * @param {TurnWatcher} watcher
 */
export function watchTurns(ctx, watcher) {
  for (const [event, news] of /** @type {const} */ ([['inserted', 'posted'], ['discarded', 'withdrawn']])) {
    ctx.on(`agent/inbox/${event}`, ({ agent, message }) => {
      if (!rearranging && isTyped(message) && !isSubagent(agent)) watcher[news](agent, message.id)
    })
  }
  ctx.on('agent/status', ({ agent, status }) => void (status === 'idle' && watcher.rested(agent)))
  ctx.on('session/event', (session, { type, data }) => {
    const agent = ['step/start', 'assistant/message', 'turn/end'].includes(type) && ctx.get('agents').get(session.id)
    if (!agent) return
    if (type === 'step/start') watcher.stepped(agent)
    else if (type === 'assistant/message') watcher.answered(agent, textOf(data.message))
    else watcher.ended(agent, data.reason.kind, data.reason.error?.message)
  })
}

/** @typedef {{agent: LiveAgent, messages: Posted[], first: boolean, signal: AbortSignal}} Step */

/**
 * Lets hold keep each step from the model. It answers `refused` to end the turn, `untouched`, or with what becomes of
 * each message, those that other plugins add included.
 * @param {Context} ctx
 * @param {(agent: LiveAgent, step: Step) => Promise<'refused' | 'untouched' | ((message: Message) => Message[])>} hold
 */
export function holdSteps(ctx, hold) {
  /** @type {(step: Step & {step: number}, next: () => Promise<any>) => Promise<object>} */
  const listener = async ({ agent, messages, step, signal }, next) => {
    const sift = await hold(agent, { agent, messages, first: step === 1, signal })
    if (sift === 'refused') return { kind: 'reject' }
    const decision = await next()
    return sift !== 'untouched' && decision.messages ? { ...decision, messages: decision.messages.flatMap(sift) } : decision
  }
  ctx.on('agent/pre-step', listener, { prepend: true })
}
