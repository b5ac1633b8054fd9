// The browser half. bundle/client.go links this folder into one script with one scope: import and export
// by plain name only, and use no top-level name twice.
import { SessionBar, SidebarEntry } from './entries.js'
import { connectHost, PAGE_SERVICES } from './host.js'
import { Panel } from './panel.js'
import { english } from './strings-en.js'
import { chinese } from './strings-zh.js'
import { STYLE } from './style.js'

export const inject = PAGE_SERVICES

/** @param {any} ctx */
export function apply(ctx) {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: STYLE })
    document.head.append(style)
    return () => style.remove()
  })
  connectHost(ctx, { en: english, zh: chinese }, { sidebar: SidebarEntry, overlay: Panel, aboveComposer: SessionBar })
}
