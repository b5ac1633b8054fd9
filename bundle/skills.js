// The row plugin-skills: every skill in skills/.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { binaryPath } from './binary.js'
import { registerSkills } from './host/calls.js'

/** @import { Context } from './host/context.js' */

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

/** @param {string} folder */
function readSkill(folder) {
  const page = readFileSync(join(folder, 'SKILL.md'), 'utf8').replaceAll('\r\n', '\n')
  const [header = '', name, description] = FRONT_MATTER.exec(page) ?? []
  return { name, description, content: page.slice(header.length) + whereCordonIs(), folder }
}

/** @param {Context} ctx */
export function apply(ctx) {
  const skills = join(import.meta.dirname, 'skills')
  registerSkills(ctx, () => readdirSync(skills).map(entry => readSkill(join(skills, entry))))
}
