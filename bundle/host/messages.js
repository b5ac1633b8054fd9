// The messages of a session, and what the host obeys in them.
import { randomUUID } from 'node:crypto'

/** Newer hosts refuse to store the bare kind `plugin`, and that ends the conversation. */
const OUR_KIND = 'plugin:dsh-cordon'

/**
 * A message from the bundle to the model. The UI folds it to its first line.
 * @param {string} text
 * @param {string} [session] whom it is for, which a fork's copy of it still tells
 */
export function notice(text, session) {
  const source = { kind: OUR_KIND, plugin: 'dsh-cordon', form: 'notice', summary: text.split('\n')[0].slice(0, 120) }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: session ? { ...source, session } : source }
}

/** @type {(message: {source?: {kind: string, session?: string}}) => string | undefined} */
export const addresseeOf = ({ source }) => (source?.kind === OUR_KIND ? source.session : undefined)

/** @typedef {{source?: {kind: string}, content?: {type: string, text?: string}[]}} Message */

/** @param {string} text */
export const userMessage = text => ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })

/** @param {Message | undefined} message */
export const textOf = message => (message?.content ?? []).flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')

// In a user's message the host obeys two things: `dsh-session:ID` pastes that session in, and `/name` or `$name` loads a skill.
export const withoutReferences = (/** @type {string} */ text) => text.replaceAll('dsh-session:', 'dsh-session: ')
export const withoutSkills = (/** @type {string} */ text) => text.replace(/(?<=^|\s)[/$][a-z0-9-]+(?=\s|$)/g, '`$&`')
