// What worktrees and checkpoints add to the page.
import { GuardBar } from './guard-alert.js'
import { WorktreesEntry, WorktreesPanel } from './worktree-panel.js'
import { worktreeEnglish } from './worktree-strings-en.js'
import { worktreeChinese, worktreeDetails } from './worktree-strings-zh.js'

/** @type {import('./main.js').Part} */
export const worktreePart = {
  en: worktreeEnglish,
  zh: worktreeChinese,
  details: worktreeDetails,
  style: `
.wt-bar { display: flex; align-items: end; justify-content: space-between; gap: 8px }
.wt-bar > :first-child { flex: 1; align-self: center }
.wt-bar > .pod-row { flex: none }
.wt-bar > .pod-field + .pod-row { margin-bottom: 4px }
.pod-card > .wt-bar { align-items: start }
.pod-bar.wt-alert { padding: 6px }
.wt-counts { font-size: 13px }
.pod-ui .wt-session { min-height: 18px; font-weight: 400; text-decoration: underline }
.wt-pick { display: flex; gap: 8px }
.wt-pick > details { flex: 1; min-width: 0 }
.pod-ui .wt-pick > input[type=checkbox] { margin-top: 6px }
/* At the bottom, so that its buttons stay put while diffs load. */
#wt-body .pod-footer { gap: 8px; margin-top: auto }
`,
  views: { id: 'worktree-panel', sidebar: WorktreesEntry, overlay: WorktreesPanel, aboveComposer: GuardBar },
}
