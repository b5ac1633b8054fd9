// Finding the files that the host's modules import is a fifth of a boot, and a host in the cache
// gives the same answers every time. They are recorded once, with no plugin.
import { readFileSync, writeFileSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { pathToFileURL } from 'node:url'

/**
 * @typedef {object} Resolutions
 * @property {Record<string, string>} rows the file of each package that a row named
 * @property {Record<string, Record<string, {url: string, format?: string}>>} imports by importer, then by specifier
 */

/**
 * A package can give `require` another file than `import`.
 * @param {import('node:module').ResolveHookContext} context
 */
const importer = ({ conditions, parentURL }) => `${[...conditions].includes('import') ? 'import' : 'require'} ${parentURL}`

/**
 * Notes each import that leads into the host, and writes them down at the exit.
 * @param {string} file
 * @param {string} hostModules
 */
export function record(file, hostModules) {
  const host = pathToFileURL(hostModules).href + '/'
  /** @type {Resolutions} */
  const seen = { rows: {}, imports: {} }
  registerHooks({
    resolve(specifier, context, next) {
      const found = next(specifier, context)
      if (!found.url.startsWith(host)) return found
      if (context.parentURL?.startsWith(host)) {
        (seen.imports[importer(context)] ??= {})[specifier] = { url: found.url, format: found.format ?? undefined }
      } else if (importer(context).startsWith('import')) {
        seen.rows[specifier] = found.url
      }
      return found
    },
  })
  process.once('exit', () => writeFileSync(file, JSON.stringify(seen)))
}

/**
 * Answers from the record while work runs. No hook is left by the time that a plugin loads.
 * @param {string} file
 * @param {(rows: Resolutions['rows']) => Promise<unknown>} work
 */
export async function replay(file, work) {
  /** @type {Resolutions} */
  let known
  try {
    known = JSON.parse(readFileSync(file, 'utf8'))
  } catch {
    return work({}) // the recording boot did not end well
  }
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      const found = known.imports[importer(context)]?.[specifier]
      return found?.url ? { ...found, importAttributes: context.importAttributes, shortCircuit: true } : next(specifier, context)
    },
  })
  return work(known.rows).finally(() => hooks.deregister())
}
