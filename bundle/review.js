// The row worktree-panel: the routes behind the Worktrees panel. Only a person's page gets through to them.
import { dropWorkspace } from './host/sidebar.js'
import { withWebServer } from './host/web.js'
import { serveRoutes } from './routes.js'
import { guardRow } from './settings.js'
import { useSidecar } from './sidecar.js'

/** @import { Context } from './host/context.js' */

export const name = 'worktree-panel'

const READS = ['repositories', 'worktrees', 'worktree', 'change', 'diff', 'checkpoints', 'checkpoint', 'checkpointDiff', 'denials']

/** @param {Context} root */
export function apply(root) {
  withWebServer(root, ctx => {
    const sidecar = useSidecar(ctx)
    /** @type {(action: string, params: object, signal?: AbortSignal) => Promise<any>} */
    const ask = (action, params, signal) => sidecar.call(`review.${action}`, { ...params, settings: guardRow.settings }, { signal })
    /** @param {{removed: boolean, path: string} | undefined} removal */
    const unlist = async removal => removal?.removed && dropWorkspace(ctx, removal.path)

    // A read ends when its page is closed. A change runs to its end.
    /** @type {import('./routes.js').Actions} */
    const actions = {
      restore: params => ask('restore', params),
      async merge(params) {
        const merged = await ask('merge', params)
        await unlist(merged.removal)
        return merged
      },
      async discard(params) {
        const removal = await ask('discard', params)
        await unlist(removal)
        return removal
      },
    }
    for (const action of READS) actions[action] = (params, gone) => ask(action, params, gone)
    serveRoutes(ctx, name, actions)
  })
}
