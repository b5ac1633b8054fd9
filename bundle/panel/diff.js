// A file's diff. It makes no call and keeps no state, so any panel can show one.
import { h, textBox } from './controls.js'
import { plain } from './format.js'

/** @type {Record<string, string>} */
const DIFF_LINE_CLASSES = { '+': 'pod-added', '-': 'pod-removed', '@': 'pod-hunk' }

/** @param {{label: string, text: string}} props text holds the hunks of a unified diff, without its header */
export function DiffView({ label, text }) {
  const lines = plain(text).replace(/\n$/, '').split('\n')
  return textBox(label, lines.map((line, index) => h('span', { key: index, className: DIFF_LINE_CLASSES[line[0]] }, `${line}\n`)))
}
