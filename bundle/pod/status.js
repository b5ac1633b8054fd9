// The answer to GET /isolation-pod/status. It is open to anyone, so it holds no path, title or error text.
import { version } from '../binary.js'

/** @param {import('../sidecar.js').Sidecar} sidecar */
export async function statusOf(sidecar) {
  const taskCount = await sidecar.call('pod.count').catch(() => null)
  const { state, restarts } = sidecar.diagnostics()
  const coreStatus = state !== 'running' ? state : taskCount === null ? 'error' : 'ready'
  return { ok: coreStatus === 'ready', pluginVersion: version, coreStatus, taskCount, diagnostics: { restarts } }
}
