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
 * @property {number} [unsent]
 * @property {string} profile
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
 * @property {string} unfit
 */
/** @typedef {{text: string, omitted?: string, next?: number}} Excerpt */
/** @typedef {Error & {code?: string, field?: string}} Failure */

/** @type {Map<string, string | null | undefined>} */
const tokens = new Map()

/** @type {(page: Document, row: string) => string | null | undefined} */
const tokenIn = (page, row) => page.querySelector(`meta[name="${row}-token"]`)?.getAttribute('content')

/**
 * A page that carries tokens has one for each row that serves routes. The desktop app's carries none.
 * @param {string} row
 */
export const rowIsOff = row => !tokenIn(document, row) && Boolean(tokenIn(document, 'isolation-pod') ?? tokenIn(document, 'worktree-panel'))

/**
 * Each start of the host makes a new token, which an open page has to fetch.
 * @param {string} row
 */
async function renewToken(row) {
  const index = await fetch('/', { cache: 'no-store' })
  const inPage = tokenIn(new DOMParser().parseFromString(await index.text(), 'text/html'), row)
  tokens.set(row, inPage ?? (await (await fetch(`/${row}/token`, { method: 'POST' })).json()).value)
}

/**
 * @param {string} action one of the pods', or `ROW/ACTION` for one that another row serves
 * @param {object} [params]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} rejects with a Failure
 */
export async function call(action, params = {}, signal) {
  const [row, name] = action.includes('/') ? action.split('/') : ['isolation-pod', action]
  const post = async () => {
    const headers = { 'content-type': 'application/json', [`x-${row}-token`]: tokens.get(row) ?? '' }
    return (await fetch(`/${row}/api/${name}`, { method: 'POST', headers, body: JSON.stringify(params), signal })).json()
  }
  let answer
  try {
    if (!tokens.has(row)) tokens.set(row, tokenIn(document, row))
    if (!tokens.get(row)) await renewToken(row)
    answer = await post()
    // Nothing was done for a refused token, so even a confirmation is safe to send again.
    if (answer.error?.code === 'BAD_TOKEN') answer = await renewToken(row).then(post)
  } catch (error) {
    answer = { error: { code: 'UNREACHABLE', message: error instanceof Error ? error.message : '' } }
  }
  if (answer.ok) return answer.value
  throw Object.assign(new Error(answer.error?.message), answer.error)
}
