// The probe's row in the plugin tree. It reports what is there; Cordon judges it.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { methods, notify, words } from './channel.mjs'
import { tree } from './pending.mjs'
import { asInAStep, serveAgents } from './agents.mjs'
import { describeRows, stateOf } from './rows.mjs'
import { switchRows } from './switch.mjs'

export const name = 'cordon-probe'

/** @param {unknown} error */
const confess = error => notify('fault', { text: words(error) })

/** @param {any} ctx */
export function apply(ctx) {
  try {
    serve(ctx)
  } catch (error) {
    confess(error)
  }
}

/** @param {any} ctx */
function serve(ctx) {
  // Where the symbol exists, reading `root` throws.
  const root = ctx[Symbol.for('cordis.root')] ?? ctx.root
  const loader = ctx.get('loader')
  const agents = serveAgents(ctx, root)

  const fibers = () => [...root.registry.values()].flatMap(runtime => [...runtime.fibers])
  const entries = () => [...loader.entries()].filter(entry => entry.options.name !== import.meta.url)
  tree.loading = () => fibers().some(fiber => fiber.inertia)
  Object.assign(tree, { service: (/** @type {string} */ name) => root.get(name) })

  // Cordon switches off the row that reads a headless task. On newer hosts the sandbox waits for its service.
  const sandboxWaits = entries().some(({ options }) => options.id === 'sandbox-policy' && options.inject?.includes?.('headlessStartup'))
  if (sandboxWaits && entries().some(({ options }) => options.id === 'headless-startup' && options.disabled === true)) {
    ctx.provide('headlessStartup', { additionalWritableRoots: [] })
  }

  methods.rows = () => describeRows(root, entries(), fibers(), ctx.baseUrl)
  methods.inventory = async ({ session }) => {
    const agent = session ? agents.live(session) : undefined
    const skills = (agent && root.get('agentPresets')?.serviceFor?.(agent, 'skills')) ?? root.get('skills')
    const listed = await skills?.list({ cwd: process.cwd(), scope: agent })
    return {
      rows: await methods.rows({}),
      tools: await asInAStep(root, agent, toolSet => toolsOf(root.get('tools'), agent, toolSet)),
      services: activeServices(root),
      skills: listed?.map((/** @type {any} */ skill) => skill.name).sort() ?? [],
      model: root.get('agentDefaultModel')?.currentSelection(),
      settings: settingsOf(root),
      providers: root.get('llm')?.listProviders?.().map((/** @type {any} */ provider) => provider.id) ?? [],
    }
  }
  methods.answer = async ({ question }) => (await import(question)).default
  methods.touchStores = () => touchStores(root)

  /** @type {Map<any, string>} each row's fiber, also one that the row has let go of by the time that it is disposed */
  const running = new Map()
  const noteFibers = () => {
    for (const entry of entries()) if (entry.fiber && !entry.subgroup && !entry.subtree) running.set(entry.fiber, entry.options.id)
  }
  methods.switch = ({ rows, on }) => switchRows(loader, entries().filter(entry => rows.includes(entry.options.id)), on).finally(noteFibers)

  // The launcher's top-level await ends only after the tree is loaded and checked. It can't be
  // awaited here: this row is part of that tree.
  const launched = import(pathToFileURL(realpathSync(process.argv[1])).href)
  const imported = watchSettingsImport(ctx.baseUrl)
  const settle = async () => {
    // A tree that fails is the host's to report.
    if (await Promise.resolve(loader.await()).then(() => false, () => true)) return
    if (savesInPatch(root)) await imported()
    tree.settledAt = performance.now()
    // The host cuts a stuck disposer off in silence and exits 0. Only this shows whose it was.
    noteFibers()
    process.once('exit', () => notify('exit', { stuck: [...running].filter(([fiber]) => fiber.inertia).map(([, id]) => id) }))
    notify('settled', { port: root.get('webServer')?.port ?? 0 })
  }
  launched.then(settle, () => {}).catch(confess)
}

/** @param {any} root */
const savesInPatch = root => root.get('settings')?.documentPath?.endsWith('cordis.patch.yml')

/** @param {any} root */
function settingsOf(root) {
  try {
    return root.get('settings').describe().map((/** @type {any} */ section) => section.ns)
  } catch {
    return []
  }
}

/**
 * Newer hosts move settings.yaml into the user's patch after the tree has settled. This returns a wait for that.
 * @param {string} profile the URL of its folder
 */
function watchSettingsImport(profile) {
  if (!URL.canParse(profile) || !existsSync(new URL('../../settings.yaml', profile))) return async () => {}
  const file = new URL('cordis.patch.yml', profile)
  const patch = () => existsSync(file) && readFileSync(file, 'utf8')
  let last = patch()
  return async () => {
    // It writes section by section, and nothing for one that it refuses.
    for (let calm = 80; calm > 0; calm--) {
      await sleep(25)
      if (last !== (last = patch())) calm = 5
    }
  }
}

/**
 * The global tools, and those of an agent.
 * @param {any} tools
 * @param {unknown} agent
 * @param {unknown} toolSet
 */
function toolsOf(tools, agent, toolSet) {
  /** @type {(scope?: unknown) => {name: string, description: string, parameters: object}[]} */
  const list = scope => tools?.schemas?.(scope, toolSet) ?? tools?.getAll(scope) ?? []
  const byName = new Map([...list(), ...list(agent)].map(({ name, description, parameters }) => [name, { name, description, parameters }]))
  return [...byName.values()]
}

/** @param {any} root */
function activeServices({ reflect: { store } }) {
  const active = Reflect.ownKeys(store).map(key => store[key]).filter(({ fiber, ctx }) => stateOf(fiber ?? ctx.fiber) === 'active')
  return [...new Set(active.map(service => service.name))].sort()
}

const onePixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/**
 * Makes the host write each store that it keeps for plugins, so that the control run learns where
 * they lie. A store that this host lacks is passed over.
 * @param {any} root
 */
async function touchStores(root) {
  const defaults = root.get('agentDefaultModel')
  // Newer hosts save settings in the user's patch, which must not pass for a file that anyone may change.
  const writes = [
    () => root.get('credentials').set('CORDON_CONTROL', 'control'),
    () => savesInPatch(root) || defaults.saveSelection({ ...defaults.currentSelection(), model: 'control' }),
    () => root.get('attachments').saveImage({ data: Buffer.from(onePixel, 'base64'), mediaType: 'image/png' }),
  ]
  await Promise.allSettled(writes.map(async write => write()))
}
