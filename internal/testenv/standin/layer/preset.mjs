// The row that declares an agent preset. The stand-in only lists such a preset, as broken if a row of it can't be imported.

/** @type {Map<string, {id: string, broken?: string}>} */
const declared = new Map()

/** @param {any} Presets */
export function reshapePresets(Presets) {
  const { list } = Presets.prototype
  Presets.prototype.list = async function () {
    return [...(await list.call(this)), ...declared.values()]
  }
}

export const name = 'agent-preset'
export const inject = ['agentPresets']

/**
 * @param {any} ctx
 * @param {{id: string, plugins: {id: string, name: string}[]}} config
 */
export async function apply(ctx, { id, plugins }) {
  declared.set(id, { id })
  ctx.effect(() => () => declared.delete(id))
  for (const row of plugins) {
    try {
      await ctx.fiber.entry.parent.tree.import(row.name)
    } catch (error) {
      declared.set(id, { id, broken: `${row.id} (${row.name}): ${error}` })
    }
  }
}
