// A pod's files, a folder at a time, with previews and, for an export, check boxes.
import * as React from 'react'
import { Button, h, hint, pending, row, stack, textBox } from './controls.js'
import { plain, plainName, sizeText } from './format.js'
import { t } from './host.js'
import { useAnswer } from './state.js'

/** @import { Task } from './api.js' */
/** @typedef {{path: string, kind: string, size: number, note?: string}} PodFile */
/** @typedef {{picks: string[], set(picks: string[]): void}} Picker */

/** @type {(path: string, dir: string) => boolean} */
const isBelow = (path, dir) => path.startsWith(`${dir}/`)

/** @param {{task: Task, version?: unknown, picker?: Picker}} props */
export function FileBrowser({ task, version, picker }) {
  const [dir, setDir] = React.useState('.')
  const [shown, setShown] = React.useState('')
  const [reloads, setReloads] = React.useState(0)
  const answer = useAnswer('folder', { task: task.id, path: dir }, `${version} ${reloads}`)
  const crumbs = React.useRef(/** @type {HTMLElement | null} */ (null))
  /** @type {PodFile[]} */
  const files = [...(answer.value?.files ?? [])].sort((a, b) => Number(b.kind === 'folder') - Number(a.kind === 'folder'))
  const parts = dir === '.' ? [] : dir.split('/')
  const enter = (/** @type {string} */ path) => {
    setDir(path)
    // The button that was pressed is about to go.
    crumbs.current?.focus()
  }
  const crumb = (/** @type {string} */ name, /** @type {string} */ path) => h(Button, { key: path, kind: 'quiet', onClick: () => enter(path) }, plainName(name))

  /** @param {PodFile} file */
  function fileRow(file) {
    const name = plainName(file.path.slice(file.path.lastIndexOf('/') + 1))
    const isFolder = file.kind === 'folder'
    const usable = (isFolder || file.kind === 'file') && file.note !== 'badName'
    const onClick = () => (isFolder ? enter(file.path) : setShown(shown === file.path ? '' : file.path))
    return h('li', { key: file.path },
      h('div', { className: 'pod-file' },
        picker && h(PickBox, { file, usable, picker }),
        usable ? h('button', { type: 'button', className: 'pod-link', onClick, 'aria-expanded': isFolder ? undefined : shown === file.path }, isFolder ? `${name}/` : name) : h('span', null, name),
        h('small', null, file.note ? t(`note.${file.note}`) : isFolder ? '' : sizeText(file.size))),
      shown === file.path && h(FilePreview, { task, path: file.path, version: reloads }))
  }

  return h('div', { className: 'pod-card pod-files' },
    h('div', { className: 'pod-row pod-spread' },
      h('nav', { ref: crumbs, tabIndex: -1, className: 'pod-crumbs', 'aria-label': t('files.path') },
        crumb(t('files.top'), '.'), parts.map((name, index) => crumb(name, parts.slice(0, index + 1).join('/')))),
      h(Button, { kind: 'quiet', onClick: () => setReloads(reloads + 1) }, t('files.reload'))),
    pending(answer) ?? (files.length === 0 ? hint(t(task.cleaned ? 'files.cleaned' : 'files.empty')) : h('ul', null, files.map(fileRow))),
    answer.value?.more > 0 && hint(t('files.more', { count: answer.value.more })))
}

/** @param {{file: PodFile, usable: boolean, picker: Picker}} props */
function PickBox({ file, usable, picker: { picks, set } }) {
  const inPicked = picks.some(pick => isBelow(file.path, pick))
  const checked = picks.includes(file.path) || (inPicked && !file.note)
  const toggle = () => set([...picks.filter(pick => pick !== file.path && !isBelow(pick, file.path)), ...(checked ? [] : [file.path])])
  const showMixed = (/** @type {HTMLInputElement | null} */ box) => box && (box.indeterminate = picks.some(pick => isBelow(pick, file.path)))
  return h('input', { type: 'checkbox', ref: showMixed, checked, disabled: inPicked || !usable, onChange: toggle, 'aria-label': t('files.pick', { path: plainName(file.path) }) })
}

/** @param {{task: Task, path: string, version: unknown}} props */
function FilePreview({ task, path, version }) {
  const [offsets, setOffsets] = React.useState([0])
  const answer = useAnswer('preview', { task: task.id, path, offset: offsets.at(-1) }, version)
  const next = answer.value?.next
  return stack(
    pending(answer) ?? textBox(plainName(path), plain(answer.value.text)),
    (next || offsets.length > 1) && row(
      h(Button, { disabled: offsets.length === 1, onClick: () => setOffsets(offsets.slice(0, -1)) }, t('files.previous')),
      h(Button, { disabled: !next, onClick: () => setOffsets([...offsets, next]) }, t('files.next'))),
  )
}
