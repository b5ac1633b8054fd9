window.__ModuleLoader__.load({
  id: 'dsh-fixture-session',
  factory: () => ({
    inject: ['slots'],
    apply(ctx) {
      const name = 'conversation.input.dock'
      ctx.slots.inject(name, () => ctx.slots.register({ name, id: 'fixture' }, ({ sessionId }) => {
        console.log('showing', sessionId)
        return null
      }))
    },
  }),
})
