// The files of a plan or of a past export, with diffs for as long as the plan waits.
import * as React from 'react'
import { badge, Button, Fold, h, hint, note, pending, row, stack, textBox } from './controls.js'
import { DiffView } from './diff.js'
import { plainName, sizeText } from './format.js'
import { t } from './host.js'
import { useAnswer } from './state.js'

/** @import { Entry, Export } from './export-types.js' */

const PAGE_OF_ENTRIES = 200
const STATUSES = ['conflict', 'changed', 'deleted', 'new', 'same']

/** @param {Export} plan */
export const exportSummary = ({ branch, mode, files, bytes, target }) =>
  t(`summary.${branch ? 'branch' : mode}`, { files: t(files === 1 ? 'summary.file' : 'summary.files', { files }), size: sizeText(bytes), target: plainName(target), branch: plainName(branch ?? '') })

/** @param {{plan: Export}} props */
export function PlanDetails({ plan }) {
  const [limit, setLimit] = React.useState(PAGE_OF_ENTRIES)
  const waiting = plan.state === 'planned'
  const { entries = [] } = plan.plan ?? plan.commits ?? {}
  const leftOut = plan.plan?.leftOut ?? []
  // What needs a look comes first, so that a long list cannot bury it.
  const rank = (/** @type {Entry} */ entry) => (entry.autorun ? -2 : entry.note ? -1 : STATUSES.indexOf(entry.status))
  const sorted = entries.toSorted((a, b) => rank(a) - rank(b))
  const flagged = entries.filter(entry => entry.autorun).length
  const skipped = entries.filter(entry => entry.action === 'skip').length
  const tally = (/** @type {string} */ status) => {
    const count = entries.filter(entry => entry.status === status).length
    return count > 0 && badge('status', status, count)
  }
  const entryRow = (/** @type {Entry} */ entry) =>
    h('li', { key: entry.path },
      h(Fold, { summary: entryLine(entry), render: () => stack(waiting && h(EntryDiff, { plan, entry }), entry.hash && hint(`${sizeText(entry.size)} · BLAKE3 ${entry.hash}`)) }))
  return stack(
    row(...STATUSES.map(tally)),
    waiting && flagged > 0 && note('warn', t('plan.flagged', { count: flagged })),
    waiting && skipped > 0 && note('info', t('plan.skipped', { count: skipped })),
    waiting && Boolean(plan.commits?.uncommitted) && note('warn', t('plan.uncommitted', { count: plan.commits?.uncommitted ?? 0 })),
    plan.commits && textBox(t('plan.commits'), plan.commits.subjects.map(plainName).join('\n')),
    h('ul', { className: 'pod-card pod-entries' }, sorted.slice(0, limit).map(entryRow)),
    sorted.length > limit && row(h(Button, { onClick: () => setLimit(limit * 2) }, t('more', { count: sorted.length - limit }))),
    leftOut.length > 0 && h(Fold, {
      summary: t('plan.leftOut', { count: leftOut.length }),
      render: () => textBox(t('plan.leftOut', { count: leftOut.length }), leftOut.map(file => `${plainName(file.path)}  (${t(`note.${file.note}`)})`).join('\n')),
    }),
  )
}

/** @param {Entry} entry */
function entryLine({ path, dest, status, action, autorun, note: remark }) {
  return h('span', { className: 'pod-row' },
    badge('status', status),
    h('code', null, plainName(path) + (dest === path ? '' : ` → ${plainName(dest)}`)),
    ['overwrite', 'skip'].includes(action) && h('small', null, t(`onConflict.${action}`)),
    remark && h('small', null, t(`note.${remark}`)),
    autorun && h('span', { className: 'pod-badge pod-warn' }, t(`autorun.${autorun}`)))
}

/** @param {{plan: Export, entry: Entry}} props */
function EntryDiff({ plan, entry }) {
  const answer = useAnswer('diff', { export: plan.id, path: entry.path })
  if (!answer.value?.text) return pending(answer) ?? hint(t('plan.noDiff'))
  return h(DiffView, { label: plainName(entry.path), text: answer.value.text })
}
