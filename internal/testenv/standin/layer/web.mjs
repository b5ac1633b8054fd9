// The login of the web UI.
import { randomBytes } from 'node:crypto'
import { since } from './caller.mjs'

/** @import { IncomingMessage, ServerResponse } from 'node:http' */

export const token = randomBytes(32).toString('base64url')
const secret = randomBytes(16).toString('hex')
const owner = { principal: { kind: 'owner' } }

/** @param {IncomingMessage} request */
const cookieFor = request => `dsh-auth-${request.socket.localPort}=${secret}`

/**
 * @param {IncomingMessage} request
 * @returns {401 | 403 | undefined}
 */
function rejection(request) {
  const { host = '', origin, cookie = '' } = request.headers
  const foreign = (origin && origin !== `http://${host}`) || request.headers['sec-fetch-site'] === 'cross-site'
  if (foreign || !/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host)) return 403
  return cookie.split('; ').includes(cookieFor(request)) ? undefined : 401
}

/** @param {any} Connection */
export function reshapeConnection(Connection) {
  const admit = (/** @type {IncomingMessage} */ request) => (rejection(request) ? { rejection: rejection(request) } : { peer: owner })
  Object.assign(Connection.prototype, since('0.2.2') ? { admit } : { requestRejection: rejection })
}

/** @param {IncomingMessage} request */
export const mayUpgrade = request => !rejection(request)

/**
 * Answers a request that may not reach its route, and returns undefined. Otherwise it returns the handler's further arguments.
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {{path: string, auth?: string | ((request: IncomingMessage) => string)} | undefined} route
 */
export function admit(request, response, route) {
  const url = new URL(request.url ?? '/', 'http://host')
  if (url.pathname === '/' && url.searchParams.get('token') === token) {
    response.writeHead(303, { location: '/', 'set-cookie': `${cookieFor(request)}; Path=/; HttpOnly; SameSite=Strict` }).end()
    return undefined
  }
  // Before 0.2.2 only the page and the API are protected.
  let auth = (route ? route.path === '/api' : !url.pathname.includes('.')) ? 'required' : 'anonymous'
  if (route && since('0.2.2')) auth = typeof route.auth === 'function' ? route.auth(request) : (route.auth ?? 'required')
  const status = auth === 'deny' ? 403 : auth === 'required' && rejection(request)
  if (!status) return since('0.2.2') && auth === 'required' ? [owner] : []
  response.writeHead(status).end(status === 401 ? 'dsh web authentication required' : 'forbidden')
  return undefined
}
