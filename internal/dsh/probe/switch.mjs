// Switches rows off and on in the running host, with the loader's calls that an edit of the user's patch leads to.
import { words } from './channel.mjs'

/** What each row that is switched off had under `disabled`, which may be an expression. */
const before = new WeakMap()

/**
 * @param {any} loader
 * @param {any[]} entries
 * @param {boolean} on
 */
export async function switchRows(loader, entries, on) {
  const outcomes = await Promise.allSettled(entries.map(async entry => {
    if (!on) before.set(entry, entry.options.disabled)
    await entry.update({ disabled: on ? before.get(entry) ?? null : true })
  }))
  const errors = outcomes.flatMap(outcome => (outcome.status === 'rejected' ? [words(outcome.reason)] : []))
  if (errors.length) throw new Error(errors.join('\n'))
  // How each row stands is asked next.
  await Promise.resolve(loader.await()).catch(() => {})
}
