// The first step of an export: what goes where.
import { bound, Button, Choice, failureNote, Field, form, h, hint, row } from './controls.js'
import { FileBrowser } from './files.js'
import { plainName, sizeText } from './format.js'
import { t } from './host.js'
import { PathField } from './path-field.js'
import { pickedPaths } from './picks.js'
import { filesText } from './plan.js'
import { makePlan, usePlanDraft } from './plan-view.js'
import { place, useAction, useAnswer, useDraft } from './state.js'

/** @import * as React from 'react' */
/** @import { Overview, Task } from './api.js' */
/** @import { Picks } from './picks.js' */

/** @param {{task: Task, overview: Overview}} props */
export function ExportView({ task, overview }) {
  const { repository } = task
  const routes = repository ? ['apply', 'branch', 'changed', 'picked'] : ['picked', 'all']
  const [entered, setEntered] = useDraft(`export ${task.id} form`, {
    what: routes[0], picks: /** @type {Picks} */ (new Map()), target: overview.lastTarget, mode: 'copy', onConflict: 'skip', branch: '',
  })
  const [earlier, setPlan] = usePlanDraft(task)
  const action = useAction()
  const { what, picks, target, mode, onConflict, branch } = entered
  /** @type {(name: keyof typeof entered) => (value: any) => void} */
  const setter = name => value => setEntered({ ...entered, [name]: value })

  async function showPlan() {
    const copy = { method: 'planExport', ...pickedPaths(picks), changed: what !== 'picked', target, mode, onConflict }
    const request = { apply: { method: 'planApply' }, branch: { method: 'planBranch', branch } }[what] ?? copy
    setPlan(await makePlan(task, request, earlier))
    place.set({ tab: 'tasks', task: task.id, view: 'plan' })
  }

  /** @param {React.MouseEvent<HTMLButtonElement>} event */
  function clearPicks(event) {
    event.currentTarget.form?.querySelector('nav')?.focus()
    setter('picks')(new Map())
  }

  const dir = plainName(repository?.dir ?? '')
  const copyFields = [
    what === 'changed' && hint(t('export.changedHelp')),
    h(PathField, {
      name: 'target', label: t('export.target'), help: t('export.targetHelp'), required: true, value: target, set: setter('target'),
    }),
    h('div', { className: 'pod-choices' },
      h(Choice, { name: 'mode', options: ['copy', 'move'], value: mode, set: setter('mode') }),
      h(Choice, { name: 'onConflict', options: ['skip', 'rename', 'overwrite'], value: onConflict, set: setter('onConflict') })),
    what === 'picked' && h(FileBrowser, { task, picker: { picks, set: setter('picks') } }),
  ]
  const branchField = h(Field, {
    name: 'branch', label: t('export.branch'), help: t('export.branchHelp', { dir }), placeholder: `pod/${task.id}`,
    ...bound(branch, setter('branch')),
  })
  const fields = { apply: [h('p', null, t('export.applyHelp', { dir }))], branch: [branchField] }[what] ?? copyFields
  const nothingPicked = what === 'picked' && picks.size === 0
  return form(() => action.run(showPlan),
    h(Choice, { name: 'what', options: routes, value: what, set: setter('what') }),
    ...fields,
    h('div', { key: 'footer', className: `pod-footer pod-stack${what === 'picked' ? ' pod-pinned' : ''}` },
      failureNote(action.failure),
      row(
        h(Button, { type: 'submit', kind: 'primary', busy: action.busy, disabled: nothingPicked }, t('export.plan')),
        what === 'picked' && h(PickSummary, { task, picks }),
        what === 'picked' && !nothingPicked && h(Button, { kind: 'quiet', onClick: clearPicks }, t('files.clear')))))
}

/** @param {{task: Task, picks: Picks}} props */
function PickSummary({ task, picks }) {
  const { value, failure } = useAnswer('picked', { task: task.id, ...pickedPaths(picks) }, task.updatedAt)
  const amount = value && t('files.picked', { files: filesText(value.files), size: sizeText(value.bytes) })
  const text = picks.size === 0 ? t('files.nonePicked') : failure ? t('files.pickGone') : (amount ?? t('loading'))
  return h('span', { role: 'status', className: 'pod-picked' }, text)
}
