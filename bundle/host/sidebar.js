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

/** @type {(ctx: Context) => {path: string, title: string}[]} */
export const sidebarGroups = ctx => ctx.get('workspaceRegistry')?.list() ?? []

/**
 * The headers of all sessions, whether the sidebar shows them or not. Newer hosts wrap each.
 * @param {Context} ctx
 * @returns {Promise<import('./context.js').Header[]>}
 */
export async function storedSessions(ctx) {
  /** @type {any[]} */
  const stored = (await ctx.get('sessionPersistence')?.list()) ?? []
  return stored.map(entry => entry.header ?? entry)
}
