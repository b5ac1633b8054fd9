// The guard row's settings, which the tools' row reports and obeys too.

/** @type {{settings: object | null}} null while the guard is off */
export const guardRow = { settings: null }
