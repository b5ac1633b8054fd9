// The routes of the web server, and what their handlers look for in a request.
import { Server } from 'node:http'
import { methods } from './channel.mjs'
import { handles, tree } from './pending.mjs'

const tables = { exact: 'exact', prefix: 'prefixes', upgrade: 'upgrades' }

/** @param {unknown} handler */
const codeOf = handler => (typeof handler === 'function' ? String(handler).slice(0, 64 << 10) : '')

function hostRoutes() {
  const server = tree.service('webServer')
  if (!server) return []
  return Object.entries(tables).flatMap(([kind, table]) => {
    if (!server[table]?.entries) throw new Error(`the web server has no table "${table}"`)
    return [...server[table].entries()].map(([path, route]) => ({
      kind, path: String(path), port: server.port, code: codeOf(route.handler ?? route.resource),
    }))
  })
}

function ownServers() {
  return [...handles].flatMap(({ handle, place }) => {
    const server = handle.deref()
    const address = server instanceof Server && server.address()
    if (!address || typeof address === 'string') return []
    const code = codeOf(server.listeners('request')[0])
    return [{ kind: 'server', path: '', port: address.port, ipv6: address.address === '::1', place, code }]
  })
}

methods.routes = () => [...hostRoutes(), ...ownServers()]

/** @type {{fields: Set<string>, parameters: Set<string>, parsed: boolean} | undefined} */
let wanted

/**
 * @param {any} value
 * @param {string} above the names that lead to it, each with a dot
 * @returns {any}
 */
function watched(value, above) {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value
  /** @param {string | symbol} name */
  const want = name => typeof name === 'string' && !(name in Object.prototype) && !['then', 'toJSON'].includes(name)
    && wanted?.fields.add(above + name)
  for (const name of Object.keys(value)) value[name] = watched(value[name], `${above}${name}.`)
  return new Proxy(value, {
    get: (target, name) => (want(name), target[name]),
    has: (target, name) => (want(name), name in target),
  })
}

/** @param {string} signature how our bodies start */
function watchRequests(signature) {
  const [parse, get] = [JSON.parse, URLSearchParams.prototype.get]
  JSON.parse = (text, reviver) => {
    const value = parse(text, reviver)
    if (!wanted || !String(text).startsWith(signature)) return value
    wanted.parsed = true
    return watched(value, '')
  }
  URLSearchParams.prototype.get = function (/** @type {string} */ name) {
    wanted?.parameters.add(String(name))
    return get.call(this, name)
  }
}

/**
 * Returns the names that handlers have read since the last call, which another site would find in the plugin's source.
 * The first call changes the host for good, so it is for one that serves nothing else.
 * @param {{signature: string}} params
 */
methods.wanted = ({ signature }) => {
  if (!wanted) watchRequests(signature)
  const seen = wanted
  wanted = { fields: new Set(), parameters: new Set(), parsed: false }
  return { fields: [...seen?.fields ?? []].slice(0, 50), parameters: [...seen?.parameters ?? []].slice(0, 50), parsed: seen?.parsed }
}
