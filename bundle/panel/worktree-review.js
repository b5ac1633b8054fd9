// One worktree's whole change, with merge and discard.
import * as React from 'react'
import { badge, Button, Check, failureNote, Fold, h, Heading, hint, note, pending, row, stack } from './controls.js'
import { detailText } from './details.js'
import { DiffView } from './diff.js'
import { plain, plainName } from './format.js'
import { t } from './host.js'
import { useAction } from './state.js'
import { branchLine, toneBadge, worktreeBadges } from './worktree-list.js'
import { callReview, LongList, reloadReview, reviewPlace, useReview } from './worktree-state.js'

/** @import { Change, ChangedFile, Removal, Worktree } from './worktree-state.js' */

/** @type {Record<string, string>} */
const FILE_STATUSES = { added: 'new', modified: 'changed', deleted: 'deleted' }
const NAMES_SHOWN = 8

/** @type {(tab: string, title: string) => any} */
export const backTo = (tab, title) =>
  h('div', { className: 'pod-titled' },
    h(Button, { kind: 'quiet', onClick: () => reviewPlace.set({ tab }), 'aria-label': t('back') }, '←'),
    h(Heading, null, title))

/** @param {string[]} names */
export const someNames = names =>
  names.slice(0, NAMES_SHOWN).map(plainName).join(t('wt.comma')) + (names.length > NAMES_SHOWN ? t('wt.etc', { count: names.length }) : '')

/** @param {{action: string, params: {path: string}, same: string}} props same is the key of what to say where nothing differs */
export function FileDiff({ action, params, same }) {
  const answer = useReview(action, params)
  if (!answer.value?.text) return pending(answer) ?? hint(t(same))
  return h(DiffView, { label: plainName(params.path), text: answer.value.text })
}

/** @param {{repository: string, root: string}} props */
export function ReviewPage({ repository, root }) {
  const trees = useReview('worktree', { repository, worktree: root })
  const answer = useReview('change', { repository, worktree: root })
  /** @type {Worktree | undefined} */
  const tree = trees.value?.[0]
  if (!tree) return stack(backTo('worktrees', t('wt.review')), pending(trees) ?? hint(t('error.NOT_FOUND')))
  /** @type {Change | undefined} */
  const change = answer.value
  const fileRow = (/** @type {ChangedFile} */ file) => {
    const params = { repository, from: change?.from, to: change?.to, path: file.path }
    const render = () => (file.binary ? hint(t('omitted.binary')) : h(FileDiff, { action: 'diff', params, same: 'wt.noDiff' }))
    const summary = h('span', { className: 'pod-row' },
      badge('status', FILE_STATUSES[file.status]),
      h('code', null, plainName(file.path)),
      !file.binary && h('small', null, `+${file.added} −${file.removed}`),
      tree.conflicts.includes(file.path) && toneBadge('error', t('status.conflict')))
    return h('li', { key: file.path }, h(Fold, { summary, render }))
  }
  return h(React.Fragment, null,
    backTo('worktrees', plainName(tree.task)),
    hint(branchLine(tree)),
    worktreeBadges(tree),
    pending(answer),
    change?.files.length === 0 && hint(t('wt.noChange')),
    Boolean(change?.files.length) && h(LongList, { className: 'pod-card pod-entries', items: change?.files, render: fileRow }),
    h(LandingBar, { repository, tree, change }))
}

/**
 * Why a worktree can't be merged, if it can't.
 * @param {Worktree} tree
 */
function mergeObstacle(tree) {
  const base = plainName(tree.base)
  if (tree.unfinished) return t('wt.cannot.unfinished', { command: tree.unfinished })
  if (tree.conflicts.length > 0) return t('wt.cannot.conflicts', { base, files: someNames(tree.conflicts) })
  return tree.unsaved > 0 ? t('wt.cannot.unsaved') : ''
}

/** @param {Removal | undefined} removal */
const removalLines = removal => [
  removal?.removed === false && h('span', null, t('wt.stays'), ' ', plain(detailText(removal.message))),
  removal?.saved_branches && h('span', null, t('wt.savedBranches', { branches: someNames(removal.saved_branches) })),
  removal?.saved_files && h('span', null, t('wt.savedFiles', { dir: plainName(removal.saved_files) })),
]

/** @param {{repository: string, tree: Worktree, change?: Change}} props */
function LandingBar({ repository, tree, change }) {
  const [squash, setSquash] = React.useState(false)
  const [discarding, setDiscarding] = React.useState(false)
  const action = useAction()
  const names = { task: plainName(tree.task), base: plainName(tree.base) }
  const obstacle = mergeObstacle(tree)

  async function merge() {
    // After a refusal the page shows what is there now, which the next try then merges.
    const merged = await callReview('merge', { repository, worktree: tree.root, squash, tip: change?.tip }).finally(reloadReview)
    if (!merged.merged) throw new Error(t('wt.cannot.conflicts', { ...names, files: someNames(merged.conflicts) }))
    /** @type {string[]} */
    const warnings = merged.warnings ?? []
    const news = () => note(warnings.length > 0 ? 'warn' : 'success',
      h('strong', null, t('wt.mergedInto', { ...names, commit: merged.commit.slice(0, 12) })),
      ...warnings.map(warning => h('span', null, plain(detailText(warning)))),
      ...removalLines(merged.removal))
    reviewPlace.set({ tab: 'worktrees', news })
  }

  async function discard() {
    const removal = await callReview('discard', { repository, worktree: tree.root })
    if (!removal.removed) throw new Error(removal.message)
    const news = () => note('success', h('strong', null, t('wt.discarded', names)), ...removalLines(removal))
    reviewPlace.set({ tab: 'worktrees', news })
  }

  const question = () => note('warn',
    h('span', null, t('wt.discardQuestion')),
    row(h(Button, { kind: 'danger', busy: action.busy, onClick: () => action.run(discard) }, t('wt.discardConfirm'))))
  const cannotMerge = Boolean(obstacle) || !change || tree.ahead === 0
  return h('div', { className: 'pod-footer pod-stack' },
    obstacle && !discarding && note('warn', obstacle),
    tree.sessions.length > 0 && hint(t('wt.inUse')),
    failureNote(action.failure),
    discarding && question(),
    row(
      h(Button, { kind: 'primary', busy: action.busy, disabled: cannotMerge, onClick: () => action.run(merge) }, t('wt.merge', names)),
      h(Check, { label: t('wt.squash'), name: 'squash', checked: squash, set: setSquash, disabled: cannotMerge }),
      h('span', { className: 'pod-end' },
        h(Button, { 'aria-expanded': discarding, onClick: () => setDiscarding(!discarding) }, t('wt.discard')))))
}
