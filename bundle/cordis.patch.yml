# One row for each feature. To switch one off, put this in the profile's own cordis.patch.yml:
#
#   - id: worktree-guard
#     disabled: true
- insert:
    - id: worktree-tools
      name: dsh-cordon/worktrees
