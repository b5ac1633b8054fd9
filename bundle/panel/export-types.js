// The shapes of the answers about exports.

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

export {}
