// One file of a pod: an image, or text a part at a time, in an encoding that the user can choose.
import * as React from 'react'
import { bound, Button, Field, h, hint, pending, row, textBox } from './controls.js'
import { plain, plainName } from './format.js'
import { t } from './host.js'
import { useAnswer } from './state.js'

/** @import { Task } from './api.js' */

const ENCODINGS = ['GBK', 'GB18030', 'Big5', 'Shift_JIS', 'EUC-JP', 'EUC-KR', 'windows-1251', 'windows-1252', 'UTF-16LE', 'UTF-16BE']

/** @param {{value: string, set(encoding: string): void}} props the empty value is UTF-8 */
export const EncodingField = ({ value, set }) =>
  h(Field, { as: 'select', name: 'encoding', label: t('files.encoding'), ...bound(value, set) },
    h('option', { value: '' }, 'UTF-8'), ENCODINGS.map(name => h('option', { key: name }, name)))

/**
 * Whether a file has ever been seen to need a choice of encoding. The field then stays, and so keeps the focus.
 * @param {{omitted?: string, image?: string} | undefined} excerpt
 */
export function useOtherEncoding(excerpt) {
  const needed = React.useRef(false)
  // UTF-16 without a byte order mark looks binary.
  needed.current ||= !excerpt?.image && (excerpt?.omitted === 'encoding' || excerpt?.omitted === 'binary')
  return needed.current
}

/**
 * A button that pages. At the end it is not disabled, which would drop the keyboard's focus.
 * @param {string} label
 * @param {unknown} possible
 * @param {() => void} step
 */
export const stepButton = (label, possible, step) => h(Button, { busy: !possible, onClick: () => possible && step() }, label)

/** @param {{task: Task, path: string, version: unknown}} props */
export function FilePreview({ task, path, version }) {
  const [offsets, setOffsets] = React.useState([0])
  const [encoding, setEncoding] = React.useState('')
  const answer = useAnswer('preview', { task: task.id, path, offset: offsets.at(-1), encoding }, version)
  const { text, image, next, omitted } = answer.value ?? {}
  const otherEncoding = useOtherEncoding(answer.value)
  const inParts = React.useRef(false)
  inParts.current ||= Boolean(next)
  const reread = (/** @type {string} */ chosen) => {
    setEncoding(chosen)
    setOffsets([0])
  }
  const frame = React.useRef(/** @type {HTMLElement | null} */ (null))
  // It may open below the edge of the panel. A reload of the same part does not move the page.
  const reveal = () => frame.current?.scrollIntoView({ block: 'nearest' })
  React.useLayoutEffect(() => void (answer.value && reveal()), [Boolean(answer.value)])
  return h('div', { ref: frame, className: 'pod-stack', onLoad: reveal },
    otherEncoding && h(EncodingField, { value: encoding, set: reread }),
    image && h(ImagePreview, { key: image, image, path }),
    !(image && omitted) && (pending(answer) ?? textBox(plainName(path), plain(text))),
    inParts.current && row(
      stepButton(t('files.previous'), offsets.length > 1, () => setOffsets(offsets.slice(0, -1))),
      stepButton(t('files.next'), next, () => setOffsets([...offsets, next]))),
  )
}

/** @param {{image: string, path: string}} props */
function ImagePreview({ image, path }) {
  const [broken, setBroken] = React.useState(false)
  if (broken) return hint(t('files.brokenImage'))
  return h('img', { className: 'pod-image', src: image, alt: plainName(path), onError: () => setBroken(true) })
}
