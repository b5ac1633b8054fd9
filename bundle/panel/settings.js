// The settings form. The sidecar checks the values.
import * as React from 'react'
import { call } from './api.js'
import { bound, Button, Check, failureNote, Field, form, h, note, row } from './controls.js'
import { t } from './host.js'
import { PathField } from './path-field.js'
import { useAction } from './state.js'
import { fenceNote } from './tasks.js'

/** @import { Overview } from './api.js' */

/** @param {{overview: Overview}} props */
export function SettingsTab({ overview }) {
  // Only what the user touched is sent, so a change made elsewhere meanwhile stays.
  const [changes, setChanges] = React.useState(/** @type {Record<string, any>} */ ({}))
  const [saved, setSaved] = React.useState(false)
  const action = useAction()
  const values = { ...overview.settings, ...changes }
  const setter = (/** @type {string} */ name) => (/** @type {unknown} */ value) => {
    setSaved(false)
    setChanges(before => ({ ...before, [name]: value }))
  }
  const named = (/** @type {string} */ name) => ({ name, label: t(`setting.${name}`), help: t(`setting.${name}.help`) })
  const flag = (/** @type {string} */ name) => h(Check, { ...named(name), checked: values[name], set: setter(name) })
  const lines = (/** @type {string} */ name) =>
    h(Field, { ...named(name), as: 'textarea', rows: 2, ...bound(values[name].join('\n'), text => setter(name)(text.split('\n'))) })
  /** @type {(name: string, unit: number, min: number, max: number) => React.ReactElement} */
  const number = (name, unit, min, max) =>
    h(Field, {
      ...named(name), type: 'number', required: true, min, max, step: unit === 1 ? 1 : 'any',
      ...bound(values[name] === '' ? '' : values[name] / unit, text => setter(name)(text === '' ? '' : Math.round(Number(text) * unit))),
    })
  const tool = (/** @type {string} */ name) => {
    const others = values.allowedTools.filter((/** @type {string} */ other) => other !== name)
    const set = (/** @type {boolean} */ on) => setter('allowedTools')(on ? [...others, name] : others)
    return h(Check, { key: name, name: `tool-${name}`, label: h('code', null, name), checked: values.allowedTools.includes(name), set })
  }
  return form(() => action.run(() => call('configure', changes).then(() => setSaved(true))),
    h(PathField, { ...named('sandboxRoot'), value: values.sandboxRoot, set: setter('sandboxRoot') }),
    h('div', { className: 'pod-columns' },
      number('maxConcurrent', 1, 1, 8), number('timeoutMs', 1000, 30, 7200),
      h(Field, { ...named('presetId'), required: true, ...bound(values.presetId, setter('presetId')) })),
    h('fieldset', null, h('legend', null, t('setting.allowedTools')), h('div', { className: 'pod-tools' }, overview.tools.map(tool)), h('p', { className: 'pod-hint' }, t('setting.allowedTools.help'))),
    flag('allowWrites'), flag('readContext'), flag('enableExport'), flag('allowRememberChoice'),
    fenceNote(overview),
    h('div', { className: 'pod-columns' }, lines('allowedHosts'), lines('readablePaths')),
    h('div', { className: 'pod-footer pod-stack' },
      failureNote(action.failure),
      row(h(Button, { type: 'submit', kind: 'primary', busy: action.busy }, t('setting.save')), saved && note('success', t('setting.saved')))))
}
