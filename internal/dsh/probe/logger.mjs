// The host keeps what goes to ctx.logger in memory, but any exporter would write it out.
import { inspect } from 'node:util'
import { notify } from './channel.mjs'

/**
 * The host's own exporters cut nothing short. This stops only at an object that leads to the whole host.
 * @param {unknown} value
 */
function inFull(value) {
  let text = ''
  for (let depth = 2, last; text !== last && text.length < 64 << 10 && depth < 20; depth++) {
    last = text
    text = inspect(value, { depth, maxArrayLength: null, maxStringLength: null })
  }
  return text
}

/**
 * Gives each logger our exporter as it adds its first, before any plugin loads. One that was added
 * the usual way would end with its row, and miss what plugins log while they stop.
 * @param {any} cordis
 */
export function forwardLogs({ Logger, LoggerService: { prototype } }) {
  const textOf = (/** @type {any} */ message) => {
    try {
      return Logger.format({ formatters: { o: inFull, O: inFull }, maxLength: Infinity }, message)
    } catch {
      // With no exporter, as users run it, this call would not have thrown.
      return inFull(message.args)
    }
  }
  const toCordon = {
    levels: { default: 3 },
    export(/** @type {any} */ message) {
      notify('log', { level: message.type, text: `[${message.type}] ${message.name}: ${textOf(message)}` })
    },
  }
  const add = prototype.exporter
  prototype.exporter = function (/** @type {unknown[]} */ ...args) {
    this.exporters?.set('cordon', toCordon)
    return add.apply(this, args)
  }
}
