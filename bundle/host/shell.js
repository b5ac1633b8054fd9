// Commands in a session's sandbox.

/** @import { Agent, Context } from './context.js' */

/** The host cuts this down to its own limit. */
const PATIENCE_MS = 600_000

/**
 * Runs a command as the agent's shell tool would, and logs nothing.
 * @param {Context} ctx
 * @param {Agent} agent
 * @param {{line: string, dir: string, writable?: string, env?: string[], stdin?: string}} command worktree.Command in Go
 * @param {AbortSignal} [signal]
 * @returns {Promise<{code: number, output: string}>}
 */
export async function runInSandbox(ctx, agent, { line, dir, writable, env = [], stdin }, signal) {
  const own = ctx.get('sandboxPolicy')?.resolve({ session: agent.session })
  const sandboxPolicy = own && writable ? { ...own, workspaceRoot: writable } : own
  // A preset may bring its own service in place of the host's.
  const shell = ctx.get('agentPresets')?.serviceFor?.(agent, 'shell') ?? ctx.get('shell')
  if (!shell) throw new Error('this profile has no shell')
  const spec = shell.resolve({
    command: line,
    workdir: dir,
    env: Object.fromEntries(env.map(variable => variable.split(/=(.*)/s, 2))),
    dshEnv: { DSH_SESSION_ID: agent.id },
    stdin,
    sandboxPolicy,
    signal,
    timeoutMs: PATIENCE_MS,
  })
  const { exitCode, timedOut, stdout, stderr } = await (shell.execute ? (await shell.execute(spec)).result() : shell.run(spec))
  return { code: exitCode ?? -1, output: stdout.text + stderr.text + (timedOut ? '\nIt was stopped at the time limit.' : '') }
}

/**
 * Gives sandboxed commands the variables that envFor names for their writable folder. The host has no hook for this.
 * @param {Context} ctx
 * @param {(root: string) => string[] | undefined} envFor each is NAME=value
 */
export function addToSandboxEnv(ctx, envFor) {
  ctx.inject(['sandbox'], scope => {
    scope.effect(() => {
      const service = scope.get('sandbox')
      const sandbox = service[Symbol.for('cordis.original')] ?? service
      const { confine } = sandbox
      let on = true
      /** @type {(this: unknown, argv: string[], policy: any, ...rest: unknown[]) => unknown} */
      const ours = function (argv, policy, ...rest) {
        const env = on && policy.mode === 'workspace-write' && envFor(policy.workspaceRoot)
        return confine.call(this, env ? ['/usr/bin/env', ...env, ...argv] : argv, policy, ...rest)
      }
      sandbox.confine = ours
      return () => {
        on = false
        if (sandbox.confine === ours) sandbox.confine = confine
      }
    })
  })
}
