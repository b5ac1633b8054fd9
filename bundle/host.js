// Everything that the shell assumes about DSH, and so everything that may differ between its versions.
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

/** @param {Exec} exec */
export const isShell = exec => exec.name === 'bash' || exec.name === 'pwsh'

/**
 * Tells the shell that keeps its directory between calls from its namesake, which takes a workdir.
 * @param {Context} ctx
 * @param {Exec} exec
 */
export function isPersistentShell(ctx, exec) {
  const properties = isShell(exec) && ctx.tools.get?.(exec.name, exec.agent)?.parameters?.properties
  return Boolean(properties) && !('workdir' in properties)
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

/**
 * Has every tool call judged before it runs. The host lets another plugin's listener hide a call from
 * ours, overrule us or swap the arguments, so a guard, which nothing can skip, holds it to the verdict.
 * @param {Context} ctx
 * @param {(exec: Exec) => Promise<Decision>} judge
 * @param {(exec: Exec) => string | undefined} unjudged the denial, if any, for a call that judge did not see
 */
export function judgeCalls(ctx, judge, unjudged) {
  /** @type {WeakMap<Exec, {decision: Decision, judged: unknown}>} */
  const verdicts = new WeakMap()
  const listener = async (/** @type {Exec} */ exec, /** @type {() => Promise<Decision>} */ next) => {
    const judged = exec.arguments
    const decision = await judge(exec)
    // The host runs a call that is denied without a reason.
    if (decision.kind !== 'allow') decision.reason ||= 'The worktree guard stopped this call.'
    verdicts.set(exec, { decision, judged })
    return decision.kind === 'deny' ? decision : next()
  }
  ctx.on('tools/pre-execute', listener, { prepend: true })
  ctx.tools.guard(exec => {
    const verdict = verdicts.get(exec)
    if (verdict?.decision.kind === 'deny') return verdict.decision.reason
    return verdict && verdict.judged === exec.arguments ? undefined : unjudged(exec)
  })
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
    if (step !== 1 || !decision.messages?.length) return decision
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

/** @param {string} text */
export const userMessage = text => ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })

/**
 * A session's header and log, without loading it into the host.
 * @param {Context} ctx
 * @param {string} id
 * @returns {Promise<{header: Header, events: SessionEvent[]} | undefined>}
 */
export async function readSession(ctx, id) {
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
