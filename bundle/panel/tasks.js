// The list of tasks, and the parts that show one wherever it appears.
import { call } from './api.js'
import { badge, Button, failureNote, h, hint, note, row, stack } from './controls.js'
import { detailText } from './details.js'
import { plain, timeText } from './format.js'
import { openSession, t } from './host.js'
import { isActive, place, refresh, showMoreTasks, useAction } from './state.js'

/** @import { Overview, Task } from './api.js' */
/** @typedef {ReturnType<typeof useAction>} Action */

/**
 * @param {Task} task
 * @param {Overview} overview
 */
export function stateBadge(task, overview) {
  const line = overview.tasks.filter(other => other.state === 'queued' && other.profile === task.profile)
  const ahead = line.filter(other => Number(other.place) < Number(task.place)).length
  const asides = [
    task.state === 'queued' && t('task.position', { number: ahead + 1 }),
    !isActive(task) && overview.withJobs.includes(task.id) && t('task.jobs'),
    !isActive(task) && task.unsent && t('task.unsent', { count: task.unsent }),
  ].filter(Boolean)
  return h('span', { className: 'pod-row' }, badge('state', task.state), asides.length > 0 && h('small', null, asides.join(' · ')))
}

/** @param {Task} task */
export const fenceLabel = task => task.fence === 'basic' && h('small', { title: t('fence.basic') }, t('fence.basicShort'))

/** @param {Overview} overview */
export const fenceNote = ({ fence, fenceWhy }) =>
  fence === 'full' ? hint(t('fence.full')) : note('warn', h('strong', null, t('fence.basic')), h('span', null, plain(detailText(fenceWhy))))

/**
 * Stop or resume, return and export, as far as they apply.
 * @param {Task} task
 * @param {Overview} overview
 * @param {Action} action
 * @param {string} [session] the one on screen, which Resume continues
 */
export function taskButtons(task, overview, { busy, run }, session) {
  const stoppable = isActive(task) || overview.withJobs.includes(task.id)
  const verb = stoppable ? 'cancel' : 'resume'
  // A job that ends changes nothing in the store, so the overview has to be asked for.
  const onClick = () => run(() => call(verb, { task: task.id, session }).finally(refresh))
  const open = (/** @type {'return' | 'export'} */ view) => () => place.set({ tab: 'tasks', task: task.id, view })
  const noReturn = task.mainSession ? isActive(task) && t('return.wait') : t('return.noMain')
  return [
    (stoppable || task.state !== 'completed' || Boolean(task.unsent)) && h(Button, { busy, onClick }, t(`task.${verb}`)),
    h(Button, { disabled: Boolean(noReturn), title: noReturn || undefined, onClick: open('return') }, t('task.return')),
    overview.settings.enableExport && h(Button, { disabled: isActive(task), onClick: open('export') }, t('task.export')),
  ]
}

/** @param {Task} task */
export async function showSession(task) {
  await openSession(task.session)
  place.set(null)
}

/**
 * @param {Task} task
 * @param {Action} action
 */
export const sessionButton = (task, { run }) => h(Button, { onClick: () => run(() => showSession(task)) }, t('task.open'))

/** @param {{task: Task, overview: Overview}} props */
function TaskRow({ task, overview }) {
  const action = useAction()
  return h('li', { className: 'pod-card pod-stack', 'data-task': task.id },
    h('div', { className: 'pod-row pod-spread' },
      h('button', { type: 'button', className: 'pod-link', onClick: () => place.set({ tab: 'tasks', task: task.id }) }, plain(task.title)),
      stateBadge(task, overview)),
    task.error && hint(plain(detailText(task.error))),
    h('div', { className: 'pod-row pod-spread' },
      h('small', null, `${task.id} · ${timeText(task.updatedAt)}`),
      row(sessionButton(task, action), ...taskButtons(task, overview, action))),
    failureNote(action.failure))
}

/** Shown wherever a task would need the root. */
export const rootPrompt = () =>
  stack(hint(t('tasks.noRoot')), row(h(Button, { kind: 'primary', onClick: () => place.set({ tab: 'settings' }) }, t('tasks.setRoot'))))

/** @param {{overview: Overview}} props */
export function TasksTab({ overview }) {
  const { tasks, count, settings } = overview
  if (count === 0) {
    const start = row(h(Button, { kind: 'primary', onClick: () => place.set({ tab: 'new' }) }, t('tasks.first')))
    return stack(h('p', null, t('tasks.empty')), settings.sandboxRoot ? start : rootPrompt())
  }
  return stack(
    h('ul', { className: 'pod-stack' }, tasks.map(task => h(TaskRow, { key: task.id, task, overview }))),
    count > tasks.length && row(h(Button, { onClick: showMoreTasks }, t('more', { count: count - tasks.length }))),
  )
}
