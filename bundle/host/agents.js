// Live agents and their jobs.
import { randomUUID } from 'node:crypto'
import { notice, userMessage } from './messages.js'
import { eventsOf, readSession } from './sessions.js'

/** @import { Agent, Context, Header } from './context.js' */

/**
 * A live agent, as far as pods drive it.
 * @typedef {object} LiveAgent
 * @property {string} id
 * @property {{id: string, header: Header, events: SessionEvent[], snapshotEvents?(): SessionEvent[],
 *   append(type: string, data: object, options?: object): unknown}} session
 * @property {'idle' | 'running'} status
 * @property {any} ctx
 * @property {(message: object) => void} followup
 * @property {(message: object) => void} inject
 * @property {(cause: object) => void} cancel
 * @property {() => Promise<void>} whenIdle
 */
/** @typedef {{type: string, data: any}} SessionEvent */

/** @type {(ctx: Context) => LiveAgent[]} */
export const liveAgents = ctx => ctx.get('agents').list()

/** @type {(ctx: Context, id: string) => LiveAgent | undefined} */
export const liveAgent = (ctx, id) => ctx.get('agents').get(id)

/**
 * The folder where a session began. sessionOf tells where it stands now.
 * @param {Agent} agent
 */
export const folderOf = agent => agent.session.header.cwd

/** @param {LiveAgent} agent */
export const hasHadTurn = agent => eventsOf(agent.session).some(event => event.type === 'turn/start')

/**
 * Adds exactly this text to a session, as one message, and starts no turn.
 * @param {LiveAgent} agent
 * @param {string} text
 * @param {string} [id] of the message
 * @returns {boolean} whether it joined a running turn
 */
export function tell(agent, text, id = randomUUID()) {
  const idle = agent.status === 'idle'
  if (idle) agent.session.append('user/message', { ...userMessage(text), id }, { surfaceOp: 'append' })
  // Appended now, it could come between a tool call and its result. Through the inbox as the user's, it would be obeyed.
  else agent.inject({ ...notice(text), id })
  return !idle
}

/**
 * @param {Context} ctx
 * @param {(agent: LiveAgent) => void} listener also for subagents, and for sessions that the host resumes
 */
export function onAgentCreated(ctx, listener) {
  ctx.on('agent/created', ({ agent }) => listener(agent))
}

/**
 * Adds rules to an agent's system prompt, and hides all but the named tools from it. Once for each agent.
 * @param {LiveAgent} agent
 * @param {string} rules
 * @param {string[]} tools which the agent has
 */
export function instruct(agent, rules, tools) {
  agent.ctx.systemPrompt.section({ name: 'cordon:pod', order: 50, text: rules })
  // `report` is a subagent's own tool, which no restriction can name.
  agent.ctx.tools.restrict({ allow: tools.filter(name => name !== 'report') })
}

/**
 * An agent's jobs that have not ended, each with what the host takes for their owner: older hosts the
 * agent, newer ones its id. Given the other, a host lists only jobs that nobody owns.
 * @param {Context} ctx
 * @param {LiveAgent} agent
 */
function liveJobs(ctx, agent) {
  return [agent, agent.id].flatMap(caller => {
    /** @type {{id: string, kind: string, status: string, owner?: string, ownerSession?: string}[]} */
    const jobs = ctx.get('jobs')?.list(caller) ?? []
    return jobs
      .filter(job => (job.owner ?? job.ownerSession) === agent.id && (job.status === 'running' || job.status === 'stopping'))
      .map(job => ({ ...job, caller }))
  })
}

/**
 * An agent's jobs that have not ended. A job's kind is the name of the tool that started it. On newer
 * hosts a command in the foreground is a job too.
 * @param {Context} ctx
 * @param {LiveAgent} agent
 * @returns {{id: string, kind: string, stopping: boolean}[]}
 */
export function jobsOf(ctx, agent) {
  return liveJobs(ctx, agent).map(({ id, kind, status }) => ({ id, kind, stopping: status === 'stopping' }))
}

const JOB_PATIENCE_MS = 10_000

/**
 * Ends an agent's turn at once, and its jobs, which would outlive that.
 * @param {Context} ctx
 * @param {LiveAgent} agent
 * @param {string} why
 */
export function stopAgent(ctx, agent, why) {
  agent.cancel({ kind: 'hook', reason: why })
  const jobs = ctx.get('jobs')
  return Promise.allSettled(
    liveJobs(ctx, agent).map(async ({ id, caller }) => {
      jobs.kill(id, caller, why)
      await jobs.wait(id, JOB_PATIENCE_MS, caller)
    }),
  )
}

/**
 * Returns the agent of a root session, which it loads or makes as needed.
 * @param {Context} ctx
 * @param {{session: string, dir: string, preset: string}} wanted
 * @returns {Promise<LiveAgent>}
 */
export async function rootAgent(ctx, { session, dir, preset }) {
  const agents = ctx.get('agents')
  if (agents.get(session)) return agents.get(session)
  const { provider, model } = ctx.get('agentDefaultModel').currentSelection()
  const options = {
    agentOptions: { provider, model },
    setup: async (/** @type {unknown} */ agentCtx) => void (await ctx.get('agentPresets')?.mount(agentCtx, preset)),
  }
  try {
    const handle = (await readSession(ctx, session))
      ? await agents.resume({ resumeSessionId: session, ...options })
      : await agents.create({ sessionId: session, meta: { cwd: dir, agentPreset: preset }, ...options })
    return handle.agent
  } catch (error) {
    // The page may have had the host load it meanwhile.
    if (agents.get(session)) return agents.get(session)
    throw error
  }
}
