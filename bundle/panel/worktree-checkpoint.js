// One checkpoint's files, and their restore.
import * as React from 'react'
import { Button, facts, failureNote, Fold, h, hint, note, pending, row, stack, textBox } from './controls.js'
import { detailText } from './details.js'
import { plainName, timeText } from './format.js'
import { t } from './host.js'
import { useAction } from './state.js'
import { causeText } from './worktree-checkpoints.js'
import { toneBadge } from './worktree-list.js'
import { backTo, FileDiff, someNames } from './worktree-review.js'
import { callReview, LongList, reviewPlace, useReview } from './worktree-state.js'

/** @import { CheckpointDetail, Omission, Restored, SavedFile } from './worktree-state.js' */

/** @type {Record<string, string>} */
const KIND_TONES = { edited: 'info', untracked: 'success', deleted: 'error' }

/** @param {Omission[]} omissions */
const omissionLines = omissions => omissions.map(({ path, why }) => `${plainName(path)}  (${plainName(detailText(why))})`).join('\n')

/** @type {(title: string, text: string) => any} */
const foldedText = (title, text) => text && h(Fold, { summary: title, render: () => textBox(title, text) })

/** @param {{repository: string, id: number}} props */
export function CheckpointPage({ repository, id }) {
  const answer = useReview('checkpoint', { repository, id })
  const [picked, setPicked] = React.useState(/** @type {string[]} */ ([]))
  const title = backTo('checkpoints', t('wt.checkpoint', { id }))
  if (!answer.value) return stack(title, pending(answer))
  /** @type {CheckpointDetail} */
  const saved = answer.value
  const fileRow = (/** @type {SavedFile} */ { path, kind, type }) => {
    const shown = type === 'absent' ? 'deleted' : kind
    const checked = picked.includes(path)
    const onChange = () => setPicked(checked ? picked.filter(other => other !== path) : [...picked, path])
    const summary = h('span', { className: 'pod-row' },
      toneBadge(KIND_TONES[shown] ?? 'neutral', t(`wt.kind.${shown}`)),
      h('code', null, plainName(path)),
      saved.staged.includes(path) && h('small', null, t('wt.kind.staged')))
    const render = () => h(FileDiff, { action: 'checkpointDiff', params: { repository, id, path }, same: 'wt.sameNow' })
    return h('li', { key: path, className: 'wt-pick' },
      h('input', { type: 'checkbox', checked, onChange, 'aria-label': plainName(path) }), h(Fold, { summary, render }))
  }
  return h(React.Fragment, null,
    title,
    facts([
      [t('wt.savedAt'), `${timeText(saved.at)} · ${causeText(saved)}`],
      [t('wt.folder'), plainName(saved.root)],
      [t('wt.branch'), `${plainName(saved.branch) || t('wt.detached')} ${saved.head.slice(0, 12)}`],
    ]),
    saved.files.length === 0 && hint(t('wt.noFiles')),
    saved.files.length > 0 && h(LongList, { className: 'pod-card pod-entries', items: saved.files, render: fileRow }),
    foldedText(t('wt.count.stashes', { count: saved.stashes.length }), saved.stashes.map(stash => plainName(stash.message)).join('\n')),
    foldedText(t('wt.count.left_out', { count: saved.left_out.length }), omissionLines(saved.left_out)),
    // A question is about one choice of files, and goes with it.
    h(RestoreBar, { key: picked.join('\0'), repository, saved, picked }))
}

/**
 * What a restore changes, a line for each kind of change.
 * @param {Restored} result
 */
function restoreLines(result) {
  const lines = [
    result.recreated && t('wt.restore.recreated'),
    result.written.length > 0 && t('wt.restore.written', { files: someNames(result.written) }),
    result.removed.length > 0 && t('wt.restore.removed', { files: someNames(result.removed) }),
    result.index > 0 && t('wt.restore.index', { count: result.index }),
    result.stashes > 0 && t('wt.restore.stashes', { count: result.stashes }),
    result.operation && t('wt.restore.operation'),
    result.switched && t('wt.restore.switched'),
  ]
  return lines.filter(Boolean).map(line => h('span', null, line))
}

/** @type {(saved: CheckpointDetail, result: Restored) => any} */
const headLine = (saved, result) =>
  result.elsewhere && h('span', null, t(result.ahead ? 'wt.restore.ahead' : 'wt.restore.elsewhere', { commit: saved.head.slice(0, 12) }))

/** @type {(saved: CheckpointDetail, result: Restored) => any} */
function restoredNote(saved, result) {
  const failed = result.failed.length > 0
  return note(failed ? 'error' : 'success',
    h('strong', null, t(failed ? 'wt.restore.partly' : 'wt.restore.done', { id: saved.id })),
    ...restoreLines(result),
    headLine(saved, result),
    failed && textBox(t('wt.restore.failed'), `${t('wt.restore.failed')}\n${omissionLines(result.failed)}`),
    result.undo && h('span', null, t('wt.restore.undo', { id: result.undo })))
}

/** @param {{repository: string, saved: CheckpointDetail, picked: string[]}} props */
function RestoreBar({ repository, saved, picked }) {
  const [preview, setPreview] = React.useState(/** @type {Restored | null} */ (null))
  const action = useAction()
  const request = { repository, id: saved.id, paths: picked }
  const ask = () => action.run(() => callReview('restore', { ...request, dry_run: true }).then(setPreview))
  const restore = () => action.run(async () => {
    const result = await callReview('restore', request)
    reviewPlace.set({ tab: 'checkpoints', news: () => restoredNote(saved, result) })
  })
  const lines = preview ? restoreLines(preview) : []
  const asking = preview && lines.length > 0
  const label = picked.length > 0 ? t('wt.restore.picked', { count: picked.length }) : t('wt.restore.all')
  return h('div', { className: 'pod-footer pod-stack' },
    failureNote(action.failure),
    preview && !asking && note('info', h('span', null, t('wt.restore.nothing')), headLine(saved, preview)),
    asking && note('warn', h('strong', null, t('wt.restore.question')), ...lines, headLine(saved, preview)),
    row(
      h(Button, { kind: 'primary', busy: action.busy, onClick: asking ? restore : ask }, asking ? t('wt.restore.confirm') : label),
      asking && h(Button, { onClick: () => setPreview(null) }, t('wt.cancel'))))
}
