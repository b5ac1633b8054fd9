// Tools and their calls.
import { readFileSync } from 'node:fs'
import { isAbsolute, resolve, sep } from 'node:path'
import { notice } from './messages.js'

/** @import { Agent, Context, Decision, Exec } from './context.js' */

/**
 * A row of dsh.Tools in Go, which writes the file when it packs the bundle.
 * @typedef {{name: string, reach?: string, path?: string, pattern?: string, patch?: string, dir?: string,
 *   action?: string, looking?: string[]}} Tool
 */
/** @type {Tool[]} */
const TOOLS = JSON.parse(readFileSync(new URL('tools.json', import.meta.url), 'utf8'))

/** @type {(name: string) => Tool} */
export const toolNamed = name =>
  TOOLS.find(tool => tool.name === name || (tool.name.endsWith('*') && name.startsWith(tool.name.slice(0, -1)))) ?? { name }

/** @param {{name: string}} exec */
export const isShell = exec => toolNamed(exec.name).reach === 'commands'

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
  const { path, pattern, patch, dir, action } = toolNamed(exec.name)
  const names = [path, pattern, patch, dir, action, 'sandbox_permissions']
  return Object.fromEntries(Object.entries(exec.arguments ?? {}).filter(([name]) => names.includes(name)))
}

/**
 * The paths where a built-in call writes or runs; none for a call that does neither.
 * @param {Exec} exec
 * @param {string} dir the session's folder
 * @returns {string[]}
 */
export function placesChangedBy(exec, dir) {
  const tool = toolNamed(exec.name)
  const argument = (/** @type {string | undefined} */ name) => name && exec.arguments?.[name]
  // A path has two readings, as ".." may apply before a link is followed or after.
  const at = (/** @type {unknown} */ path) =>
    typeof path === 'string' ? [resolve(dir, path), isAbsolute(path) ? path : dir + sep + path] : [dir]
  if (tool.looking?.includes(argument(tool.action))) return []
  if (tool.patch) return [...String(argument(tool.patch)).matchAll(PATCH_HEADER)].flatMap(([, file]) => [file, file.trimEnd()].flatMap(at))
  if (tool.reach === 'writes') return at(argument(tool.path))
  return RUNNING.includes(tool.reach ?? '') ? [dir, ...at(argument(tool.dir))] : []
}

/** The reaches that may change anything where the session stands. */
const RUNNING = ['commands', 'terminals', 'code', 'worktrees', 'outside']
/** Finds every header that the host would, and a line of content that looks like one too. */
const PATCH_HEADER = /\*\*\* (?:Add File|Update File|Delete File|Move to): ([^\n]+)/g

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
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...notes.map(note => notice(note, exec.agent?.id))] }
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
    return note ? { ...decision, messages: [...decision.messages, notice(note, agent.id)] } : decision
  })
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
