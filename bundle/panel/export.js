// An export from start to end: pick, read the plan, confirm it once.
import * as React from 'react'
import { call } from './api.js'
import { bound, Button, Choice, failureNote, Field, form, h, Heading, hint, note, row, stack } from './controls.js'
import { FileBrowser } from './files.js'
import { plainName } from './format.js'
import { t } from './host.js'
import { PathField } from './path-field.js'
import { exportSummary, PlanDetails } from './plan.js'
import { place, useAction } from './state.js'

/** @import { Overview, Task } from './api.js' */
/** @import { Export } from './export-types.js' */

/** @param {{task: Task, overview: Overview}} props */
export function ExportView({ task, overview }) {
  const [what, setWhat] = React.useState(task.repository ? 'changed' : 'picked')
  const [picks, setPicks] = React.useState(/** @type {string[]} */ ([]))
  const [target, setTarget] = React.useState(overview.lastTarget)
  const [mode, setMode] = React.useState('copy')
  const [onConflict, setOnConflict] = React.useState('skip')
  const [branch, setBranch] = React.useState(`pod/${task.id}`)
  const [plan, setPlan] = React.useState(/** @type {Export | null} */ (null))
  const action = useAction()
  if (plan) return h(PlanStep, { plan, task, back: () => setPlan(null) })

  const makePlan = async () =>
    setPlan(await (what === 'branch'
      ? call('planBranch', { task: task.id, branch })
      : call('planExport', { task: task.id, paths: picks, changed: what !== 'picked', target, mode, onConflict })))
  const { repository } = task
  const fileFields = [
    what === 'picked' && h(FileBrowser, { task, picker: { picks, set: setPicks } }),
    h(PathField, { name: 'target', label: t('export.target'), help: t('export.targetHelp'), required: true, value: target, set: setTarget }),
    repository && target !== repository.dir && row(h(Button, { onClick: () => setTarget(repository.dir) }, t('export.toRepository'))),
    h(Choice, { name: 'mode', options: ['copy', 'move'], value: mode, set: setMode }),
    h(Choice, { name: 'onConflict', options: ['skip', 'rename', 'overwrite'], value: onConflict, set: setOnConflict }),
  ]
  const branchField = h(Field, { name: 'branch', label: t('export.branch'), help: t('export.branchHelp', { dir: plainName(repository?.dir ?? '') }), ...bound(branch, setBranch) })
  return form(() => action.run(makePlan),
    h(Choice, { name: 'what', options: repository ? ['changed', 'picked', 'branch'] : ['picked', 'all'], value: what, set: setWhat }),
    ...(what === 'branch' ? [branchField] : fileFields),
    failureNote(action.failure),
    row(h(Button, { type: 'submit', kind: 'primary', busy: action.busy, disabled: what === 'picked' && picks.length === 0 }, t('export.plan'))))
}

/** @param {{plan: Export, task: Task, back(): void}} props */
function PlanStep({ plan, task, back }) {
  const [done, setDone] = React.useState(/** @type {Export | null} */ (null))
  const action = useAction()
  if (done) {
    return stack(
      h(Heading, { key: 'done' }, t('export.done')),
      note('success', exportSummary(done)),
      h(PlanDetails, { plan: done }),
      row(h(Button, { onClick: () => place.set({ tab: 'tasks', task: task.id }) }, t('export.toTask'))))
  }
  const confirm = () => action.run(async () => setDone(await call('confirmExport', { export: plan.id })))
  return stack(
    h(Heading, null, exportSummary(plan)),
    h(PlanDetails, { plan }),
    hint(t(plan.branch ? 'export.branchPromise' : 'export.promise')),
    failureNote(action.failure),
    row(
      h(Button, { kind: 'primary', busy: action.busy, disabled: plan.files === 0 && !plan.branch, onClick: confirm }, t(action.busy ? 'export.working' : 'export.confirm')),
      h(Button, { disabled: action.busy, onClick: back }, t('export.change'))))
}
