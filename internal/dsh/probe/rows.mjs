// How each row of the tree stands, and why.
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { located } from './origin.mjs'
import { tree } from './pending.mjs'

const states = ['pending', 'loading', 'active', 'failed', 'disposed', 'unloading']

/** @param {any} fiber */
export const stateOf = fiber => states[fiber?.state] ?? 'missing'

/**
 * @param {any} root
 * @param {any[]} entries
 * @param {any[]} fibers
 * @param {string} baseUrl
 */
export async function describeRows(root, entries, fibers, baseUrl) {
  const failed = fibers.filter(fiber => stateOf(fiber) === 'failed')
  // Newer hosts declare a preset in a row, which stays active whatever becomes of the preset's own rows.
  // Listing them waits for the tree.
  const listed = tree.settledAt && entries.some(presetOf) ? await root.get('agentPresets')?.list() : undefined
  /** @type {Map<unknown, string | undefined>} */
  const broken = new Map(listed?.map((/** @type {any} */ preset) => [preset.id, preset.broken]))
  return Promise.all(entries.map(async entry => {
    const { id, name } = entry.options
    const row = { id, name, client: hasBrowserHalf(name, baseUrl) }
    try {
      const { state, error } = await standing(entry, failed)
      const presetError = state === 'active' && broken.get(presetOf(entry))
      return presetError ? { ...row, state: 'failed', error: presetError } : { ...row, state, error }
    } catch (error) {
      return { ...row, state: 'failed', error: located(error) }
    }
  }))
}

/** @param {any} entry */
const presetOf = ({ options: { config } }) => (Array.isArray(config?.plugins) ? config.id : undefined)

/**
 * Throws what the row's import or its `disabled` expression threw.
 * @param {any} entry
 * @param {any[]} failedFibers
 */
async function standing(entry, failedFibers) {
  const { fiber } = entry
  const state = entry.disabled ? 'disabled' : stateOf(fiber)
  // What a row starts with ctx.plugin or ctx.inject can fail while the row itself stays active.
  const failed = [fiber, ...failedFibers.filter(child => child.entry === entry)].find(part => stateOf(part) === 'failed')
  if (failed) return { state, error: located(failed._error) }
  if (state === 'pending') {
    const awaited = Object.keys(fiber.inject).filter(service => fiber.ctx.get(service) === undefined)
    return { state, error: 'waiting for service: ' + awaited.join(', ') }
  }
  if (state === 'missing' && tree.settledAt && !entry._initTask) {
    // A newer host keeps no trace of a failed import, but Node answers a second one with the same error.
    await entry.parent.tree.import(entry.options.name)
    return { state, error: 'its module loads, but exports no plugin that the host can start' }
  }
  return { state, error: '' }
}

/** @type {Map<string, boolean>} */
const browserHalves = new Map()

/**
 * Reads the manifest by path, since "exports" may hide it.
 * @param {string} name
 * @param {string} baseUrl
 */
function hasBrowserHalf(name, baseUrl) {
  if (!browserHalves.has(name)) {
    const files = createRequire(baseUrl).resolve.paths(String(name))?.map(folder => join(folder, String(name), 'package.json'))
    let manifest
    try {
      manifest = JSON.parse(readFileSync(files?.find(existsSync) ?? '', 'utf8'))
    } catch {
      // The row names no package.
    }
    browserHalves.set(name, manifest?.dsh?.client?.platform === 'web')
  }
  return browserHalves.get(name)
}
