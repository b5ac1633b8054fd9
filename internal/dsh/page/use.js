// Runs in the page, after host.js: where DSH's message box, slash menu and settings are. Nothing here depends on the UI's language.
import { service, until } from './host.js'

/** @param {Element} element */
const shows = element => element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().height > 1

/** @type {(css: string, root?: ParentNode | null) => HTMLElement[]} */
const all = (css, root = document) => /** @type {HTMLElement[]} */ ([...root?.querySelectorAll(css) ?? []])

const editors = 'textarea, [contenteditable=true], [contenteditable=""], [contenteditable=plaintext-only]'

/** The host's box is a textarea, and from 0.2 a rich editor. A plugin may put its own in the same seat. */
export function messageBox() {
  const hosts = all('[data-composer-input], [data-input-scroll] textarea')
  return hosts.find(shows) ?? all(`[data-composer-seat] :is(${editors})`).find(shows) ?? hosts[0]
}

/**
 * Waits for the box to take text, and says why it doesn't: the host has locked it, or the page shows another editor.
 * @param {number} limit
 */
export async function boxState(limit) {
  const locked = () => Boolean(messageBox()?.matches('[aria-haspopup=menu], [data-composer-input]:read-only, [data-disabled] + textarea'))
  await until(() => !locked(), limit)
  const box = messageBox()
  const hint = box?.getAttribute('placeholder') ?? box?.getAttribute('data-placeholder') ?? ''
  return { locked: locked(), hint: locked() ? hint : '', replaced: !(box && shows(box)) && all(editors).some(shows) }
}

function draft() {
  const box = messageBox()
  return (box instanceof HTMLTextAreaElement ? box.value : box?.innerText) ?? ''
}

/**
 * Waits for the box to hold the characters in their order. A plugin may add to them, or change their case.
 * @param {string} typed letters and spaces
 * @param {number} limit
 */
export async function typedText(typed, limit) {
  const arrived = await until(() => new RegExp([...typed].join('.*').replaceAll(' ', '\\s'), 'is').test(draft()), limit)
  return { arrived: Boolean(arrived), holds: draft().slice(0, 200) }
}

/** Selects the draft, and says whether there is one. */
export function selectDraft() {
  const box = messageBox()
  box?.focus()
  if (box instanceof HTMLTextAreaElement) box.select()
  else if (box) getSelection()?.selectAllChildren(box)
  return draft().trim() !== ''
}

/** The menu also lists skills, and whatever plugins add. */
function commandOptions() {
  const options = all('[role=listbox] [role=option], [data-trigger-menu] [role=option]')
  const bySource = options.filter(option => option.id.startsWith('dsh-slash-option-'))
  return bySource.length ? bySource.filter(option => option.id.startsWith('dsh-slash-option-command-')) : options
}

export const firstCommand = () => commandOptions()[0]

/** @param {number} limit */
export async function menuCommands(limit) {
  await until(firstCommand, limit)
  return commandOptions().map(option => option.innerText.trim().split(/\s/)[0].replace(/^\//, '')).slice(0, 200)
}

/** Lists the single words that show outside the host's menu, as the names of commands do in a plugin's own. */
export function looseWords() {
  const words = new Set(), texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const word = /^\s*\/?([a-z][\w-]*)\s*$/.exec(texts.currentNode.textContent ?? '')?.[1], holder = texts.currentNode.parentElement
    if (word && holder && shows(holder) && !holder.closest('[id^=dsh-slash-option-]')) words.add(word)
  }
  return [...words].slice(0, 200)
}

/** @typedef {{ options: { id?: string, key?: string, order?: number, priority?: number, label?: unknown }, children?: object }} Entry */

/** Lists the sections of the settings as the dialog does, each with all that is registered in it. */
export function sections() {
  const slots = service('slots')
  /** @type {(slot: string, entry: Entry) => string[]} */
  const partsOf = (slot, { options, children }) => [
    `${slot} ${options.id ?? options.key ?? ''} ${options.priority ?? 0}`,
    ...Object.keys(children ?? {}).flatMap(child => slots.entries(child).flatMap((/** @type {Entry} */ entry) => partsOf(child, entry))),
  ]
  /** @type {Entry[]} */
  const entries = slots?.entries?.('settings.section') ?? []
  return entries.toSorted((a, b) => (a.options.order ?? 0) - (b.options.order ?? 0)).map(entry => {
    const { id, label } = entry.options, shown = typeof label === 'function' ? label() : label
    return { id, label: typeof shown === 'string' ? shown.trim() : '', parts: partsOf('settings.section', entry) }
  })
}

const sectionSlot = () => all('[data-slot="settings.section"]')[0]
const settingsDialog = () => sectionSlot()?.closest('[role=dialog]') ?? sectionSlot()?.ownerDocument.body

export const settingsOpen = () => Boolean(sectionSlot())

export const settingsButton = () => all('[data-slot="settings.trigger"]')[0]?.closest('button, [role=button]')

/**
 * @param {string} label
 * @param {number} index
 * @param {number} count of the sections
 */
export function sectionButton(label, index, count) {
  const buttons = all('nav button', settingsDialog() ?? null), named = buttons.filter(button => button.innerText.trim() === label)
  return named.length !== 1 && buttons.length === count ? buttons[index] : named[0]
}

/** @param {number} index */
export const laterTab = index => all('[role=tab]', sectionSlot() ?? null).slice(1)[index]

/**
 * Waits for the open section to show something. One that closes the settings, or opens a dialog, shows that.
 * @param {number} limit
 */
export async function sectionState(limit) {
  const crashed = () => all('[data-slot-error]', sectionSlot() ?? null).map(slot => slot.getAttribute('data-slot-error'))
  const drawn = 'img, svg, canvas, video, iframe, input, textarea, select, button, progress'
  const filled = await until(() => !sectionSlot() || crashed().length || sectionSlot().innerText.trim() ||
    all('*', sectionSlot()).some(part => part.shadowRoot || part.matches(drawn)) || all('[role=dialog]').filter(shows).length > 1, limit)
  return { blank: !filled, crashed: [...new Set(crashed())] }
}

const plantedStatus = () => all('body > [role=status][aria-live=polite]').at(-1)

/** Adds the line that the host shows during a turn, before any plugin has started. */
export async function plantStatus() {
  await until(() => document.readyState !== 'loading')
  document.body.append(Object.assign(document.createElement('div'), { role: 'status', ariaLive: 'polite', textContent: 'Deep diving...' }))
}

/**
 * Waits for a plugin to rewrite that line, and returns what it says.
 * @param {string} expected
 * @param {number} limit
 */
export async function statusText(expected, limit) {
  const status = plantedStatus()
  // Once more, for a plugin that only sees what is added after its start.
  if (status && status.textContent !== expected) document.body.append(status)
  await until(() => plantedStatus()?.textContent === expected, limit)
  return plantedStatus()?.textContent?.slice(0, 500) ?? ''
}
