// The named sections of the system prompt, which the model gets as one text.

/**
 * @param {any} assembly
 * @returns {{name: string, text: string}[]}
 */
export function sectionsOf(assembly) {
  const filled = (/** @type {unknown} */ text) => String(text).replace(/\{\{(\w+)\}\}/g, (all, name) => assembly.variables?.[name] ?? all)
  return assembly?.sections?.map((/** @type {any} */ section) => ({ name: String(section?.name), text: filled(section?.text) })) ?? []
}

/**
 * Two requests of a test are milliseconds apart, so a clock in the prompt may show the same in both. The host calls each
 * section's function before its first await, and only for that long is the clock changed.
 * @param {any} systemPrompt
 * @param {any} agent
 */
export async function promptAtAnotherTime(systemPrompt, agent) {
  const RealDate = Date
  // Within the same quarter of an hour, which is the same day in every time zone: a prompt may well hold the date.
  const shift = (new Date().getMinutes() % 15 < 7 ? 1 : -1) * 301_000
  const now = () => RealDate.now() + shift
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, derived) => Reflect.construct(target, args.length ? args : [now()], derived),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  })
  let assembled
  try {
    assembled = systemPrompt.assemble({ agent, scope: agent, signal: new AbortController().signal })
  } finally {
    globalThis.Date = RealDate
  }
  return sectionsOf(await assembled)
}
