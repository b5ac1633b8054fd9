// The list of a repository's worktrees.
import { Button, h, hint, pending, row } from './controls.js'
import { detailText } from './details.js'
import { plain, plainName } from './format.js'
import { openSession, t, useSessions } from './host.js'
import { LongList, reviewPlace, useReview } from './worktree-state.js'

/** @import { Worktree } from './worktree-state.js' */

/** @type {(tone: string, text: string) => any} */
export const toneBadge = (tone, text) => h('span', { className: `pod-badge pod-${tone}` }, text)

/** @param {Worktree} tree */
export function worktreeBadges(tree) {
  return row(
    tree.merged && toneBadge('success', t('wt.merged')),
    !tree.problem && toneBadge(tree.ahead > 0 ? 'info' : 'neutral', t('wt.ahead', { count: tree.ahead })),
    tree.behind > 0 && toneBadge('neutral', t('wt.behind', { count: tree.behind })),
    tree.unsaved > 0 && toneBadge('warn', t('wt.unsaved', { count: tree.unsaved })),
    tree.conflicts.length > 0 && toneBadge('error', t('wt.conflicts', { count: tree.conflicts.length })),
    tree.unfinished && toneBadge('warn', t('wt.unfinished', { command: tree.unfinished })),
    tree.missing && toneBadge('error', t('wt.missing')))
}

/** @param {Worktree} tree */
export const branchLine = tree => `${plainName(tree.branch) || t('wt.detached')} → ${plainName(tree.base)}`

/**
 * A session by its title. It opens the session, if the page knows it.
 * @param {{id: string}} props
 */
export function SessionLink({ id }) {
  const session = useSessions().byId[id]
  if (!session) return h('span', null, plainName(id))
  const onClick = () => {
    reviewPlace.set(null)
    void openSession(id)
  }
  return h('button', { type: 'button', className: 'pod-link wt-session', onClick }, plainName(session.displayTitle))
}

/** @param {{repository: string}} props */
export function WorktreesTab({ repository }) {
  const answer = useReview('worktrees', { repository })
  if (answer.value?.length === 0) return hint(t('wt.empty'))
  return pending(answer) ?? h(LongList, { className: 'pod-stack', items: answer.value, render: worktreeCard })
}

/** @param {Worktree} tree */
function worktreeCard(tree) {
  const review = () => reviewPlace.set({ tab: 'worktrees', worktree: tree.root })
  return h('li', { key: tree.root, className: 'pod-card pod-stack', 'data-worktree': tree.branch },
    h('div', { className: 'wt-bar' }, h('strong', null, plainName(tree.task)), h(Button, { onClick: review }, t('wt.review'))),
    h('small', null, branchLine(tree)),
    worktreeBadges(tree),
    tree.problem && hint(plain(detailText(tree.problem))),
    tree.sessions.length > 0 && h('small', { className: 'pod-row' },
      t('wt.sessions'), tree.sessions.map(id => h(SessionLink, { key: id, id }))))
}
