// The row plugin-skills: every skill in skills/.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { binaryPath } from './binary.js'

/** @import { Context } from './host.js' */

export const name = 'plugin-skills'

const FRONT_MATTER = /^---\nname: (.+)\ndescription: (.+)\n---\n+/

/** The bundle's binary is on no PATH, so the skills say where it is. */
function whereCordonIs() {
  try {
    return `\nIn this DSH, where \`cordon\` is not on PATH, run it as ${JSON.stringify(binaryPath())}.\n`
  } catch {
    return '' // The rows that need the binary report its absence.
  }
}

/** @param {Context} ctx */
export function apply(ctx) {
  const folder = join(import.meta.dirname, 'skills')
  // A profile may have no skills service, and then this row does nothing.
  ctx.inject(['skills'], ctx => {
    for (const entry of readdirSync(folder)) {
      const path = join(folder, entry)
      const page = readFileSync(join(path, 'SKILL.md'), 'utf8').replaceAll('\r\n', '\n')
      const [header = '', name, description] = FRONT_MATTER.exec(page) ?? []
      const content = page.slice(header.length) + whereCordonIs()
      ctx.effect(() => ctx.get('skills').register({ name, description, content, source: 'bundled', resourceBase: { kind: 'directory', path } }))
    }
  })
}
