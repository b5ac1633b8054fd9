// The editable preview, which is the only way from a pod into the main session.
import * as React from 'react'
import { call } from './api.js'
import { bound, Button, failureNote, Field, form, h, hint, note, pending, row, stack } from './controls.js'
import { plain } from './format.js'
import { openSession, t, useSessions } from './host.js'
import { dropDrafts, isActive, place, useAction, useAnswer, useDraft } from './state.js'

/** @import { Failure, Task } from './api.js' */
/** @typedef {{answer: string, text: string, ticket: string}} ReturnDraft what the user made of one answer */

const OPENING_TRIES = 20
const OPENING_PAUSE_MS = 500

/**
 * Sends a return. Where the host cannot load the main session by itself, showing it does.
 * @param {{task: string, ticket: string, text: string}} confirmed
 * @param {string} main
 * @returns {Promise<{joined: boolean}>}
 */
async function sendReturn(confirmed, main) {
  for (let tries = 0; ; tries++) {
    try {
      return await call('confirmReturn', confirmed)
    } catch (failure) {
      if (/** @type {Failure} */ (failure).code !== 'MAIN_SESSION_NOT_LIVE' || tries === OPENING_TRIES) throw failure
    }
    if (tries === 0) await openSession(main)
    await new Promise(resolve => setTimeout(resolve, OPENING_PAUSE_MS))
  }
}

/** @param {{task: Task}} props */
export function ReturnView({ task }) {
  const latest = useAnswer('previewReturn', { task: task.id }, task.updatedAt)
  // A restart of the host must not take the form away.
  const preview = React.useRef(latest)
  if (latest.value || !preview.current.value) preview.current = latest
  const [draft, setDraft] = useDraft(`return ${task.id}`, /** @type {ReturnDraft | undefined} */ (undefined))
  const [sent, setSent] = React.useState(/** @type {{joined: boolean} | undefined} */ (undefined))
  const action = useAction()
  const main = task.mainSession ?? ''
  const mainRow = useSessions().byId[main]
  const session = plain(mainRow?.displayTitle ?? main)
  const openMain = h(Button, { onClick: () => action.run(() => openSession(main).then(() => place.set(null))) }, t('return.openMain'))
  if (sent) {
    const focused = React.cloneElement(openMain, { autoFocus: true })
    return stack(note('success', t(sent.joined ? 'return.joined' : 'return.sent', { session })), failureNote(action.failure), row(focused))
  }
  if (!preview.current.value) return pending(preview.current)

  const { text: answer, ticket: fresh, limit } = preview.current.value
  const current = draft?.answer === answer ? draft : undefined
  const { text, ticket } = current ?? { text: answer, ticket: fresh }
  const edit = (/** @type {string} */ changed) => setDraft({ answer, text: changed, ticket })
  const length = [...text].length
  async function send() {
    // Should the reply be lost, the same ticket is sent again.
    edit(text)
    setSent(await sendReturn({ task: task.id, ticket, text }, main))
    dropDrafts(`return ${task.id}`)
  }
  const code = action.failure?.code ?? ''
  return form(() => action.run(send),
    mainRow?.running ? note('warn', t('return.helpBusy', { session })) : hint(t('return.help', { session })),
    isActive(task) && note('warn', t('return.wait')),
    Boolean(task.returned) && !action.busy && note('info', t('return.again')),
    draft && !current && draft.text !== draft.answer &&
      note('info', t('return.newer'), row(h(Button, { onClick: () => edit(draft.text) }, t('return.restore')))),
    h(Field, {
      as: 'textarea', name: 'text', label: t('return.text'), rows: 10, required: true, help: `${length} / ${limit}`, ...bound(text, edit),
    }),
    failureNote(action.failure),
    ['UNREACHABLE', 'CORE_DOWN'].includes(code) && hint(t('return.unsure')),
    row(
      h(Button, { type: 'submit', kind: 'primary', busy: action.busy, disabled: length > limit || isActive(task) }, t('return.confirm')),
      code === 'MAIN_SESSION_NOT_LIVE' && openMain))
}
