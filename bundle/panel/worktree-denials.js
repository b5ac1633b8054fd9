// What the guard has refused lately.
import { h, hint, pending, textBox } from './controls.js'
import { detailText } from './details.js'
import { plain, plainName, timeText } from './format.js'
import { t } from './host.js'
import { SessionLink } from './worktree-list.js'
import { LongList, useReview } from './worktree-state.js'

/** @typedef {{at: string, session: string, tool: string, rule: string, what: string, command?: string}} Denial */

/** @param {{repository: string}} props */
export function DenialsTab({ repository }) {
  const answer = useReview('denials', { repository })
  if (answer.value?.length === 0) return hint(t('wt.denials.empty'))
  return pending(answer) ?? h(LongList, { className: 'pod-stack', items: answer.value, render: denialCard })
}

/** @type {(denial: Denial, index: number) => any} */
function denialCard({ at, session, tool, rule, what, command }, index) {
  const key = `wt.rule.${rule}`
  return h('li', { key: index, className: 'pod-card pod-stack', 'data-rule': rule },
    h('strong', null, t(t(key) === key ? 'wt.rule.other' : key)),
    command ? textBox(t('wt.command'), plain(command)) : h('span', { className: 'wt-counts' }, plain(detailText(what))),
    h('small', { className: 'pod-row' },
      [timeText(at), tool, rule].filter(Boolean).map(plainName).join(' · '),
      session && h(SessionLink, { id: session })))
}
