export const name = 'hello'
export const inject = ['tools']

/**
 * @param {any} ctx
 * @param {{greeting?: string}} [config]
 */
export function apply(ctx, { greeting = 'Hello' } = {}) {
  ctx.tools.register({
    name: 'hello',
    description: 'Greets someone by name.',
    parameters: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
    output: {
      schema: { type: 'string' },
      render: (/** @type {unknown} */ _input, /** @type {string} */ text) => [{ type: 'text', text }],
    },
    /** @param {{name?: string}} input */
    async execute({ name }) {
      // The host does not check arguments against the parameters.
      if (!name) throw new Error('name is required')
      return `${greeting}, ${name}!`
    },
  })
}
