// The list of a repository's checkpoints.
import { Button, h, hint, pending, stack } from './controls.js'
import { plainName, timeText } from './format.js'
import { t } from './host.js'
import { LongList, reviewPlace, useReview } from './worktree-state.js'

/** @import { Checkpoint } from './worktree-state.js' */

const COUNTED = ['edited', 'staged', 'untracked', 'ignored', 'replaced', 'stashes', 'left_out']

/** @param {Checkpoint} saved */
export const causeText = saved => t(`wt.cause.${saved.cause}`, { command: plainName(saved.command ?? '') })

/** @param {Checkpoint} saved */
export const checkoutText = saved => (saved.checkout === '.' ? t('wt.mainCheckout') : plainName(saved.checkout.split('/').at(-1) ?? ''))

/** @param {Checkpoint} saved */
const countsText = ({ counts }) =>
  COUNTED.filter(kind => counts[kind] > 0).map(kind => t(`wt.count.${kind}`, { count: counts[kind] })).join(' · ') || t('wt.count.none')

/** @param {{repository: string}} props */
export function CheckpointsTab({ repository }) {
  const answer = useReview('checkpoints', { repository })
  return pending(answer) ?? stack(
    hint(t(answer.value.length > 0 ? 'wt.checkpoints.about' : 'wt.checkpoints.empty')),
    h(LongList, { className: 'pod-stack', items: answer.value, render: checkpointCard }))
}

/** @param {Checkpoint} saved */
function checkpointCard(saved) {
  const open = () => reviewPlace.set({ tab: 'checkpoints', checkpoint: saved.id })
  return h('li', { key: saved.id, className: 'pod-card pod-stack', 'data-checkpoint': saved.id },
    h('div', { className: 'wt-bar' }, h('strong', null, causeText(saved)), h(Button, { onClick: open }, t('wt.open'))),
    h('span', { className: 'wt-counts' }, countsText(saved)),
    h('small', null, `#${saved.id} · ${checkoutText(saved)} · ${timeText(saved.at)}`))
}
