// The frame of a panel, and its entry in the sidebar.
import * as React from 'react'
import { Button, h } from './controls.js'
import { t } from './host.js'

/** @param {{id: string, title: string, close(): void, children?: any}} props the body is a child of the class pod-body */
export function Dialog({ id, title, close, children }) {
  const dialog = React.useRef(/** @type {HTMLDialogElement | null} */ (null))
  // The browser's own modal keeps the focus inside, closes on Escape and gives the focus back.
  React.useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    element?.querySelector(/** @type {'button'} */ ('[aria-selected=true]'))?.focus()
    return () => element?.close()
  }, [])
  return h('dialog', { ref: dialog, className: 'pod-panel pod-ui', 'aria-labelledby': `${id}-title`, onCancel: close, onClose: close },
    h('header', null,
      h('h2', { id: `${id}-title` }, title),
      h(Button, { kind: 'quiet', onClick: close, 'aria-label': t('close') }, '✕')),
    children)
}

/** @param {{wide: boolean, icon: any, title: string, open(): void}} props wide is false on the collapsed rail */
export const EntryButton = ({ wide, icon, title, open }) =>
  h('button', {
    type: 'button', className: `pod-entry${wide ? '' : ' pod-rail'}`, 'aria-label': title, 'aria-haspopup': 'dialog',
    title: wide ? undefined : title, onClick: open,
  }, icon, wide && title)

/**
 * The tabs of a dialog, whose body has the id ID-body.
 * @param {{id: string, label: string, tabs: Record<string, string>, current: string, select(tab: string): void}} props
 */
export function TabList({ id, label, tabs, current, select }) {
  const names = Object.keys(tabs)
  /** @param {React.KeyboardEvent} event */
  function onKeyDown(event) {
    const index = names.indexOf(current)
    const wanted = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key]
    if (wanted === undefined) return
    event.preventDefault()
    const tab = names[(wanted + names.length) % names.length]
    select(tab)
    document.getElementById(`${id}-tab-${tab}`)?.focus()
  }
  const tabButton = (/** @type {string} */ tab) =>
    h('button', {
      key: tab, id: `${id}-tab-${tab}`, type: 'button', role: 'tab', 'aria-selected': tab === current, 'aria-controls': `${id}-body`,
      tabIndex: tab === current ? 0 : -1, onClick: () => select(tab),
    }, tabs[tab])
  return h('div', { role: 'tablist', 'aria-label': label, onKeyDown }, names.map(tabButton))
}
