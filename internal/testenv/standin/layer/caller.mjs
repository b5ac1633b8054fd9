// The host's own packages still speak the old API, so each change shows only to code outside the host.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { getCallSites } from 'node:util'

/** Loads a package of the host. */
export const hostPackage = createRequire(import.meta.url)

/** @type {string} */
export const version = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8')).version

/** @param {string} release such as 0.2.1 */
export const since = release => hostPackage('semver').gte(version, `${release}-0`)

const hostFolder = new URL('../../', import.meta.url)
const layerFolder = new URL('.', import.meta.url).href

/** Whether the nearest caller that is not this layer, Cordis's proxies or Node lies outside the host. */
export function calledFromOutside() {
  for (const { scriptName } of getCallSites(12, { sourceMap: false })) {
    const passesOn = scriptName.startsWith(layerFolder) || scriptName.endsWith('/@deepseek-ai/cordis/lib/index.js')
    if (passesOn || !scriptName.includes('/') || scriptName.startsWith('node:')) continue
    return !scriptName.startsWith(hostFolder.href) && !scriptName.startsWith(fileURLToPath(hostFolder))
  }
  return false
}

/**
 * Makes a method or a getter undefined for plugins, and returns its function.
 * @param {{prototype: any}} owner
 * @param {string} name
 * @returns {Function}
 */
export function remove({ prototype }, name) {
  const { get, value } = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(prototype, name))
  Object.defineProperty(prototype, name, {
    get() {
      if (calledFromOutside()) return undefined
      return get ? get.call(this) : value
    },
  })
  return get ?? value
}

/**
 * Gives plugins another method of the same name.
 * @param {{prototype: any}} owner
 * @param {string} name
 * @param {(old: (...args: any[]) => any, ...args: any[]) => unknown} changed
 */
export function change({ prototype }, name, changed) {
  const old = prototype[name]
  prototype[name] = function (/** @type {unknown[]} */ ...args) {
    return calledFromOutside() ? changed(old.bind(this), ...args) : old.apply(this, args)
  }
}
