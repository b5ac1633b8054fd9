// What the panel uses of DSH's page, and so what may differ between its versions.
import * as React from 'react'

const LOCALE = 'isolation-pod'
const LISTING_PATIENCE_MS = 10_000

/** @type {any} */
let page

// Never uiWorkspace: a host that lacks an injected service shows no UI at all.
export const PAGE_SERVICES = ['slots', 'locale', 'sessions']

/**
 * Gives the page the panel's texts.
 * @param {any} ctx
 * @param {{en: object, zh: object}} strings
 */
export function connectHost(ctx, strings) {
  page = ctx
  ctx.effect(() => ctx.locale.register(LOCALE, strings))
}

/** @typedef {{id: string, sidebar?: unknown, overlay?: unknown, aboveComposer?: unknown}} Views */

/** @param {Views} views a feature's components, by where they show */
export function addViews({ id, sidebar, overlay, aboveComposer }) {
  const slots = { 'sidebar.footer.action': sidebar, 'shell.overlay': overlay, 'conversation.input.dock': aboveComposer }
  for (const [name, component] of Object.entries(slots)) {
    if (component) page.slots.inject(name, () => page.slots.register({ name, id, locale: LOCALE }, component))
  }
}

export const inChinese = () => t('language') === 'zh'

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export const t = (key, values) => page.locale.bind(LOCALE)(key, values)

/**
 * @typedef {{id: string, displayTitle: string, cwd?: string, origin?: string, blank: boolean, running: boolean,
 *   updatedAt: number}} SessionRow
 */

/** @returns {{byId: Record<string, SessionRow>, current?: string}} */
const sessionList = () => page.sessions.list.getSnapshot()
/** @param {() => void} listener */
const onSessionList = listener => page.sessions.list.subscribe(listener)

export const useSessions = () => React.useSyncExternalStore(onSessionList, sessionList)

/**
 * Shows a session in DSH's own view. A new one takes a moment to reach the page's list.
 * @param {string} id
 */
export async function openSession(id) {
  if (!sessionList().byId[id]) {
    const { promise, resolve } = Promise.withResolvers()
    const timer = setTimeout(resolve, LISTING_PATIENCE_MS)
    const stop = onSessionList(() => sessionList().byId[id] && resolve(undefined))
    await promise
    clearTimeout(timer)
    stop()
  }
  const workspace = page.get('uiWorkspace')
  await (workspace?.openSession ? workspace.openSession(id) : page.sessions.open(id))
}

/** @typedef {{name: string, path: string, hidden?: boolean}} DirectoryRow */
/** @typedef {{path: string, crumbs: DirectoryRow[], entries: DirectoryRow[]}} DirectoryListing */

/**
 * The host offers one of the two: a native dialog on a desktop, and listings elsewhere.
 * @returns {{listDirectory(path?: string): Promise<DirectoryListing>, pickDirectory(): Promise<string | null>} | undefined}
 */
export const directories = () => [page.get('uiWorkspace'), page.get('workspaces')].find(service => service?.pickDirectory)
