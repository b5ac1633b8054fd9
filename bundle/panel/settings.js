// The settings form. The sidecar checks the values.
import * as React from 'react'
import { call } from './api.js'
import { bound, Button, Check, failureNote, Field, form, h, note, row, settingFault } from './controls.js'
import { t } from './host.js'
import { PathField } from './path-field.js'
import { dropDrafts, useAction, useDraft } from './state.js'
import { fenceNote } from './tasks.js'

/** @import { Overview } from './api.js' */

/** @param {{overview: Overview}} props */
export function SettingsTab({ overview }) {
  // Only what the user touched is sent, so a change made elsewhere meanwhile stays.
  const [changes, setChanges] = useDraft('settings', /** @type {Record<string, any>} */ ({}))
  const [saved, setSaved] = React.useState(false)
  const { failure, busy, run } = useAction()
  const values = { ...overview.settings, ...changes }
  React.useEffect(() => {
    const marked = document.querySelector(/** @type {'input'} */ ('.pod-panel :is([aria-invalid]:not(fieldset), [aria-invalid] input)'))
    marked?.focus()
    marked?.scrollIntoView({ block: 'center' })
  }, [failure])

  async function save() {
    setSaved(false)
    await call('configure', changes)
    dropDrafts('settings')
    setSaved(true)
  }
  const setter = (/** @type {string} */ name) => (/** @type {unknown} */ value) => {
    setSaved(false)
    setChanges({ ...changes, [name]: value })
  }
  const texts = (/** @type {string} */ name) => ({ name, label: t(`setting.${name}`), help: t(`setting.${name}.help`) })
  const faultIn = (/** @type {string} */ name) => (failure?.field === name ? settingFault(failure) : undefined)
  const named = (/** @type {string} */ name) => ({ ...texts(name), fault: faultIn(name) })
  const flag = (/** @type {string} */ name) => h(Check, { ...texts(name), checked: values[name], set: setter(name) })
  const lines = (/** @type {string} */ name) =>
    h(Field, { ...named(name), as: 'textarea', rows: 2, ...bound(values[name].join('\n'), text => setter(name)(text.split('\n'))) })
  /** @type {(name: string, unit: number) => React.ReactElement} */
  const number = (name, unit) =>
    h(Field, {
      ...named(name), type: 'number', step: 'any',
      ...bound(values[name] === '' ? '' : values[name] / unit, text => setter(name)(text === '' ? '' : Math.round(Number(text) * unit))),
    })
  const tool = (/** @type {string} */ name) => {
    const others = values.allowedTools.filter((/** @type {string} */ other) => other !== name)
    const set = (/** @type {boolean} */ on) => setter('allowedTools')(on ? [...others, name] : others)
    return h(Check, { key: name, name: `tool-${name}`, label: h('code', null, name), checked: values.allowedTools.includes(name), set })
  }
  const tools = named('allowedTools')
  return form(() => run(save),
    h(PathField, { ...named('sandboxRoot'), value: values.sandboxRoot, set: setter('sandboxRoot') }),
    h('div', { className: 'pod-columns' },
      number('maxConcurrent', 1), number('timeoutMs', 1000),
      h(Field, { ...named('presetId'), ...bound(values.presetId, setter('presetId')) })),
    h('fieldset', { 'aria-invalid': tools.fault ? true : undefined },
      h('legend', null, tools.label),
      h('div', { className: 'pod-tools' }, overview.tools.map(tool)),
      h('p', { className: tools.fault ? 'pod-hint pod-fault' : 'pod-hint' }, tools.fault ?? tools.help)),
    flag('allowWrites'), flag('readContext'), flag('enableExport'), flag('allowRememberChoice'),
    fenceNote(overview),
    h('div', { className: 'pod-columns' }, lines('allowedHosts'), lines('readablePaths')),
    h('div', { className: 'pod-footer pod-stack' },
      failureNote(failure),
      row(h(Button, { type: 'submit', kind: 'primary', busy }, t('setting.save')), saved && note('success', t('setting.saved')))))
}
