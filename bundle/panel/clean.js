// Deletes a task's files, its record or both.
import * as React from 'react'
import { call } from './api.js'
import { Button, Choice, failureNote, form, h, hint, note, row } from './controls.js'
import { plainName } from './format.js'
import { t } from './host.js'
import { place, useAction } from './state.js'

/** @import { Description } from './task.js' */

/** @param {{task: Description}} props */
export function CleanView({ task }) {
  const [scope, setScope] = React.useState('files')
  const action = useAction()
  const clean = async () => {
    await call('clean', { task: task.id, scope })
    place.set({ tab: 'tasks', task: scope === 'files' ? task.id : undefined })
  }
  return form(() => action.run(clean),
    h(Choice, { name: 'scope', options: ['files', 'all', 'record'], value: scope, set: setScope }),
    note('warn', t(`clean.${scope}`, { dir: plainName(task.dir) })),
    hint(t('clean.exportsStay')),
    failureNote(action.failure),
    row(h(Button, { type: 'submit', kind: 'danger', busy: action.busy }, t('clean.confirm'))))
}
