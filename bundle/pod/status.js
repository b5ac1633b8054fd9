// The answer to GET /isolation-pod/status. It is open to anyone, so it holds no path, title or error text.
import { version } from '../binary.js'

/**
 * @param {import('../sidecar.js').Sidecar} sidecar
 * @param {import('./pods.js').Pods} pods
 */
export async function statusOf(sidecar, pods) {
  const taskCount = await pods.call('count').catch(() => null)
  const { state, restarts } = sidecar.diagnostics()
  const coreStatus = state !== 'running' ? state : taskCount === null ? 'error' : 'ready'
  return { ok: coreStatus === 'ready', pluginVersion: version, coreStatus, taskCount, diagnostics: { restarts } }
}
