// Tells the user that the guard failed its self-test. Until then they would only see calls denied, or turns that end at once.
import * as React from 'react'
import { call, rowIsOff } from './api.js'
import { h, note } from './controls.js'
import { detailText } from './details.js'
import { plain } from './format.js'
import { t } from './host.js'

const ASK_AGAIN_MS = 3000

/** @param {{sessionId?: string, inBar?: boolean}} props */
export function GuardAlert({ sessionId, inBar }) {
  const [failure, setFailure] = React.useState(/** @type {{why: string, ignored?: boolean} | null} */ (null))
  const [tries, setTries] = React.useState(0)
  React.useEffect(() => {
    if (rowIsOff('worktree-guard')) return undefined
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer
    // The test needs the sidecar, which comes back by itself.
    call('worktree-guard/selfTest').then(setFailure, error => {
      if (error.code === 'CORE_DOWN') timer = setTimeout(() => setTries(tries + 1), ASK_AGAIN_MS)
    })
    return () => clearTimeout(timer)
  }, [sessionId, tries])
  if (!failure) return null
  const alert = note('error',
    h('strong', null, t(failure.ignored ? 'wt.guard.turnsRefused' : 'wt.guard.writesRefused')),
    h('span', null, t('wt.guard.why', { why: plain(detailText(failure.why)) })),
    h('span', null, t('wt.guard.next')))
  return inBar ? h('section', { className: 'pod-bar pod-ui wt-alert' }, alert) : alert
}

/** @param {{sessionId: string}} props */
export const GuardBar = ({ sessionId }) => h(GuardAlert, { sessionId, inBar: true })
