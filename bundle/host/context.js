// This folder holds all that the shell assumes about DSH, and so all that may differ between its versions.
// No other names a service or an event of the host; panel/host.js is the same for the page.
// It asks what the host can do, never which version it is.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/**
 * The part of a Cordis context that rows use. Services come from get(), since a profile may lack them.
 * @typedef {object} Context
 * @property {(name: string) => any} get
 * @property {(event: string, listener: (...args: any[]) => unknown, options?: {prepend?: boolean}) => () => void} on
 * @property {(setup: () => (() => unknown)) => unknown} effect
 * @property {(services: string[], apply: (ctx: Context) => void) => unknown} inject
 * @property {{register(tool: object): unknown, get?(name: string, agent?: Agent): any,
 *   guard(check: (exec: Exec) => string | undefined): unknown}} tools
 */
/** @typedef {{id: string, cwd?: string, parentSession?: string, isSeeded?: boolean, origin?: string}} Header */
/** @typedef {{id: string, session: {header: Header}}} Agent */
/** @typedef {{name: string, arguments: any, agent?: Agent, callId: string, signal?: AbortSignal}} Exec */
/** @typedef {{kind: 'allow'} | {kind: 'deny', reason: string}} Decision */
/**
 * A session as the sidecar takes it: worktree.Session in Go.
 * @typedef {{id: string, parents: string[], dir: string, startDir?: string, sandboxRoot?: string,
 *   sandbox: string, approval: string}} Session
 */

export function dshHome() {
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : join(homedir(), '.dsh')
  return resolve(home.replace(/^~(?=$|[\\/])/, () => homedir()))
}
