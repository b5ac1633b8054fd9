// A sample that loses one tool when it is switched off and on again, and has another that can't render.
export const inject = ['tools']

let starts = 0

/** @param {any} ctx */
export function apply(ctx) {
  const render = () => {
    throw new Error('on purpose')
  }
  for (const name of starts++ ? ['sample_kept'] : ['sample_kept', 'sample_lost']) {
    const output = { schema: { type: 'string' }, render }
    ctx.tools.register({ name, description: 'A sample.', parameters: { type: 'object' }, output, execute: async () => '' })
  }
}
