// Calls to the row's routes, and the shapes of their answers.

/**
 * @typedef {object} Task
 * @property {string} id
 * @property {string} title
 * @property {string} dir
 * @property {string} session
 * @property {string} [mainSession]
 * @property {string} [workspace]
 * @property {{dir: string, base: string}} [repository]
 * @property {'queued' | 'running' | 'completed' | 'failed' | 'cancelled' | 'timeout' | 'interrupted'} state
 * @property {string} [error]
 * @property {'full' | 'basic'} fence
 * @property {string} mode
 * @property {string[]} tools
 * @property {string} updatedAt
 * @property {number} [place]
 * @property {number} [returned]
 * @property {boolean} [cleaned]
 */
/**
 * @typedef {object} Overview
 * @property {number} revision
 * @property {Task[]} tasks
 * @property {number} count
 * @property {Record<string, any>} settings
 * @property {string[]} tools
 * @property {'full' | 'basic'} fence
 * @property {string} fenceWhy
 * @property {string} lastTarget
 * @property {string[]} withJobs
 * @property {string} configError
 */
/** @typedef {{path: string, dest: string, size: number, hash: string, status: string, action: string, autorun?: string, note?: string}} Entry */
/**
 * @typedef {object} Export
 * @property {string} id
 * @property {string} title
 * @property {string} target
 * @property {string} [mode]
 * @property {string} [branch]
 * @property {number} files
 * @property {number} bytes
 * @property {string} backups
 * @property {string} state
 * @property {string} [error]
 * @property {string} updatedAt
 * @property {{entries: Entry[], leftOut: {path: string, note: string}[]}} [plan]
 * @property {{entries: Entry[], subjects: string[], count: number, uncommitted: number}} [commits]
 */
/** @typedef {{text: string, omitted?: string, next?: number}} Excerpt */
/** @typedef {Error & {code?: string}} Failure */

const ROUTES = '/isolation-pod'

/** @param {Document} page */
const tokenIn = page => page.querySelector('meta[name="isolation-pod-token"]')?.getAttribute('content')

let token = tokenIn(document)

/** Each start of the host makes a new token, which an open page has to fetch. */
async function renewToken() {
  const index = await fetch('/', { cache: 'no-store' })
  token = tokenIn(new DOMParser().parseFromString(await index.text(), 'text/html'))
  token ??= (await (await fetch(`${ROUTES}/token`, { method: 'POST' })).json()).value
}

/**
 * @param {string} action
 * @param {object} [params]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} rejects with a Failure
 */
export async function call(action, params = {}, signal) {
  const post = async () => {
    const headers = { 'content-type': 'application/json', 'x-isolation-pod-token': token ?? '' }
    return (await fetch(`${ROUTES}/api/${action}`, { method: 'POST', headers, body: JSON.stringify(params), signal })).json()
  }
  let answer
  try {
    if (!token) await renewToken()
    answer = await post()
    // Nothing was done for a refused token, so even a confirmation is safe to send again.
    if (answer.error?.code === 'BAD_TOKEN') answer = await renewToken().then(post)
  } catch (error) {
    answer = { error: { code: 'UNREACHABLE', message: error instanceof Error ? error.message : '' } }
  }
  if (answer.ok) return answer.value
  throw Object.assign(new Error(answer.error?.message), { code: answer.error?.code })
}
