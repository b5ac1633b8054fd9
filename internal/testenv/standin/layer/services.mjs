// Services whose methods changed.
import { change, remove, since } from './caller.mjs'

/** @param {any} Session */
export function reshapeSession(Session) {
  Session.prototype.snapshotEvents = remove(Session, 'events')
  const { append } = Session.prototype
  // The real host refuses a little later, when it writes the log. The turn fails either way.
  Session.prototype.append = function (/** @type {string} */ type, /** @type {any} */ data, /** @type {unknown[]} */ ...rest) {
    const messages = type === 'user/message' ? [data] : (type === 'agent/inbox/spliced' && data.inserted) || []
    if (messages.some((/** @type {any} */ { source }) => source?.kind === 'plugin' && !hostProducers.test(source.plugin))) {
      throw new Error('format v4 message requires a producer-owned source kind')
    }
    return append.call(this, type, data, ...rest)
  }
}

// The host's own rows, which moved to kinds of their own at the same time.
const hostProducers = new RegExp(
  '^(@deepseek-ai/.*|compact|cordis-host-runner|dsh-(compaction|llm|session)\\b.*|plan-mode|repeat-tool-reminder|schedule|tools?-.*|' +
    'user-approval|(time|tmux)-context|agent-instructions|subagent.*|goal.*)$',
)

/** @param {any} Persistence */
export function reshapePersistence(Persistence) {
  const inspect = remove(Persistence, 'inspect')
  const { list } = Persistence.prototype
  const snapshots = (/** @type {object[]} */ headers) => headers.map(header => ({ header, revision: 'unknown' }))
  change(Persistence, 'list', async old => snapshots(await old()))
  Persistence.prototype.stat = async function (/** @type {string} */ id) {
    return snapshots((await list.call(this)).filter((/** @type {any} */ header) => header.id === id))[0]
  }
  Persistence.prototype.open = async function (/** @type {string} */ id, /** @type {string} */ access) {
    if (access !== 'read') throw new Error('the stand-in opens sessions only to read them')
    const { meta, events } = await inspect.call(this, id)
    return { id, access, header: meta, read: async () => ({ events }), close: async () => {} }
  }
}

/** @param {any} Executor */
export function reshapeShell(Executor) {
  const run = remove(Executor, 'run')
  Executor.prototype.execute = async function (/** @type {object} */ spec) {
    const result = run.call(this, spec)
    return { done: result.catch(() => {}), result: () => result }
  }
}

/** @param {any} Jobs */
export function reshapeJobs(Jobs) {
  const view = (/** @type {any} */ { ownerSession, ...job }) => ({ ...job, owner: ownerSession })
  change(Jobs, 'list', (old, id) => old({ id }).map(view))
  change(Jobs, 'kill', (old, job, id, reason) => old(job, { id }, reason))
  change(Jobs, 'wait', async (old, job, timeoutMs, id, signal) => view(await old(job, timeoutMs, { id }, signal)))
}

/**
 * Runs a foreground command as a job, which goes on when its time is up.
 * @param {any} ctx
 * @param {any} exec
 * @param {any} spec
 */
export async function runAsJob(ctx, exec, spec) {
  const jobs = ctx.get('jobs')
  if (!jobs || !exec.agent) return ctx.shell.run(spec)
  const killed = new AbortController()
  const kill = () => killed.abort()
  exec.signal.addEventListener('abort', kill)
  const result = ctx.shell.run({ ...spec, timeoutMs: 2 ** 31 - 1, signal: killed.signal })
  const done = result.catch(() => {}).then(() => ({ status: killed.signal.aborted ? 'killed' : 'completed' }))
  const jobId = jobs.start({ kind: 'bash', label: spec.command, owner: exec.agent, run: () => ({ cancel: kill, done }) })
  const { status } = await jobs.wait(jobId, spec.timeoutMs, exec.agent)
  exec.signal.removeEventListener('abort', kill)
  if (status === 'running') return { jobId }
  jobs.store.delete(jobId)
  return { ...(await result), timeoutMs: spec.timeoutMs }
}

/** @param {any} Tools */
export function reshapeTools(Tools) {
  /** @type {Set<string>} */
  const conditional = new Set()
  change(Tools, 'execute', async (old, { calls, signal, agent, toolSet }) => {
    const results = []
    for (const call of calls) {
      const name = toolSet || !conditional.has(call.name) ? call.name : `${call.name} (not admitted)`
      const result = await old({ callId: call.id, name, arguments: JSON.parse(call.arguments), signal, agent })
      results.push({ callId: call.id, result })
    }
    return { results, additionalContexts: [], concluded: false }
  })
  if (!since('0.2.2')) {
    // A tool with a condition shows only through a step's set. The stand-in takes every condition to hold.
    change(Tools, 'register', (old, tool, options) => (options?.when && conditional.add(tool.name), old(tool)))
    change(Tools, 'schemas', (old, agent, toolSet) => old(agent).filter((/** @type {any} */ { name }) => toolSet || !conditional.has(name)))
    Tools.prototype.resolve = async () => ({ dispose() {} })
    return
  }
  const schemas = remove(Tools, 'schemas')
  Tools.prototype.getAll = function (/** @type {unknown} */ agent) {
    return schemas.call(this, agent).map((/** @type {any} */ { name }) => this.get(name, agent))
  }
}
