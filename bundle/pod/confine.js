// Holds every agent in a pod's folder to the pod's mode, tools and fence. All hooks are global: those
// set on one agent reach neither its subagents nor the same session once the host has resumed it.
import { binaryPath } from '../binary.js'
import { CALL_HOOK, lookIntoPreset, onCallDone, presetNames } from '../host/abilities.js'
import { folderOf, hasHadTurn, instruct, jobsOf, onAgentCreated } from '../host/agents.js'
import { fenceOff, hasTool, isPersistentShell, judgeCalls, reachOf, worksThroughCode, wrapCalls } from '../host/calls.js'
import { dshHome } from '../host/context.js'
import { neverAsk, onPermissionChange, sandboxOf, setSandboxMode } from '../host/sandbox.js'
import { replaceCommandRunner } from '../host/shell.js'
import { sessionOf } from '../host/sessions.js'
import { holdSteps, isSubagent } from '../host/turns.js'
import { webPort } from '../host/web.js'
import { messageOf } from '../sidecar.js'
import { siftFor } from './sift.js'
import { Turnstile } from './turnstile.js'

/** @import { LiveAgent } from '../host/agents.js' */
/** @import { Agent, Context, Decision, Exec } from '../host/context.js' */
/** @import { Pod, Pods } from './pods.js' */
/** @import { Turns } from './turns.js' */

/** exitFenceFailed in Go. */
const FENCE_FAILED = 125

/** @type {WeakSet<LiveAgent>} */
const dressed = new WeakSet()

/**
 * Whether the agent has a tool of this name, other than a shell that would outlive its call unseen.
 * @type {(ctx: Context, agent: Agent, name: string) => boolean}
 */
const offers = (ctx, agent, name) => hasTool(ctx, agent, name) && !isPersistentShell(ctx, { name, agent })

/** @type {(ctx: Context, pod: Pod, agent: LiveAgent) => string[]} */
const toolsOf = (ctx, pod, agent) => pod.tools.filter(name => offers(ctx, agent, name))

/**
 * Puts a session's sandbox mode and approval policy back, should `/permission` have widened them.
 * @param {Context} ctx
 * @param {Pod} pod
 * @param {LiveAgent['session']} session
 */
function pin(ctx, pod, session) {
  const { mode } = sandboxOf(ctx, session)
  if (mode !== pod.mode && mode !== 'read-only') setSandboxMode(session, pod.mode)
  neverAsk(ctx, session)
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
  instruct(agent, pod.rules, toolsOf(ctx, pod, agent))
}

/**
 * Rejects if the preset of some settings is of no use in a pod, as far as that shows without a session.
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {{presetId: string, allowedTools: string[]}} settings
 */
export async function checkPreset(ctx, pods, { presetId: preset, allowedTools }) {
  await pods.call('offered', { preset, presets: await presetNames(ctx) })
  const offer = await lookIntoPreset(ctx, preset, agent => ({
    tools: allowedTools.filter(name => offers(ctx, agent, name)),
    throughCode: worksThroughCode(ctx, agent),
  }))
  await pods.call('offered', { preset, ...offer })
}

/**
 * Readies the agent of a pod's own session. It rejects if the preset is of no use in a pod.
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {Pod} pod
 * @param {LiveAgent} agent
 */
export async function prepare(ctx, pods, pod, agent) {
  await pods.call('offered', { preset: pod.preset, tools: toolsOf(ctx, pod, agent), throughCode: worksThroughCode(ctx, agent) })
  // The host's default may be narrower than the pod, and pin() only ever narrows.
  if (!hasHadTurn(agent)) setSandboxMode(agent.session, pod.mode)
  dress(ctx, pod, agent)
}

/**
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {Turns} turns
 */
export function confineSessions(ctx, pods, turns) {
  onAgentCreated(ctx, agent => {
    const pod = pods.of(agent)
    if (pod) dress(ctx, pod, agent)
  })
  onPermissionChange(ctx, (session, folder) => {
    const pod = pods.at(folder)
    if (pod) pin(ctx, pod, session)
  })
  confineSteps(ctx, pods, turns)
  checkCalls(ctx, pods, turns)
  fenceOff(ctx, agent => pods.of(agent)?.fence === 'full')
  replaceCommandRunner(ctx, ({ mode, workspaceRoot }) => {
    const pod = pods.at(workspaceRoot)
    if (pod?.fence !== 'full') return undefined
    const flags = [`--dsh-home=${dshHome()}`, `--host-port=${webPort(ctx)}`, `--read-only=${mode === 'read-only'}`]
    return { argv: [binaryPath(), 'pod', 'exec', ...flags, pod.id, '--'], failureCode: FENCE_FAILED }
  })
}

/**
 * Lets no step of a pod reach the model before the probe has passed and the queue has room.
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {Turns} turns
 */
function confineSteps(ctx, pods, turns) {
  /** @type {WeakSet<LiveAgent>} */
  const ordinary = new WeakSet()

  /** @param {LiveAgent} agent */
  async function podOf(agent) {
    const suspected = Boolean(pods.of(agent)) || pods.named(agent)
    if (!suspected && ordinary.has(agent)) return undefined
    let pod
    try {
      pod = await pods.lookUp(folderOf(agent))
    } catch (error) {
      if (!suspected && !(await pods.hasSessionAround(folderOf(agent)))) return undefined
      throw new Error(`This pod cannot run while its sidecar is down: ${messageOf(error)}`, { cause: error })
    }
    if (!pod && suspected) throw new Error("This pod's record was cleaned up, so its session cannot go on. Start a new task.")
    if (!pod) ordinary.add(agent)
    return pod
  }

  holdSteps(ctx, async (agent, step) => {
    if (pods.of(agent)) turns.keep(step)
    const pod = await podOf(agent)
    if (!pod) return 'untouched'
    turns.keep(step)
    dress(ctx, pod, agent)
    return (await turns.admit(pod, step)) ? siftFor({ fenced: pod.fence === 'full', subagent: isSubagent(agent) }) : 'refused'
  })
}

/**
 * @param {Context} ctx
 * @param {Pods} pods
 * @param {Turns} turns
 */
function checkCalls(ctx, pods, turns) {
  /**
   * @param {Exec} exec
   * @param {boolean} [alone] whether no call of a command is under way; newer hosts run each as a job
   * @returns {Promise<string | undefined>} why the call is refused
   */
  async function objection(exec, alone = false) {
    const agent = /** @type {LiveAgent} */ (exec.agent)
    const pod = pods.of(agent)
    if (!pod) return unjudged(exec)
    try {
      await pods.call('judge', {
        task: pod.id,
        tool: exec.name,
        arguments: reachOf(exec),
        cwd: sessionOf(ctx, agent).dir,
        background: alone && pods.agentsOf(pod.id).flatMap(other => jobsOf(ctx, other)).some(job => pod.reaches[job.kind] === 'commands'),
        strayed: pods.at(sandboxOf(ctx, agent.session).workspaceRoot)?.id !== pod.id,
        lacking: !offers(ctx, agent, exec.name),
      })
      pin(ctx, pod, agent.session)
    } catch (error) {
      return `Refused by the isolation pod: ${messageOf(error)}.`
    }
  }

  /** @param {Exec} exec */
  function unjudged({ agent }) {
    return agent && (pods.of(agent) || pods.named(agent)) ? 'Refused by the isolation pod, which could not check this call.' : undefined
  }

  /** @type {(exec: Exec) => Promise<Decision>} */
  async function judge(exec) {
    const reason = await objection(exec)
    return reason ? { kind: 'deny', reason } : { kind: 'allow' }
  }
  judgeCalls(ctx, judge, unjudged, { fencedToo: true })

  const turnstile = new Turnstile()
  let wrapping = false
  onCallDone(ctx, ({ agent }) => !wrapping && pods.of(agent) && turns.abandon(/** @type {LiveAgent} */ (agent), CALL_HOOK))
  wrapCalls(ctx, (exec, run) => {
    wrapping = true
    const pod = pods.of(exec.agent)
    const reach = pod?.reaches[exec.name]
    if (pod?.fence !== 'full' || reach === 'harmless') return run()
    if (reach === 'commands') return turnstile.pass(pod.id, 'commands', run)
    // With no command running, no link can change between this second look at the path and its use.
    return turnstile.pass(pod.id, 'files', async () => {
      const reason = await objection(exec, true)
      if (reason) throw new Error(reason)
      return run()
    })
  })
}
