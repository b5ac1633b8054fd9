// An input for a folder of the machine that DSH runs on.
import * as React from 'react'
import { bound, Button, failureNote, Field, h, row, stack } from './controls.js'
import { plainName } from './format.js'
import { directories, t } from './host.js'
import { useAction } from './state.js'

/** @import { DirectoryListing } from './host.js' */

/** @param {{label: string, help: string, name: string, value: string, set(path: string): void, required?: boolean}} props */
export function PathField({ value, set, ...field }) {
  const [listing, setListing] = React.useState(/** @type {DirectoryListing | null} */ (null))
  const action = useAction()
  const host = directories()
  const input = h(Field, { ...field, ...bound(value, set), autoComplete: 'off' })
  if (!host) return input

  /** @param {DirectoryListing} next */
  const enter = next => {
    setListing(next)
    set(next.path)
  }
  const choose = () =>
    action.run(async () => {
      if (listing) return setListing(null)
      const found = await Promise.resolve().then(() => host.listDirectory(value || undefined)).catch(() => host.listDirectory()).catch(() => null)
      if (found) return setListing(found)
      set((await host.pickDirectory()) ?? value)
    })
  // Keyed by position, so that the focus stays in the list when its content changes.
  const folder = (/** @type {{name: string, path: string}} */ { name, path }, /** @type {number} */ index) =>
    h(Button, { key: index, kind: 'quiet', onClick: () => action.run(async () => enter(await host.listDirectory(path))) }, plainName(name))
  return stack(
    h('div', { className: 'pod-path' }, input, h(Button, { onClick: choose, 'aria-expanded': Boolean(listing) }, t(listing ? 'path.done' : 'path.choose'))),
    listing && h('div', { className: 'pod-card pod-picker', role: 'group', 'aria-label': t('path.choose') },
      h('nav', { className: 'pod-crumbs', 'aria-label': t('files.path') }, listing.crumbs.map(folder)),
      row(listing.entries.filter(entry => !entry.hidden).map(folder))),
    failureNote(action.failure),
  )
}
