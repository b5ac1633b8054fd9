// What pods rest on in the host, and what a preset would give them.
import { profileName } from './web.js'

/** @import { LiveAgent } from './agents.js' */
/** @import { Agent, Context, Exec } from './context.js' */

/** Each is a service and a method of it. Where hosts differ, any one of those parted by a bar will do. */
const OF_THE_HOST = `agents.create agents.resume agents.get agents.list agentDefaultModel.currentSelection
  sessions.get sessions.flush sessionPersistence.list sessionPersistence.inspect|open
  sandboxPolicy.resolve sandbox.confine approval.overrideOf tools.get tools.guard jobs.list jobs.kill jobs.wait`.split(/\s+/)

const OF_AN_AGENT = 'cancel followup inject inbox.append inbox.prepend inbox.remove session.append'.split(' ')

/**
 * @param {(name: string) => any} root
 * @param {string} path
 */
function offers(root, path) {
  const [first, methods] = path.split('.')
  if (!methods) return typeof root(first) === 'function'
  return methods.split('|').some(method => typeof root(first)?.[method] === 'function')
}

/**
 * The names of what the host, or one of its agents, lacks.
 * @param {Context} ctx
 * @param {LiveAgent} [agent]
 */
export const lackingAbilities = (ctx, agent) => [
  ...OF_THE_HOST.filter(path => !offers(name => ctx.get(name), path)),
  ...(profileName(ctx) ? [] : ['baseUrl']),
  ...OF_AN_AGENT.filter(path => agent && !offers(name => Reflect.get(agent, name), path)).map(path => `agent.${path}`),
]

/** The hooks whose absence only shows when they stay silent. */
export const STEP_HOOK = 'agent/pre-step'
export const CALL_HOOK = 'tools/execute'

/**
 * @param {Context} ctx
 * @param {(exec: Exec) => void} listener after each call that has run without an error
 */
export function onCallDone(ctx, listener) {
  ctx.on('tools/post-execute', (exec, result, next) => {
    if (!result.isError) listener(exec)
    return next()
  })
}

/**
 * The presets that the host can mount; undefined where it has none.
 * @param {Context} ctx
 * @returns {Promise<string[] | undefined>}
 */
export async function presetNames(ctx) {
  /** @type {{id: string, broken?: unknown}[] | undefined} */
  const presets = await ctx.get('agentPresets')?.list()
  return presets?.filter(preset => !preset.broken).map(preset => preset.id)
}

/**
 * Lets look ask the host about a preset's tools, through what stands for an agent of it, where the host has such a thing.
 * @template T
 * @param {Context} ctx
 * @param {string} preset
 * @param {(agent: Agent) => T} look
 * @returns {Promise<T | undefined>}
 */
export async function lookIntoPreset(ctx, preset, look) {
  const presets = ctx.get('agentPresets')
  const lease = presets?.acquireScope ? await presets.acquireScope(preset) : { key: await presets?.standingKeyFor?.(preset) }
  try {
    return lease.key && look(lease.key)
  } finally {
    await lease[Symbol.asyncDispose]?.()
  }
}
