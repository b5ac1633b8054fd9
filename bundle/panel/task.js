// One task: its facts, files and audit, and the views that start from it.
import * as React from 'react'
import { CleanView } from './clean.js'
import { Button, facts, failureNote, Fold, h, Heading, note, pending, row, stack, textBox } from './controls.js'
import { detailText } from './details.js'
import { ExportView } from './export.js'
import { FileBrowser } from './files.js'
import { plain, plainName, timeText } from './format.js'
import { ExportList } from './history.js'
import { t } from './host.js'
import { PlanView } from './plan-view.js'
import { ReturnView } from './return.js'
import { isActive, place, useAction, useAnswer } from './state.js'
import { sessionButton, stateBadge, taskButtons } from './tasks.js'

/** @import { Overview, Task } from './api.js' */
/** @import { Export } from './export-types.js' */
/** @typedef {{id: string, text: string}} Letter */
/** @typedef {{at: string, name: string, detail?: string}} AuditEvent */
/** @typedef {Task & {prompt: string, result?: string, waiting?: Letter[], exports: Export[], audit: AuditEvent[]}} Description */

/** @param {{id: string, view?: 'export' | 'plan' | 'return' | 'clean', overview: Overview}} props */
export function TaskPage({ id, view, overview }) {
  const answer = useAnswer('describe', { task: id }, overview.revision)
  // Kept through a failed reload, which would otherwise throw away what the user is typing.
  const last = React.useRef(/** @type {Description | undefined} */ (undefined))
  const task = (last.current = answer.value ?? last.current)
  const goBack = () => place.set({ tab: 'tasks', task: view && id, view: view === 'plan' ? 'export' : undefined })
  const back = h(Button, { kind: 'quiet', onClick: goBack }, `← ${t('back')}`)
  if (!task) return stack(row(back), pending(answer))
  const body = { export: ExportView, plan: PlanView, return: ReturnView, clean: CleanView, details: TaskDetails }[view ?? 'details']
  const title = view ? `${t(`${view}.title`)}: ${plain(task.title)}` : plain(task.title)
  return stack(h('div', { className: 'pod-titled' }, back, h(Heading, null, title)), h(body, { task, overview }))
}

/** @param {{task: Description, overview: Overview}} props */
function TaskDetails({ task, overview }) {
  const action = useAction()
  const onClick = () => place.set({ tab: 'tasks', task: task.id, view: 'clean' })
  const clean = h(Button, { disabled: isActive(task), onClick }, t('task.clean'))
  const auditLine = (/** @type {AuditEvent} */ { at, name, detail }) => `${timeText(at)}  ${name}  ${plainName(detail ?? '')}`
  const letterBox = (/** @type {Letter} */ { id, text }) => h('div', { key: id }, textBox(t('task.waiting'), plain(text)))
  return stack(
    h('div', { className: 'pod-row pod-spread' },
      stateBadge(task, overview),
      row(sessionButton(task, action), ...taskButtons(task, overview, action), clean)),
    failureNote(action.failure),
    task.error && note('warn', plain(detailText(task.error))),
    !isActive(task) && task.waiting && h(Fold, { summary: t('task.waiting'), render: () => task.waiting?.map(letterBox) }),
    facts([
      [t('task.folder'), plainName(task.dir)],
      [t('task.repository'), task.repository && `${plainName(task.repository.dir)} @ ${task.repository.base.slice(0, 10)}`],
      [t('task.fence'), t(`fence.${task.fence}`)],
      [t('task.tools'), task.tools.join(', ') + (task.mode === 'read-only' ? ` · ${t('task.readOnly')}` : '')],
    ]),
    h('h4', null, t('files.title')),
    h(FileBrowser, { task, version: task.updatedAt + task.exports.map(done => done.state) }),
    task.exports.length > 0 && stack(h('h4', null, t('tab.history')), h(ExportList, { exports: task.exports })),
    h(Fold, { summary: t('task.prompt'), render: () => textBox(t('task.prompt'), plain(task.prompt)) }),
    h(Fold, { summary: t('task.audit'), render: () => textBox(t('task.audit'), task.audit.map(auditLine).join('\n')) }),
  )
}
