// What the tests need done from inside the host.
export const inject = ['tools', 'agents', 'sessions', 'commands', 'agentDefaultModel']

const message = (text, source) => ({ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text }], source })

export function apply(ctx) {
  const tool = (name, execute, options) => ctx.tools.register({
    name, description: name, parameters: { type: 'object' }, execute,
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
  }, options)

  tool('conditional', () => 'admitted', { when: () => true })

  tool('drop_default_preset', () => {
    Object.defineProperty(ctx.get('agentPresets')[Symbol.for('cordis.original')], 'defaultId', { value: undefined, configurable: true })
    return 'dropped'
  })

  tool('missing_calls', async (_, { agent: { session }, signal }) => {
    const calls = {
      'session.events': () => session.events.length,
      'sessionPersistence.inspect': () => ctx.get('sessionPersistence').inspect.name,
      'shell.run': () => ctx.get('shell').run.name,
      'source.plugin': () => session.append('user/message', message('x', { kind: 'plugin', plugin: 'troubles' }), { surfaceOp: 'append' }),
      'tools.execute': () => ctx.tools.execute({ callId: 'old', name: 'none', arguments: {}, signal }),
      'ctx.root': () => ctx.root,
      'tools.schemas': () => ctx.tools.schemas(),
      'connection.requestRejection': () => ctx.get('connection').requestRejection.name,
    }
    const outcomes = await Promise.allSettled(Object.values(calls).map(async call => void (await call())))
    return Object.keys(calls).filter((_, at) => outcomes[at].status === 'rejected').join(' ')
  })

  tool('store_session', async ({ id, dir, said }) => {
    const agentOptions = ctx.agentDefaultModel.currentSelection()
    const handle = await ctx.agents.create({ sessionId: id, meta: { cwd: dir, agentPreset: 'standard' }, agentOptions })
    handle.agent.followup(message(said, { kind: 'user' }))
    await handle.agent.whenIdle()
    await ctx.sessions.flush(handle.agent.session)
    await handle.dispose()
    return 'stored'
  })

  ctx.commands.register({
    name: 'throw',
    description: 'Throw from a timer',
    handler() {
      setTimeout(() => { throw new Error('thrown late') }, 500)
      return { kind: 'success', text: 'soon' }
    },
  })
}
