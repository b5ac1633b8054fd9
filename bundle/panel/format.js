// Turns values into text for the page.

const HIDDEN_CHARACTERS = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u200b\u2028\u2029\u2060\u{e0000}-\u{e007f}]/gu

/**
 * Spells out the characters that could hide or reorder what a pod wrote. React keeps the rest from being markup.
 * @param {string} text
 */
export const plain = text =>
  text.replaceAll('\r\n', '\n').replace(HIDDEN_CHARACTERS, character => `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`)

/** @param {string} path */
export const plainName = path => plain(path).replaceAll('\n', '⟨U+000A⟩')

/** @param {number} bytes */
export function sizeText(bytes) {
  const units = ['B', 'KiB', 'MiB', 'GiB', 'TiB']
  const step = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1)
  return `${Number((bytes / 1024 ** step).toFixed(1))} ${units[step]}`
}

/** @param {string} time */
export const timeText = time =>
  new Date(time).toLocaleString(document.documentElement.lang || undefined, { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' })
