/** The sidecar's methods for files and exports that the panel may call. */
export const EXPORT_METHODS = [
  'folder', 'preview', 'planExport', 'planBranch', 'diff', 'confirmExport', 'undoExport', 'forgetExport', 'exports', 'export',
]
