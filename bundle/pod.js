// The row isolation-pod: runs tasks in confined sessions, and serves the Pods panel.
import { withWebServer } from './host/web.js'
import { actionsOf } from './pod/actions.js'
import { confineSessions } from './pod/confine.js'
import { Pods } from './pod/pods.js'
import { statusOf } from './pod/status.js'
import { Turns } from './pod/turns.js'
import { serveRoutes } from './routes.js'
import { useSidecar } from './sidecar.js'

/** @import { Context } from './host/context.js' */

export const name = 'isolation-pod'
export const inject = ['tools', 'agents']

/**
 * @param {Context} root
 * @param {object} [config] the settings that those saved in the panel override
 */
export function apply(root, config) {
  // A profile without a web UI has no pods.
  withWebServer(root, ctx => {
    const sidecar = useSidecar(ctx)
    const pods = new Pods(ctx, sidecar, config ?? {})
    const turns = new Turns(ctx, pods)
    ctx.effect(() => sidecar.onStart(() => turns.catchUp()))
    confineSessions(ctx, pods, turns)
    serveRoutes(ctx, name, actionsOf(ctx, sidecar, pods, turns), {
      status: () => statusOf(sidecar, pods),
      whileDown: ['diagnostics', 'restart', 'cancel'],
    })
  })
}
