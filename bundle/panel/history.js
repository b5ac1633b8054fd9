// Past exports, with undo.
import * as React from 'react'
import { call } from './api.js'
import { badge, Button, failureNote, Fold, h, hint, note, pending, row, stack } from './controls.js'
import { plain, plainName, timeText } from './format.js'
import { t } from './host.js'
import { exportSummary, PlanDetails } from './plan.js'
import { useAction, useAnswer } from './state.js'

/** @import { Overview } from './api.js' */
/** @import { Export } from './export-types.js' */

const PAGE_OF_EXPORTS = 50

/** @param {{overview: Overview}} props */
export function HistoryTab({ overview }) {
  const [limit, setLimit] = React.useState(PAGE_OF_EXPORTS)
  const answer = useAnswer('exports', { limit: limit + 1 }, overview.revision)
  if (answer.value?.length === 0) return hint(t('history.empty'))
  return pending(answer) ?? stack(
    h(ExportList, { exports: answer.value.slice(0, limit) }),
    answer.value.length > limit && row(h(Button, { onClick: () => setLimit(limit * 2) }, t('history.older'))))
}

/** @param {{exports: Export[]}} props */
export const ExportList = ({ exports }) => h('ul', { className: 'pod-stack' }, exports.map(past => h(ExportRow, { key: past.id, past })))

/** @param {{past: Export}} props */
function ExportRow({ past }) {
  const [asking, setAsking] = React.useState(/** @type {'' | 'undo' | 'forget'} */ (''))
  const action = useAction()
  const ask = (/** @type {'undo' | 'forget'} */ verb) =>
    h(Button, { key: verb, 'aria-expanded': asking === verb, onClick: () => setAsking(asking === verb ? '' : verb) }, t(`history.${verb}`))
  const confirm = () => action.run(() => call(`${asking}Export`, { export: past.id }).then(() => setAsking('')))
  return h('li', { className: 'pod-card pod-stack', 'data-export': past.id },
    h('div', { className: 'pod-row pod-spread' }, h('strong', null, exportSummary(past)), h('span', { role: 'status' }, badge('export.state', past.state))),
    past.error && hint(plain(past.error)),
    past.state === 'partlyUndone' && hint(t('history.partly')),
    h('div', { className: 'pod-row pod-spread' },
      h('small', null, `${plain(past.title)} · ${past.id} · ${timeText(past.updatedAt)}`),
      row(['done', 'partlyUndone'].includes(past.state) && ask('undo'), ask('forget'))),
    asking && note('warn',
      h('span', null, t(`history.${asking}Question`)),
      row(h(Button, { kind: 'danger', busy: action.busy, onClick: confirm }, t(`history.${asking}Confirm`)))),
    failureNote(action.failure),
    h(Fold, { summary: t('files.title'), render: () => h(PastFiles, { past }) }))
}

/** @param {{past: Export}} props */
function PastFiles({ past }) {
  const answer = useAnswer('export', { export: past.id }, past.updatedAt)
  const kept = (past.branch && past.state === 'undone') || answer.value?.plan?.entries.some((/** @type {import('./export-types.js').Entry} */ entry) =>
    entry.note === 'savedAside' || (entry.action === 'overwrite' && past.state !== 'undone' && past.state !== 'rolledBack'))
  return pending(answer) ?? stack(h(PlanDetails, { plan: answer.value }), kept && hint(t('history.backups', { dir: plainName(answer.value.backups) })))
}
