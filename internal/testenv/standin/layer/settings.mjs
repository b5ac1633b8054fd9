// Settings live in the profile's patch, and settings.yaml is imported into it once the tree has settled.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { hostPackage } from './caller.mjs'

const yaml = hostPackage('yaml')
const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: String }]

/** The rows of sections that have another name. Every other section reaches its row as config. */
const rowOf = /** @type {Record<string, string>} */ ({ 'ui-onboarding': 'ui-settings-general', shell: 'bash-sandbox' })

let written = ''

/**
 * Whether a patch file is as settings left it. The real host applies such a change without restarting a row.
 * @param {string} file
 */
export const savedBySettings = file => written !== '' && existsSync(file) && readFileSync(file, 'utf8') === written

/** @param {any} Provider */
export function reshapeSettings(Provider) {
  const patchOf = (/** @type {any} */ provider) => fileURLToPath(new URL('cordis.patch.yml', provider.ctx.baseUrl))
  const read = (/** @type {string} */ file) => yaml.parseDocument(existsSync(file) ? readFileSync(file, 'utf8') : '[]', { customTags })
  Object.defineProperty(Provider.prototype, 'documentPath', {
    get() {
      return patchOf(this)
    },
  })
  Provider.prototype.refresh = async () => {}

  Provider.prototype.load = async function () {
    this.ctx.get('loader').await().then(() => importOldFile(this)).catch((/** @type {Error} */ error) => this.ctx.logger.error(error))
    const entries = read(patchOf(this)).toJS() ?? []
    const configOf = (/** @type {string} */ row) => entries.findLast((/** @type {any} */ entry) => entry.id === row)?.config ?? {}
    return { 'ui-onboarding': configOf(rowOf['ui-onboarding']) }
  }

  Provider.prototype.persistSection = async function (/** @type {string} */ section, /** @type {object} */ values) {
    const id = rowOf[section] ?? section
    const row = [...this.ctx.get('loader').entries()].find(entry => entry.options.id === id)
    if (!row) throw new Error(`No configurable plugin entry "${id}"`)
    const document = read(patchOf(this))
    document.contents ??= document.createNode([])
    document.contents.flow = false
    document.add(document.createNode({ id, config: { ...row.options.config, ...values } }))
    writeFileSync(patchOf(this), (written = String(document)))
  }
}

/** @param {any} provider */
async function importOldFile(provider) {
  const file = provider.spec.filename
  if (!existsSync(file)) return
  renameSync(file, `${file}.imported`)
  for (const [section, values] of Object.entries(yaml.parse(readFileSync(`${file}.imported`, 'utf8')) ?? {})) {
    try {
      await provider.update(section, values)
    } catch (error) {
      provider.ctx.logger.warn('settings: section %s of %s was not imported: %s', section, `${file}.imported`, error)
    }
  }
}
