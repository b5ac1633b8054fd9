// The groups in the web UI's sidebar.
import { resolve } from 'node:path'

/** @import { Context } from './context.js' */

/**
 * Lists a folder in the web UI's sidebar.
 * @param {Context} ctx
 * @param {string} path
 * @param {string} title
 * @returns {Promise<boolean>} false where the profile has no sidebar
 */
export async function addWorkspace(ctx, path, title) {
  return Boolean(await ctx.get('workspaceRegistry')?.create(path, title))
}

/**
 * Takes a folder, which may be gone already, out of the sidebar. Its sessions' logs stay.
 * @param {Context} ctx
 * @param {string} path
 */
export async function dropWorkspace(ctx, path) {
  const registry = ctx.get('workspaceRegistry')
  for (const workspace of registry?.list() ?? []) {
    if (resolve(workspace.path) === resolve(path)) await registry.delete(workspace.id)
  }
}

/**
 * Rejects for a session that was never made.
 * @type {(ctx: Context, id: string) => Promise<unknown>}
 */
export const archiveSession = async (ctx, id) => ctx.get('workspaceRegistry')?.archiveSession(id)

/**
 * The title of the sidebar's group for a folder.
 * @param {Context} ctx
 * @param {string} dir
 * @returns {string | undefined}
 */
export function groupTitle(ctx, dir) {
  /** @type {{path: string, title: string}[]} */
  const groups = ctx.get('workspaceRegistry')?.list() ?? []
  return groups.find(group => resolve(group.path) === resolve(dir))?.title
}

/**
 * Lists a session in a sidebar group of its own, below the user's. Archiving would hide it, but the
 * page then closes it as soon as it is opened.
 * @param {Context} ctx
 * @param {{session: string, dir: string}} where
 * @param {string} title
 */
export async function groupSession(ctx, { session, dir }, title) {
  const registry = ctx.get('workspaceRegistry')
  if (!registry) return
  const group = await registry.create(dir, title)
  await group.attachSession(session)
  await registry.insertBefore?.(group.id)
}
