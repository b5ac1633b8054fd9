// The host's web server.
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'

/** @import { Context } from './context.js' */

/**
 * Runs apply in a profile that has a web UI.
 * @param {Context} ctx
 * @param {(ctx: Context) => void} apply
 */
export const withWebServer = (ctx, apply) => ctx.inject(['webServer'], apply)

/**
 * The profile that the host was started with. Its rows are resolved from that profile's folder.
 * @type {(ctx: Context & {baseUrl?: string}) => string}
 */
export const profileName = ctx => (ctx.baseUrl ? basename(fileURLToPath(ctx.baseUrl)) : '')

/** @type {(ctx: Context) => number} */
export const webPort = ctx => ctx.get('webServer').port

/**
 * Serves the paths below a prefix. An older host protects no plugin's route, and a newer one asks for a login.
 * @param {Context} ctx
 * @param {string} path
 * @param {import('node:http').RequestListener} handler
 * @param {string} [open] a path that needs no login
 */
export function serve(ctx, path, handler, open) {
  ctx.effect(() => ctx.get('webServer').register({ kind: 'prefix', path, handler }))
  if (open) ctx.effect(() => ctx.get('webServer').register({ kind: 'exact', path: open, handler, auth: 'anonymous' }))
}

/**
 * Puts a tag into the head of the host's page, where the host lets a plugin do that.
 * @param {Context} ctx
 * @param {string} tag
 */
export function addToPage(ctx, tag) {
  const server = ctx.get('webServer')
  if (server.tapIndex) ctx.effect(() => server.tapIndex((/** @type {string} */ html) => html.replace('</head>', `${tag}</head>`)))
}

/**
 * The status with which the host refuses a request to its own API; 0 if it would serve it; undefined
 * where the host has no authentication to ask.
 * @param {Context} ctx
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<number | undefined>}
 */
export async function hostRejection(ctx, request) {
  const connection = ctx.get('connection')
  if (connection?.requestRejection) return (await connection.requestRejection(request)) ?? 0
  if (!connection?.admit) return undefined
  // Such a host may have guests, and the panels are for its owner.
  const { rejection, peer } = await connection.admit(request)
  return rejection ?? ((peer.principal?.kind ?? 'owner') === 'owner' ? 0 : 403)
}

/**
 * The names besides loopback under which the user serves the host, each `name` or `name:port`.
 * @param {Context} ctx
 * @returns {string[]}
 */
export const trustedHosts = ctx => ctx.get('connection')?.trustedHosts ?? []

/**
 * Has the host load a stored session as it does for the page, with the session's own preset and model, if it has a way.
 * @type {(ctx: Context, sessionId: string) => Promise<unknown>}
 */
export const openInHost = async (ctx, sessionId) => ctx.get('apiProxy')?.sessions?.models?.({ rpcId: 'cordon', payload: { sessionId } })
