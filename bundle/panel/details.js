// Puts the sidecar's messages into Chinese. They arrive, and are stored, as English text, so each is recognised by
// the format that Go wrote it with: 'cannot read %s: %w' may become '无法读取 {1}：{2}'. What stands for %w or %v is a
// message itself, and is translated in turn. A message that no format fits, such as git's own, stays as it is.
import { inChinese } from './host.js'

const VERB = /%[-+#.\d]*[a-z]/g

/** @type {{pattern: RegExp, verbs: string[], chinese: string}[]} */
let knownDetails = []

/** @param {Record<string, string>} details Chinese texts by their English formats */
export function addDetails(details) {
  const literal = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  // The format with the most words of its own is the best fit.
  const weight = (/** @type {string} */ format) => format.replace(VERB, '').length
  knownDetails = Object.keys(details)
    .sort((a, b) => weight(b) - weight(a))
    .map(format => ({
      pattern: new RegExp(`^${format.split(VERB).map(literal).join('(.*?)')}$`, 's'),
      verbs: format.match(VERB) ?? [],
      chinese: details[format],
    }))
}

/**
 * A message of the sidecar or the shell, in the page's language.
 * @param {string} message
 * @returns {string}
 */
export function detailText(message) {
  if (!inChinese()) return message
  for (const { pattern, verbs, chinese } of knownDetails) {
    const found = pattern.exec(message)
    if (!found) continue
    return chinese.replace(/\{(\d)\}/g, (_, n) => (['%w', '%v'].includes(verbs[n - 1]) ? detailText(found[n]) : found[n]))
  }
  return message.includes('\n') ? message.split('\n').map(detailText).join('\n') : message
}
