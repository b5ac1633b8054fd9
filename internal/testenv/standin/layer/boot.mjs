// A boot that leaves out what is broken, and says so on stderr.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { hostPackage, since, version } from './caller.mjs'

const required = ['include', 'agent-loop', 'webserver', 'web-runtime', 'modules', 'connection', 'headless-runner']

/** @type {(error: any) => string} */
const withStack = error => (error instanceof Error ? `${error.stack}${error.cause ? `\n${withStack(error.cause)}` : ''}` : String(error))

/**
 * @param {any} entry
 * @returns {Promise<{failure: string} | {missing: string} | undefined>}
 */
async function inactivity(entry) {
  const { fiber } = entry
  if (entry.disabled || fiber?.state === 2) return undefined
  if (fiber?.state === 0) return { missing: Object.keys(fiber.inject).filter(name => fiber.ctx.get(name) === undefined).join(', ') }
  try {
    if (fiber) await fiber.await()
    else if (since('0.2.2')) await entry.parent.tree.import(entry.options.name)
  } catch (error) {
    return { failure: (fiber ? '' : 'failed to import: ') + withStack(error) }
  }
  return { failure: fiber ? `fiber state ${fiber.state}` : 'failed to import' }
}

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`

/**
 * Warns of inactive rows, and ends the host only if it needs one of them.
 * @param {any} ctx
 */
export async function audit(ctx) {
  /** @type {{id: string, name: string, failure?: string, missing?: string}[]} */
  const rows = []
  for (const entry of ctx.loader.entries()) {
    const found = await inactivity(entry)
    if (found) rows.push({ id: entry.options.id, name: entry.options.name, ...found })
  }
  const fatal = rows.filter(({ id }) => required.includes(id)).length
  if (rows.length > 0 && !fatal) {
    const waiting = (/** @type {string} */ missing) => `pending (waiting for service${missing.includes(',') ? 's' : ''}: ${missing})`
    const lines = rows.map(({ id, name, failure, missing = '' }) => `${id} (${name}): ${failure ?? waiting(missing)}\n`)
    process.stderr.write(`dsh: warning: ${counted(rows.length, 'entry', 'entries')} did not activate\n${lines.join('')}`)
  }
  if (!fatal) return
  const label = (/** @type {string} */ id) => (required.includes(id) ? `${id} (required)` : id)
  const failed = rows.filter(row => row.failure)
  const pending = rows.filter(row => !row.failure)
  const lines = [`dsh: startup failed: ${counted(fatal, 'required plugin', 'required plugins')} did not activate`]
  if (failed.length > 0) lines.push('', `Failed plugins (${failed.length}):`)
  for (const { id, name, failure } of failed) lines.push(`  ${label(id)}`, `Package: ${name}\n${failure}`.replace(/^/gm, '    '))
  const width = Math.max(6, ...pending.map(({ id }) => label(id).length)) + 2
  if (pending.length > 0) lines.push('', `Plugins waiting for services (${pending.length}):`, `  ${'Plugin'.padEnd(width)}Missing services`)
  for (const { id, missing } of pending) lines.push(`  ${label(id).padEnd(width)}${missing}`)
  await ctx.fiber.dispose()
  process.stderr.write(lines.join('\n') + '\n')
  process.exit(1)
}

/** @param {() => Promise<unknown>} release */
export function failLoudly(release) {
  let exiting = false
  process.on('uncaughtException', async error => {
    if (exiting) return
    exiting = true
    process.stderr.write(`dsh: fatal uncaught exception: ${inspect(error, { depth: 4 })}\n`)
    await Promise.race([release().catch(() => {}), new Promise(resolve => setTimeout(resolve, 2000))])
    process.exit(1)
  })
}

/**
 * Why the package in a folder may not run on this version, if so.
 * @param {string} dir
 */
function incompatibility(dir) {
  const file = join(dir, 'package.json')
  if (!existsSync(file)) return undefined
  const manifest = JSON.parse(readFileSync(file, 'utf8'))
  if (manifest.version === version && manifest.name.startsWith('@deepseek-ai/')) return undefined
  const peers = Object.entries(manifest.peerDependencies ?? {}).filter(([name]) => /^@deepseek-ai\/dsh(-|$)/.test(name))
  const ranges = since('0.2.1') && manifest.engines?.dsh !== undefined ? [['engines.dsh', manifest.engines.dsh]] : peers
  const unmet = ranges.filter(([, range]) => !hostPackage('semver').satisfies(version, range, { includePrerelease: true }))
  if (unmet.length === 0) return undefined
  const requirements = JSON.stringify(Object.fromEntries(unmet))
  return `Plugin ${manifest.name}@${manifest.version} is incompatible with dsh ${version}: requirements ${requirements}.`
}

/**
 * Throws if a bundle declares no patch, or one that can't be read.
 * @param {string} dir
 * @returns {object[]}
 */
export function readPatchesOf(dir) {
  const { name, dsh } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
  if (!dsh?.bundle?.patch) throw new Error(`dsh: profile bundle ${JSON.stringify(name)} declares no dsh.bundle in its package.json`)
  return [dsh.bundle.patch].flat().flatMap(file => hostPackage('@deepseek-ai/dsh-app-boot').loadOverlayPatches('dsh', join(dir, file)))
}

/**
 * A bundle's layer, or none if the bundle is unfit.
 * @param {string} packageName
 * @param {() => string} locate
 */
export function layerOf(packageName, locate) {
  try {
    const packageDir = locate()
    const unfit = incompatibility(packageDir)
    if (unfit) throw new Error(unfit)
    return [{ packageName, packageDir, patches: readPatchesOf(packageDir) }]
  } catch (error) {
    process.stderr.write(`dsh: skipping profile bundle ${JSON.stringify(packageName)}: ${error}\n`)
    return []
  }
}

/**
 * Patches that switch off the rows of incompatible packages.
 * @param {Map<string, any>} rows
 * @param {string} profileDir
 */
export function denials(rows, profileDir) {
  return [...rows.values()].flatMap(({ id, name, disabled }) => {
    const unfit = disabled !== true && incompatibility(join(profileDir, 'node_modules', String(name).match(/^(@[^/]+\/)?[^/]*/)?.[0] ?? ''))
    if (!unfit) return []
    process.stderr.write(`dsh: disabling profile plugin row ${JSON.stringify(id)}: ${unfit}\n`)
    return [{ id, disabled: true }]
  })
}

/**
 * Starts an operation of `dsh plugin`, whose log stays. The result tells, after pnpm has run, whether it was undone.
 * @param {string} dir
 */
export function beginOperation(dir) {
  const logs = join(dir, '.plugin-manager', 'logs')
  mkdirSync(logs, { recursive: true, mode: 0o700 })
  writeFileSync(join(mkdtempSync(join(logs, 'operation-')), 'pnpm.log'), '', { mode: 0o600 })
  const read = (/** @type {string} */ name) => (existsSync(join(dir, name)) ? readFileSync(join(dir, name), 'utf8') : '')
  const [manifest, lock] = [read('package.json'), read('pnpm-lock.yaml')]
  return () => {
    const before = JSON.parse(manifest).dependencies ?? {}
    const changed = Object.entries(JSON.parse(read('package.json')).dependencies ?? {}).filter(([name, spec]) => before[name] !== spec)
    const unfit = changed.flatMap(([name]) => incompatibility(join(dir, 'node_modules', name)) ?? [])
    if (unfit.length === 0) return false
    writeFileSync(join(dir, 'package.json'), manifest)
    if (lock) writeFileSync(join(dir, 'pnpm-lock.yaml'), lock)
    else rmSync(join(dir, 'pnpm-lock.yaml'), { force: true })
    spawnSync('pnpm', ['install', lock ? '--frozen-lockfile' : '--config.lockfile=false'], { cwd: dir })
    process.stderr.write(`\ndsh: installation rejected: ${unfit.join('\n')}\n`)
    return true
  }
}
