// The panel's frame: a modal dialog with tabs.
import * as React from 'react'
import { failureNote, h, hint } from './controls.js'
import { DiagnosticsTab } from './diagnostics.js'
import { Dialog, TabList } from './dialog.js'
import { HistoryTab } from './history.js'
import { t } from './host.js'
import { NewTaskTab } from './new-task.js'
import { SettingsTab } from './settings.js'
import { place, useOverview } from './state.js'
import { TaskPage } from './task.js'
import { TasksTab } from './tasks.js'

/** @import { Place } from './state.js' */

const TABS = { tasks: TasksTab, new: NewTaskTab, history: HistoryTab, settings: SettingsTab, diagnostics: DiagnosticsTab }

export function Panel() {
  const at = place.use()
  return at && h(PanelDialog, { at })
}

/** @param {{at: Place}} props */
function PanelDialog({ at }) {
  const { overview, failure } = useOverview()
  const close = () => place.set(null)
  const tab = /** @type {'tasks'} */ (at.tab)
  let content = failure ? null : hint(t('loading'))
  if (at.tab === 'diagnostics') content = h(DiagnosticsTab, { overview })
  else if (overview && at.task) content = h(TaskPage, { key: at.task, overview, id: at.task, view: at.view })
  else if (overview) content = h(TABS[tab], { overview })
  /** @type {(code: string, message?: string) => unknown} */
  const standing = (code, message) => message && failureNote(Object.assign(new Error(message), { code }))
  const body = { id: 'pod-body', className: 'pod-stack pod-body', role: 'tabpanel', 'aria-labelledby': `pod-tab-${tab}` }
  return h(Dialog, { id: 'pod', title: t('title'), close },
    h(PodTabs, { at }),
    h('div', { key: `${tab} ${at.task} ${at.view}`, ...body },
      failureNote(failure), standing('HOST_UNFIT', overview?.unfit), standing('BAD_SETTING', overview?.configError), content))
}

/** @param {{at: Place}} props */
function PodTabs({ at }) {
  const current = at.tab
  // Coming back to Tasks shows the task that was left, and a second click the list.
  const left = React.useRef(/** @type {Place} */ ({ tab: 'tasks' }))
  if (current === 'tasks') left.current = at
  const show = (/** @type {string} */ tab) => place.set(tab === 'tasks' && current !== 'tasks' ? left.current : { tab })
  const tabs = Object.fromEntries(Object.keys(TABS).map(tab => [tab, t(`tab.${tab}`)]))
  return h(TabList, { id: 'pod', label: t('title'), tabs, current, select: show })
}
