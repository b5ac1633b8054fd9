// A pod's files, a page of a folder at a time, with a filter, previews and, for an export, check boxes.
import * as React from 'react'
import { bound, Button, failureNote, Field, h, hint, row } from './controls.js'
import { plainName, sizeText } from './format.js'
import { t } from './host.js'
import { isPartlyPicked, isPicked, withPicks } from './picks.js'
import { FilePreview, stepButton } from './preview.js'
import { useAnswer, useDraft } from './state.js'

/** @import { Task } from './api.js' */
/** @import { PodFile } from './export-types.js' */
/** @import { Picks } from './picks.js' */
/** @typedef {{picks: Picks, set(picks: Picks): void}} Picker */
/** @typedef {{files: PodFile[], total: number, first: number, page: number}} Listing */

const FILTER_PAUSE_MS = 200

/** @param {PodFile} file */
const isUsable = file => (file.kind === 'folder' || file.kind === 'file') && file.note !== 'badName'

/**
 * A text once the user has stopped typing it: a filter searches every subfolder.
 * @param {string} text
 */
function useSettled(text) {
  const [settled, setSettled] = React.useState(text)
  React.useEffect(() => {
    const timer = setTimeout(() => setSettled(text), FILTER_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [text])
  return text && settled
}

/** @param {{task: Task, version?: unknown, picker?: Picker}} props */
export function FileBrowser({ task, version, picker }) {
  const [at, setAt] = useDraft(`${picker ? 'export' : 'files'} ${task.id} browser`, { dir: '.', filter: '', page: 0 })
  const [shown, setShown] = React.useState('')
  const [reloads, setReloads] = React.useState(0)
  const filter = useSettled(at.filter.trim())
  const answer = useAnswer('folder', { task: task.id, path: at.dir, filter, page: at.page }, `${version} ${reloads}`)
  // A folder's last page stays until the next has come, so that its buttons keep the focus.
  const last = React.useRef(/** @type {{dir?: string, listing?: Listing}} */ ({}))
  if (answer.value || answer.failure || last.current.dir !== at.dir) last.current = { dir: at.dir, listing: answer.value }
  const { listing } = last.current
  const crumbs = React.useRef(/** @type {HTMLElement | null} */ (null))
  const parts = at.dir === '.' ? [] : at.dir.split('/')
  const enter = (/** @type {string} */ dir) => {
    setAt({ dir, filter: '', page: 0 })
    // The button that was pressed is about to go.
    crumbs.current?.focus()
  }
  const crumb = (/** @type {string} */ name, /** @type {string} */ path) =>
    h(Button, { key: path, kind: 'quiet', onClick: () => enter(path) }, plainName(name))

  /** @param {PodFile} file */
  function fileRow(file) {
    const isFolder = file.kind === 'folder'
    const name = plainName(at.dir === '.' ? file.path : file.path.slice(at.dir.length + 1)) + (isFolder ? '/' : '')
    const onClick = () => (isFolder ? enter(file.path) : setShown(shown === file.path ? '' : file.path))
    const opener = { type: 'button', className: 'pod-link', onClick, 'aria-expanded': isFolder ? undefined : shown === file.path }
    return h('li', { key: file.path },
      h('div', { className: 'pod-file' },
        picker && h(PickBox, { paths: isUsable(file) ? [file.path] : [], picker, label: t('files.pick', { path: plainName(file.path) }) }),
        isUsable(file) ? h('button', opener, name) : h('span', null, name),
        h('small', null, file.note ? t(`note.${file.note}`) : !isFolder && sizeText(file.size))),
      shown === file.path && h(FilePreview, { task, path: file.path, version: `${version} ${reloads}` }))
  }

  const emptyText = filter ? 'files.noMatch' : task.cleaned ? 'files.cleaned' : 'files.empty'
  const allLabel = t(filter ? 'files.pickShown' : 'files.pickFolder')
  const all = filter ? (listing?.files ?? []).filter(file => !file.note).map(file => file.path) : [at.dir]
  return h('div', { className: 'pod-card pod-files' },
    h('div', { className: 'pod-row pod-spread' },
      h('nav', { ref: crumbs, tabIndex: -1, className: 'pod-crumbs', 'aria-label': t('files.path') },
        crumb(t('files.top'), '.'), parts.map((name, index) => crumb(name, parts.slice(0, index + 1).join('/')))),
      h(Button, { kind: 'quiet', onClick: () => setReloads(reloads + 1) }, t('files.reload'))),
    (at.filter || Boolean(listing?.total)) && h(Field, {
      type: 'search', name: 'filter', label: t('files.filter'), autoComplete: 'off', onKeyDown: keepInFilter,
      ...bound(at.filter, typed => setAt({ dir: at.dir, filter: typed, page: 0 })),
    }),
    listing && listing.total > listing.files.length && h(Pager, { listing, turn: (/** @type {number} */ page) => setAt({ ...at, page }) }),
    failureNote(answer.failure) ?? (!listing ? hint(t('loading')) : listing.total === 0 && hint(t(emptyText))),
    picker && Boolean(listing?.total) &&
      h('label', { className: 'pod-file' }, h(PickBox, { paths: all, picker, label: allLabel }), allLabel),
    listing && h('ul', { key: `${filter} ${listing.page}` }, listing.files.map(fileRow)))
}

/**
 * Enter would send the form around the list.
 * @param {React.KeyboardEvent} event
 */
const keepInFilter = event => event.key === 'Enter' && event.preventDefault()

/** @param {{listing: Listing, turn(page: number): void}} props */
function Pager({ listing: { files, total, first, page }, turn }) {
  const end = first + files.length
  return h('div', { className: 'pod-row pod-spread pod-pager' },
    h('small', { role: 'status' }, t('files.range', { first: first + 1, last: end, total })),
    row(
      stepButton(t('files.firstPage'), page > 0, () => turn(0)),
      stepButton(t('files.previousPage'), page > 0, () => turn(page - 1)),
      stepButton(t('files.nextPage'), end < total, () => turn(page + 1)),
      stepButton(t('files.lastPage'), end < total, () => turn(total))))
}

/** @param {{paths: string[], label: string, picker: Picker}} props */
function PickBox({ paths, label, picker: { picks, set } }) {
  const some = paths.some(path => isPicked(picks, path) || isPartlyPicked(picks, path))
  const checked = some && paths.every(path => isPicked(picks, path) && !isPartlyPicked(picks, path))
  const showMixed = (/** @type {HTMLInputElement | null} */ box) => void (box && (box.indeterminate = some && !checked))
  const onChange = () => set(withPicks(picks, paths, !checked))
  return h('input', { type: 'checkbox', ref: showMixed, checked, disabled: paths.length === 0, onChange, 'aria-label': label })
}
