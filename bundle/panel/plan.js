// The files of a plan or of a past export, with diffs for as long as the plan waits.
import * as React from 'react'
import { badge, Button, Fold, h, hint, note, pending, row, stack, textBox } from './controls.js'
import { DiffView } from './diff.js'
import { plainName, sizeText } from './format.js'
import { t } from './host.js'
import { EncodingField, useOtherEncoding } from './preview.js'
import { useAnswer } from './state.js'

/** @import { Entry, Export, Omission } from './export-types.js' */

const PAGE_OF_ENTRIES = 200
const STATUSES = ['conflict', 'changed', 'renamed', 'deleted', 'new', 'same']
/** Why a file was not taken back. Such a deletion is listed even if it is half of a rename. */
const UNDO_OBSTACLES = ['editedSince', 'backupBroken', 'gone']

/** @param {number} files */
export const filesText = files => t(files === 1 ? 'summary.file' : 'summary.files', { files })

/** @param {Export} plan */
export const exportSummary = ({ branch, mode, files, bytes, target }) =>
  t(`summary.${branch ? 'branch' : mode}`, {
    files: filesText(files), size: sizeText(bytes), target: plainName(target), branch: plainName(branch ?? ''),
  })

/** @param {Entry} entry */
const shownStatus = entry => (entry.renamedFrom && entry.status === 'new' ? 'renamed' : entry.status)

/**
 * The entries as a person reads them, with a rename as one.
 * @param {Export} plan
 */
export function listedEntries(plan) {
  const { entries = [] } = plan.plan ?? plan.commits ?? {}
  const renamed = new Set(entries.map(entry => entry.renamedFrom))
  return entries.filter(entry => !renamed.has(entry.path) || UNDO_OBSTACLES.includes(entry.note ?? ''))
}

/** @param {string} command */
export const commandText = command => h('code', { className: 'pod-command' }, plainName(command))

/**
 * A list of paths that scrolls, each with a remark.
 * @param {string} label
 * @param {{path: string, note?: string}[]} files
 */
export const pathList = (label, files) =>
  h('ul', { className: 'pod-paths', tabIndex: 0, 'aria-label': label }, files.map((file, index) =>
    h('li', { key: index }, h('code', null, plainName(file.path)), file.note && h('small', null, t(`note.${file.note}`)))))

/** @param {{plan: Export, onStale?(): void}} props */
export function PlanDetails({ plan, onStale }) {
  const [limit, setLimit] = React.useState(PAGE_OF_ENTRIES)
  const waiting = plan.state === 'planned'
  const entries = listedEntries(plan)
  // What needs a look comes first, so that a long list cannot bury it.
  const rank = (/** @type {Entry} */ entry) => (entry.note ? -2 : entry.autorun ? -1 : STATUSES.indexOf(shownStatus(entry)))
  const sorted = entries.toSorted((a, b) => rank(a) - rank(b))
  const count = (/** @type {(entry: Entry) => unknown} */ test) => entries.filter(test).length
  const [flagged, skipped] = [count(entry => entry.autorun), count(entry => entry.action === 'skip')]
  const tally = (/** @type {string} */ status) => {
    const number = count(entry => shownStatus(entry) === status)
    return number > 0 && badge('status', status, number)
  }
  const entryRow = (/** @type {Entry} */ entry) => {
    const render = () =>
      stack(waiting && h(EntryDiff, { plan, entry, onStale }), entry.hash && hint(`${sizeText(entry.size)} · BLAKE3 ${entry.hash}`))
    return h('li', { key: entry.path }, h(Fold, { summary: entryLine(entry, plan), render }))
  }
  const { commits } = plan
  return stack(
    row(...STATUSES.map(tally)),
    waiting && flagged > 0 && note('warn', t('plan.flagged', { count: flagged })),
    waiting && skipped > 0 && note('info', t('plan.skipped', { count: skipped })),
    waiting && Boolean(commits?.committed) && note('info', t('plan.committed', { files: filesText(commits?.committed ?? 0) })),
    Boolean(commits?.uncommitted) && note('warn', t('plan.uncommitted', { count: commits?.uncommitted ?? 0 })),
    commits && textBox(t('plan.commits'), commits.subjects.map(plainName).join('\n')),
    leftOutNote((plan.plan ?? commits)?.leftOut ?? []),
    sorted.length > 0 && h('ul', { className: 'pod-card pod-entries' }, sorted.slice(0, limit).map(entryRow)),
    sorted.length > limit && row(h(Button, { onClick: () => setLimit(limit * 2) }, t('more', { count: sorted.length - limit }))),
  )
}

/** @param {Omission[]} leftOut */
function leftOutNote(leftOut) {
  const label = t('plan.leftOut', { count: leftOut.length })
  if (leftOut.length === 0) return null
  return h('div', { className: 'pod-note pod-neutral pod-left-out' }, h('strong', null, label), pathList(label, leftOut))
}

/**
 * @param {Entry} entry
 * @param {Export} plan
 */
function entryLine(entry, plan) {
  const { path, dest, renamedFrom, action, autorun, link, traits = [] } = entry
  const names = [renamedFrom, path, dest !== path && dest].filter(Boolean).map(name => plainName(String(name)))
  const remark = entry.note === 'marked' && entry.undone ? '' : entry.note
  return h('span', { className: 'pod-row' },
    badge('status', shownStatus(entry)),
    h('code', null, names.join(' → ')),
    (action === 'skip' || (action === 'overwrite' && plan.mode !== 'apply')) && h('small', null, t(`onConflict.${action}`)),
    action === 'delete' && entry.status === 'conflict' && h('small', null, t('status.deleted')),
    link && h('small', null, t('plan.link', { target: plainName(link) })),
    remark && h('small', null, t(`note.${remark}`)),
    traits.map(trait => h('span', { key: trait, className: 'pod-badge pod-neutral' }, t(`trait.${trait}`))),
    autorun && h('span', { className: 'pod-badge pod-warn' }, t(`autorun.${autorun}`)))
}

/** @param {{plan: Export, entry: Entry, onStale?(): void}} props */
function EntryDiff({ plan, entry, onStale }) {
  const [encoding, setEncoding] = React.useState('')
  const answer = useAnswer('diff', { export: plan.id, path: entry.path, encoding })
  const stale = answer.failure?.code === 'PLAN_STALE'
  React.useEffect(() => void (stale && onStale?.()), [stale])
  const text = answer.value?.text
  return stack(
    useOtherEncoding(answer.value) && h(EncodingField, { value: encoding, set: setEncoding }),
    pending(answer) ?? (text ? h(DiffView, { label: plainName(entry.path), text }) : hint(t('plan.noDiff'))))
}
