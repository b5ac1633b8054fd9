// Commands in a session's sandbox.

/** @import { Agent, Context } from './context.js' */
/** @typedef {{mode: string, workspaceRoot: string}} Policy */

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
  const { exitCode, timedOut, stdout, stderr } = await runCommand(ctx, agent, {
    command: line,
    workdir: dir,
    env: Object.fromEntries(env.map(variable => variable.split(/=(.*)/s, 2))),
    dshEnv: { DSH_SESSION_ID: agent.id },
    stdin,
    sandboxPolicy,
    signal,
    timeoutMs: PATIENCE_MS,
  })
  return { code: exitCode ?? -1, output: stdout.text + stderr.text + (timedOut ? '\nIt was stopped at the time limit.' : '') }
}

/**
 * Gives sandboxed commands the variables that envFor names for their writable folder.
 * @param {Context} ctx
 * @param {(root: string) => string[] | undefined} envFor each is NAME=value
 */
export function addToSandboxEnv(ctx, envFor) {
  wrapConfine(ctx, (argv, policy, confine) => {
    const env = policy.mode === 'workspace-write' && envFor(policy.workspaceRoot)
    return confine(env ? ['/usr/bin/env', ...env, ...argv] : argv)
  })
}

/**
 * Has runnerFor choose the program that confines a command, in place of the host's, where it returns one.
 * The write probe checks that this took effect.
 * @param {Context} ctx
 * @param {(policy: Policy) => {argv: string[], failureCode: number} | undefined} runnerFor
 */
export function replaceCommandRunner(ctx, runnerFor) {
  wrapConfine(ctx, (argv, policy, confine) => {
    const runner = runnerFor(policy)
    if (!runner) return confine(argv)
    return {
      argv: [...runner.argv, ...argv],
      enforcement: 'full',
      denialSignatures: ['read-only file system'],
      runnerFailureRules: [{ allowedExitCodes: [runner.failureCode], fatalSignatures: ['cordon: '] }],
    }
  })
}

/**
 * Puts around in front of the step that wraps a command in its sandbox, while the row is on. The host has no hook for this.
 * @param {Context} ctx
 * @param {(argv: string[], policy: Policy, confine: (argv: string[]) => unknown) => unknown} around
 */
function wrapConfine(ctx, around) {
  ctx.inject(['sandbox'], scope => {
    scope.effect(() => {
      const service = scope.get('sandbox')
      const sandbox = service[Symbol.for('cordis.original')] ?? service
      const { confine } = sandbox
      let on = true
      /** @type {(this: unknown, argv: string[], policy: Policy, ...rest: unknown[]) => unknown} */
      const ours = function (argv, policy, ...rest) {
        const next = (/** @type {string[]} */ command) => confine.call(this, command, policy, ...rest)
        return on ? around(argv, policy, next) : next(argv)
      }
      sandbox.confine = ours
      // Another wrapper may have come since, and then ours stays in its chain.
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
 * @param {Agent} agent
 * @param {{path: string, command: string}} probe
 * @returns {Promise<{stdout: string, stderr: string}>}
 */
export async function tryWrite(ctx, agent, { path, command }) {
  const sandboxPolicy = ctx.get('sandboxPolicy').resolve({ session: agent.session })
  const fs = serviceOf(ctx, agent, 'fs')
  const target = await fs.resolve(path)
  await fs.writeText(target, 'probe', undefined, undefined, sandboxPolicy).catch(() => {})
  try {
    const { stdout, stderr } = await runCommand(ctx, agent, { command, workdir: agent.session.header.cwd, sandboxPolicy })
    return { stdout: stdout.text, stderr: stderr.text }
  } catch (error) {
    return { stdout: '', stderr: String(error) }
  }
}

/**
 * A preset may bring its own service in place of the host's.
 * @type {(ctx: Context, agent: Agent, name: string) => any}
 */
const serviceOf = (ctx, agent, name) => ctx.get('agentPresets')?.serviceFor?.(agent, name) ?? ctx.get(name)

/** @type {(ctx: Context, agent: Agent, request: object) => Promise<any>} */
async function runCommand(ctx, agent, request) {
  const shell = serviceOf(ctx, agent, 'shell')
  if (!shell) throw new Error('this profile has no shell')
  const spec = shell.resolve(request)
  return shell.execute ? (await shell.execute(spec)).result() : shell.run(spec)
}
