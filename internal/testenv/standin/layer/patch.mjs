// The tool apply_patch. An update is one hunk, found by its exact text.
import { rm } from 'node:fs/promises'
import { directoryOf } from './directory.mjs'

/**
 * @param {any} ctx
 * @param {any} sandbox the file tools' own
 */
export function registerApplyPatch(ctx, sandbox) {
  /** @type {(args: {input: string}, exec: any) => Promise<string>} */
  async function execute(args, exec) {
    const body = /\*\*\* Begin Patch\r?\n([^]*)\*\*\* End Patch/.exec(args.input)?.[1]
    if (body === undefined) throw new Error('Invalid patch at line 1')
    const policy = await sandbox.resolvePolicy('apply_patch', args, exec)
    const at = (/** @type {string} */ path) => ctx.fs.resolve(path, { cwd: directoryOf(exec.agent?.session) })
    const write = async (/** @type {string} */ path, /** @type {string} */ text) =>
      ctx.fs.writeText(await at(path), text, undefined, exec.signal, policy)
    const done = []
    for (const section of body.split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m)) {
      const [, verb, path] = /^\*\*\* (\w+) File: (.*)/.exec(section) ?? []
      const destination = /^\*\*\* Move to: (.*)/m.exec(section)?.[1]
      const side = (/** @type {RegExp} */ lines) => [...section.matchAll(lines)].map(([, line]) => `${line}\n`).join('')
      const [before, after] = [side(/^[ -](.*)/gm), side(/^[ +](.*)/gm)]
      const old = verb === 'Add' ? '' : await ctx.fs.readText(await at(path))
      if (!old.includes(before)) throw new Error(`The hunk does not match ${path}`)
      // Also before a deletion, so that the sandbox is asked.
      await write(destination ?? path, old.replace(before, () => after))
      if (destination) await write(path, old)
      if (destination || verb === 'Delete') await rm(ctx.fs.processPath(await at(path)))
      done.push(`${verb} ${destination ?? path}`)
    }
    return `Applied the patch: ${done.join(', ')}`
  }

  ctx.tools.register({
    name: 'apply_patch',
    description: 'Change several files with one patch.',
    parameters: { type: 'object', properties: { input: { type: 'string' } }, required: ['input'] },
    output: { schema: { type: 'string' }, render: (/** @type {unknown} */ _, /** @type {string} */ text) => [{ type: 'text', text }] },
    execute,
  })
}
