// Past exports, with undo and their backups.
import * as React from 'react'
import { call } from './api.js'
import { badge, bound, Button, failureNote, Field, Fold, h, hint, note, pending, row, stack } from './controls.js'
import { detailText } from './details.js'
import { plain, plainName, sizeText, timeText } from './format.js'
import { t } from './host.js'
import { commandText, exportSummary, filesText, PlanDetails } from './plan.js'
import { useAction, useAnswer } from './state.js'

/** @import { Overview } from './api.js' */
/** @import { Backup, Export } from './export-types.js' */

const PAGE_OF_EXPORTS = 50
const AGES_IN_DAYS = [30, 7, 1, 0]

/**
 * Changes when backups may have. Measuring them at each change to the store would read every folder.
 * @param {Export[]} exports
 */
const versionOf = exports => exports.map(past => past.id + past.updatedAt).join()

/** @param {{overview: Overview}} props */
export function HistoryTab({ overview }) {
  const [limit, setLimit] = React.useState(PAGE_OF_EXPORTS)
  const [removals, setRemovals] = React.useState(0)
  const answer = useAnswer('exports', { limit: limit + 1 }, overview.revision)
  const last = React.useRef(/** @type {Export[] | undefined} */ (undefined))
  const exports = (last.current = answer.value ?? last.current)
  const version = `${removals} ${exports && versionOf(exports)}`
  const measured = useAnswer('backups', {}, version)
  const backups = measured.value
  if (!exports) return pending(answer)
  if (!backups && !measured.failure) return pending(measured)
  return stack(
    failureNote(answer.failure ?? measured.failure),
    (exports.length > 0 || removals > 0) && h(OldExports, { backups, version, onRemoved: () => setRemovals(removals + 1) }),
    h(ExportRows, { exports: exports.slice(0, limit), backups }),
    exports.length === 0 && hint(t('history.empty')),
    exports.length > limit && row(h(Button, { onClick: () => setLimit(limit * 2) }, t('history.older'))))
}

/** @param {{backups?: Record<string, Backup>, version: string, onRemoved(): void}} props */
function OldExports({ backups, version, onRemoved }) {
  const [open, setOpen] = React.useState(false)
  const [removed, setRemoved] = React.useState(/** @type {{count: number, size: string} | null} */ (null))
  const opener = React.useRef(/** @type {HTMLElement | null} */ (null))
  const bytes = Object.values(backups ?? {}).reduce((sum, backup) => sum + backup.bytes, 0)
  /** @param {{ids: string[], bytes: number}} gone */
  function onDone(gone) {
    setRemoved({ count: gone.ids.length, size: sizeText(gone.bytes) })
    setOpen(false)
    opener.current?.querySelector('button')?.focus()
    onRemoved()
  }
  return h('div', { ref: opener, className: 'pod-stack pod-old' },
    h('div', { className: 'pod-row pod-spread' },
      h('span', null, backups && t('history.total', { size: sizeText(bytes) })),
      h(Button, { 'aria-expanded': open, onClick: () => setOpen(!open) }, t('history.removeOld'))),
    open ? h(OldExportsForm, { version, onDone }) : removed && note('success', t('history.removed', removed)))
}

/** @param {{version: string, onDone(gone: {ids: string[], bytes: number}): void}} props */
function OldExportsForm({ version, onDone }) {
  const [days, setDays] = React.useState(String(AGES_IN_DAYS[0]))
  const answer = useAnswer('oldExports', { days: Number(days) }, version)
  const action = useAction()
  const { ids = [], bytes = 0, spared = 0 } = answer.value ?? {}
  const remove = () => action.run(async () => onDone(await call('forgetExports', { ids })))
  return note('warn',
    h(Field, { as: 'select', name: 'days', label: t('history.age'), ...bound(days, setDays) },
      AGES_IN_DAYS.map(age => h('option', { key: age, value: age }, t(`history.age.${age}`)))),
    pending(answer) ??
      h('span', null, t(ids.length ? 'history.oldQuestion' : 'history.noneOld', { count: ids.length, size: sizeText(bytes) })),
    spared > 0 && h('span', null, t('history.spared', { count: spared })),
    failureNote(action.failure),
    row(h(Button, { kind: 'danger', busy: action.busy, disabled: ids.length === 0, onClick: remove }, t('history.oldConfirm'))))
}

/** @param {{exports: Export[]}} props those of one task */
export function ExportList({ exports }) {
  const backups = useAnswer('backups', { task: exports[0]?.task }, versionOf(exports)).value
  return h(ExportRows, { exports, backups })
}

/** @param {{exports: Export[], backups?: Record<string, Backup>}} props */
const ExportRows = ({ exports, backups }) =>
  h('ul', { className: 'pod-stack pod-exports', tabIndex: -1 },
    exports.map(past => h(ExportRow, { key: past.id, past, backup: backups?.[past.id] })))

/** @param {{past: Export, backup?: Backup}} props */
function ExportRow({ past, backup }) {
  const [asking, setAsking] = React.useState(/** @type {'' | 'undo' | 'forget'} */ (''))
  const action = useAction()
  const card = React.useRef(/** @type {HTMLElement | null} */ (null))
  const ask = (/** @type {'undo' | 'forget'} */ verb) =>
    h(Button, { key: verb, 'aria-expanded': asking === verb, onClick: () => setAsking(asking === verb ? '' : verb) }, t(`history.${verb}`))
  const confirm = () =>
    action.run(async () => {
      // The button is about to go, and with Forget the whole row, or even the list.
      const list = card.current?.parentElement
      const tab = list?.closest('dialog')?.querySelector(/** @type {'button'} */ ('[aria-selected=true]'))
      const stays = asking === 'undo' ? card.current : Number(list?.children.length) > 1 ? list : tab
      await call(`${asking}Export`, { export: past.id, discard: Boolean(backup?.onlyCopies) })
      stays?.focus()
      setAsking('')
    })
  const label = asking === 'forget' && backup?.onlyCopies ? 'history.discardConfirm' : `history.${asking}Confirm`
  const yes = row(h(Button, { kind: 'danger', busy: action.busy, onClick: confirm }, t(label)))
  const inEffect = ['done', 'partlyUndone'].includes(past.state)
  const about = [plain(past.title), past.id, timeText(past.updatedAt), backup?.bytes && t('history.size', { size: sizeText(backup.bytes) })]
  return h('li', { ref: card, tabIndex: -1, className: 'pod-card pod-stack', 'data-export': past.id },
    h('div', { className: 'pod-row pod-spread' },
      h('strong', null, exportSummary(past)), h('span', { role: 'status' }, badge('export.state', past.state))),
    past.error && hint(plain(detailText(past.error))),
    past.state === 'partlyUndone' && note('warn', t('history.partly')),
    past.state === 'done' && Boolean(past.behind) && hint(t('export.behind', { count: past.behind ?? 0 })),
    past.state === 'done' && past.mergeCommand && hint(t('export.howToMerge'), ' ', commandText(past.mergeCommand)),
    backup && onlyCopiesNote(backup),
    h('div', { className: 'pod-row pod-spread' },
      h('small', null, about.filter(Boolean).join(' · ')), row(inEffect && ask('undo'), ask('forget'))),
    asking === 'undo' && h(UndoQuestion, { past, yes }),
    asking === 'forget' && forgetQuestion(backup, yes),
    failureNote(action.failure),
    h(Fold, { summary: t('files.title'), render: () => h(PastFiles, { past, backup }) }))
}

/** @param {Backup} backup */
const onlyCopiesNote = ({ onlyCopies, onlyIn, restore }) =>
  onlyCopies > 0 && note('warn',
    h('span', null, restore ? t('history.onlyCommits') : t('history.onlyCopies', { files: filesText(onlyCopies) })),
    commandText(restore ?? onlyIn ?? ''))

/**
 * @param {Backup | undefined} backup
 * @param {React.ReactElement} yes
 */
const forgetQuestion = (backup, yes) =>
  note('warn',
    Boolean(backup?.onlyCopies) && h('strong', null, t('history.forgetOnlyCopy')),
    h('span', null, t('history.forgetQuestion')),
    Boolean(backup?.replaced) && h('span', null, t('history.forgetReplaced', { files: filesText(backup?.replaced ?? 0) })),
    yes)

/** @param {{past: Export, yes: React.ReactElement}} props the button waits for the warning, if there is one */
function UndoQuestion({ past, yes }) {
  const { value: stakes, failure } = useAnswer('undoStakes', { export: past.id }, past.updatedAt)
  if (!stakes && !failure) return hint(t('loading'))
  const fate = past.branch ? 'history.stakesBranch' : stakes?.toPod ? 'history.stakesToPod' : 'history.stakesAside'
  return note('warn',
    h('span', null, t(past.branch ? 'history.undoBranchQuestion' : 'history.undoQuestion')),
    stakes?.count > 0 && h('strong', null, t(fate, { files: filesText(stakes.count) })),
    yes)
}

/** @param {{past: Export, backup?: Backup}} props */
function PastFiles({ past, backup }) {
  const answer = useAnswer('export', { export: past.id }, past.updatedAt)
  return pending(answer) ?? stack(
    h(PlanDetails, { plan: answer.value }),
    Boolean(backup?.bytes) && hint(t('history.backups', { dir: plainName(answer.value.backups) })))
}
