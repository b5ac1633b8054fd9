// The guard row's settings, which the tools' row reports and obeys too.

/**
 * Both are null while the guard is off. selfTest gives why the guard can't be trusted on this host, or '', and
 * rejects while the sidecar is down.
 * @type {{settings: object | null, selfTest: (() => Promise<string>) | null}}
 */
export const guardRow = { settings: null, selfTest: null }
