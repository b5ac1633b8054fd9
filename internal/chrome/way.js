// Runs in the page, after element.js: tells a dialog that a user would close from a layer that only takes their clicks.
import { aim, controls, describe, fold, inert, lineage, openDialogs, queryAll, reach, textOf, visible } from './element.js'

/** @typedef {{ key: string, press?: string, x?: number, y?: number, through?: boolean }} Move */

const closing = new RegExp('^(?:[×✕✖✗╳x]$|(?:close|dismiss|skip|cancel|(?:maybe |remind me |configure )?later|not now|' +
  'no,? thanks|ok|okay|got it|done|finish)\\b)|关闭|跳过|取消|稍后|以后|暂不|不再|知道了|明白|^(?:好的?|确定|完成)$', 'i')
const advancing = /^(?:next|continue|(?:get )?start(?:ed)?|(?:i )?(?:accept|agree)|下一步|继续|开始(?:使用|体验)?|(?:我)?同意(?:并继续)?)[\s!！→›>]*$/i
const fields = 'input:not([type=hidden], [type=button], [type=submit]), textarea, select, iframe, [contenteditable=true]'

/** @param {Element} element */
const labelOf = element => fold(element.getAttribute('aria-label')) || textOf(element) || fold(element.getAttribute('title'))

/** @param {Element} element */
const closes = element => closing.test(labelOf(element)) || /close|dismiss/i.test(element.getAttribute('class') ?? '')

/** @param {Element} element */
const pointed = element => getComputedStyle(element).cursor === 'pointer'

/** @param {Element} element */
const isControl = element => element.matches(controls) || (pointed(element) && !lineage(element).slice(1, 2).some(pointed))

/** @param {Element} element */
function fillsScreen(element) {
  const { width, height } = element.getBoundingClientRect()
  return width * height >= innerWidth * innerHeight / 2
}

/**
 * Whether a user sees that the element is there.
 * @param {Element} element
 */
function painted(element) {
  const { backgroundColor, backgroundImage, backdropFilter } = getComputedStyle(element)
  const alpha = Number(/(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1)
  return alpha >= 0.15 || backgroundImage !== 'none' || backdropFilter !== 'none' || element.matches('iframe')
}

/**
 * Returns what is in front of the element, if that is why it can't be clicked.
 * @param {Element} element
 * @param {Element[]} dialogs
 */
function coverOf(element, dialogs) {
  const shut = inert(element) || !visible(element) || getComputedStyle(element).pointerEvents === 'none'
  if (!shut) return reach(element, [element.getBoundingClientRect()]).cover
  // A page that is switched off as a whole may show something else in its place.
  const app = lineage(element).at(-3), middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2)
  return dialogs.at(-1) ?? (middle && !middle.matches('html, body') && !app?.contains(middle) ? middle : undefined)
}

/**
 * Returns all that shows of the layer to which the cover belongs. A dialog often stands beside its backdrop, not in it.
 * @param {Element} element
 * @param {Element} cover
 * @param {Element[]} dialogs
 */
function layerOf(element, cover, dialogs) {
  const around = lineage(element), top = lineage(cover).findLast(outer => !around.includes(outer))
  const beside = top?.parentElement?.matches('html, body') ? [...top.parentElement.children].filter(other => !around.includes(other)) : []
  /** @param {Element} root */
  const within = root => [root, ...queryAll('*', root), ...root.shadowRoot ? queryAll('*', root.shadowRoot) : []].filter(visible)
  const inFront = beside.flatMap(within).filter(part => reach(part, [part.getBoundingClientRect()]).x !== undefined)
  return [...new Set([...[...top ? [top] : [], ...dialogs].flatMap(within), ...inFront])]
}

/** @param {Element} cover */
function nameOf(cover) {
  const drawn = ['::before', '::after'].find(part => ['fixed', 'absolute'].includes(getComputedStyle(cover, part).position) &&
    getComputedStyle(cover, part).content !== 'none')
  const named = cover.id || cover.classList.length ? cover : lineage(cover).slice(1, 3).find(outer => outer.id && outer.id !== 'root')
  return describe(cover).replace(/^\S+/, tag => tag + (drawn ?? '')) + (named && named !== cover ? ` < #${named.id}` : '')
}

/**
 * Returns the point at which to click the element. Otherwise it says what is in the way, and what a user would try next.
 * @param {Element} element
 * @param {string[] | null} tried the keys of earlier moves, or null to suggest none
 */
export async function approach(element, tried) {
  const { problem, x, y } = await aim(element)
  if (!problem) return { x, y }
  const dialogs = openDialogs().filter(dialog => !lineage(element).includes(dialog))
  const cover = coverOf(element, dialogs)
  if (!cover) return { obstacle: { problem } }

  const layer = layerOf(element, cover, dialogs)
  const words = fold(layer.flatMap(part => [...part.childNodes]).map(node => node instanceof Text ? node.data : '').join(' '))
  const offered = layer.filter(isControl).filter(control => !control.matches(fields))
  const usable = offered.filter(control => !control.closest(':disabled, [aria-disabled=true], a[href]:not([href^="#"])'))
  const closers = usable.filter(closes), hasFields = layer.some(part => part.matches(fields))
  const modal = dialogs.length > 0 || (layer.some(part => fillsScreen(part) && painted(part)) && (hasFields || words.length >= 10))
  const asks = modal && (hasFields || (offered.length > 0 && closers.length === 0))
  const obstacle = { cover: nameOf(cover), asks }
  if (!tried) return { obstacle }

  // The same button leads on from each page of a tour.
  const page = words.slice(0, 300)
  /** @type {(control: Element) => Move | undefined} */
  const click = control => {
    const key = `${page} ${layer.indexOf(control)}`
    if (tried.includes(key)) return undefined
    control.scrollIntoView({ block: 'nearest', behavior: 'instant' })
    const at = reach(control, [control.getBoundingClientRect()])
    return at.x === undefined ? undefined : { key, x: at.x, y: at.y }
  }
  /** @type {(move: Move) => Move | undefined} */
  const once = move => tried.includes(move.key) ? undefined : move
  /** @param {Element[]} candidates */
  const clickOne = candidates => {
    for (const candidate of candidates) {
      const move = click(candidate)
      if (move) return move
    }
    return undefined
  }
  const clickThrough = () => {
    const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2
    if (document.elementFromPoint(x, y)?.closest(controls)) return undefined
    if (element instanceof HTMLElement) element.blur()
    return once({ key: `${page} cover`, x, y, through: !layer.some(fillsScreen) && layer.length > 0 })
  }
  // Buttons of unknown effect come last, and only where the other outcome is to blame the layer.
  const move = clickOne(closers) ?? clickOne(hasFields ? [] : usable.filter(control => advancing.test(labelOf(control)))) ??
    once({ key: `${page} escape`, press: 'Escape' }) ?? clickThrough() ?? clickOne(asks ? [] : usable)
  return { obstacle, move }
}

/** @param {Element} element */
export const hasFocus = element => element.contains(document.activeElement)
