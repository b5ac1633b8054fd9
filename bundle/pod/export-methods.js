/** The sidecar's methods for files and exports that the panel may call. */
export const EXPORT_METHODS = [
  'folder', 'picked', 'preview', 'unexported',
  'planApply', 'planExport', 'planBranch', 'diff', 'confirmExport', 'dropPlan',
  'exports', 'export', 'backups', 'undoStakes', 'undoExport', 'forgetExport', 'oldExports', 'forgetExports',
]
