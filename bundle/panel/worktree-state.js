// What the views of the Worktrees panel share: where the user is, and the shapes of the sidecar's answers.
import * as React from 'react'
import { call } from './api.js'
import { Button, h, row } from './controls.js'
import { t } from './host.js'
import { shared, useAnswer } from './state.js'

/**
 * @typedef {object} Worktree
 * @property {string} task
 * @property {string} branch
 * @property {string} root
 * @property {string} base
 * @property {number} ahead
 * @property {number} behind
 * @property {number} unsaved
 * @property {string[]} conflicts
 * @property {string[]} sessions
 * @property {boolean} merged
 * @property {boolean} missing
 * @property {string} [unfinished]
 * @property {string} [problem]
 */
/** @typedef {{path: string, status: string, added: number, removed: number, binary: boolean}} ChangedFile */
/** @typedef {{from: string, to: string, tip: string, files: ChangedFile[]}} Change */
/** @typedef {{removed: boolean, message: string, saved_files?: string, saved_branches?: string[]}} Removal */
/** @typedef {{path: string, why: string}} Omission */
/**
 * @typedef {object} Checkpoint
 * @property {number} id
 * @property {string} at
 * @property {string} root
 * @property {string} checkout
 * @property {string} branch
 * @property {string} head
 * @property {string} cause
 * @property {string} [command]
 * @property {string} [session]
 * @property {Record<string, number>} counts
 */
/** @typedef {{path: string, kind: string, type: string}} SavedFile */
/** @typedef {Checkpoint & {files: SavedFile[], staged: string[], stashes: {message: string}[], left_out: Omission[]}} CheckpointDetail */
/**
 * @typedef {object} Restored
 * @property {number} [undo]
 * @property {string[]} written
 * @property {string[]} removed
 * @property {number} index
 * @property {number} stashes
 * @property {boolean} [operation]
 * @property {boolean} [switched]
 * @property {boolean} [recreated]
 * @property {boolean} [elsewhere]
 * @property {boolean} [ahead]
 * @property {Omission[]} failed
 */
/**
 * @typedef {object} ReviewPlace
 * @property {string} tab
 * @property {string} [worktree] the root of the one under review
 * @property {number} [checkpoint]
 * @property {() => any} [news] shows what has just been done
 */

const ROWS_AT_FIRST = 50

/** Null while the panel is closed. */
export const reviewPlace = shared(/** @type {ReviewPlace | null} */ (null))

/** Counts the times that everything on screen was to be loaded anew. */
const reviewVersion = shared(0)
export const reloadReview = () => reviewVersion.set(reviewVersion.get() + 1)

/** @type {(action: string, params: object) => Promise<any>} */
export const callReview = (action, params) => call(`worktree-panel/${action}`, params)

/** @type {(action: string, params: object) => ReturnType<typeof useAnswer>} */
export const useReview = (action, params) => useAnswer(`worktree-panel/${action}`, params, reviewVersion.use())

/**
 * A list that shows its first rows, and more on request.
 * @param {{className: string, items: any[], render(item: any, index: number): any}} props
 */
export function LongList({ className, items, render }) {
  const [limit, setLimit] = React.useState(ROWS_AT_FIRST)
  const more = Math.min(items.length - limit, 3 * limit)
  return h(React.Fragment, null,
    h('ul', { className }, items.slice(0, limit).map(render)),
    more > 0 && row(h(Button, { onClick: () => setLimit(limit + more) }, t('wt.more', { count: more }))))
}
