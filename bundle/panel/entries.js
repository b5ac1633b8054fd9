// The ways into the panel: its entry in the sidebar, and the bar in a pod's session.
import * as React from 'react'
import { failureNote, h } from './controls.js'
import { EntryButton } from './dialog.js'
import { t, useSessions } from './host.js'
import { lastMainSession, place, useAction, useAnswer, useOverview } from './state.js'
import { fenceLabel, stateBadge, taskButtons } from './tasks.js'

const podIcon = () =>
  h('svg', {
    width: 16, height: 16, viewBox: '0 0 16 16', 'aria-hidden': true,
    fill: 'none', stroke: 'currentColor', strokeWidth: 1.3, strokeLinejoin: 'round',
  }, h('path', { d: 'M8 1.2 14 4.6v6.8L8 14.8 2 11.4V4.6ZM2 4.6 8 8l6-3.4M8 8v6.8' }))

/** @param {{wide: boolean}} props */
export const SidebarEntry = ({ wide }) =>
  h(EntryButton, { wide, icon: podIcon(), title: t('title'), open: () => place.set({ tab: 'tasks' }) })

/** @param {{sessionId: string}} props */
export function SessionBar({ sessionId }) {
  const { cwd: dir, origin } = useSessions().byId[sessionId] ?? {}
  const [tries, setTries] = React.useState(0)
  const { value: task, failure } = useAnswer('taskAt', { dir }, tries)
  React.useEffect(() => {
    if (task === null) lastMainSession.set(sessionId)
    // Only a pod's session is worth asking again for while the sidecar is away.
    const timer = failure && sessionId.startsWith('pod-') ? setTimeout(() => setTries(tries + 1), 2000) : undefined
    return () => clearTimeout(timer)
  }, [sessionId, task, failure])
  return task ? h(PodBar, { key: task, id: task, session: origin === 'subagent' ? undefined : sessionId }) : null
}

/** @param {{id: string, session?: string}} props */
function PodBar({ id, session }) {
  const { overview } = useOverview()
  const answer = useAnswer('task', { task: id }, overview)
  const action = useAction()
  const task = overview?.tasks.find(listed => listed.id === id) ?? answer.value
  if (!overview || !task) return null
  const onClick = () => place.set({ tab: 'tasks', task: id })
  const label = h('button', { type: 'button', className: 'pod-link', onClick }, podIcon(), t('bar.title'))
  return h('section', { className: 'pod-bar pod-ui', 'aria-label': t('bar.title') },
    h('div', { className: 'pod-row' },
      label, h('span', { role: 'status' }, stateBadge(task, overview)), fenceLabel(task),
      h('span', { className: 'pod-row pod-end' }, ...taskButtons(task, overview, action, session))),
    failureNote(action.failure))
}
