// Healthy, with all that a check of the page could take for a fault.

export const inject = ['webServer', 'commands']

// Takes over the loader's property before the host has set it.
const wrap = `<script>{
  let current = window.__ModuleLoader__
  Object.defineProperty(window, '__ModuleLoader__', { configurable: true, get: () => current, set(loader) { current = loader } })
}</script>`

export function apply(ctx) {
  ctx.effect(() => ctx.webServer.tapIndex(html => html.replace('<html', `${wrap}<html`)))
  ctx.effect(() => ctx.webServer.register({
    kind: 'exact',
    path: '/guide/health',
    handler: (_, response) => response.end(JSON.stringify({ status: 'ok', version: '1.2.3', checks: [{ name: 'disk' }] })),
  }))
  ctx.effect(() => ctx.commands.register({
    name: 'greet',
    description: 'Greets someone',
    handler: ({ rawInput }) => rawInput.trim() ? { kind: 'success', text: `Hello, ${rawInput.trim()}` } : { kind: 'error', text: 'Whom?' },
  }))
}
