// Wine has no junctions, and DSH and pnpm stop if they can't make one. So here they are told that they did.
const fs = require('node:fs')

/**
 * A plugin that pnpm links into a profile is copied there. Nothing reads through any other link.
 * @param {string} target
 * @param {string} link
 */
function symlinkSync(target, link) {
  if (/\\profiles\\[^\\]+\\node_modules\\/.test(link)) copy(target, link)
}

/**
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  if (!fs.statSync(from).isDirectory()) return fs.copyFileSync(from, to)
  fs.mkdirSync(to, { recursive: true })
  for (const name of fs.readdirSync(from)) copy(`${from}\\${name}`, `${to}\\${name}`)
}

Object.assign(fs, { symlinkSync })
Object.assign(fs.promises, { symlink: async (/** @type {string} */ target, /** @type {string} */ link) => symlinkSync(target, link) })
require('node:module').syncBuiltinESMExports()
