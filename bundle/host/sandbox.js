// A session's sandbox and approval policy.

/** @import { LiveAgent } from './agents.js' */
/** @import { Context } from './context.js' */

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
    const spec = shell.resolve({ command, workdir: agent.session.header.cwd, sandboxPolicy })
    const { stdout, stderr } = await (shell.execute ? (await shell.execute(spec)).result() : shell.run(spec))
    return { stdout: stdout.text, stderr: stderr.text }
  } catch (error) {
    return { stdout: '', stderr: String(error) }
  }
}
