// The sandbox sees a name being looked up, but never the port that it was for, since no name
// resolves there. This adds the port for connections made by the host's own process.
import { Server, Socket } from 'node:net'
import { notify } from './channel.mjs'
import { pluginCaller } from './origin.mjs'
import { trackHandle } from './pending.mjs'

const connect = Socket.prototype.connect

/** @param {any[]} args */
Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args
  const { host, port } = typeof first === 'object' && first ? first : { host: second, port: first }
  if (typeof host === 'string' && Number.isInteger(Number(port))) notify('connect', { host, port: Number(port) })
  return Reflect.apply(connect, this, args)
}

const listen = Server.prototype.listen

/**
 * A server gets its handle a tick later, when no stack says whose it is.
 * @param {any[]} args
 */
Server.prototype.listen = function (...args) {
  const place = pluginCaller()?.place
  if (place) trackHandle('server', this, place)
  return Reflect.apply(listen, this, args)
}
