// The Worktrees panel: its entry in the sidebar, its frame, and the choice of a repository.
import * as React from 'react'
import { bound, Button, Field, h, hint, pending, row } from './controls.js'
import { Dialog, EntryButton, TabList } from './dialog.js'
import { plainName } from './format.js'
import { GuardAlert } from './guard-alert.js'
import { t, useSessions } from './host.js'
import { lastMainSession, shared } from './state.js'
import { CheckpointPage } from './worktree-checkpoint.js'
import { CheckpointsTab } from './worktree-checkpoints.js'
import { DenialsTab } from './worktree-denials.js'
import { WorktreesTab } from './worktree-list.js'
import { ReviewPage } from './worktree-review.js'
import { reloadReview, reviewPlace, useReview } from './worktree-state.js'

/** @import { ReviewPlace } from './worktree-state.js' */

/** @type {Record<string, (props: {repository: string}) => any>} */
const REVIEW_TABS = { worktrees: WorktreesTab, checkpoints: CheckpointsTab, denials: DenialsTab }

/** The user's choice, for as long as the panel is open. */
const chosenRepository = shared('')

function branchIcon() {
  const look = { width: 16, height: 16, viewBox: '0 0 16 16', fill: 'none', stroke: 'currentColor', strokeWidth: 1.3, 'aria-hidden': true }
  return h('svg', look,
    [[4, 3], [4, 13], [12, 4.5]].map(([cx, cy]) => h('circle', { key: cy, cx, cy, r: 1.8 })),
    h('path', { d: 'M4 4.8v6.4M12 6.3c0 3-8 1.5-8 4.9' }))
}

function openReviewPanel() {
  chosenRepository.set('')
  reviewPlace.set({ tab: 'worktrees' })
}

/** @param {{wide: boolean}} props */
export const WorktreesEntry = ({ wide }) => h(EntryButton, { wide, icon: branchIcon(), title: t('wt.title'), open: openReviewPanel })

export function WorktreesPanel() {
  const at = reviewPlace.use()
  return at && h(WorktreesDialog, { at })
}

/** The repositories in which the user has sessions, that of the session on screen first. */
function useRepositories() {
  const { byId, current = lastMainSession.get() } = useSessions()
  // The order must not follow the sessions' activity, or the panel would change its repository by itself.
  const dirs = [byId[current]?.cwd, ...Object.values(byId).map(session => session.cwd).sort()]
  return useReview('repositories', { dirs: [...new Set(dirs.filter(Boolean))] })
}

/** @param {{at: ReviewPlace}} props */
function WorktreesDialog({ at }) {
  const answer = useRepositories()
  const repository = chosenRepository.use()
  React.useEffect(() => {
    if (!repository && answer.value?.length) chosenRepository.set(answer.value[0])
  }, [repository, answer.value])

  const tabs = Object.fromEntries(Object.keys(REVIEW_TABS).map(tab => [tab, t(`wt.tab.${tab}`)]))
  const body = {
    key: `${repository} ${at.tab} ${at.worktree} ${at.checkpoint}`, id: 'wt-body', className: 'pod-stack pod-body',
    role: 'tabpanel', 'aria-labelledby': `wt-tab-${at.tab}`,
  }
  let content = [pending(answer) ?? hint(t(answer.value.length ? 'loading' : 'wt.noRepository'))]
  if (at.worktree) content = [h(ReviewPage, { repository, root: at.worktree })]
  else if (at.checkpoint) content = [h(CheckpointPage, { repository, id: at.checkpoint })]
  else if (repository) content = [repositoryBar(answer.value ?? [], at), at.news?.(), h(REVIEW_TABS[at.tab], { repository })]
  return h(Dialog, { id: 'wt', title: t('wt.title'), close: () => reviewPlace.set(null) },
    h(TabList, { id: 'wt', label: t('wt.title'), tabs, current: at.tab, select: (/** @type {string} */ tab) => reviewPlace.set({ tab }) }),
    h('div', body, h(GuardAlert), ...content))
}

/**
 * @param {string[]} listed
 * @param {ReviewPlace} at
 */
function repositoryBar(listed, { tab }) {
  const repository = chosenRepository.get()
  const all = [...new Set([...listed, repository])]
  const choose = (/** @type {string} */ other) => {
    chosenRepository.set(other)
    reviewPlace.set({ tab })
  }
  const options = all.map(path => h('option', { key: path, value: path }, plainName(`${path.split(/[\\/]/).at(-1)} · ${path}`)))
  const name = all.length > 1
    ? h(Field, { as: 'select', label: t('wt.repository'), ...bound(repository, choose) }, options)
    : hint(plainName(repository))
  return h('div', { className: 'wt-bar' }, name, row(h(Button, { onClick: reloadReview }, t('wt.refresh'))))
}
