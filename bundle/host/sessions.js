// The host's sessions, live and stored.
import { addresseeOf, textOf, withoutReferences, withoutSkills } from './messages.js'

/** @import { LiveAgent, SessionEvent } from './agents.js' */
/** @import { Agent, Context, Header, Session } from './context.js' */

/** @type {WeakMap<object, string | undefined>} */
const forkSources = new WeakMap()

/**
 * The id of the session that made this one, or that it is a fork of. Newer hosts record no source for a fork, and all
 * that it has of that is the history. So the latest of our notices there that was for another session names it.
 * @param {Agent['session'] | undefined} session
 */
function parentOf(session) {
  if (!session || session.header.parentSession) return session?.header.parentSession
  if (!forkSources.has(session)) {
    const events = eventsOf(/** @type {LiveAgent['session']} */ (session)) ?? []
    const addressees = events.map(({ type, data }) => (type === 'user/message' ? addresseeOf(data) : undefined))
    forkSources.set(session, addressees.findLast(id => id && id !== session.header.id))
  }
  return forkSources.get(session)
}

/** @param {Agent} agent */
export const isFork = ({ session: { header } }) => header.origin !== 'subagent' && Boolean(header.parentSession || header.isSeeded)

/**
 * The ids of the sessions that an agent's descends from, nearest first, as far as they are live.
 * @param {Context} ctx
 * @param {Agent | undefined} agent
 */
export function parentsOf(ctx, agent) {
  /** @type {string[]} */
  const parents = []
  let id = parentOf(agent?.session)
  while (id && !parents.includes(id)) {
    parents.push(id)
    id = parentOf(ctx.get('sessions')?.get(id))
  }
  return parents
}

/**
 * @param {Context} ctx
 * @param {Agent | undefined} agent
 * @returns {Session}
 */
export function sessionOf(ctx, agent) {
  const session = agent?.session
  const sandbox = ctx.get('sandboxPolicy')?.resolve({ session })
  const approval = ctx.get('approval')
  return {
    id: agent?.id ?? '',
    parents: parentsOf(ctx, agent),
    // Newer hosts can move a session, and its header keeps the folder where it began.
    dir: (session && ctx.get('workingDirectory')?.get(session)) ?? session?.header.cwd ?? sandbox?.workspaceRoot ?? process.cwd(),
    startDir: session?.header.cwd,
    sandboxRoot: sandbox?.workspaceRoot,
    sandbox: sandbox?.mode ?? 'danger-full-access',
    approval: (session && approval?.overrideOf(session)) ?? approval?.config.policy ?? 'never',
  }
}

/**
 * @param {Context} ctx
 * @param {(agent: Agent) => void} listener
 */
export function onSessionEnd(ctx, listener) {
  ctx.on('agent/disposed', ({ agent }) => listener(agent))
}

/** @type {(session: LiveAgent['session']) => SessionEvent[]} */
export const eventsOf = session => session.snapshotEvents?.() ?? session.events

/**
 * A session's header and log, without loading it into the host.
 * @param {Context} ctx
 * @param {string} id
 * @returns {Promise<{header: Header, events: SessionEvent[]} | undefined>}
 */
export async function readSession(ctx, id) {
  const live = ctx.get('sessions')?.get(id)
  if (live) return { header: live.header, events: eventsOf(live) }
  const persistence = ctx.get('sessionPersistence')
  if (persistence?.open) {
    if (!(await persistence.stat(id))) return undefined
    const handle = await persistence.open(id, 'read')
    try {
      return { header: handle.header, events: (await handle.read()).events }
    } finally {
      await handle.close()
    }
  }
  /** @type {Header[]} */
  const stored = (await persistence?.list()) ?? []
  if (!stored.some(header => header.id === id)) return undefined
  const { meta, events } = await persistence.inspect(id)
  return { header: meta, events }
}

/**
 * A session's folder and what was said in it, in a form that the host does not obey when it is quoted.
 * @param {Context} ctx
 * @param {string} id
 * @returns {Promise<{folder?: string, said: {role: string, text: string}[]} | undefined>}
 */
export async function readConversation(ctx, id) {
  const session = await readSession(ctx, id)
  if (!session) return undefined
  const said = session.events.flatMap(({ type, data }) => {
    if (type === 'assistant/message') return [{ role: 'assistant', text: textOf(data.message) }]
    return type === 'user/message' && data.source?.kind === 'user' ? [{ role: 'user', text: textOf(data) }] : []
  })
  const quoted = said.map(({ role, text }) => ({ role, text: withoutSkills(withoutReferences(text)) }))
  const live = ctx.get('sessions')?.get(id)
  const moved = live
    ? ctx.get('workingDirectory')?.get(live)
    : session.events.findLast(({ type }) => type === 'working-directory/change')?.data.cwd
  return { folder: moved ?? session.header.cwd, said: quoted.filter(({ text }) => text) }
}

/**
 * A title keeps the host from asking the model for one.
 * @type {(ctx: Context, agent: LiveAgent, title: string) => Promise<unknown>}
 */
export const titleSession = async (ctx, agent, title) => ctx.get('sessionTitle')?.rename(agent.session, title)
