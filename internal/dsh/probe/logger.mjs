// The host keeps what goes to ctx.logger in memory, but any exporter would write it out.
import { format } from 'node:util'
import { notify } from './channel.mjs'

const toCordon = {
  levels: { default: 3 },
  export: (/** @type {any} */ { type, name, args }) => notify('log', { level: type, text: `[${type}] ${name}: ${format(...args)}` }),
}

/**
 * Gives each logger our exporter as it adds its first, before any plugin loads. One that was added
 * the usual way would end with its row, and miss what plugins log while they stop.
 * @param {any} cordis
 */
export function forwardLogs({ LoggerService: { prototype } }) {
  const add = prototype.exporter
  prototype.exporter = function (/** @type {unknown[]} */ ...args) {
    this.exporters?.set('cordon', toCordon)
    return add.apply(this, args)
  }
}
