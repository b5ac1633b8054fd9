// Which files are ticked. A rule holds for a path and all below it, up to the next rule, so a folder
// of any size is one rule, and one file without it is a second.

/** @typedef {Map<string, boolean>} Picks */

/** @type {(path: string, dir: string) => boolean} */
const isBelow = (path, dir) => (dir === '.' ? path !== '.' : path.startsWith(`${dir}/`))

/** @param {string} path */
const folderOf = path => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.')

/**
 * @param {Picks} picks
 * @param {string} path
 * @returns {boolean}
 */
export function isPicked(picks, path) {
  // Git's own data does not come with the folder above it.
  if (picks.has(path) || path === '.' || /(^|\/)\.git$/i.test(path)) return picks.get(path) ?? false
  return isPicked(picks, folderOf(path))
}

/** @type {(picks: Picks, path: string) => boolean} */
export const isPartlyPicked = (picks, path) => [...picks.keys()].some(other => isBelow(other, path))

/**
 * @param {Picks} picks
 * @param {string[]} paths
 * @param {boolean} wanted
 */
export function withPicks(picks, paths, wanted) {
  const next = new Map([...picks].filter(([other]) => !paths.some(path => other === path || isBelow(other, path))))
  for (const path of paths) if (isPicked(next, path) !== wanted) next.set(path, wanted)
  return next
}

/**
 * The picks as an export's request has them.
 * @param {Picks} picks
 */
export function pickedPaths(picks) {
  const those = (/** @type {boolean} */ wanted) => [...picks.keys()].filter(path => picks.get(path) === wanted)
  return { paths: those(true), except: those(false) }
}
