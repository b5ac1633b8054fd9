// The row worktree-tools: the worktree_* tools, and what a bound session is told.
import { randomUUID } from 'node:crypto'
import { annotateCalls, annotateTurns, askPerson, isShell, registerTool } from './host/calls.js'
import { onSessionEnd, sessionOf } from './host/sessions.js'
import { addToSandboxEnv, runInSandbox } from './host/shell.js'
import { addWorkspace, dropWorkspace } from './host/sidebar.js'
import { guardRow } from './settings.js'
import { PATIENCE_MS, SidecarDown, useSidecar } from './sidecar.js'
import { tools } from './worktree-tools.js'

/** @import { Agent, Context, Exec } from './host/context.js' */

export const name = 'worktree-tools'
export const inject = ['tools']

/** How much of the end of a command's output the sidecar is shown. */
const OUTPUT_TAIL = 8000
/** Taking in a large fetch may take long. */
const SETTLE_PATIENCE_MS = 300_000
/** sandboxgit.Switch in Go. */
const SANDBOX_GIT = 'CORDON_SANDBOX_GIT'
const BINDING_TOOLS = ['worktree_create', 'worktree_enter']

/** @param {Context} ctx */
export function apply(ctx) {
  const sidecar = useSidecar(ctx)
  const about = (/** @type {Agent | undefined} */ agent) => ({ session: sessionOf(ctx, agent), settings: guardRow.settings })
  /** Advice is worth no failed turn. */
  const advice = (/** @type {string} */ method, /** @type {object} */ params, timeoutMs = PATIENCE_MS) =>
    sidecar.call(method, params, { timeoutMs }).catch(() => undefined)
  /**
   * Has what git did in the agent's sandbox taken in.
   * @type {(agent: Agent | undefined, output: string) => Promise<string[]>}
   */
  const settle = async (agent, output) => (await advice('worktree.afterCommand', { output, ...about(agent) }, SETTLE_PATIENCE_MS)) ?? []
  ctx.effect(() => {
    process.env[SANDBOX_GIT] = '1'
    return () => delete process.env[SANDBOX_GIT]
  })
  /** @type {Map<string, string[] | undefined>} */
  const sandboxEnvs = new Map()
  addToSandboxEnv(ctx, root => sandboxEnvs.get(root))

  /** @type {Map<string, Exec>} */
  const running = new Map()
  ctx.effect(() =>
    sidecar.handle('worktree.ask', ({ call, reason }) => {
      const exec = running.get(call)
      return exec ? askPerson(ctx, exec, reason) : 'cancelled'
    }),
  )
  ctx.effect(() =>
    sidecar.handle('worktree.run', ({ call, command }) => {
      const exec = running.get(call)
      if (!exec?.agent) throw new Error('the tool call has ended')
      return runInSandbox(ctx, exec.agent, command, exec.signal)
    }),
  )
  ctx.effect(() => sidecar.handle('worktree.addWorkspace', ({ path, title }) => addWorkspace(ctx, path, title)))
  ctx.effect(() => sidecar.handle('worktree.dropWorkspace', ({ path }) => dropWorkspace(ctx, path)))

  for (const tool of tools) {
    registerTool(ctx, tool, async (args, exec) => {
      const call = randomUUID()
      // A question that the sidecar can no longer take the answer to must leave the screen.
      const over = new AbortController()
      const signal = AbortSignal.any([over.signal, exec.signal ?? over.signal])
      running.set(call, { name: exec.name, arguments: args, agent: exec.agent, callId: exec.callId, signal })
      try {
        return await sidecar.call('worktree.tool', { call, tool: tool.name, arguments: args, ...about(exec.agent) }, { signal })
      } catch (error) {
        if (!(error instanceof SidecarDown)) throw error
        throw new Error(`Cordon's sidecar is down (${error.message}) and is being restarted. Check with worktree_status, then try again.`)
      } finally {
        running.delete(call)
        over.abort()
      }
    })
  }

  /** @type {WeakMap<Agent, string>} */
  const opened = new WeakMap()
  annotateTurns(ctx, async agent => {
    // A command may have ended in the background, or with a turn that was cancelled.
    const notes = await settle(agent, '')
    const briefing = await advice('worktree.briefing', about(agent))
    if (briefing) {
      if (briefing.env) sandboxEnvs.set(briefing.root, briefing.env)
      notes.unshift(opened.get(agent) === briefing.opening ? briefing.reminder : briefing.opening)
      opened.set(agent, briefing.opening)
    }
    return notes.join('\n')
  })
  annotateCalls(ctx, async (exec, output) => {
    const notes = await settle(exec.agent, isShell(exec) ? output.slice(-OUTPUT_TAIL) : '')
    // A fork may know its source only by such a note, and may be made before the next turn.
    const mayBind = exec.agent && !opened.has(exec.agent) && BINDING_TOOLS.includes(exec.name)
    const briefing = mayBind && (await advice('worktree.briefing', about(exec.agent)))
    return briefing ? [briefing.reminder, ...notes] : notes
  })
  onSessionEnd(ctx, agent => void advice('worktree.ended', { id: agent.id }))
}
