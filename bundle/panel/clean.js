// Deletes a task's files, its record or both.
import { call } from './api.js'
import { Button, Choice, failureNote, form, h, hint, note, row } from './controls.js'
import { plainName } from './format.js'
import { t } from './host.js'
import { pathList } from './plan.js'
import { dropDrafts, place, useAction, useAnswer, useDraft } from './state.js'

/** @import { Overview } from './api.js' */
/** @import { Description } from './task.js' */

/** @param {{task: Description, overview: Overview}} props */
export function CleanView({ task, overview }) {
  const [scope, setScope] = useDraft(`clean ${task.id}`, 'files')
  const action = useAction()
  const check = useAnswer('unexported', { task: task.id }, task.updatedAt + task.exports.map(past => past.state))
  const checking = !check.value && !check.failure
  const { count = 0, paths = [], ignored = [] } = check.value ?? {}
  const clean = async () => {
    await call('clean', { task: task.id, scope })
    for (const name of ['clean', 'export', 'plan', 'files']) dropDrafts(`${name} ${task.id}`)
    place.set({ tab: 'tasks', task: scope === 'files' ? task.id : undefined })
  }
  const list = (/** @type {string} */ label, /** @type {string[]} */ names) =>
    [h('strong', null, label), pathList(label, names.map(path => ({ path })))]
  const toExport = h(Button, { onClick: () => place.set({ tab: 'tasks', task: task.id, view: 'export' }) }, t('clean.exportFirst'))
  const atRisk = (count > 0 || check.failure) && scope !== 'record'
  return form(() => checking || action.run(clean),
    h(Choice, { name: 'scope', options: ['files', 'all', 'record'], value: scope, set: setScope }),
    note('warn', t(`clean.${scope}`, { dir: plainName(task.dir) })),
    checking && hint(t('clean.checking')),
    check.failure && note('warn', t('clean.unchecked')),
    failureNote(check.failure),
    count > 0 && note('error',
      ...list(t('clean.unexported', { count }), paths),
      count > paths.length && h('span', null, t('clean.andMore', { count: count - paths.length }))),
    ignored.length > 0 && note('info', ...list(t('clean.ignored'), ignored)),
    hint(t('clean.exportsStay')),
    failureNote(action.failure),
    row(
      h(Button, { type: 'submit', kind: 'danger', busy: action.busy || checking }, t(atRisk ? 'clean.confirmAnyway' : 'clean.confirm')),
      count > 0 && overview.settings.enableExport && toExport))
}
