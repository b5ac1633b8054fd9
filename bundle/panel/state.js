// What the panel, the sidebar entry and the session bar share: where the user is, and the live overview.
import * as React from 'react'
import { call } from './api.js'

/** @import { Failure, Overview, Task } from './api.js' */

const PAGE_OF_TASKS = 50
const RETRY_MS = 1500

/**
 * @template T
 * @param {T} value
 */
export function shared(value) {
  /** @type {Set<() => void>} */
  const listeners = new Set()
  const subscribe = (/** @type {() => void} */ listener) => {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }
  return {
    get: () => value,
    use: () => React.useSyncExternalStore(subscribe, () => value),
    set(/** @type {T} */ next) {
      value = next
      listeners.forEach(listener => listener())
    },
  }
}

/** @type {Map<string, any>} */
const drafts = new Map()

/**
 * React's useState for what the user enters. It outlives its form, so a change of tab or a stray Escape loses nothing.
 * @template T
 * @param {string} key starts with the name of the form; it must not change while the form shows
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useDraft(key, initial) {
  const [value, setValue] = React.useState(/** @type {T} */ (drafts.has(key) ? drafts.get(key) : initial))
  const set = (/** @type {T} */ next) => {
    drafts.set(key, next)
    setValue(next)
  }
  return [value, set]
}

/** @param {string} start of the keys of a form whose work is done */
export function dropDrafts(start) {
  for (const key of drafts.keys()) if (key.startsWith(start)) drafts.delete(key)
}

/** @typedef {{tab: string, task?: string, view?: 'export' | 'plan' | 'return' | 'clean'}} Place */

/** Null while the panel is closed. */
export const place = shared(/** @type {Place | null} */ (null))

/** The last session of the user's own that was on screen: the likely main session of a new task. */
export const lastMainSession = shared('')

const live = shared(/** @type {{overview?: Overview, failure?: Failure}} */ ({}))
let taskLimit = PAGE_OF_TASKS
let watchers = 0
/** @type {AbortController | undefined} */
let polling

/** Starts the long poll anew, or ends it if nothing on screen needs it. */
export function refresh() {
  polling?.abort()
  // A browser has few connections to a host, and a hidden tab must not hold one.
  if (watchers === 0 || document.hidden) return
  const { signal } = (polling = new AbortController())
  void (async () => {
    for (let since = 0; !signal.aborted; ) {
      try {
        const overview = await call('overview', { since, limit: taskLimit }, signal)
        since = overview.revision
        if (!signal.aborted) live.set({ overview })
      } catch (failure) {
        if (signal.aborted) return
        since = 0
        live.set({ ...live.get(), failure: /** @type {Failure} */ (failure) })
        await new Promise(resolve => setTimeout(resolve, RETRY_MS))
      }
    }
  })()
}

export function showMoreTasks() {
  taskLimit *= 2
  refresh()
}

/** Keeps the overview live for as long as the calling component is on screen. */
export function useOverview() {
  React.useEffect(() => {
    if (watchers++ === 0) {
      document.addEventListener('visibilitychange', refresh)
      refresh()
    }
    return () => {
      if (--watchers > 0) return
      document.removeEventListener('visibilitychange', refresh)
      refresh()
    }
  }, [])
  return live.use()
}

/** @param {Task} task */
export const isActive = task => task.state === 'queued' || task.state === 'running'

/**
 * Loads an answer, and again whenever the request or the version changes. The answer to another request is never returned.
 * @param {string} action
 * @param {object} params
 * @param {unknown} [version]
 * @returns {{value?: any, failure?: Failure}}
 */
export function useAnswer(action, params, version) {
  const request = JSON.stringify([action, params])
  const [answer, setAnswer] = React.useState(/** @type {{request?: string, value?: any, failure?: Failure}} */ ({}))
  React.useEffect(() => {
    let wanted = true
    call(action, params).then(
      value => wanted && setAnswer({ request, value }),
      failure => wanted && setAnswer({ request, failure }),
    )
    return () => void (wanted = false)
  }, [request, version])
  return answer.request === request ? answer : {}
}

/** Runs what a button does, one thing at a time, and keeps its failure for display. */
export function useAction() {
  const [state, setState] = React.useState(/** @type {{busy: boolean, failure?: Failure}} */ ({ busy: false }))
  const running = React.useRef(false)
  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (running.current) return
    running.current = true
    setState({ busy: true })
    const failure = await work().then(
      () => undefined,
      error => error,
    )
    running.current = false
    setState({ busy: false, failure })
  }
  return { ...state, run }
}
