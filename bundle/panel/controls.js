// The small parts that every view is made of. They are plain elements in DSH's colours, since its own
// components change between versions and one that is missing takes the whole page down.
import * as React from 'react'
import { detailText } from './details.js'
import { plain } from './format.js'
import { t } from './host.js'

/** @import { Excerpt, Failure } from './api.js' */

/** @type {(type: any, props?: Record<string, any> | null, ...children: any[]) => React.ReactElement} */
export const h = React.createElement

/**
 * A busy button is not disabled, which would drop the keyboard's focus.
 * @param {{kind?: 'primary' | 'danger' | 'quiet', busy?: boolean} & React.ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export const Button = ({ kind, busy, ...props }) =>
  h('button', { type: 'button', className: `pod-button pod-${kind ?? 'outline'}`, 'aria-disabled': busy || undefined, ...props })

/** @param {...any} children */
export const row = (...children) => h('div', { className: 'pod-row' }, ...children)

/** @param {...any} children */
export const hint = (...children) => h('p', { className: 'pod-hint' }, ...children)

/**
 * @param {'error' | 'warn' | 'success' | 'info'} tone
 * @param {...any} children
 */
export const note = (tone, ...children) =>
  h('div', { className: `pod-note pod-${tone}`, role: tone === 'error' ? 'alert' : 'status' }, ...children)

/**
 * What is wrong with the setting that a failure names.
 * @param {Failure} failure
 */
export const settingFault = ({ field, message }) => plain(detailText(message.replace(`${field}: `, '')))

/** @param {Failure | undefined} failure */
export function failureNote(failure) {
  if (!failure) return null
  const key = `error.${failure.code}`
  // Only here does the user know the setting by its label: a wrong row is fixed by its name.
  const labelled = failure.field && failure.message.startsWith(`${failure.field}: `)
  const detail = labelled ? `${t(`setting.${failure.field}`)}: ${settingFault(failure)}` : plain(detailText(failure.message))
  const details = [detail, failure.code && `[${failure.code}]`].filter(Boolean).join(' ')
  return note('error', h('strong', null, t(key) === key ? t('error.FAILED') : t(key)), h('span', null, details))
}

/** @type {Record<string, string[]>} */
const TONES = {
  info: ['running', 'changed', 'staging', 'placing', 'removing', 'reverting', 'undoing'],
  success: ['completed', 'done', 'new'],
  warn: ['timeout', 'interrupted', 'partlyUndone', 'conflict', 'starting'],
  error: ['failed', 'rolledBack', 'deleted', 'down'],
}

/**
 * @param {string} group the prefix of the label's key
 * @param {string} value
 * @param {number} [count]
 */
export function badge(group, value, count) {
  const tone = Object.keys(TONES).find(name => TONES[name].includes(value)) ?? 'neutral'
  return h('span', { className: `pod-badge pod-${tone}`, 'data-state': value }, t(`${group}.${value}`), count && ` ${count}`)
}

/** @param {{label: string, help?: string, fault?: string, as?: any} & Record<string, any>} props the rest goes to the input */
export function Field({ label, help, fault, as = 'input', ...props }) {
  const id = React.useId()
  const below = fault || help
  return h('div', { className: 'pod-field' },
    h('label', { htmlFor: id }, label),
    h(as, { id, 'aria-describedby': below && `${id}-help`, 'aria-invalid': fault ? true : undefined, spellCheck: false, ...props }),
    below && h('p', { id: `${id}-help`, className: fault ? 'pod-hint pod-fault' : 'pod-hint' }, below))
}

/**
 * The props that tie a text input or a select to a value.
 * @param {string | number} value
 * @param {(value: string) => void} set
 */
export const bound = (value, set) =>
  ({ value, onChange: (/** @type {React.ChangeEvent<HTMLInputElement>} */ event) => set(event.target.value) })

/** @param {{label: any, help?: string, checked: boolean, set(checked: boolean): void, name?: string, disabled?: boolean}} props */
export function Check({ label, help, set, ...props }) {
  const onChange = (/** @type {React.ChangeEvent<HTMLInputElement>} */ event) => set(event.target.checked)
  return h('label', { className: 'pod-check' },
    h('input', { type: 'checkbox', onChange, ...props }),
    h('span', null, label, help && h('small', null, help)))
}

/** @param {{name: string, options: string[], value: string, set(value: string): void}} props name also starts the labels' keys */
export function Choice({ name, options, value, set }) {
  const radio = (/** @type {string} */ option) =>
    h('label', { key: option, className: 'pod-check' },
      h('input', { type: 'radio', name, value: option, checked: option === value, onChange: () => set(option) }),
      t(`${name}.${option}`))
  return h('fieldset', null, h('legend', null, t(name)), row(options.map(radio)))
}

/**
 * @param {() => unknown} submit
 * @param {...any} children
 */
export function form(submit, ...children) {
  const onSubmit = (/** @type {React.FormEvent} */ event) => {
    event.preventDefault()
    submit()
  }
  return h('form', { className: 'pod-stack', onSubmit }, ...children)
}

/** @param {...any} children */
export const stack = (...children) => h('div', { className: 'pod-stack' }, ...children)

/** @param {[string, any][]} pairs those with an empty value are left out */
export const facts = pairs =>
  h('dl', { className: 'pod-facts' }, pairs.map(([label, value]) =>
    value ? h(React.Fragment, { key: label }, h('dt', null, label), h('dd', null, value)) : null))

/**
 * A box of foreign text that the keyboard can scroll.
 * @param {string} label
 * @param {any} content
 */
export const textBox = (label, content) =>
  h('pre', { className: 'pod-text', tabIndex: 0, role: 'region', 'aria-label': label }, content)

/**
 * Content that is not rendered, and so not loaded, until it is opened.
 * @param {{summary: any, render(): any}} props
 */
export function Fold({ summary, render }) {
  const [open, setOpen] = React.useState(false)
  const onToggle = (/** @type {React.SyntheticEvent<HTMLDetailsElement>} */ event) =>
    event.target === event.currentTarget && setOpen(event.currentTarget.open)
  return h('details', { onToggle }, h('summary', null, summary), open && h('div', { className: 'pod-stack pod-folded' }, render()))
}

/**
 * Takes the focus when it appears, so that the keyboard follows a change of view.
 * @param {{children?: any}} props
 */
export function Heading({ children }) {
  const element = React.useRef(/** @type {HTMLElement | null} */ (null))
  React.useEffect(() => element.current?.focus(), [])
  return h('h3', { ref: element, tabIndex: -1 }, children)
}

/**
 * What to show in place of an answer that has not come, or of a text that cannot be shown; else null.
 * @param {{value?: Partial<Excerpt>, failure?: Failure}} answer
 */
export const pending = ({ value, failure }) =>
  failureNote(failure) ?? (!value ? hint(t('loading')) : value.omitted ? hint(t(`omitted.${value.omitted}`)) : null)
