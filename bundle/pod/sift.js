// What a step of a pod keeps of the messages that the host has gathered for it.
import { textOf, withoutReferences } from '../host/messages.js'

/** @import { Message } from '../host/messages.js' */

/**
 * The host takes a subagent's prompt, which a model wrote, for the user's. This drops what its listeners
 * have fetched for it so far, and leaves nothing for those that come later.
 * @param {Message} message
 * @returns {Message[]}
 */
function unobeyed(message) {
  const kind = message.source?.kind
  if (kind === 'session-reference' || kind === 'skill-invocation') return []
  if (kind !== 'user' || withoutReferences(textOf(message)) === textOf(message)) return [message]
  return [{ ...message, content: message.content?.map(block => (block.text ? { ...block, text: withoutReferences(block.text) } : block)) }]
}

/**
 * @param {{fenced: boolean, subagent: boolean}} agent
 * @returns {(message: Message) => Message[]}
 */
export const siftFor = ({ fenced, subagent }) => message => {
  // The host reads AGENTS.md by itself and follows links, so an agent could aim one at any secret.
  if (fenced && message.source?.kind === 'agent-instructions') return []
  return subagent ? unobeyed(message) : [message]
}
