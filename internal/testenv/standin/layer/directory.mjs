// The row working-directory: a session can stand elsewhere than where it began.
import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { since } from './caller.mjs'

/** @type {WeakMap<object, string>} */
const moved = new WeakMap()

/** @type {(session: any) => string | undefined} */
export const directoryOf = session => session && (moved.get(session) ?? session.header.cwd)

export const name = 'working-directory'
export const inject = ['tools']

/** @param {any} ctx */
export function apply(ctx) {
  const get = (/** @type {object} */ session) => directoryOf(session) ?? process.cwd()
  /** @type {(agent: any, path: string) => Promise<string>} */
  const set = async ({ session }, path) => get(moved.set(session, realpathSync(resolve(get(session), path))) && session)
  ctx.provide('workingDirectory', { get, set })

  // The real UI moves a session from a panel. This command takes its place.
  ctx.inject(['commands'], (/** @type {any} */ scope) => {
    const handler = async (/** @type {any} */ { agent, rawInput }) => ({ kind: 'success', text: await set(agent, rawInput.trim()) })
    scope.commands.register({ name: 'cd', description: 'Move the session', input: { hint: 'folder' }, handler })
  })
  if (since('0.2.2')) return
  ctx.tools.register({
    name: 'working_directory',
    description: 'Tell the working directory, or change it.',
    parameters: { type: 'object', properties: { cd: { type: 'string' } } },
    output: { schema: { type: 'string' }, render: (/** @type {unknown} */ _, /** @type {string} */ text) => [{ type: 'text', text }] },
    execute: (/** @type {any} */ { cd = '.' }, /** @type {any} */ exec) => set(exec.agent, cd),
  })
}
