export const name = 'cordon-workspace'

/** @typedef {{ workspaceRegistry: { create(path: string): Promise<unknown> } }} Services */

/**
 * The service is asked for here, not in `inject`, so that a host without it still starts.
 * @param {{ inject(names: string[], use: (ctx: Services) => Promise<void>): void }} ctx
 */
export function apply(ctx) {
  ctx.inject(['workspaceRegistry'], async ({ workspaceRegistry }) => {
    await workspaceRegistry.create(process.cwd())
  })
}
