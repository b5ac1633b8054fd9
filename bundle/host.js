// Everything that the shell assumes about DSH, and so everything that may differ between its versions.
// No other file names a service or an event of the host; panel/host.js is the same for the page.
// It asks what the host can do, never which version it is.
import { randomUUID } from 'node:crypto'
import { homedir } from 'node:os'
import { isAbsolute, join, resolve, sep } from 'node:path'

/**
 * The part of a Cordis context that rows use. Services come from get(), since a profile may lack them.
 * @typedef {object} Context
 * @property {(name: string) => any} get
 * @property {(event: string, listener: (...args: any[]) => unknown, options?: {prepend?: boolean}) => () => void} on
 * @property {(setup: () => (() => unknown)) => unknown} effect
 * @property {(services: string[], apply: (ctx: Context) => void) => unknown} inject
 * @property {{register(tool: object): unknown, get?(name: string, agent?: Agent): any, guard(check: (exec: Exec) => string | undefined): unknown}} tools
 */
/** @typedef {{id: string, cwd?: string, parentSession?: string, origin?: string}} Header */
/** @typedef {{id: string, session: {header: Header}}} Agent */
/** @typedef {{name: string, arguments: any, agent?: Agent, callId: string, signal?: AbortSignal}} Exec */
/** @typedef {{kind: 'allow'} | {kind: 'deny', reason: string}} Decision */
/**
 * A session as the sidecar takes it: worktree.Session in Go.
 * @typedef {{id: string, parents: string[], dir: string, sandbox: string, approval: string}} Session
 */

export function dshHome() {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : join(homedir(), '.dsh')
  return resolve(home.replace(/^~(?=$|[\\/])/, () => homedir()))
}

/**
 * The ids of the sessions that an agent's descends from, nearest first, as far as they are live.
 * @param {Context} ctx
 * @param {Agent | undefined} agent
 */
export function parentsOf(ctx, agent) {
  /** @type {string[]} */
  const parents = []
  let id = agent?.session.header.parentSession
  while (id && !parents.includes(id)) {
    parents.push(id)
    id = ctx.get('sessions')?.get(id)?.header.parentSession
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
    dir: session?.header.cwd ?? sandbox?.workspaceRoot ?? process.cwd(),
    sandbox: sandbox?.mode ?? 'danger-full-access',
    approval: (session && approval?.overrideOf(session)) ?? approval?.config.policy ?? 'never',
  }
}

/** @param {{name: string}} exec */
export const isShell = exec => exec.name === 'bash' || exec.name === 'pwsh'

/**
 * Tells the shell that outlives its call, and keeps its directory, from its namesake, which takes a workdir.
 * @param {Context} ctx
 * @param {{name: string, agent?: Agent}} call
 */
export function isPersistentShell(ctx, call) {
  const properties = isShell(call) && ctx.tools.get?.(call.name, call.agent)?.parameters?.properties
  return Boolean(properties) && !('workdir' in properties)
}

/** @type {(ctx: Context, agent: Agent, name: string) => boolean} */
export const hasTool = (ctx, agent, name) => Boolean(ctx.tools.get?.(name, agent))

/**
 * Whether an agent reaches its tools through a program, which runs outside the host's sandbox.
 * @type {(ctx: Context, agent: Agent) => boolean}
 */
export const worksThroughCode = (ctx, agent) => hasTool(ctx, agent, 'run_code')

/**
 * The arguments by which a built-in call names a path, or asks for a wider sandbox.
 * @param {Exec} exec
 */
export function reachOf(exec) {
  const { file_path, path, sandbox_permissions } = exec.arguments ?? {}
  return { file_path, path, sandbox_permissions }
}

/**
 * The paths where a built-in call writes or runs; none for a call that does neither.
 * @param {Exec} exec
 * @param {string} dir the session's folder
 * @returns {string[]}
 */
export function placesChangedBy(exec, dir) {
  const args = exec.arguments ?? {}
  // A path has two readings, as ".." may apply before a link is followed or after.
  const at = (/** @type {unknown} */ path) => (typeof path === 'string' ? [resolve(dir, path), isAbsolute(path) ? path : dir + sep + path] : [dir])
  if (isShell(exec)) return [dir, ...at(args.workdir)]
  if (exec.name === 'write' || exec.name === 'edit') return at(args.file_path)
  if (exec.name === 'str_replace_editor') return args.command === 'view' ? [] : at(args.path)
  return ['run_code', 'workflow', 'cordis_run', 'terminal_open', 'terminal_send'].includes(exec.name) ? [dir] : []
}

/** @type {Set<(agent: Agent | undefined) => boolean>} */
const fences = new Set()
const isFenced = (/** @type {Agent | undefined} */ agent) => [...fences].some(holds => holds(agent))

/**
 * Keeps some agents from the other rows, which would read the agent's files and run git in its
 * repository, both from outside its fence.
 * @param {Context} ctx
 * @param {(agent: Agent | undefined) => boolean} holds
 */
export function fenceOff(ctx, holds) {
  ctx.effect(() => {
    fences.add(holds)
    return () => fences.delete(holds)
  })
}

/**
 * Has every tool call judged before it runs. The host lets another plugin's listener hide a call from
 * ours, overrule us or swap the arguments, so a guard, which nothing can skip, holds it to the verdict.
 * @param {Context} ctx
 * @param {(exec: Exec) => Promise<Decision>} judge
 * @param {(exec: Exec) => string | undefined} unjudged the denial, if any, for a call that judge did not see
 * @param {{fencedToo?: boolean}} [options] for the row that holds the fence
 */
export function judgeCalls(ctx, judge, unjudged, { fencedToo } = {}) {
  const passedOver = (/** @type {Exec} */ exec) => !fencedToo && isFenced(exec.agent)
  /** @type {WeakMap<Exec, {decision: Decision, judged: unknown}>} */
  const verdicts = new WeakMap()
  const listener = async (/** @type {Exec} */ exec, /** @type {() => Promise<Decision>} */ next) => {
    if (passedOver(exec)) return next()
    const judged = exec.arguments
    const decision = await judge(exec)
    // The host runs a call that is denied without a reason.
    if (decision.kind !== 'allow') decision.reason ||= 'Cordon stopped this call.'
    verdicts.set(exec, { decision, judged })
    return decision.kind === 'deny' ? decision : next()
  }
  ctx.on('tools/pre-execute', listener, { prepend: true })
  ctx.tools.guard(exec => {
    if (passedOver(exec)) return undefined
    const verdict = verdicts.get(exec)
    if (verdict?.decision.kind === 'deny') return verdict.decision.reason
    return verdict && verdict.judged === exec.arguments ? undefined : unjudged(exec)
  })
}

/**
 * Lets around decide when each call that was let through runs.
 * @param {Context} ctx
 * @param {(exec: Exec, run: () => Promise<unknown>) => Promise<unknown>} around
 */
export function wrapCalls(ctx, around) {
  ctx.on('tools/execute', around)
}

/**
 * A message from the bundle to the model. The UI folds it to its first line.
 * @param {string} text
 */
export function notice(text) {
  const source = { kind: 'plugin', plugin: 'dsh-cordon', form: 'notice', summary: text.split('\n')[0].slice(0, 120) }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/**
 * Lets notesOn add to what the model learns of a call. Added text in the result would be lost in code mode.
 * @param {Context} ctx
 * @param {(exec: Exec, output: string) => string[] | Promise<string[]>} notesOn
 */
export function annotateCalls(ctx, notesOn) {
  ctx.on('tools/post-execute', async (/** @type {Exec} */ exec, result, next) => {
    const decision = await next()
    if (isFenced(exec.agent)) return decision
    /** @type {{text?: string}[]} */
    const content = result.content ?? []
    const notes = await notesOn(exec, content.map(block => block.text ?? '').join('\n'))
    if (notes.length === 0) return decision
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...notes.map(notice)] }
  })
}

/**
 * Lets noteFor add a message at the start of each turn.
 * @param {Context} ctx
 * @param {(agent: Agent) => Promise<string>} noteFor
 */
export function annotateTurns(ctx, noteFor) {
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    // A message added to none would make a turn out of nothing.
    if (step !== 1 || !decision.messages?.length || isFenced(agent)) return decision
    const note = await noteFor(agent)
    return note ? { ...decision, messages: [...decision.messages, notice(note)] } : decision
  })
}

/**
 * @param {Context} ctx
 * @param {(agent: Agent) => void} listener
 */
export function onSessionEnd(ctx, listener) {
  ctx.on('agent/disposed', ({ agent }) => listener(agent))
}

/**
 * Offers a tool whose result is a JSON object. The host does not check its arguments.
 * @param {Context} ctx
 * @param {{name: string, description: string, parameters: object}} definition
 * @param {(args: unknown, exec: Exec) => Promise<object>} execute
 */
export function registerTool(ctx, definition, execute) {
  const render = (/** @type {unknown} */ _args, /** @type {object} */ value) => [{ type: 'text', text: JSON.stringify(value, null, 2) }]
  ctx.tools.register({ ...definition, output: { schema: { type: 'object', additionalProperties: true }, render }, execute })
}

/**
 * Offers skills, where the profile has the service.
 * @param {Context} ctx
 * @param {() => {name: string, description: string, content: string, folder: string}[]} read
 */
export function registerSkills(ctx, read) {
  ctx.inject(['skills'], scope => {
    for (const { folder, ...skill } of read()) {
      scope.effect(() => scope.get('skills').register({ ...skill, source: 'bundled', resourceBase: { kind: 'directory', path: folder } }))
    }
  })
}

/**
 * Asks the person from inside a tool, where no other plugin's listener can skip the question.
 * @param {Context} ctx
 * @param {Exec} exec
 * @param {string} reason shown to the person
 * @returns {Promise<'allowed-once' | 'rejected' | 'unavailable' | 'cancelled'>}
 */
export async function askPerson(ctx, exec, reason) {
  const approval = ctx.get('approval')
  if (!approval || !exec.agent) return 'unavailable'
  return approval.request({ agent: exec.agent, toolName: exec.name, callId: exec.callId, reason, signal: exec.signal })
}

/**
 * Lists a folder in the web UI's sidebar.
 * @param {Context} ctx
 * @param {string} path
 * @param {string} title
 * @returns {Promise<boolean>} false where the profile has no sidebar
 */
export async function addWorkspace(ctx, path, title) {
  return Boolean(await ctx.get('workspaceRegistry')?.create(path, title))
}

/**
 * Takes a folder, which may be gone already, out of the sidebar. Its sessions' logs stay.
 * @param {Context} ctx
 * @param {string} path
 */
export async function dropWorkspace(ctx, path) {
  const registry = ctx.get('workspaceRegistry')
  for (const workspace of registry?.list() ?? []) {
    if (resolve(workspace.path) === resolve(path)) await registry.delete(workspace.id)
  }
}

/**
 * A live agent, as far as pods drive it.
 * @typedef {object} LiveAgent
 * @property {string} id
 * @property {{id: string, header: Header, events: SessionEvent[], append(type: string, data: object, options?: object): unknown}} session
 * @property {'idle' | 'running'} status
 * @property {any} ctx
 * @property {(message: object) => void} followup
 * @property {(message: object) => void} inject
 * @property {(cause: object) => void} cancel
 * @property {() => Promise<void>} whenIdle
 */
/** @typedef {{type: string, data: any}} SessionEvent */

/** @typedef {{source?: {kind: string}, content?: {type: string, text?: string}[]}} Message */

/** @param {string} text */
const userMessage = text => ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })

/** @param {Message | undefined} message */
const textOf = message => (message?.content ?? []).flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')

// In a user's message the host obeys two things: `dsh-session:ID` pastes that session in, and `/name` loads a skill.
const withoutReferences = (/** @type {string} */ text) => text.replaceAll('dsh-session:', 'dsh-session: ')
const withoutSkills = (/** @type {string} */ text) => text.replace(/(?<=^|\s)\/[a-z0-9-]+(?=\s|$)/g, '`$&`')

/** @type {(ctx: Context) => LiveAgent[]} */
export const liveAgents = ctx => ctx.get('agents').list()

/** @type {(ctx: Context, id: string) => LiveAgent | undefined} */
export const liveAgent = (ctx, id) => ctx.get('agents').get(id)

/** @param {Agent} agent */
export const folderOf = agent => agent.session.header.cwd

/** @param {LiveAgent} agent */
export const hasHadTurn = agent => agent.session.events.some(event => event.type === 'turn/start')

/**
 * Starts a turn, or joins the line for one.
 * @param {LiveAgent} agent
 * @param {string} text
 */
export const prompt = (agent, text) => agent.followup(userMessage(text))

/**
 * Adds exactly this text to a session, as one message, and starts no turn.
 * @param {LiveAgent} agent
 * @param {string} text
 */
export function tell(agent, text) {
  if (agent.status === 'idle') agent.session.append('user/message', userMessage(text), { surfaceOp: 'append' })
  // Appended now, it could come between a tool call and its result. Through the inbox as the user's, it would be obeyed.
  else agent.inject(notice(text))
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
 * A session's sandbox. Newer hosts move its root along with the session's current directory.
 * @type {(ctx: Context, session: LiveAgent['session']) => {mode: string, workspaceRoot: string}}
 */
export const sandboxOf = (ctx, session) => ctx.get('sandboxPolicy').resolve({ session })

/** @type {(session: LiveAgent['session'], mode: string) => unknown} */
export const setSandboxMode = (session, mode) => session.append('sandbox/mode', { mode })

/**
 * Has the host refuse whatever in a session would need an approval.
 * @param {Context} ctx
 * @param {LiveAgent['session']} session
 */
export function neverAsk(ctx, session) {
  if (ctx.get('approval').overrideOf(session) !== 'never') session.append('approval/policy', { policy: 'never' })
}

/**
 * @param {Context} ctx
 * @param {(session: LiveAgent['session'], folder: string | undefined) => void} listener after a change of sandbox mode or approval policy
 */
export function onPermissionChange(ctx, listener) {
  ctx.on('session/event', (session, { type }) => {
    // A log cannot be appended to from inside an append.
    if (type === 'sandbox/mode' || type === 'approval/policy') queueMicrotask(() => listener(session, session.header.cwd))
  })
}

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
 * An agent's background jobs that have not ended. A job's kind is the name of the tool that started it.
 * @param {Context} ctx
 * @param {LiveAgent} agent
 * @returns {{id: string, kind: string, stopping: boolean}[]}
 */
export function jobsOf(ctx, agent) {
  /** @type {{id: string, kind: string, status: string, ownerSession?: string}[]} */
  const jobs = ctx.get('jobs')?.list(agent) ?? []
  return jobs
    .filter(job => job.ownerSession === agent.id && (job.status === 'running' || job.status === 'stopping'))
    .map(({ id, kind, status }) => ({ id, kind, stopping: status === 'stopping' }))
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
    jobsOf(ctx, agent).map(async job => {
      jobs.kill(job.id, agent, why)
      await jobs.wait(job.id, JOB_PATIENCE_MS, agent)
    }),
  )
}

/**
 * A session's header and log, without loading it into the host.
 * @param {Context} ctx
 * @param {string} id
 * @returns {Promise<{header: Header, events: SessionEvent[]} | undefined>}
 */
async function readSession(ctx, id) {
  const live = ctx.get('sessions')?.get(id)
  if (live) return live
  const persistence = ctx.get('sessionPersistence')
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
  return { folder: session.header.cwd, said: said.map(({ role, text }) => ({ role, text: withoutSkills(withoutReferences(text)) })).filter(({ text }) => text) }
}

/**
 * A title keeps the host from asking the model for one.
 * @type {(ctx: Context, agent: LiveAgent, title: string) => Promise<unknown>}
 */
export const titleSession = async (ctx, agent, title) => ctx.get('sessionTitle')?.rename(agent.session, title)

/**
 * Rejects for a session that was never made.
 * @type {(ctx: Context, id: string) => Promise<unknown>}
 */
export const archiveSession = async (ctx, id) => ctx.get('workspaceRegistry')?.archiveSession(id)

/**
 * The title of the sidebar's group for a folder.
 * @param {Context} ctx
 * @param {string} dir
 * @returns {string | undefined}
 */
export function groupTitle(ctx, dir) {
  /** @type {{path: string, title: string}[]} */
  const groups = ctx.get('workspaceRegistry')?.list() ?? []
  return groups.find(group => resolve(group.path) === resolve(dir))?.title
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

/**
 * Lists a session in a sidebar group of its own, below the user's. Archiving would hide it, but the
 * page then closes it as soon as it is opened.
 * @param {Context} ctx
 * @param {{session: string, dir: string}} where
 * @param {string} title
 */
export async function groupSession(ctx, { session, dir }, title) {
  const registry = ctx.get('workspaceRegistry')
  if (!registry) return
  const group = await registry.create(dir, title)
  await group.attachSession(session)
  await registry.insertBefore?.(group.id)
}

/**
 * Has runnerFor choose the program that confines a command, in place of the host's, where it returns one.
 * The host has no hook for this, so the write probe checks that it took effect.
 * @param {Context} ctx
 * @param {(policy: {mode: string, workspaceRoot: string}) => {argv: string[], failureCode: number} | undefined} runnerFor
 */
export function replaceCommandRunner(ctx, runnerFor) {
  ctx.inject(['sandbox'], scope => {
    scope.effect(() => {
      const service = scope.get('sandbox')
      const sandbox = service[Symbol.for('cordis.original')] ?? service
      const { confine } = sandbox
      let on = true
      /** @type {(this: unknown, argv: string[], policy: any, ...rest: unknown[]) => unknown} */
      const ours = function (argv, policy, ...rest) {
        const runner = on ? runnerFor(policy) : undefined
        if (!runner) return confine.call(this, argv, policy, ...rest)
        return {
          argv: [...runner.argv, ...argv],
          enforcement: 'full',
          denialSignatures: ['read-only file system'],
          runnerFailureRules: [{ allowedExitCodes: [runner.failureCode], fatalSignatures: ['cordon: '] }],
        }
      }
      sandbox.confine = ours
      return () => {
        on = false
        if (sandbox.confine === ours) sandbox.confine = confine
      }
    })
  })
}

/**
 * Tries a write through the shell and through the file tools, as the agent would, and logs nothing.
 * @param {Context} ctx
 * @param {LiveAgent} agent
 * @param {{path: string, command: string}} probe
 * @returns {Promise<{stdout: string, stderr: string}>}
 */
export async function tryWrite(ctx, agent, { path, command }) {
  const sandboxPolicy = ctx.get('sandboxPolicy').resolve({ session: agent.session })
  // A preset may bring its own services in place of the host's.
  const service = (/** @type {string} */ name) => ctx.get('agentPresets')?.serviceFor?.(agent, name) ?? ctx.get(name)
  const [shell, fs] = [service('shell'), service('fs')]
  const target = await fs.resolve(path)
  await fs.writeText(target, 'probe', undefined, undefined, sandboxPolicy).catch(() => {})
  try {
    const { stdout, stderr } = await shell.run(shell.resolve({ command, workdir: agent.session.header.cwd, sandboxPolicy }))
    return { stdout: stdout.text, stderr: stderr.text }
  } catch (error) {
    return { stdout: '', stderr: String(error) }
  }
}

/**
 * Runs apply in a profile that has a web UI.
 * @param {Context} ctx
 * @param {(ctx: Context) => void} apply
 */
export const withWebServer = (ctx, apply) => ctx.inject(['webServer'], apply)

/** @type {(ctx: Context) => number} */
export const webPort = ctx => ctx.get('webServer').port

/**
 * Serves the paths below a prefix. The host protects no plugin's route.
 * @param {Context} ctx
 * @param {string} path
 * @param {import('node:http').RequestListener} handler
 */
export function serve(ctx, path, handler) {
  ctx.effect(() => ctx.get('webServer').register({ kind: 'prefix', path, handler }))
}

/**
 * Puts a tag into the head of the host's page, where the host lets a plugin do that.
 * @param {Context} ctx
 * @param {string} tag
 */
export function addToPage(ctx, tag) {
  const server = ctx.get('webServer')
  if (server.tapIndex) ctx.effect(() => server.tapIndex((/** @type {string} */ html) => html.replace('</head>', `${tag}</head>`)))
}

/**
 * The status with which the host refuses a request to its own API; 0 if it would serve it; undefined
 * where the host has no authentication to ask.
 * @param {Context} ctx
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<number | undefined>}
 */
export async function hostRejection(ctx, request) {
  const connection = ctx.get('connection')
  return connection?.requestRejection ? ((await connection.requestRejection(request)) ?? 0) : undefined
}

/**
 * The names besides loopback under which the user serves the host, each `name` or `name:port`.
 * @param {Context} ctx
 * @returns {string[]}
 */
export const trustedHosts = ctx => ctx.get('connection')?.trustedHosts ?? []
