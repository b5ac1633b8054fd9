# One row for each feature. To switch one off, put this in the profile's own cordis.patch.yml:
#
#   - id: worktree-guard
#     disabled: true
- insert:
    - id: worktree-guard
      name: dsh-cordon/guard
    - id: worktree-tools
      name: dsh-cordon/worktrees
    - id: worktree-panel
      name: dsh-cordon/review
    - id: isolation-pod
      name: dsh-cordon
    - id: plugin-test
      name: dsh-cordon/testkit
    - id: plugin-skills
      name: dsh-cordon/skills
