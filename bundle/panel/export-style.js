export const EXPORT_STYLE = `
.pod-choices { display: flex; flex-wrap: wrap; gap: 12px 32px }
.pod-ui .pod-footer.pod-stack { gap: 8px; z-index: 1 }
.pod-stack:has(> .pod-pinned, > * > .pod-pinned) { flex: 1 0 auto }
.pod-pinned { margin-top: auto }
.pod-picked { flex: 1; font-size: 13px }
.pod-files > .pod-field { margin: 2px 0 6px }
.pod-files > .pod-field > label { font-size: 12px; font-weight: 400; color: var(--dsw-alias-label-secondary) }
.pod-files > label.pod-file { font-size: 13px; border-bottom: 1px solid var(--dsw-alias-border-l2); cursor: pointer }
.pod-files li > .pod-stack { gap: 6px; margin-bottom: 8px; scroll-margin-block: 32px 8px }
.pod-pager { margin-bottom: 6px }
.pod-pager .pod-button { padding: 0 10px }
.pod-field:has(> [name=encoding]) { flex-direction: row; align-items: center; gap: 8px }
.pod-ui .pod-field > [name=encoding] { width: auto; min-height: 28px; padding: 2px 8px }
.pod-image { align-self: start; min-width: 48px; max-width: 100%; max-height: 320px; object-fit: contain;
  background: repeating-conic-gradient(#ddd 0 25%, #fff 0 50%) 0 0 / 16px 16px }
.pod-ui .pod-paths { max-height: 190px; overflow-y: auto }
.pod-paths li { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 8px }
.pod-command { user-select: all }
.pod-ui [data-export]:focus, .pod-ui .pod-exports:focus { outline: none }
.pod-old .pod-field { max-width: 240px }
`
