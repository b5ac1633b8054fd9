// The editable preview, which is the only way from a pod into the main session.
import * as React from 'react'
import { call } from './api.js'
import { bound, Button, failureNote, Field, form, h, hint, note, pending, row, stack } from './controls.js'
import { plain } from './format.js'
import { openSession, t, useSessions } from './host.js'
import { place, useAction, useAnswer } from './state.js'

/** @import { Task } from './api.js' */

/**
 * Edits by task. They outlive the view, since a main session that is not live sends the user away and back.
 * @type {Map<string, string>}
 */
const returnDrafts = new Map()

/** @param {{task: Task}} props */
export function ReturnView({ task }) {
  const preview = useAnswer('previewReturn', { task: task.id })
  const [edited, setEdited] = React.useState(returnDrafts.get(task.id))
  const [sent, setSent] = React.useState(false)
  const action = useAction()
  const main = task.mainSession ?? ''
  const mainTitle = plain(useSessions().byId[main]?.displayTitle ?? main)
  const openMain = h(Button, { onClick: () => action.run(() => openSession(main).then(() => place.set(null))) }, t('return.openMain'))
  if (sent) return stack(note('success', t('return.sent', { session: mainTitle })), failureNote(action.failure), row(React.cloneElement(openMain, { autoFocus: true })))
  if (!preview.value) return pending(preview)

  const { ticket, limit } = preview.value
  const text = edited ?? preview.value.text
  const length = [...text].length
  const edit = (/** @type {string} */ changed) => {
    returnDrafts.set(task.id, changed)
    setEdited(changed)
  }
  async function send() {
    await call('confirmReturn', { task: task.id, ticket, text })
    returnDrafts.delete(task.id)
    setSent(true)
  }
  return form(() => action.run(send),
    hint(t('return.help', { session: mainTitle })),
    Boolean(task.returned) && note('info', t('return.again')),
    h(Field, { as: 'textarea', name: 'text', label: t('return.text'), rows: 10, required: true, help: `${length} / ${limit}`, ...bound(text, edit) }),
    failureNote(action.failure),
    row(
      h(Button, { type: 'submit', kind: 'primary', busy: action.busy, disabled: length > limit }, t('return.confirm')),
      action.failure?.code === 'MAIN_SESSION_NOT_LIVE' && openMain))
}
