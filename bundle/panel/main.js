// The browser half. bundle/client.go links this folder into one script with one scope: import and export
// by plain name only, and use no top-level name twice.
import { SessionBar, SidebarEntry } from './entries.js'
import { connectHost, LOCALE } from './host.js'
import { Panel } from './panel.js'
import { english } from './strings-en.js'
import { chinese } from './strings-zh.js'
import { STYLE } from './style.js'

// Never uiWorkspace: a host that lacks an injected service shows no UI at all.
export const inject = ['slots', 'locale', 'sessions']

/** @param {any} ctx */
export function apply(ctx) {
  connectHost(ctx)
  ctx.effect(() => ctx.locale.register(LOCALE, { en: english, zh: chinese }))
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: STYLE })
    document.head.append(style)
    return () => style.remove()
  })
  const slots = { 'sidebar.footer.action': SidebarEntry, 'shell.overlay': Panel, 'conversation.input.dock': SessionBar }
  for (const [name, component] of Object.entries(slots)) {
    ctx.slots.inject(name, () => ctx.slots.register({ name, id: 'isolation-pod', locale: LOCALE }, component))
  }
}
