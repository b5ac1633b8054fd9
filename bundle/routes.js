// The HTTP routes behind a panel. The host protects no plugin's route, so these do it themselves.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import { addToPage, hostRejection, serve, trustedHosts } from './host/web.js'
import { messageOf, SidecarDown, useSidecar } from './sidecar.js'

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { Context } from './host/context.js' */
/** @typedef {Record<string, (params: any, gone: AbortSignal) => Promise<unknown>>} Actions */

/** Room for a pick of 5000 long paths. */
const MAX_BODY_BYTES = 4 << 20
const HEADERS = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

class Rejected extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message)
    this.status = status
    this.data = { code }
  }
}

/**
 * Whether a Host header names this server. Under a name of its own, a page that rebinds DNS would be same-origin.
 * @param {string} host
 * @param {string[]} trusted
 */
function isOwnHost(host, trusted) {
  const url = URL.parse(`http://${host}`)
  if (!url) return false
  const loopback = url.hostname === 'localhost' || url.hostname === '[::1]' || /^127(\.\d+){3}$/.test(url.hostname)
  return loopback || trusted.some(entry => [url.host, url.hostname, host].includes(entry.toLowerCase()))
}

/**
 * Refuses a request that is not from the host's own page.
 * @param {Context} ctx
 * @param {IncomingMessage} request
 * @returns {Promise<boolean>} whether the host has authenticated it
 */
async function checkSender(ctx, request) {
  const { host = '', origin, 'sec-fetch-site': site } = request.headers
  const status = await hostRejection(ctx, request)
  if (status) throw new Rejected(status, 'FORBIDDEN', 'DSH refuses this request: sign in again')
  if (status === undefined && !isOwnHost(host, trustedHosts(ctx))) {
    throw new Rejected(403, 'FORBIDDEN', 'the Host header names another server')
  }
  const from = origin === undefined ? undefined : URL.parse(origin)
  if (from === null || (from && from.host !== URL.parse(`${from.protocol}//${host}`)?.host) || (site && site !== 'same-origin')) {
    throw new Rejected(403, 'FORBIDDEN', 'the request comes from another site')
  }
  return status === 0
}

/** @type {WeakSet<import('node:net').Socket>} */
const fromOutside = new WeakSet()

/**
 * Refuses a request from a process that the host started. An agent's command can read the token in the page.
 * @param {import('./sidecar.js').Sidecar} sidecar
 * @param {IncomingMessage} request
 */
async function checkProcess(sidecar, { socket }) {
  // A host may pass its own page's requests on with no network socket.
  if (fromOutside.has(socket) || (!socket?.localPort && !socket?.destroyed)) return
  const end = (address = '', port = 0) => `${address.includes(':') ? `[${address}]` : address}:${port}`
  const ends = { local: end(socket.localAddress, socket.localPort), remote: end(socket.remoteAddress, socket.remotePort) }
  if (!socket.remotePort || (await sidecar.call('peer.fromHost', { host: process.pid, ...ends }))) {
    throw new Rejected(403, 'FORBIDDEN', 'the request comes from a process that DSH started, and only a person may make it')
  }
  fromOutside.add(socket)
}

/** @param {IncomingMessage} request */
async function readParams(request) {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Rejected(415, 'BAD_REQUEST', 'send application/json')
  }
  const chunks = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((size += chunk.length) > MAX_BODY_BYTES) throw new Rejected(413, 'OVER_LIMIT', 'the request is larger than 4 MiB')
    chunks.push(chunk)
  }
  try {
    const params = JSON.parse(Buffer.concat(chunks).toString())
    if (params?.constructor === Object) return params
  } catch {
    // Refused below, like any other body that is no object.
  }
  throw new Rejected(400, 'BAD_REQUEST', 'the body must be a JSON object')
}

/**
 * Serves each action as POST /ROW/api/ACTION, to the host's own page only.
 * @param {Context} ctx
 * @param {string} row
 * @param {Actions} actions
 * @param {object} [options]
 * @param {() => Promise<object>} [options.status] answers GET /ROW/status, to anyone
 * @param {string[]} [options.whileDown] harmless actions, which also run while the sidecar cannot say who asks
 */
export function serveRoutes(ctx, row, actions, { status, whileDown = [] } = {}) {
  const sidecar = useSidecar(ctx)
  const prefix = `/${row}`
  const token = randomBytes(32).toString('base64url')

  /**
   * @param {IncomingMessage} request
   * @param {AbortSignal} gone
   */
  async function answer(request, gone) {
    const path = (request.url ?? '').split('?')[0].slice(prefix.length)
    if (status && path === '/status' && (request.method === 'GET' || request.method === 'HEAD')) return status()
    const authenticated = await checkSender(ctx, request)
    const action = path.replace(/^\/api\//, '')
    await checkProcess(sidecar, request).catch(error => {
      if (!(error instanceof SidecarDown && (whileDown.includes(action) || path === '/token'))) throw error
    })
    // Where the host knows its user, the page need not carry the token.
    if (path === '/token' && request.method === 'POST' && authenticated) return { ok: true, value: token }
    const given = Buffer.from(String(request.headers[`x-${row}-token`]))
    if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
      throw new Rejected(401, 'BAD_TOKEN', 'the token is missing, or is from before a restart')
    }
    if (!Object.hasOwn(actions, action)) throw new Rejected(404, 'NOT_FOUND', 'there is no such route')
    if (request.method !== 'POST') throw new Rejected(405, 'BAD_REQUEST', 'use POST')
    return { ok: true, value: (await actions[action](await readParams(request), gone)) ?? null }
  }

  /**
   * @param {IncomingMessage} request
   * @param {ServerResponse} response
   */
  async function handler(request, response) {
    const gone = new AbortController()
    response.once('close', () => gone.abort())
    const body = await answer(request, gone.signal).catch(error => {
      // A refusal by the core is an answer like any other, and no error for the browser's console.
      if (error instanceof Rejected) response.writeHead(error.status, { ...HEADERS, connection: 'close' })
      const code = error instanceof SidecarDown ? 'CORE_DOWN' : (error?.data?.code ?? 'FAILED')
      return { ok: false, error: { ...error?.data, code, message: messageOf(error) } }
    })
    if (!response.headersSent) response.writeHead(200, HEADERS)
    response.end(JSON.stringify(body))
  }

  serve(ctx, prefix, handler, status && `${prefix}/status`)
  addToPage(ctx, `<meta name="${row}-token" content="${token}">`)
}
