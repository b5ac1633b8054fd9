// The host imports all its rows at once, and starts each when its import ends. That order decides who gets a slot that only
// one can have, and what `ctx.get` finds. Importing the host's packages ahead of time must not put them before the plugins.

/**
 * Says whether Node loads a module without a turn of the event loop. Where it doesn't, the order goes by the disk, and
 * nothing can be imported ahead.
 * @param {() => Promise<unknown>} importFirst
 */
export async function loadsAtOnce(importFirst) {
  let atOnce = true
  const turn = setImmediate(() => (atOnce = false))
  await importFirst().catch(() => {})
  clearImmediate(turn)
  return atOnce
}

/**
 * An import ends after Node has walked the module's graph, one step for each level, unless it has done so before. This makes it
 * walk each graph again. No module is read or run twice.
 * @param {any} loaderPackage the host's, which has a way to Node's own loader
 */
export function restoreImportOrder({ ModuleLoader }) {
  for (const jobs of ModuleLoader.fromInternal().loadCache.values()) {
    for (const job of Object.values(jobs)) if (job?.instantiated instanceof Promise) job.instantiated = undefined
  }
}
