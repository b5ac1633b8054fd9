// The sidecar's state. This tab works while the sidecar is down.
import * as React from 'react'
import { call } from './api.js'
import { badge, Button, facts, failureNote, h, hint, pending, row, stack, textBox } from './controls.js'
import { detailText } from './details.js'
import { plain } from './format.js'
import { t } from './host.js'
import { refresh, useAction, useAnswer } from './state.js'
import { fenceNote } from './tasks.js'

/** @import { Overview } from './api.js' */

const DIAGNOSTICS_EVERY_MS = 2000

/** @param {{overview?: Overview}} props */
export function DiagnosticsTab({ overview }) {
  const [looks, lookAgain] = React.useReducer((/** @type {number} */ count) => count + 1, 0)
  const answer = useAnswer('diagnostics', {}, looks)
  const action = useAction()
  React.useEffect(() => {
    const timer = setTimeout(lookAgain, DIAGNOSTICS_EVERY_MS)
    return () => clearTimeout(timer)
  }, [answer.value, answer.failure])
  if (!answer.value) return pending(answer)
  const { state, version, pid, restarts, lastError, stderr } = answer.value
  const restart = () => action.run(() => call('restart').then(refresh).then(lookAgain))
  return stack(
    facts([
      [t('core.state'), badge('core', state)],
      [t('core.version'), version],
      [t('core.pid'), pid],
      [t('core.restarts'), String(restarts)],
      [t('core.lastError'), plain(detailText(lastError))],
    ]),
    overview && fenceNote(overview),
    row(h(Button, { busy: action.busy, onClick: restart }, t('core.restart')), hint(t('core.restartHelp'))),
    failureNote(action.failure),
    h('h3', null, t('core.stderr')),
    stderr.length > 0 ? textBox(t('core.stderr'), plain(stderr.join('\n'))) : hint(t('core.quiet')),
  )
}
