// Runs in the page, after element.js: finds what is wrong with the layout at the present size.
import { controls, describe, inert, lineage, queryAll, reach, visible } from './element.js'

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
/** @typedef {{ kind: string, rule?: string, impact?: string, element: Element, detail: string, away?: boolean }} Flaw */

/** Rounding and borders account for this many pixels. */
const slack = 2
const floating = 'dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [role=tooltip], [popover]'

/** @param {Element} element */
const shown = element => getComputedStyle(element).display !== 'contents' && visible(element) &&
  element.checkVisibility({ opacityProperty: true })

/**
 * The ancestors whose overflow applies to the element: positioned boxes escape some.
 * @param {Element} element
 */
function containers(element) {
  const found = []
  let { position } = getComputedStyle(element)
  for (const outer of lineage(element).slice(1)) {
    const style = getComputedStyle(outer)
    const holdsFixed = style.transform !== 'none' || style.filter !== 'none' || style.backdropFilter !== 'none' ||
      /paint|layout|strict|content/.test(style.contain)
    const passed = !holdsFixed && (position === 'fixed' || (position === 'absolute' && style.position === 'static'))
    if (style.display === 'contents' || passed) continue
    if (outer !== document.body && outer !== document.documentElement) found.push(outer)
    position = style.position
  }
  return { found, fixed: position === 'fixed' }
}

/**
 * Follows the element outwards along one axis, to the first edge that cuts it off for good.
 * @param {Element} element
 * @param {'X' | 'Y'} axis
 * @returns {{ lost: number, size: number, by?: Element, scroller?: Element }}
 */
function cut(element, axis) {
  /** @type {[keyof Edges, keyof Edges]} */
  const [from, to] = axis === 'X' ? ['left', 'right'] : ['top', 'bottom']
  /** @type {Edges} */
  let box = element.getBoundingClientRect()
  const size = box[to] - box[from], { found, fixed } = containers(element)
  /** @param {Edges} frame */
  const outside = frame => Math.max(0, frame[from] - box[from]) + Math.max(0, box[to] - frame[to])
  for (const outer of found) {
    const style = getComputedStyle(outer), frame = outer.getBoundingClientRect(), overflow = style[`overflow${axis}`]
    if (overflow === 'visible' || style.display === 'inline') continue
    const collapsed = frame.width <= slack || frame.height <= slack
    const shortened = axis === 'X' ? style.textOverflow === 'ellipsis' : style.webkitLineClamp !== 'none'
    if (collapsed || shortened) return { lost: 0, size }
    if (['auto', 'scroll'].includes(overflow) && outside(frame) > slack) return { lost: 0, size, scroller: outer }
    if (outside(frame) > slack) return { lost: Math.min(size, outside(frame)), size, by: outer }
    box = {
      left: Math.max(box.left, frame.left), right: Math.min(box.right, frame.right),
      top: Math.max(box.top, frame.top), bottom: Math.min(box.bottom, frame.bottom),
    }
  }
  const page = document.documentElement
  const locked = fixed || [page, document.body].some(root => ['hidden', 'clip'].includes(getComputedStyle(root)[`overflow${axis}`]))
  const lost = outside({
    left: -scrollX, top: locked ? 0 : -scrollY, right: page.clientWidth - scrollX, bottom: locked ? innerHeight : Infinity,
  })
  return { lost: lost > slack ? Math.min(size, lost) : 0, size }
}

/** @param {Element | undefined} frame */
const edgeOf = frame => frame ? describe(frame).replace(/ ".*/, '') : 'the viewport'

/** @param {Element} element */
function painted(element) {
  const style = getComputedStyle(element)
  return style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.backgroundImage !== 'none' || parseFloat(style.borderRightWidth) > 0
}

/** @param {Element} element */
const ownText = element => [...element.childNodes].filter(node => node instanceof Text && node.data.trim())

/**
 * Whether an element outside the viewport was left there, not slid or parked just past the edge.
 * @param {Element} element
 */
function adrift(element) {
  const { left, right } = element.getBoundingClientRect(), style = getComputedStyle(element)
  const gap = Math.max(left - innerWidth, -right)
  return gap > 32 && gap < 2000 && style.transform === 'none' && style.translate === 'none'
}

/**
 * Whether a box was made to scroll the element sideways. One that scrolls down does so too, unasked.
 * @param {Element} scroller
 * @param {Element} element
 * @param {(element: Element) => boolean} byHost
 */
function scrollsOnPurpose(scroller, element, byHost) {
  if (byHost(scroller) && !byHost(element)) return false
  const style = getComputedStyle(scroller)
  const strip = /nowrap|^pre$/.test(style.whiteSpace) || (style.display.endsWith('flex') && style.flexDirection.startsWith('row'))
  const wrapper = scroller.childElementCount === 1 && !['absolute', 'fixed'].includes(style.position) && !scroller.matches(floating)
  return strip || wrapper || element.closest('table, pre, canvas, svg, [role=grid], [role=table], [role=tablist]') !== null
}

/**
 * @param {Element[]} elements
 * @param {(element: Element) => boolean} byHost
 */
function* overflows(elements, byHost) {
  /** @type {Set<Element>} */
  const reported = new Set()
  for (const element of elements) {
    if (element.closest('[aria-hidden=true], svg *') || lineage(element).some(outer => reported.has(outer))) continue
    const content = element.textContent?.trim() || element.matches(`${controls}, img, canvas, video, iframe`) ||
      element.querySelector(controls)
    const { lost, size, by, scroller } = cut(element, 'X')
    // What lies wholly outside is put away, like a closed drawer. A cropped decoration loses nothing.
    if (lost > 0 && (content || !by) && (lost < size || (!by && document.documentElement.scrollWidth > innerWidth))) {
      reported.add(element)
      const detail = `is ${Math.round(size)} px wide and sticks out of ${edgeOf(by)} by ${Math.round(lost)} px`
      yield { kind: 'overflow', element, detail }
    } else if (lost > 0 && !by && element.querySelector(controls) && adrift(element)) {
      reported.add(element)
      const detail = `lies wholly outside the viewport, at x = ${Math.round(element.getBoundingClientRect().x)} px`
      yield { kind: 'overflow', element, away: true, detail }
    } else if (scroller && scroller.scrollWidth > scroller.clientWidth + slack) {
      reported.add(element)
      if (!scrollsOnPurpose(scroller, element, byHost)) {
        const excess = scroller.scrollWidth - scroller.clientWidth
        const detail = `is ${Math.round(size)} px wide and makes ${edgeOf(scroller)} scroll sideways by ${excess} px`
        yield { kind: 'overflow', element, detail }
      }
    } else if (element.scrollWidth > element.clientWidth + slack && element.clientWidth > slack &&
      getComputedStyle(element).overflowX === 'visible') {
      const spilled = spill(element)
      if (spilled > slack) {
        reported.add(element)
        yield { kind: 'overflow', element, detail: `has content that runs ${Math.round(spilled)} px past its edge` }
      }
    }
  }
}

/**
 * How far the element's text, or the flow of a box with a drawn edge, runs out of it.
 * @param {Element} element
 */
function spill(element) {
  const rights = ownText(element).map(node => {
    const range = new Range()
    range.selectNode(node)
    return range.getBoundingClientRect().right
  })
  if (painted(element)) {
    const inFlow = [...element.children].filter(child => shown(child) && !['absolute', 'fixed'].includes(getComputedStyle(child).position))
    rights.push(...inFlow.map(child => child.getBoundingClientRect().right + Math.min(0, parseFloat(getComputedStyle(child).marginRight))))
  }
  return Math.max(0, ...rights) - element.getBoundingClientRect().right
}

/**
 * @param {Element} control
 * @returns {Flaw | undefined}
 */
function outOfReach(control) {
  for (const axis of /** @type {const} */ (['X', 'Y'])) {
    const { lost, size, by } = cut(control, axis)
    if (lost <= size / 10) continue
    // A control that is wholly out of sight matters only if part of the panel around it shows.
    const around = lineage(control).slice(1)
    const panel = by ? around.slice(0, around.indexOf(by) + 1) : around.filter(outer => !outer.matches('html, body, #root'))
    const putAway = panel.some(outer => {
      const part = shown(outer) && outer !== by && cut(outer, axis)
      return part && part.lost >= part.size && getComputedStyle(outer).position !== 'static'
    })
    if (lost >= size && (putAway || ['absolute', 'fixed'].includes(getComputedStyle(control).position) && control.matches('a'))) {
      return undefined
    }
    const detail = `is ${lost >= size ? 'wholly' : `${Math.round(100 * lost / size)}%`} cut off by ${edgeOf(by)}`
    return { kind: 'clipped', element: control, detail }
  }
  // What is merely scrolled away, or under a bar that it can be scrolled out from, is within reach.
  const box = control.getBoundingClientRect()
  const scrollers = containers(control).found.filter(outer => /auto|scroll/.test(getComputedStyle(outer).overflow) &&
    (outer.scrollHeight > outer.clientHeight || outer.scrollWidth > outer.clientWidth))
  let { cover } = reach(control, [...control.getClientRects()])
  if (cover && (scrollers.length || document.documentElement.scrollHeight > innerHeight)) {
    const places = lineage(control).map(outer => ({ outer, left: outer.scrollLeft, top: outer.scrollTop }))
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })
    cover = reach(control, [...control.getClientRects()]).cover
    for (const { outer, left, top } of places) outer.scrollTo({ left, top, behavior: 'instant' })
  }
  if (!cover || lineage(control).includes(cover) || box.width <= slack || getComputedStyle(control).pointerEvents === 'none') {
    return undefined
  }
  // A dialog or a menu, and a dialog's backdrop, are meant to lie over the page.
  const layer = cover.closest(floating) ?? cover.querySelector(':scope > [aria-modal=true]') ??
    cover.parentElement?.querySelector(':scope > [aria-modal=true]')
  return layer && !layer.contains(control) ? undefined : { kind: 'covered', element: control, detail: `is covered by ${describe(cover)}` }
}

/**
 * Identifies an element across two hosts: by its looks and its slot, not by its text.
 * @param {Element} element
 */
function signature(element) {
  const classed = element.closest('[class]:not([class=""])')
  const slot = element.closest('[data-slot]')?.getAttribute('data-slot')
  return [slot, classed?.classList[0], classed === element ? '' : element.localName].join(' ')
}

/** Returns a test for elements that the host's own packages drew. */
function drawnByHost() {
  const sheets = [...document.querySelectorAll('style[data-plugin^="@deepseek-ai/"]')].map(style => style.textContent).join('')
  const classes = new Set(sheets.match(/(?<=\.)[\w-]+_[\w-]+/g))
  return (/** @type {Element} */ element) => {
    for (const outer of lineage(element)) {
      const keys = Object.keys(outer)
      const has = (/** @type {string} */ prefix) => keys.some(key => key.startsWith(prefix))
      if (outer.hasAttribute('data-slot') || !has('__reactFiber$') || has('__reactContainer$')) return false
      if ([...outer.classList].some(name => classes.has(name))) return true
    }
    return false
  }
}

/** @returns {Promise<Flaw[]>} */
async function violations() {
  const axe = Reflect.get(window, Symbol.for('cordon.axe'))
  // The host has no landmarks, so no plugin could put its content into one.
  const results = await axe?.run(document, {
    resultTypes: ['violations'], elementRef: true, iframes: false, preload: false, rules: { region: { enabled: false } },
  })
  /** @type {{ id: string, help: string, nodes: { element: Element, impact: string, any: { message: string }[] }[] }[]} */
  const broken = results?.violations ?? []
  return broken.flatMap(({ id, help, nodes }) => nodes.map(({ element, impact, any }) =>
    ({ kind: 'axe', rule: id, impact, element, detail: id === 'color-contrast' && any[0] ? any[0].message : help })))
}

export async function survey() {
  const elements = queryAll('body *').filter(shown)
  const byHost = drawnByHost()
  const usable = elements.filter(element => element.matches(controls) && !inert(element) && !element.closest('[aria-hidden=true]'))
  /** @type {Flaw[]} */
  const flaws = [...overflows(elements, byHost), ...usable.flatMap(control => outOfReach(control) ?? [])]
  for (const slot of document.querySelectorAll('[data-slot-error]')) {
    flaws.push({ kind: 'crashed', element: slot, detail: `a component in the slot ${slot.getAttribute('data-slot-error')} threw` })
  }
  flaws.push(...await violations())
  return {
    flaws: flaws.map(({ element, ...flaw }) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return { ...flaw, element: describe(element), signature: signature(element), byHost: byHost(element), rect: { x, y, width, height } }
    }),
    signatures: [...new Set(elements.map(signature))],
  }
}
