// The shapes of the answers about exports.

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {string} dest
 * @property {number} size
 * @property {string} hash
 * @property {string} status
 * @property {string} action
 * @property {string} [autorun]
 * @property {string} [note]
 * @property {string} [link]
 * @property {string} [renamedFrom]
 * @property {string[]} [traits]
 * @property {boolean} [undone]
 */
/** @typedef {{path: string, note: string}} Omission */
/**
 * @typedef {object} Export
 * @property {string} id
 * @property {string} task
 * @property {string} title
 * @property {string} target
 * @property {'copy' | 'move' | 'apply'} [mode]
 * @property {string} [branch]
 * @property {string} [mergeCommand]
 * @property {number} files
 * @property {number} bytes
 * @property {number} [behind]
 * @property {number} [marked]
 * @property {string} backups
 * @property {string} state
 * @property {string} [error]
 * @property {string} updatedAt
 * @property {{entries: Entry[], leftOut: Omission[], onConflict: string}} [plan]
 * @property {{entries: Entry[], leftOut?: Omission[], subjects: string[], committed?: number, uncommitted: number}} [commits]
 */
/** @typedef {{bytes: number, replaced: number, onlyCopies: number, onlyIn?: string, restore?: string}} Backup */
/** @typedef {{path: string, kind: string, size: number, note?: string}} PodFile */

export {}
