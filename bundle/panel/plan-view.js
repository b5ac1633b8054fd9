// The second step of an export: read the plan, and confirm it once.
import * as React from 'react'
import { call } from './api.js'
import { Button, Choice, failureNote, h, Heading, hint, note, row, stack } from './controls.js'
import { ExportList } from './history.js'
import { t } from './host.js'
import { commandText, exportSummary, filesText, listedEntries, PlanDetails } from './plan.js'
import { dropDrafts, isActive, place, useAction, useDraft } from './state.js'

/** @import { Failure, Task } from './api.js' */
/** @import { Export } from './export-types.js' */
/** @typedef {{method: string} & Record<string, unknown>} PlanRequest */
/** @typedef {{plan: Export, request: PlanRequest, turn: unknown, spent?: boolean}} PlanDraft a spent plan can no longer be confirmed */

/** @param {Task} task */
export const usePlanDraft = task => useDraft(`plan ${task.id}`, /** @type {PlanDraft | null} */ (null))

/** @param {Task & {turn?: number}} task */
const turnOf = task => task.turn

/**
 * @param {Task} task
 * @param {PlanRequest} request
 * @param {PlanDraft | null} earlier
 * @returns {Promise<PlanDraft>}
 */
export async function makePlan(task, request, earlier) {
  const { method, ...params } = request
  const plan = await call(method, { task: task.id, ...params })
  // One that waits takes up room for a day. If it was confirmed after all, it has to stay.
  if (earlier?.plan.state === 'planned') call('dropPlan', { export: earlier.plan.id }).catch(() => {})
  return { plan, request, turn: turnOf(task) }
}

/** @param {{task: Task & {exports: Export[]}}} props */
export function PlanView({ task }) {
  const [draft, setDraft] = usePlanDraft(task)
  const [chosen, setChosen] = React.useState('')
  const [renewals, setRenewals] = React.useState(0)
  const [confirming, planning] = [useAction(), useAction()]
  const toForm = () => place.set({ tab: 'tasks', task: task.id, view: 'export' })
  if (!draft) return row(h(Button, { onClick: toForm }, t('export.change')))
  const { plan, request } = draft
  // The panel comes back to this view, where "Applied" would no longer be true.
  const undone = task.exports.filter(past => past.id === plan.id && ['undone', 'partlyUndone'].includes(past.state))
  if (undone.length > 0) return h(ExportList, { exports: undone })
  if (plan.state === 'done') return h(ExportOutcome, { done: plan })

  const confirm = async () => {
    /** @type {Export} */
    const done = await call('confirmExport', { export: plan.id }).catch(async (/** @type {Failure} */ failure) => {
      // The answer may have been lost on its way. The record says what happened.
      const now = await call('export', { export: plan.id }).catch(() => null)
      if (now?.state === 'done') return now
      if (['PLAN_STALE', 'NOT_FOUND'].includes(failure.code ?? '') || (now && now.state !== 'planned')) setDraft({ ...draft, spent: true })
      throw failure
    })
    dropDrafts(`export ${task.id}`)
    setDraft({ ...draft, plan: done })
  }
  /** @param {object} changes */
  const replan = changes =>
    planning.run(async () => {
      setDraft(await makePlan(task, { ...request, ...changes }, draft).finally(() => setChosen('')))
      // A new heading takes the focus, so that a second Enter does not confirm a plan unread.
      if (stale) setRenewals(renewals + 1)
      await confirming.run(async () => {}) // its failure was the old plan's
    })
  /** @param {string} onConflict */
  const resolve = onConflict => {
    if (planning.busy || confirming.busy) return
    setChosen(onConflict)
    replan({ onConflict })
  }

  const conflicts = plan.mode === 'apply' ? listedEntries(plan).filter(entry => entry.status === 'conflict').length : 0
  const policy = plan.plan?.onConflict ?? ''
  const stale = draft.spent || draft.turn !== turnOf(task) || isActive(task)
  const blocked = stale || planning.busy || (conflicts > 0 && !policy) || (plan.files === 0 && !plan.branch)
  const kind = plan.branch ? 'branch' : plan.mode === 'apply' ? 'apply' : 'copy'
  const failure = planning.failure ?? confirming.failure
  // The button can lie where the one that led here was, and get the second half of a double click.
  const onConfirm = (/** @type {React.MouseEvent} */ event) => event.detail < 2 && confirming.run(confirm)
  const primary = stale
    ? { busy: planning.busy, onClick: () => replan({}), children: t('plan.again') }
    : { busy: confirming.busy, disabled: blocked, onClick: onConfirm, children: t(`export.confirm.${kind}`) }
  return stack(
    h(Heading, { key: renewals }, exportSummary(plan)),
    conflicts > 0 && note('warn',
      h('strong', null, t('plan.conflicts', { files: filesText(conflicts) })),
      h(Choice, { name: 'resolve', options: ['markers', 'skip', 'overwrite'], value: chosen || policy, set: resolve })),
    h(PlanDetails, { key: plan.id, plan, onStale: () => setDraft({ ...draft, spent: true }) }),
    hint(t(`export.promise.${kind}`)),
    h('div', { className: 'pod-footer pod-stack' },
      failureNote(failure) ?? (stale && note('warn', t('plan.stale'))),
      row(
        // One button for both, so that it keeps the focus when the plan turns out stale.
        h(Button, { kind: 'primary', ...primary }),
        stale && h(Button, { disabled: true }, t(`export.confirm.${kind}`)),
        h(Button, { disabled: confirming.busy, onClick: toForm }, t('export.change')),
        h('small', { role: 'status' }, confirming.busy ? t('export.working') : !stale && conflicts > 0 && !policy && t('plan.choose')))))
}

/** @param {{done: Export}} props */
function ExportOutcome({ done }) {
  const heading = `export.done.${done.mode === 'apply' ? 'apply' : 'copy'}${done.behind ? 'Part' : ''}`
  return stack(
    h(Heading, null, t(heading)),
    note('success', exportSummary(done), done.mode === 'apply' && h('span', null, t('export.uncommitted'))),
    Boolean(done.behind) && note('warn', t('export.behind', { count: done.behind ?? 0 })),
    Boolean(done.marked) && note('warn', t('export.marked', { files: filesText(done.marked ?? 0) })),
    done.mergeCommand && note('info', h('span', null, t('export.howToMerge')), commandText(done.mergeCommand)),
    h(PlanDetails, { plan: done }),
    row(h(Button, { onClick: () => place.set({ tab: 'tasks', task: done.task }) }, t('export.toTask'))))
}
