// Runs in the page: what Cordon knows about how DSH's web UI starts.

/** @typedef {{ get(name: string): any }} Context */
/** @type {{ __ModuleLoader__?: any, __DSH_BOOT__?: { entries?: { id: string }[] }, [key: symbol]: Context | undefined }} */
const globals = /** @type {any} */ (window)
const contextKey = Symbol.for('cordon.context')

/**
 * Resolves with the first truthy result of check, or with undefined after limit milliseconds.
 * @template T
 * @param {() => T} check
 * @param {number} [limit]
 * @returns {Promise<T | undefined>}
 */
export function until(check, limit = Infinity) {
  const end = performance.now() + limit
  return new Promise((resolve, reject) => {
    const poll = () => {
      try {
        const result = check()
        if (result) resolve(result)
        else if (performance.now() >= end) resolve(undefined)
        else setTimeout(poll, 16)
      } catch (error) {
        reject(error)
      }
    }
    poll()
  })
}

/**
 * Runs before the page's own scripts, and keeps the plugin context that the host gives its first module. Plugins wrap and
 * replace window.__ModuleLoader__, so it is only read: the module is found in its queue, between two of the page's scripts.
 */
export function keepContext() {
  /** @type {{ id?: string, factory: (require: unknown) => any }[] | undefined} */
  let queue
  const parsing = new MutationObserver(look)
  function look() {
    queue ??= globals.__ModuleLoader__?.pendingQueue
    const first = queue?.find(registration => registration.id?.endsWith('/dsh-client-modules'))
    if (!first && document.readyState === 'loading') return
    parsing.disconnect()
    document.removeEventListener('readystatechange', look)
    if (!first) return
    const { factory } = first
    first.factory = function (require) {
      const exports = factory.call(this, require)
      if (typeof exports?.apply !== 'function') return exports
      /** @param {unknown[]} args */
      const keep = args => {
        Object.defineProperty(window, contextKey, { value: args[0], configurable: true })
        return args
      }
      // Cordis calls a plain function with `new`.
      Reflect.set(exports, 'apply', new Proxy(exports.apply, {
        apply: (apply, self, args) => Reflect.apply(apply, self, keep(args)),
        construct: (apply, args) => Reflect.construct(apply, keep(args)),
      }))
      return exports
    }
  }
  parsing.observe(document, { childList: true, subtree: true })
  document.addEventListener('readystatechange', look)
}

/** @param {string} name */
export const service = name => globals[contextKey]?.get(name)

/** Lists the browser halves that run, or nothing if the page would not say. */
function activeHalves() {
  const active = 2 // a fiber's state
  try {
    const entries = [...service('loader')?.entries() ?? []]
    return entries.filter(({ fiber }) => fiber?.state === active || fiber?.state === 'active').map(({ options }) => options.name)
  } catch {
    return []
  }
}

/** Says where the UI stands. "other" is a loaded page that is not DSH's. */
export function status() {
  /** @type {HTMLElement | null} */
  const boot = document.querySelector('[data-dsh-boot]')
  let state = 'loading'
  if (boot) state = boot.querySelector('[data-dsh-boot-spinner]') ? 'loading' : 'failed'
  else if (document.querySelector('[data-slot="root"]')) state = 'mounted'
  else if (globals.__DSH_BOOT__ && document.querySelector('[data-slot-error]')) state = 'mounted'
  else if (document.readyState === 'complete' && !globals.__DSH_BOOT__) state = 'other'
  const entries = (globals.__DSH_BOOT__?.entries ?? []).map(entry => entry.id)
  const active = state === 'mounted' ? activeHalves() : entries
  const unlisted = state === 'mounted' && !entries.some(id => active.includes(id))
  return {
    state,
    text: state === 'mounted' ? '' : ((boot ?? document.body)?.innerText ?? '').trim().slice(0, 4000),
    entries,
    inactive: unlisted ? [] : entries.filter(id => !active.includes(id)),
    unlisted,
    crashedSlots: [...new Set([...document.querySelectorAll('[data-slot-error]')].map(slot => slot.getAttribute('data-slot-error')))],
  }
}

export async function loaded() {
  await until(() => document.readyState !== 'loading' &&
    (document.querySelector('[data-dsh-boot-spinner]') === null && status().state !== 'loading'))
  return status()
}

/**
 * @param {string} id
 * @param {number} limit
 */
export async function openSession(id, limit) {
  const sessions = service('sessions')
  if (!sessions) throw new Error('this host gives no way to open a session')
  if (!(await until(() => sessions.list.getSnapshot().byId[id], limit))) throw new Error(`the page does not list session ${id}`)
  const workspace = service('uiWorkspace')
  await (workspace?.openSession ? workspace.openSession(id) : sessions.open(id))
}

const swappedKey = Symbol.for('cordon.swapped')

/** Notes the code that runs now, so that halvesSwapped can tell the new from it. */
export function markHalves() {
  Object.defineProperty(window, swappedKey, { value: new Map(service('modules')?.factories), configurable: true })
}

/**
 * Waits until the host has put new browser halves into the running page, as it does when their files change.
 * @param {Record<string, string>} sources of the halves, by package
 * @param {number} limit
 */
export async function halvesSwapped(sources, limit) {
  const modules = service('modules'), old = Reflect.get(window, swappedKey)
  if (!old?.size || status().state !== 'mounted') return false
  const swapped = () => Object.entries(sources).every(([id, source]) => {
    const factory = modules.factories.get(id)
    const arrived = factory && factory !== old.get(id) && source.includes(String(factory))
    return arrived && modules.loadCache.has(id) && activeHalves().includes(id)
  })
  return Boolean(await until(swapped, limit))
}

// "Continue" is harmless only on the host's own notice. Labels match whole: 保存并继续 holds 继续.
const notices = ['Internal Testing Notice', '内测声明', 'Preview Notice', '预览版说明']
const acknowledge = ['Continue', '继续']
const postpone = ['Configure later', '稍后配置']

function blockingDialog() {
  const root = document.getElementById('root')
  if (!root?.inert) return undefined
  return [...document.querySelectorAll('[role=dialog]')].findLast(dialog => !root.contains(dialog) && dialog.checkVisibility())
}

/** @param {number} limit */
export async function dialogOpened(limit) {
  return Boolean(await until(blockingDialog, limit))
}

/** Describes the dialog that blocks the UI, with the place of its harmless button. */
export function firstRunDialog() {
  const dialog = blockingDialog()
  if (!dialog) return null
  const title = (dialog.getAttribute('aria-label') ?? dialog.querySelector('h1,h2,h3')?.textContent ?? '').trim()
  const buttons = [...dialog.querySelectorAll('button')]
  const harmless = notices.includes(title) ? acknowledge : postpone
  const button = buttons.find(button => harmless.includes(button.innerText.trim()))
  button?.scrollIntoView({ block: 'nearest', behavior: 'instant' })
  const box = button?.getBoundingClientRect()
  const point = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  const reachable = point && button?.contains(document.elementFromPoint(point.x, point.y))
  return { title, buttons: buttons.map(button => button.innerText.trim()), button: reachable ? button?.innerText.trim() : '', ...point }
}

/**
 * @param {string} title
 * @param {number} limit
 */
export async function dialogClosed(title, limit) {
  const open = () => blockingDialog()?.matches(`[aria-label="${CSS.escape(title)}"], :not([aria-label])`)
  return Boolean(await until(() => !open(), limit))
}
