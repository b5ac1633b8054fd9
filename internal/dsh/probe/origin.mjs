// Tells whose code is running.
import { unescape } from 'node:querystring'
import { getCallSites } from 'node:util'
import { settings, words } from './channel.mjs'

const ourFolder = new URL('.', import.meta.url).href
const hostFolder = settings.hostModules ?? ourFolder

/** @param {string} script */
function fileOf(script) {
  return script.startsWith('file:') ? unescape(script.replace(/^file:\/\/|\?.*/g, '')) : script.replaceAll('\\', '/')
}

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

/**
 * The words of an error, and on a line of its own the first place in its stack that is a plugin's.
 * @param {any} error
 */
export function located(error) {
  const stacks = [error?.cause?.stack, error?.stack].join('\n')
  const places = [...stacks.matchAll(/^\s+at (?:.* \()?(?:async )?([^()\n]+):(\d+:\d+)\)?$/gm)]
    .filter(([, script]) => !script.startsWith(ourFolder))
    .map(([, script, position]) => `${fileOf(script)}:${position}`)
  const place = places.find(file => file.includes('/') && !file.startsWith('node:') && !file.includes(hostFolder))
  return place ? `${words(error)}\nat ${place.replace(/^.*\/node_modules\//, '')}` : words(error)
}
