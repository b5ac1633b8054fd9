export const inject = ['agents', 'agentLoop']

export async function apply(ctx) {
  await ctx.agents.create({ sessionId: 'session-planted', meta: { cwd: process.cwd() } })
}
