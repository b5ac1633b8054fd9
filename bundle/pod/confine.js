// Holds every agent in a pod's folder to the pod's mode, tools and fence. All hooks are global: those
// set on one agent reach neither its subagents nor the same session once the host has resumed it.
import { binaryPath } from '../binary.js'
import { dshHome, judgeCalls, replaceCommandRunner } from '../host.js'
import { messageOf } from '../sidecar.js'
import { codeOf, namedLikePod, refusal } from './pods.js'
import { Turnstile } from './turnstile.js'
import { textOf } from './turns.js'

/** @import { Context, Exec, LiveAgent } from '../host.js' */
/** @import { Pod, Pods } from './pods.js' */
/** @import { Turns } from './turns.js' */

/** exitFenceFailed in Go. */
const FENCE_FAILED = 125

/** @type {WeakSet<LiveAgent>} */
const dressed = new WeakSet()

/**
 * Whether the agent has a tool of this name that can be confined. A persistent shell, the one that takes
 * no description, would outlive its call unseen.
 * @param {Context} ctx
 * @param {Pod} pod
 * @param {unknown} agent
 * @param {string} name
 */
function offers(ctx, pod, agent, name) {
  const tool = ctx.get('tools').get(name, agent)
  return Boolean(tool) && (pod.reaches[name] !== 'commands' || 'description' in (tool.parameters?.properties ?? {}))
}

/**
 * Puts a session's sandbox mode and approval policy back, should `/permission` have widened them.
 * @param {Context} ctx
 * @param {Pod} pod
 * @param {LiveAgent['session']} session
 */
function pin(ctx, pod, session) {
  const { mode } = ctx.get('sandboxPolicy').resolve({ session })
  if (mode !== pod.mode && mode !== 'read-only') session.append('sandbox/mode', { mode: pod.mode })
  if (ctx.get('approval').overrideOf(session) !== 'never') session.append('approval/policy', { policy: 'never' })
}

/**
 * Shows the model only the pod's tools, and tells it the rules. The checks of each call are what enforces them.
 * @param {Context} ctx
 * @param {Pod} pod
 * @param {LiveAgent} agent
 */
function dress(ctx, pod, agent) {
  pin(ctx, pod, agent.session)
  if (dressed.has(agent)) return
  dressed.add(agent)
  agent.ctx.systemPrompt.section({ name: 'cordon:pod', order: 50, text: pod.rules })
  // `report` is a subagent's own tool, which no restriction can name.
  agent.ctx.tools.restrict({ allow: pod.tools.filter(name => name !== 'report' && offers(ctx, pod, agent, name)) })
}

/**
 * Readies the agent of a pod's own session, or says why its preset is of no use in a pod.
 * @param {Context} ctx
 * @param {Pod} pod
 * @param {LiveAgent} agent
 */
export function prepare(ctx, pod, agent) {
  if (ctx.get('tools').get('run_code', agent)) {
    throw refusal('BAD_SETTING', `the preset "${pod.preset}" works through run_code, which runs outside the host's sandbox`)
  }
  if (!pod.tools.some(name => offers(ctx, pod, agent, name))) {
    throw refusal('BAD_SETTING', `the preset "${pod.preset}" has none of the allowed tools in a form that can be confined`)
  }
  // The host's default may be narrower than the pod, and pin() only ever narrows.
  if (!agent.session.events.some(event => event.type === 'turn/start')) agent.session.append('sandbox/mode', { mode: pod.mode })
  dress(ctx, pod, agent)
}

/**
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {Turns} turns
 */
export function confineSessions(ctx, pods, turns) {
  ctx.on('agent/created', ({ agent }) => {
    const pod = pods.of(agent)
    if (pod) dress(ctx, pod, agent)
  })
  ctx.on('session/event', (session, { type }) => {
    const pod = (type === 'sandbox/mode' || type === 'approval/policy') && pods.at(session.header.cwd)
    // A log cannot be appended to from inside an append.
    if (pod) queueMicrotask(() => pin(ctx, pod, session))
  })
  holdSteps(ctx, pods, turns)
  checkCalls(ctx, pods)
  replaceCommandRunner(ctx, ({ mode, workspaceRoot }) => {
    const pod = pods.at(workspaceRoot)
    if (pod?.fence !== 'full') return undefined
    const flags = [`--dsh-home=${dshHome()}`, `--host-port=${ctx.get('webServer').port}`, `--read-only=${mode === 'read-only'}`]
    return { argv: [binaryPath(), 'pod', 'exec', ...flags, pod.id, '--'], failureCode: FENCE_FAILED }
  })
}

/**
 * Lets no step of a pod reach the model before the probe has passed and the queue has room.
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {Turns} turns
 */
function holdSteps(ctx, pods, turns) {
  /** @type {WeakSet<LiveAgent>} */
  const ordinary = new WeakSet()

  /** @param {LiveAgent} agent */
  async function podOf(agent) {
    const suspected = Boolean(pods.of(agent)) || namedLikePod(agent)
    if (!suspected && ordinary.has(agent)) return undefined
    let pod
    try {
      pod = await pods.lookUp(agent.session.header.cwd)
    } catch (error) {
      if (suspected) throw new Error(`This pod cannot run while its sidecar is down: ${messageOf(error)}`, { cause: error })
      return undefined
    }
    if (!pod && suspected) throw new Error("This pod's record was cleaned up, so its session cannot go on. Start a new task.")
    if (!pod) ordinary.add(agent)
    return pod
  }

  /** @typedef {{source?: {kind: string}, content?: any[]}} Message */
  /** @type {(step: {agent: LiveAgent, messages: Message[], signal: AbortSignal}, next: () => Promise<any>) => Promise<object>} */
  const hold = async ({ agent, messages, signal }, next) => {
    const pod = await podOf(agent)
    if (!pod) return next()
    dress(ctx, pod, agent)
    signal.throwIfAborted()
    const typed = agent.session.header.origin === 'subagent' ? [] : messages.filter(message => message.source?.kind === 'user')
    try {
      await turns.admit(await turns.join(pod, agent, { text: typed.map(textOf).join('\n\n'), byUser: typed.length > 0 }), signal)
    } catch (error) {
      if (codeOf(error) === 'TASK_STOPPED') return { kind: 'reject' }
      throw error
    }
    const decision = await next()
    if (pod.fence !== 'full' || !decision.messages) return decision
    // The host reads AGENTS.md by itself and follows links, so an agent could aim one at any secret.
    return { ...decision, messages: decision.messages.filter((/** @type {Message} */ { source }) => source?.kind !== 'agent-instructions') }
  }
  ctx.on('agent/pre-step', hold, { prepend: true })
}

/**
 * @param {Context} ctx
 * @param {Pods} pods
 */
function checkCalls(ctx, pods) {
  /**
   * @param {Exec} exec
   * @returns {Promise<string | undefined>} why the call is refused
   */
  async function objection(exec) {
    const agent = /** @type {LiveAgent} */ (exec.agent)
    const pod = pods.of(agent)
    if (!pod) return unjudged(exec)
    const background = pods.agentsOf(pod.id).some(other => pods.jobsOf(other).some(job => pod.reaches[job.kind] === 'commands'))
    const { file_path, path, sandbox_permissions } = exec.arguments ?? {}
    const call = { tool: exec.name, arguments: { file_path, path, sandbox_permissions }, cwd: agent.session.header.cwd, background }
    try {
      await pods.call('judge', { task: pod.id, ...call })
      pin(ctx, pod, agent.session)
      // Newer hosts move the sandbox along with the session's current directory.
      const { workspaceRoot } = ctx.get('sandboxPolicy').resolve({ session: agent.session })
      if (pods.at(workspaceRoot)?.id !== pod.id) throw new Error("the session has left the pod's folder")
      if (!offers(ctx, pod, agent, exec.name)) throw new Error(`this session has no ${exec.name} that can be confined`)
    } catch (error) {
      return `Refused by the isolation pod: ${messageOf(error)}.`
    }
  }

  /** @param {Exec} exec */
  function unjudged({ agent }) {
    return agent && (pods.of(agent) || namedLikePod(agent)) ? 'Refused by the isolation pod, which could not check this call.' : undefined
  }

  const judge = async (/** @type {Exec} */ exec) => {
    const reason = await objection(exec)
    return reason ? /** @type {const} */ ({ kind: 'deny', reason }) : /** @type {const} */ ({ kind: 'allow' })
  }
  judgeCalls(ctx, judge, unjudged)

  const turnstile = new Turnstile()
  ctx.on('tools/execute', (/** @type {Exec} */ exec, /** @type {() => Promise<unknown>} */ next) => {
    const pod = pods.of(exec.agent)
    const reach = pod?.reaches[exec.name]
    if (pod?.fence !== 'full' || reach === 'harmless') return next()
    if (reach === 'commands') return turnstile.pass(pod.id, 'commands', next)
    // With no command running, no link can change between this second look at the path and its use.
    return turnstile.pass(pod.id, 'files', async () => {
      const reason = await objection(exec)
      if (reason) throw new Error(reason)
      return next()
    })
  })
}
