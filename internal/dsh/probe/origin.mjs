// Tells whose code is running.
import { getCallSites } from 'node:util'
import { settings } from './channel.mjs'

const ourFolder = new URL('.', import.meta.url).href
const hostFolder = settings.hostModules ?? ourFolder

/** @param {string} script */
const fileOf = script => (script.startsWith('file:') ? decodeURI(script.replace(/^file:\/\/|\?.*/g, '')) : script.replaceAll('\\', '/'))

/** @param {string} file */
const packageOf = file => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]

/**
 * Returns nothing unless code that is neither Node's, the host's nor ours is on the stack. The place is where that code made the
 * call, as file:line:column. It is empty if the host's own code made it, such as in a service that a plugin called.
 * @returns {{place: string} | undefined}
 */
export function pluginCaller() {
  let [place, owner, byHost] = ['', /** @type {string | undefined} */ (''), false]
  for (const { scriptName, lineNumber, columnNumber } of getCallSites(64, { sourceMap: false })) {
    const file = fileOf(scriptName)
    if (!file.includes('/') || file.startsWith('node:') || scriptName.startsWith(ourFolder)) continue
    if (file.includes(hostFolder)) {
      if (place) break
      // ctx.setTimeout and its like only pass the call on.
      byHost ||= !/\/cordis(-plugin-timer)?$/.test(packageOf(file) ?? '')
    } else if (byHost) {
      return { place: '' }
    } else if (packageOf(file) !== owner) {
      // Of a library and the plugin that called it, the author wants the plugin.
      [place, owner] = [`${file}:${lineNumber}:${columnNumber}`, packageOf(file)]
    }
  }
  return place ? { place } : undefined
}
