// Turns values into text for the page.

const HIDDEN_CHARACTERS = /(?:[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])+/gu
/** Emoji, Persian and Indic words need these, one at a time: a run of them could spell a message. */
const JOINERS = /^\ufe0f?[\u200c\u200d]?/

/** @param {string} character */
const spelled = character => `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`

/**
 * Spells out the characters that could hide or reorder what a pod wrote, as pod.Legible does in Go.
 * React keeps the rest from being markup.
 * @param {string} text
 */
export const plain = text =>
  text.replaceAll('\r\n', '\n').replace(HIDDEN_CHARACTERS, (run, index, whole) => {
    const kept = (whole.charCodeAt(index - 1) > 0x7f && JOINERS.exec(run)?.[0]) || ''
    return kept + [...run.slice(kept.length)].map(spelled).join('')
  })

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
  new Date(time).toLocaleString(document.documentElement.lang || undefined, {
    month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit',
  })
