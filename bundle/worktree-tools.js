// The worktree_* tools as the model sees them. The sidecar checks the arguments and does the work.

const string = (/** @type {string} */ description) => ({ type: 'string', description })
const flag = (/** @type {string} */ description) => ({ type: 'boolean', description })
const minutes = (/** @type {number} */ limit) => ({ type: 'number', description: `How long the grant lasts, 1 to ${limit} minutes.` })
const worktree = string("The worktree's task name, path or branch.")

/**
 * @param {string} name
 * @param {string} description
 * @param {Record<string, object>} [properties]
 * @param {string[]} [required]
 */
const tool = (name, description, properties = {}, required = []) => ({
  name,
  description,
  parameters: { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false },
})

export const tools = [
  tool(
    'worktree_create',
    'Create a git worktree on a new branch, with its submodules, hooks and packages, for a task that should not touch the main ' +
      'checkout. It does not bind this session: follow next_steps in the result, and pass its suggestions on to the user.',
    {
      task_name: string('A short name in any language, from which the branch and folder are named.'),
      task_brief: string('What the task is. Saved in the worktree for the session that does it.'),
      base_ref: string("The branch or commit to start from. Default: the main checkout's branch."),
    },
    ['task_name'],
  ),
  tool(
    'worktree_enter',
    'Bind this session to a worktree. It may then write there, and no longer in the main checkout. ' +
      "The session's working directory stays as it is.",
    { path: worktree, switch_session: flag('Also list the worktree as a workspace, for the user to open a session in it.') },
    ['path'],
  ),
  tool('worktree_exit', 'Unbind this session from its worktree.', {
    action: {
      ...string('keep (default) leaves the worktree; remove also deletes it and its branch, if the work is merged.'),
      enum: ['keep', 'remove'],
    },
  }),
  tool(
    'worktree_status',
    "Show this session's binding and isolation, the grants, and every worktree with its state. Call it after a denial.",
  ),
  tool(
    'worktree_commit',
    "Stage and commit the changes in this session's worktree, or finish a merge. The repository's hooks run, in this session's sandbox.",
    {
      message: string('The commit message. It may be left out only with amend.'),
      paths: {
        type: 'array',
        items: { type: 'string' },
        description: 'Commit only these files or folders, relative to the worktree. Default: all changes.',
      },
      amend: flag('Replace the last commit.'),
    },
  ),
  tool(
    'worktree_sync',
    "Merge the base branch into this session's worktree, and update its submodules. " +
      'After conflicts, edit the files and call worktree_commit.',
    {
      ref: string('The branch to merge. Default: the one that the worktree started from.'),
      abort: flag('Give up a merge that has conflicts.'),
    },
  ),
  tool(
    'worktree_merge',
    "Land a worktree's commits on its base branch, then remove the worktree and its branch. A conflict changes nothing. " +
      'Call it only when the user wants the work merged. A bound session first needs a grant from worktree_authorize_main.',
    {
      path: string("The worktree's task name, path or branch. Default: this session's."),
      squash: flag('Land its commits as one.'),
      message: string('The message of the merge or squash commit.'),
      keep: flag('Keep the worktree and its branch.'),
    },
  ),
  tool(
    'worktree_remove',
    'Remove a worktree. Without confirm_remove it only reports what would happen. ' +
      'It refuses uncommitted changes, and saves ignored files and commits that no branch holds.',
    {
      path: worktree,
      confirm_remove: flag('Set once the user wants it removed.'),
      delete_branch: flag('Also delete its branch, if merged, squashed or rebased into the base.'),
    },
    ['path'],
  ),
  tool(
    'worktree_prune',
    'Drop the bindings of worktrees that are gone and of sessions that ended over a day ago. It deletes no worktree or branch.',
    { dry_run: flag('Only list them.') },
  ),
  tool(
    'worktree_authorize_main',
    'Ask the user for a timed grant to write the main checkout, merge into it and push protected branches. ' +
      'Only their answer to the prompt grants it; agreement in the chat does not.',
    { reason: string('Why it is needed. The user reads this.'), ttl_minutes: minutes(240) },
    ['reason'],
  ),
  tool('worktree_revoke_main', 'End the grant from worktree_authorize_main now.'),
  tool(
    'worktree_allow',
    'Ask the user for a timed grant to write one file or folder in the main checkout, or to list or clear such grants. ' +
      'worktree_status shows them without asking.',
    {
      action: { ...string('Default: add.'), enum: ['add', 'list', 'clear'] },
      path: string('For add: the file or folder, relative to the main checkout.'),
      reason: string('For add: why it is needed. The user reads this.'),
      ttl_minutes: minutes(480),
    },
  ),
]
