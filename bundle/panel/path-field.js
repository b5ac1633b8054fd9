// An input for a folder of the machine that DSH runs on.
import * as React from 'react'
import { bound, Button, failureNote, Field, h, row } from './controls.js'
import { plainName } from './format.js'
import { directories, t } from './host.js'
import { useAction } from './state.js'

/** @import { DirectoryListing } from './host.js' */

/** @param {{label: string, help: string, name: string, value: string, set(path: string): void, required?: boolean}} props */
export function PathField({ value, set, ...field }) {
  const [listing, setListing] = React.useState(/** @type {DirectoryListing | null} */ (null))
  const action = useAction()
  const host = directories()
  const frame = React.useRef(/** @type {HTMLElement | null} */ (null))
  const typed = React.useRef(value)
  React.useEffect(() => {
    if (!listing) return
    // A folder without subfolders has taken away the button that had the focus.
    if (!frame.current?.contains(document.activeElement)) frame.current?.querySelector('nav')?.focus()
  }, [listing])
  React.useEffect(() => {
    /** @param {KeyboardEvent} event */
    function closeOnEscape(event) {
      if (event.key !== 'Escape' || !listing) return
      // The panel would close too.
      event.preventDefault()
      event.stopPropagation()
      if (typed.current && typed.current !== value) set(typed.current)
      setListing(null)
      frame.current?.querySelector('button')?.focus()
    }
    document.addEventListener('keydown', closeOnEscape, true)
    return () => document.removeEventListener('keydown', closeOnEscape, true)
  })
  const input = h(Field, { ...field, ...bound(value, text => set((typed.current = text))), autoComplete: 'off' })
  if (!host) return input

  /** @param {DirectoryListing} next */
  const enter = next => {
    setListing(next)
    set(next.path)
  }
  const choose = () =>
    action.run(async () => {
      if (listing) return setListing(null)
      typed.current = value
      const here = Promise.resolve().then(() => host.listDirectory(value || undefined))
      const found = await here.catch(() => host.listDirectory()).catch(() => null)
      if (found) return setListing(found)
      set((await host.pickDirectory()) ?? value)
    })
  // Keyed by position, so that the focus stays in the list when its content changes.
  const folder = (/** @type {{name: string, path: string}} */ { name, path }, /** @type {number} */ index) =>
    h(Button, { key: index, kind: 'quiet', onClick: () => action.run(async () => enter(await host.listDirectory(path))) }, plainName(name))
  return h('div', { ref: frame, className: 'pod-stack' },
    h('div', { className: 'pod-path' },
      input, h(Button, { onClick: choose, 'aria-expanded': Boolean(listing) }, t(listing ? 'path.done' : 'path.choose'))),
    listing && h('div', { className: 'pod-card pod-picker', role: 'group', 'aria-label': t('path.choose') },
      h('nav', { tabIndex: -1, className: 'pod-crumbs', 'aria-label': t('files.path') }, listing.crumbs.map(folder)),
      row(listing.entries.filter(entry => !entry.hidden).map(folder))),
    failureNote(action.failure),
  )
}
