// The browser half. bundle/client.go links this folder into one script with one scope: import and export
// by plain name only, and use no top-level name twice.
import { h } from './controls.js'
import { addDetails } from './details.js'
import { exportPart } from './export-part.js'
import { addViews, connectHost, PAGE_SERVICES } from './host.js'
import { podsPart } from './pods-part.js'
import { worktreePart } from './worktree-part.js'

/**
 * What one feature adds to the page. All parts share one set of keys and class names.
 * @typedef {object} Part
 * @property {Record<string, string>} en
 * @property {Record<string, string>} zh
 * @property {Record<string, string>} details
 * @property {string} [style]
 * @property {import('./host.js').Views} [views]
 */

const PARTS = [podsPart, exportPart, worktreePart]

/**
 * One above the other. The host would put them side by side, for which its collapsed rail has no room.
 * @param {{wide: boolean}} props
 */
const SidebarEntries = ({ wide }) =>
  h('div', { style: { display: 'grid', flex: wide ? 1 : 'none', gap: wide ? 0 : 8 } },
    PARTS.map(({ views }) => views?.sidebar && h(views.sidebar, { key: views.id, wide })))

export const inject = PAGE_SERVICES

/** @param {any} ctx */
export function apply(ctx) {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: PARTS.map(part => part.style ?? '').join('') })
    document.head.append(style)
    return () => style.remove()
  })
  const joined = (/** @type {'en' | 'zh' | 'details'} */ texts) => Object.assign({}, ...PARTS.map(part => part[texts]))
  connectHost(ctx, { en: joined('en'), zh: joined('zh') })
  addDetails(joined('details'))
  for (const { views } of PARTS) if (views) addViews({ ...views, sidebar: undefined })
  addViews({ id: 'dsh-cordon', sidebar: SidebarEntries })
}
