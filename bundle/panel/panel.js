// The panel's frame: a modal dialog with tabs.
import * as React from 'react'
import { failureNote, h, hint } from './controls.js'
import { DiagnosticsTab } from './diagnostics.js'
import { Dialog } from './dialog.js'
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
  let content = failure ? null : hint(t('loading'))
  if (at.tab === 'diagnostics') content = h(DiagnosticsTab, { overview })
  else if (overview) content = at.task ? h(TaskPage, { key: at.task, overview, id: at.task, view: at.view }) : h(TABS[/** @type {'tasks'} */ (at.tab)], { overview })
  return h(Dialog, { id: 'pod', title: t('title'), close },
    h(TabList, { current: at.tab }),
    h('div', { key: `${at.tab} ${at.task} ${at.view}`, id: 'pod-body', className: 'pod-stack pod-body', role: 'tabpanel', 'aria-labelledby': `pod-tab-${at.tab}` },
      failureNote(failure), overview?.configError && failureNote(Object.assign(new Error(overview.configError), { code: 'BAD_SETTING' })), content))
}

/** @param {{current: string}} props */
function TabList({ current }) {
  const names = Object.keys(TABS)
  /** @param {React.KeyboardEvent} event */
  function onKeyDown(event) {
    const index = names.indexOf(current)
    const wanted = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key]
    if (wanted === undefined) return
    event.preventDefault()
    const tab = names[(wanted + names.length) % names.length]
    place.set({ tab })
    document.getElementById(`pod-tab-${tab}`)?.focus()
  }
  const tabButton = (/** @type {string} */ tab) =>
    h('button', {
      key: tab, id: `pod-tab-${tab}`, type: 'button', role: 'tab', 'aria-selected': tab === current, 'aria-controls': 'pod-body',
      tabIndex: tab === current ? 0 : -1, onClick: () => place.set({ tab }),
    }, t(`tab.${tab}`))
  return h('div', { role: 'tablist', 'aria-label': t('title'), onKeyDown }, names.map(tabButton))
}
