// Runs in the page: finds elements, and says what keeps a user from them.

export const controls =
  'button, a[href], input:not([type=hidden]), select, textarea, summary, [contenteditable=""], [contenteditable=true], ' +
  ['button', 'link', 'checkbox', 'radio', 'switch', 'tab', 'menuitem', 'option', 'textbox', 'combobox', 'slider', 'treeitem']
    .map(role => `[role=${role}]`).join(', ')

/** @param {string | null | undefined} text */
export const fold = text => (text ?? '').replace(/\s+/g, ' ').trim()

/**
 * Like querySelectorAll, but also looks into open shadow roots.
 * @param {string} css
 * @param {ParentNode} root
 * @returns {Element[]}
 */
export function queryAll(css, root = document) {
  const shadows = [...root.querySelectorAll('*')].flatMap(element => element.shadowRoot ? queryAll(css, element.shadowRoot) : [])
  return [...root.querySelectorAll(css), ...shadows]
}

/**
 * The element and all that are drawn around it, innermost first.
 * @param {Element | null} element
 */
export function lineage(element) {
  const all = []
  for (; element; element = element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot} */ (element.parentNode)?.host) {
    all.push(element)
  }
  return all
}

/**
 * An element with display: contents, as every slot of the host is, has the box of what it holds.
 * @returns {DOMRect}
 * @param {Element} element
 */
function boxOf(element) {
  if (getComputedStyle(element).display !== 'contents') return element.getBoundingClientRect()
  const contents = new Range()
  contents.selectNodeContents(element)
  const boxes = [contents.getBoundingClientRect(), ...[...element.children].map(boxOf)].filter(box => box.width && box.height)
  const x = Math.min(...boxes.map(box => box.x)), y = Math.min(...boxes.map(box => box.y))
  if (!boxes.length) return new DOMRect()
  return new DOMRect(x, y, Math.max(...boxes.map(box => box.right)) - x, Math.max(...boxes.map(box => box.bottom)) - y)
}

/** @param {Element} element */
export function visible(element) {
  const box = boxOf(element)
  return box.width > 0 && box.height > 0 &&
    (getComputedStyle(element).display === 'contents' || element.checkVisibility({ visibilityProperty: true }))
}

/** @param {Element} element */
export const textOf = element => fold(element instanceof HTMLInputElement && ['button', 'submit', 'reset'].includes(element.type)
  ? element.value : element instanceof HTMLElement ? element.innerText : element.textContent)

/**
 * Names an element for a person, such as `button#save.primary "Save"`.
 * @param {Element} element
 */
export function describe(element) {
  const role = element.getAttribute('role')
  const classes = [...element.classList].slice(0, 2).map(name => `.${name}`).join('')
  const label = fold(element.getAttribute('aria-label')) || textOf(element) ||
    fold(element.getAttribute('placeholder') ?? element.getAttribute('title'))
  const shown = label.length > 40 ? `${label.slice(0, 40).toWellFormed()}…` : label
  return `${element.localName}${element.id ? `#${element.id}` : classes}${role ? `[role=${role}]` : ''}`.slice(0, 120) +
    (shown && ` ${JSON.stringify(shown)}`)
}

/**
 * @param {'css' | 'text'} kind
 * @param {string} value
 * @param {boolean} exact
 * @param {number} limit
 */
export function find(kind, value, exact, limit) {
  if (kind === 'css') {
    const all = queryAll(value)
    return all.length ? [all.find(visible) ?? all[0]] : []
  }
  const holding = new Set(queryAll(':not(html, head, head *)').filter(element =>
    (exact ? textOf(element) === value : textOf(element).toLowerCase().includes(value.toLowerCase())) && visible(element)))
  for (const element of holding) for (const outer of lineage(element).slice(1)) holding.delete(outer)
  let best = [...holding]
  /** @type {((element: Element) => unknown)[]} */
  const preferences = [element => !inert(element), element => textOf(element) === value, element => element.closest(`${controls}, label`)]
  for (const preferred of preferences) if (best.some(preferred)) best = best.filter(preferred)
  return [...new Set(best.map(element => element.closest('button, a[href]') ?? element))].slice(0, limit)
}

export const openDialogs = () => queryAll(':modal, [role=dialog], [role=alertdialog]').filter(dialog => visible(dialog) && !inert(dialog))
const openDialog = () => openDialogs().at(-1)

/** @param {Element} element */
export function inert(element) {
  const around = lineage(element), modal = [...document.querySelectorAll(':modal')].at(-1)
  return around.some(outer => outer.hasAttribute('inert')) || (modal !== undefined && !around.includes(modal))
}

export function whyNoMatch() {
  if (location.href === 'about:blank') return ': the page is blank; open one with --url'
  /** @type {HTMLElement | null} */
  const boot = document.querySelector('[data-dsh-boot]')
  if (boot) return `: the UI has not started, and shows ${JSON.stringify(fold(boot.innerText).slice(0, 500))}`
  const dialog = document.querySelector('[inert], :modal') && openDialog()
  return dialog ? `; ${describe(dialog)} is open and makes the rest of the page inert` : ''
}

/** @param {Element} element */
export function inspect(element) {
  if (!element.isConnected) return { found: false }
  const { x, y, width, height } = boxOf(element)
  const text = textOf(element).slice(0, 2000).toWellFormed()
  return { found: true, tag: element.tagName, text, visible: visible(element), rect: { x, y, width, height } }
}

/** @param {Element} element */
export function frame(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  const { x, y, width, height, right, bottom } = boxOf(element)
  return { x: x + scrollX, y: y + scrollY, width, height, beyond: x < 0 || y < 0 || right > innerWidth || bottom > innerHeight }
}

/**
 * Looks, from the middle outwards, for a point of the box at which a click lands on the element.
 * @param {Element} element
 * @param {DOMRect[]} boxes
 * @returns {{ x?: number, y?: number, cover?: Element }}
 */
export function reach(element, boxes) {
  let cover
  const labels = [.../** @type {HTMLInputElement} */ (element).labels ?? []]
  for (const box of boxes) {
    const left = Math.max(box.left, 0), width = Math.min(box.right, innerWidth) - left
    const top = Math.max(box.top, 0), height = Math.min(box.bottom, innerHeight) - top
    if (width <= 0 || height <= 0) continue
    for (const down of [0.5, 0.15, 0.85]) {
      for (const across of [0.5, 0.15, 0.85]) {
        const x = left + across * width, y = top + down * height
        let hit = document.elementFromPoint(x, y)
        for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit;) hit = inner
        if (lineage(hit).some(outer => outer === element || labels.some(label => label === outer))) return { x, y }
        cover ??= hit ?? undefined
      }
    }
  }
  return { cover }
}

/**
 * Scrolls the element into view as far as a user could, and returns the box that a user couldn't scroll.
 * @param {Element} element
 */
function scrollTo(element) {
  const before = lineage(element).slice(1).map(outer => ({ outer, left: outer.scrollLeft, top: outer.scrollTop }))
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' })
  let fixed
  for (const { outer, left, top } of before) {
    const style = getComputedStyle(outer === document.documentElement && getComputedStyle(outer).overflow === 'visible'
      ? document.body : outer)
    const undo = { left: style.overflowX === 'hidden' ? left : outer.scrollLeft, top: style.overflowY === 'hidden' ? top : outer.scrollTop }
    if (undo.left !== outer.scrollLeft || undo.top !== outer.scrollTop) fixed ??= outer
    outer.scrollTo({ ...undo, behavior: 'instant' })
  }
  return fixed
}

/**
 * Returns the point at which to click the element, or the problem that a user would have.
 * @param {Element} element
 */
export async function aim(element) {
  if (!element.isConnected) return { problem: 'is no longer in the page' }
  // A styled checkbox often hides its input and shows the label.
  const shown = [element, .../** @type {HTMLInputElement} */ (element).labels ?? []].find(visible)
  if (!shown) return { problem: 'is not visible' }
  if (inert(element)) {
    const dialog = openDialog()
    if (dialog) return { problem: `is inert: ${describe(dialog)} is in the way` }
    return { problem: `is inert, as is all of ${describe(lineage(element).findLast(outer => outer.hasAttribute('inert')) ?? element)}` }
  }
  if (element.closest(':disabled:not(fieldset), [aria-disabled=true]')) return { problem: 'is disabled' }
  const boxes = () => shown.getClientRects().length ? [...shown.getClientRects()] : [boxOf(shown)]
  const clipper = reach(element, boxes()).x === undefined ? scrollTo(shown) : undefined
  const start = boxOf(shown)
  for (let frames = 0; frames < 2; frames++) await new Promise(resolve => { requestAnimationFrame(resolve); setTimeout(resolve, 250) })
  const end = boxOf(shown)
  if (Math.hypot(end.x - start.x, end.y - start.y) > 1) return { problem: 'keeps moving' }
  const { x, y, cover } = reach(element, boxes())
  if (x !== undefined) return { x, y, tag: element.tagName }
  if (clipper) return { problem: `is cut off by ${describe(clipper)}, which a user can't scroll` }
  if (!cover) return { problem: `is outside the ${innerWidth}x${innerHeight} viewport, at ${Math.round(end.x)},${Math.round(end.y)}` }
  if (getComputedStyle(shown).pointerEvents === 'none') {
    return { problem: `has pointer-events: none, so a click would land on ${describe(cover)}` }
  }
  const dialog = cover.closest('[role=dialog], dialog') ?? cover.parentElement?.querySelector(':scope > [role=dialog]')
  const within = dialog && dialog !== cover && !dialog.contains(element) ? ` of ${describe(dialog)}` : ''
  return { problem: `is covered by ${describe(cover)}${within}` }
}

/** @param {Element} element */
const fieldOf = element => element.closest('label')?.control ?? element

/**
 * Says how the element takes a value: by "typing", by a "picker" that is drawn outside the page, or why not.
 * @param {Element} element
 */
export function fieldKind(element) {
  const field = fieldOf(element)
  if (field instanceof HTMLSelectElement) return 'picker'
  if (field instanceof HTMLInputElement && ['checkbox', 'radio', 'button', 'submit', 'reset', 'image', 'file'].includes(field.type)) {
    return `is a ${field.type} input, which takes no text`
  }
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.readOnly) return 'is read-only'
    return ['color', 'date', 'datetime-local', 'month', 'range', 'time', 'week'].includes(field.type) ? 'picker' : 'typing'
  }
  return field instanceof HTMLElement && field.isContentEditable ? 'typing' : `is ${describe(field)}, which takes no text`
}

/**
 * Gives the element the keyboard, and says whether it has it.
 * @param {Element} element
 * @param {boolean} selectAll
 */
export function focus(element, selectAll) {
  const field = /** @type {HTMLElement} */ (fieldOf(element).closest(`${controls}, [tabindex]`) ?? element)
  field.focus()
  if (selectAll && (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) field.select()
  else if (selectAll) getSelection()?.selectAllChildren(field)
  return /** @type {Document} */ (field.getRootNode()).activeElement === field
}

/**
 * Does what choosing in a picker would, and returns the problem, if any.
 * @param {Element} element
 * @param {string} value
 */
export function pick(element, value) {
  const field = /** @type {HTMLInputElement | HTMLSelectElement} */ (fieldOf(element))
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter(option => !option.matches(':disabled'))
    const option = options.find(option => option.value === value) ?? options.find(option => fold(option.label) === fold(value))
    if (!option) {
      return `has no option ${JSON.stringify(value)}; it has ${options.slice(0, 20).map(option => JSON.stringify(option.label)).join(', ')}`
    }
    field.selectedIndex = option.index
  } else {
    const trial = /** @type {HTMLInputElement} */ (field.cloneNode())
    trial.value = value
    if (trial.value.toLowerCase() !== value.toLowerCase() && !(field.type === 'range' && trial.valueAsNumber === Number(value))) {
      return `is a ${field.type} input, which does not take ${JSON.stringify(value)}`
    }
    // React replaces the element's own setter, and would then see no change.
    Reflect.set(HTMLInputElement.prototype, 'value', value, field)
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }))
  return ''
}

/** @param {Element} element */
export function valueOf(element) {
  const field = /** @type {HTMLInputElement} */ (fieldOf(element))
  return { tag: field.tagName, value: field.value ?? field.innerText }
}

/** @param {Element} element */
export const shownIn = element =>
  !visible(element) ? '' : element.matches('input, textarea, select') ? fold(valueOf(element).value) : textOf(element)

/** @param {unknown} value */
export function toJSON(value) {
  return JSON.stringify(value, (_, part) => {
    if (part instanceof Element) return describe(part)
    if (part instanceof Map || part instanceof Set || part instanceof NodeList || part instanceof HTMLCollection) return [...part]
    return typeof part === 'bigint' || part instanceof Error ? String(part) : part
  }) ?? 'null'
}

/**
 * The strings that an object holds, nearest first, one a line. It calls no getter and enters no element.
 * @param {object} object
 */
export function stringsIn(object) {
  let found = ''
  /** @type {Set<any>} */
  const reached = new Set([object])
  for (const value of reached) {
    if (typeof value === 'string') found += value + '\n'
    if (typeof value !== 'object' || !value || value instanceof EventTarget || ArrayBuffer.isView(value) || reached.size > 5000) continue
    const held = value instanceof Map || value instanceof Set
      ? value.values()
      : Object.values(Object.getOwnPropertyDescriptors(value)).map(field => field.value)
    for (const inner of held) reached.add(inner)
  }
  return found.slice(0, 64 << 10)
}

/** Waits for fonts, for animations that end, and for three frames in a row with no change. */
export async function settle() {
  let quietFrames = 0
  const changes = new MutationObserver(() => { quietFrames = 0 })
  changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  const moving = () => document.getAnimations().some(animation =>
    animation.playState === 'running' && Number(animation.effect?.getComputedTiming().endTime) <= 2000)
  // A page that never rests gets two seconds, or more where the machine draws few frames in them.
  const start = performance.now()
  for (let frames = 0; quietFrames < 3 && performance.now() - start < (frames < 30 ? 6000 : 2000); frames++) {
    await new Promise(resolve => { requestAnimationFrame(resolve); setTimeout(resolve, 1000) })
    quietFrames = moving() || document.fonts.status === 'loading' ? 0 : quietFrames + 1
  }
  changes.disconnect()
}
