// Sessions, turns and tool calls, made as the host's own web API makes them.
import { randomUUID } from 'node:crypto'
import { methods, notify, words } from './channel.mjs'
import { promptAtAnotherTime, sectionsOf } from './prompt.mjs'

const maxText = 1 << 20
const maxPrompts = 20

/**
 * @param {string} tool
 * @param {any} result
 */
function describeResult(tool, { isError, content, value, error }) {
  const wellFormed = Array.isArray(content) && content.every(block => typeof block?.type === 'string')
  const text = isError && error ? words(error) : wellFormed ? content.map(block => block.text ?? '').join('\n') : ''
  const fits = (JSON.stringify(value) ?? '').length <= maxText
  return {
    tool, isError: Boolean(isError), text: text.slice(0, maxText), value: fits ? value : undefined,
    code: error?.info?.code?.toString(), malformed: !isError && content !== undefined && !wellFormed,
  }
}

/** @typedef {{reason?: any, results: object[]}} Progress what has been seen of a turn */

/** @param {Progress} progress */
function describeTurn({ reason, results }) {
  const detail = reason?.error ?? reason?.reason
  return { end: reason?.kind ?? 'unfinished', error: detail ? words(detail.reason ?? detail) : '', results }
}

/**
 * Tells a call that a plugin refused on purpose from one that broke. A hook that throws keeps a call from both stages.
 * @param {any} ctx
 */
function watchRefusals(ctx) {
  const [ran, declined] = [new WeakSet(), new WeakSet()]
  const listeners = [
    ctx.on('tools/execute', (/** @type {any} */ exec, /** @type {() => unknown} */ next) => {
      ran.add(exec)
      return next()
    }, { prepend: true }),
    ctx.on('tools/post-execute', async (/** @type {any} */ exec, /** @type {unknown} */ _result, /** @type {() => any} */ next) => {
      const decision = await next()
      if (!ran.has(exec) || decision?.kind === 'block') declined.add(exec)
      return decision
    }, { prepend: true }),
  ]
  return { declined, listeners }
}

/**
 * Reads a stored session to its end, which is where a host refuses a damaged one, and returns its header.
 * @param {any} persistence
 * @param {string} session
 */
async function storedHeader(persistence, session) {
  if (!persistence.open) return (await persistence.inspect(session)).meta
  const handle = await persistence.open(session, 'read')
  try {
    await handle.read()
    return handle.header
  } finally {
    await handle.close()
  }
}

/**
 * Some hosts let a tool have a condition, and show it only through the set that they work out for a step.
 * @template T
 * @param {any} root
 * @param {any} agent
 * @param {(toolSet: unknown) => T} work
 */
export async function asInAStep(root, agent, work) {
  const step = { agent, modelSelection: agent?.model?.current(), signal: new AbortController().signal }
  const toolSet = agent && (await root.get('tools')?.resolve?.(step))
  try {
    return await work(toolSet)
  } finally {
    toolSet?.dispose()
  }
}

/**
 * @param {any} ctx
 * @param {any} root
 */
export function serveAgents(ctx, root) {
  /** @type {Map<string, any>} */
  const ours = new Map()

  /** @param {string | undefined} wanted */
  async function compose(wanted) {
    const presets = root.get('agentPresets')
    // The newest headless profile has the service, and no default.
    if (!presets || (!wanted && 'defaultId' in presets && !presets.defaultId)) return {}
    const agentPreset = (await presets.resolve(wanted)).id
    return { agentPreset, setup: async (/** @type {any} */ agentCtx) => void await presets.mount(agentCtx, agentPreset) }
  }

  /** @param {any} model */
  function options(model) {
    const { provider, model: id } = model ?? root.get('agentDefaultModel').currentSelection()
    return { provider, model: id }
  }

  methods.createSession = async ({ session, model }) => {
    const { agentPreset, setup } = await compose(undefined)
    const meta = { cwd: process.cwd(), ...agentPreset && { agentPreset } }
    const { agent } = await root.get('agents').create({ sessionId: session, meta, agentOptions: options(model), setup })
    ours.set(session, agent)
    await (await root.get('workspaceRegistry')?.create(process.cwd()))?.attachSession(session)
  }

  methods.resumeSession = async ({ session, model }) => {
    const { agentPreset } = await storedHeader(root.get('sessionPersistence'), session)
    const { setup } = await compose(agentPreset)
    const { agent } = await root.get('agents').resume({ resumeSessionId: session, agentOptions: options(model), setup })
    ours.set(session, agent)
  }

  methods.turn = async ({ session, prompt }) => {
    const agent = ours.get(session)
    /** @type {Progress} */
    const own = { results: [] }
    /** @type {Map<string, Progress>} */
    const children = new Map()
    /** @type {object[]} */
    const prompts = []
    const progressOf = (/** @type {any} */ { id, header } = {}) => {
      if (id === session) return own
      if (header?.parentSession === session && !children.has(id)) children.set(id, { results: [] })
      return children.get(id)
    }
    const refusals = watchRefusals(ctx)
    const listeners = [
      ...refusals.listeners,
      ctx.on('tools/result', (/** @type {any} */ exec, /** @type {any} */ result) => {
        if (exec.parent) return
        if (exec.agent?.id === session) notify('called', {})
        progressOf(exec.agent?.session)?.results.push({ ...describeResult(exec.name, result), declined: refusals.declined.has(exec) })
      }),
      ctx.on('tools/pre-execute', (/** @type {any} */ exec, /** @type {() => unknown} */ next) => {
        if (exec.agent?.id === session && !exec.parent) notify('calling', {})
        return next()
      }, { prepend: true }),
      ctx.on('session/event', (/** @type {any} */ source, /** @type {any} */ event) => {
        const progress = event.type === 'turn/end' && progressOf(source)
        if (progress) progress.reason ??= event.data.reason
      }),
      ctx.on('system-prompt/assemble', async (/** @type {unknown} */ _, /** @type {any} */ context, /** @type {() => any} */ next) => {
        const assembly = await next()
        if (context?.agent?.id === session && prompts.length < maxPrompts) prompts.push(sectionsOf(assembly))
        return assembly
      }, { prepend: true }),
      // The user whom we play says yes.
      ctx.on('approval/request', async () => 'allowed-once', { prepend: true }),
    ]
    try {
      await agent.whenIdle()
      own.reason = undefined
      agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text: prompt }], source: { kind: 'user' } })
      await agent.whenIdle()
      await root.get('sessions').flush?.(agent.session)
    } finally {
      for (const stop of listeners) stop()
    }
    return { ...describeTurn(own), children: [...children.values()].map(describeTurn), prompts }
  }

  methods.promptAtAnotherTime = ({ session }) => promptAtAnotherTime(root.get('systemPrompt'), ours.get(session))

  methods.call = async ({ session, tool, arguments: args }) => {
    const callId = randomUUID()
    // Older hosts take one call and newer ones a batch, under the same name. Each reads only its own fields.
    const single = { callId, name: tool, arguments: args }
    const calls = [{ type: 'tool-call', id: callId, name: tool, arguments: JSON.stringify(args ?? {}) }]
    const [agent, signal] = [ours.get(session), new AbortController().signal]
    const outcome = await asInAStep(root, agent, toolSet => root.get('tools').execute({ ...single, calls, agent, signal, toolSet }))
    return describeResult(tool, outcome.results?.[0].result ?? outcome)
  }

  methods.command = async ({ session, line }) => {
    const agent = ours.get(session)
    let cause
    const stop = ctx.on('session/event', (/** @type {any} */ { id }, /** @type {any} */ event) => {
      if (id === session && event.type === 'compaction/end' && event.data.error) cause = words(event.data.error)
    })
    try {
      const ran = await root.get('commands')?.execute(agent, line, [], new AbortController().signal)
      // A command may start a turn.
      await agent.whenIdle()
      return { known: Boolean(ran), isError: ran?.result.kind === 'error', text: ran?.result.text?.slice(0, maxText), cause }
    } catch (error) {
      return { known: true, isError: true, text: words(error), cause: words(error) }
    } finally {
      stop()
    }
  }

  return { live: (/** @type {string} */ session) => ours.get(session) }
}
