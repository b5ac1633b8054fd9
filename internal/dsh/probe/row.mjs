// The probe's row in the plugin tree. It reports what is there; Cordon judges it.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { methods, notify, words } from './channel.mjs'
import { tree } from './pending.mjs'
import { serveAgents } from './agents.mjs'

export const name = 'cordon-probe'

const states = ['pending', 'loading', 'active', 'failed', 'disposed', 'unloading']

/** @param {any} ctx */
export function apply(ctx) {
  const root = ctx.root
  const loader = ctx.get('loader')
  const agents = serveAgents(ctx)

  const fibers = () => [...root.registry.values()].flatMap(runtime => [...runtime.fibers])
  const entries = () => [...loader.entries()].filter(entry => entry.options.name !== import.meta.url)
  tree.loading = () => fibers().some(fiber => fiber.inertia)

  methods.rows = () => {
    const failed = fibers().filter(fiber => fiber.state === 3)
    return entries().map(entry => describeRow(entry, failed, ctx.baseUrl))
  }
  methods.inventory = async ({ session }) => {
    const agent = session ? agents.live(session) : undefined
    const skills = (agent && root.get('agentPresets')?.serviceFor?.(agent, 'skills')) ?? root.get('skills')
    const tools = root.get('tools')
    const listed = await skills?.list({ cwd: process.cwd(), scope: agent })
    const services = Reflect.ownKeys(root.reflect.store).map(key => root.reflect.store[key]).filter(({ fiber }) => fiber.state === 2)
    return {
      rows: methods.rows({}),
      tools: [...new Map([...tools?.schemas() ?? [], ...tools?.schemas(agent) ?? []].map(tool => [tool.name, tool])).values()],
      services: [...new Set(services.map(service => service.name))].sort(),
      skills: listed?.map((/** @type {any} */ skill) => skill.name).sort() ?? [],
      model: root.get('agentDefaultModel')?.currentSelection(),
      providers: root.get('llm')?.listProviders?.().map((/** @type {any} */ provider) => provider.id) ?? [],
    }
  }
  methods.touchStores = () => touchStores(root)

  // The launcher's top-level await ends only after the tree is loaded and checked. It can't be
  // awaited here: this row is part of that tree.
  import(pathToFileURL(realpathSync(process.argv[1])).href).then(async () => {
    await loader.await()
    tree.settledAt = performance.now()
    // The host cuts a stuck disposer off in silence and exits 0. Only this shows whose it was.
    const running = entries().filter(entry => entry.fiber && !entry.subgroup && !entry.subtree).map(entry => [entry.options.id, entry.fiber])
    process.once('exit', () => notify('exit', { stuck: running.filter(([, fiber]) => fiber.inertia).map(([id]) => id) }))
    notify('settled', { port: root.get('webServer')?.port ?? 0 })
  }).catch(() => {})
}

/**
 * @param {any} entry
 * @param {any[]} failedFibers
 * @param {string} baseUrl
 */
function describeRow(entry, failedFibers, baseUrl) {
  const { id, name } = entry.options
  const fiber = entry.fiber
  const row = { id, name, state: entry.disabled ? 'disabled' : states[fiber?.state] ?? 'missing', client: hasBrowserHalf(name, baseUrl), error: '' }
  // What a row starts with ctx.plugin or ctx.inject can fail while the row itself stays active.
  const failed = [fiber, ...failedFibers.filter(child => child.entry === entry)].find(part => part?.state === 3)
  if (failed) {
    row.error = words(failed._error)
  } else if (row.state === 'pending') {
    row.error = 'waiting for service: ' + Object.keys(fiber.inject).filter(service => fiber.ctx.get(service) === undefined).join(', ')
  }
  return row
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

const onePixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/**
 * Makes the host write each store that it keeps for plugins, so that the control run learns where
 * they lie. A store that this host lacks is passed over.
 * @param {any} root
 */
async function touchStores(root) {
  const writes = [
    () => root.get('credentials').set('CORDON_CONTROL', 'control'),
    () => root.get('agentDefaultModel').saveSelection({ ...root.get('agentDefaultModel').currentSelection(), model: 'control' }),
    () => root.get('attachments').saveImage({ data: Buffer.from(onePixel, 'base64'), mediaType: 'image/png' }),
  ]
  await Promise.allSettled(writes.map(async write => write()))
}
