// JSON-RPC with Cordon, on a connection apart from the plugin's output.
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { inspect } from 'node:util'

/** @type {{port?: number, hostModules?: string, preload?: string[], recordTo?: string, replayFrom?: string}} */
export const settings = JSON.parse(process.env.CORDON_PROBE ?? '{}')
delete process.env.CORDON_PROBE

/** @type {Record<string, (params: any) => unknown>} */
export const methods = {}

const socket = settings.port ? connect({ host: '127.0.0.1', port: settings.port, noDelay: true }) : undefined

/** Resolves when Cordon lets the launcher run. */
export const started = new Promise(resolve => {
  // From then on the probe must not keep alive a host that would have exited.
  methods.start = () => resolve(socket?.unref())
})

/** @param {object} message */
function send(message) {
  socket?.write(JSON.stringify({ jsonrpc: '2.0', ...message }) + '\n')
}

/**
 * @param {string} method
 * @param {object} params
 */
export function notify(method, params) {
  send({ method, params })
}

/**
 * The words of an error and of its causes.
 * @param {any} error
 * @returns {string}
 */
export function words(error) {
  const own = typeof error?.message === 'string' ? error.message : typeof error === 'string' ? error : inspect(error)
  const cause = error?.cause instanceof Error ? error.cause.message : ''
  return own.includes(cause) ? own : `${own}: ${cause}`
}

// Windows has no such signal: a process that is sent it ends with no time to dispose.
const terminate = () => process.emit('SIGTERM') || process.exit()
methods.terminate = terminate

if (socket) {
  socket.on('error', () => {})
  // For a host that no sandbox would end.
  if (process.env.CORDON_PROBE_ENDS_HOST) socket.on('close', terminate)
  createInterface({ input: socket }).on('error', () => {}).on('line', async line => {
    const { id, method, params } = JSON.parse(line)
    try {
      send({ id, result: (await methods[method](params)) ?? null })
    } catch (error) {
      send({ id, error: { code: 1, message: words(error) } })
    }
  })
}
