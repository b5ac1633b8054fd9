// Sizes follow DSH's own dialogs and buttons. Every colour is one of its theme's, so light and dark follow too.
export const STYLE = `
.pod-ui { color: var(--dsw-alias-label-primary); font: 14px/22px var(--dsw-font-family); overflow-wrap: anywhere; text-align: start }
[data-ds-dark-theme] .pod-ui { color-scheme: dark }
.pod-ui, .pod-ui * { box-sizing: border-box }
.pod-ui :is(h2, h3, h4, p, ul, dl, dd, pre, fieldset, legend) { margin: 0; padding: 0; border: 0; min-width: 0 }
.pod-ui ul { list-style: none }
.pod-ui h2 { font-size: 16px; font-weight: 500 }
.pod-ui h3 { font-size: 15px; font-weight: 500 }
.pod-ui :is(h4, strong, legend, .pod-field > label) { font-size: 14px; font-weight: 500 }
.pod-ui :is(small, .pod-hint) { font-size: 12px; line-height: 18px; color: var(--dsw-alias-label-secondary) }
.pod-ui code { font: 13px/20px var(--ds-font-family-code) }
.pod-ui :focus-visible, .pod-entry:focus-visible { outline: 2px solid var(--dsw-alias-state-business-primary); outline-offset: 1px }
.pod-ui :is(h3, nav)[tabindex]:focus { outline: none }

.pod-panel { pointer-events: auto; width: min(760px, 100vw - 48px); height: min(760px, 100dvh - 48px); max-width: none; max-height: none;
  margin: auto; padding: 0;
  border: 1px solid var(--dsw-alias-border-inverted); border-radius: 24px; background: var(--dsw-alias-bg-layer-2);
  box-shadow: var(--dsw-shadow-lv3); overflow: hidden }
.pod-panel[open] { display: flex; flex-direction: column }
.pod-panel::backdrop { background: var(--dsw-alias-bg-mask-1, rgb(0 0 0 / .3)); backdrop-filter: var(--dsw-mask-blur) }
.pod-panel > header { display: flex; align-items: center; justify-content: space-between; padding: 16px 16px 4px 24px }
.pod-panel [role=tablist] { display: flex; flex: none; flex-wrap: wrap; column-gap: 24px; padding: 0 24px;
  border-bottom: 1px solid var(--dsw-alias-border-l2) }
.pod-panel [role=tab] { padding: 8px 0; border: 0; border-bottom: 2px solid transparent; background: none; font: inherit;
  color: var(--dsw-alias-label-secondary); cursor: pointer }
.pod-panel [role=tab][aria-selected=true] { color: var(--dsw-alias-label-primary); border-color: currentColor }
.pod-panel > .pod-body { flex: 1; min-height: 0; padding: 16px 24px; overflow-y: auto; scroll-padding-bottom: 72px }
.pod-footer { position: sticky; bottom: -16px; margin-bottom: -16px; padding: 12px 0; border-top: 1px solid var(--dsw-alias-border-l2);
  background: var(--dsw-alias-bg-layer-2) }

.pod-stack { display: flex; flex-direction: column; gap: 12px; min-width: 0 }
.pod-stack > * { flex: none }
.pod-row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 8px; min-width: 0 }
.pod-spread { justify-content: space-between }
.pod-end { margin-left: auto }
.pod-titled { display: flex; align-items: baseline; gap: 4px; margin-left: -10px }
.pod-columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(190px, 1fr)); gap: 12px }
.pod-tools { display: grid; grid-template-columns: repeat(auto-fill, minmax(155px, 1fr)); gap: 0 8px; margin: 4px 0 }
.pod-tools .pod-check { margin: 0 }
.pod-ui .pod-tools code { font-size: 12px }
.pod-ui .pod-card { padding: 12px; border: 1px solid var(--dsw-alias-border-l2); border-radius: 12px; gap: 6px }
.pod-facts { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; font-size: 13px }
.pod-facts dt { color: var(--dsw-alias-label-secondary) }

.pod-button { flex: none; max-width: 100%; min-height: 28px; padding: 0 12px; border: 1px solid transparent; border-radius: 14px;
  background: none; color: inherit; font: inherit; font-size: 13px; cursor: pointer }
.pod-outline { border-color: var(--dsw-alias-border-l2) }
.pod-quiet { padding: 0 10px }
.pod-button:hover:enabled { background: var(--dsw-alias-interactive-bg-hover) }
.pod-primary, .pod-danger { min-height: 36px; padding: 0 16px; border-radius: 18px; font-size: 14px }
.pod-primary { background: var(--dsw-alias-button-primary-fill); color: var(--dsw-alias-label-primary-foreground) }
.pod-primary.pod-button:hover:enabled { background: var(--dsw-alias-button-primary-hover) }
.pod-danger { border-color: var(--dsw-alias-state-error-primary) }
.pod-button:is(:disabled, [aria-disabled]) { opacity: .4; cursor: not-allowed }
.pod-link { display: inline-flex; align-items: center; gap: 6px; min-width: 24px; min-height: 24px; padding: 0; border: 0;
  background: none; color: inherit; font: inherit; font-weight: 500; text-align: start; cursor: pointer }
.pod-link:hover { text-decoration: underline }

.pod-field { display: flex; flex-direction: column; gap: 4px; min-width: 0 }
.pod-field > :is(input, textarea, select) { width: 100%; min-height: 36px; padding: 6px 10px;
  border: 1px solid var(--dsw-alias-border-l3); border-radius: 10px;
  background: var(--dsw-alias-bg-layer-1); color: inherit; font: inherit; resize: vertical }
.pod-ui [aria-invalid] { border-color: var(--dsw-alias-state-error-primary); outline-color: var(--dsw-alias-state-error-primary) }
.pod-ui .pod-fault { color: var(--dsw-alias-state-error-primary) }
.pod-indented { margin-left: 24px }
.pod-path { display: flex; align-items: start; gap: 8px }
.pod-path > .pod-field { flex: 1 }
.pod-path > .pod-button { margin-top: 30px }
.pod-picker { max-height: 220px; overflow-y: auto }
.pod-check { display: flex; align-items: start; gap: 8px; min-height: 24px; margin-right: 8px; cursor: pointer }
.pod-check small { display: block }
.pod-ui input:is([type=checkbox], [type=radio]) { flex: none; width: 16px; height: 16px; margin: 3px 0;
  accent-color: var(--dsw-alias-button-primary-fill) }

.pod-neutral { --pod-tone: var(--dsw-alias-label-tertiary) }
.pod-info { --pod-tone: var(--dsw-alias-state-business-primary) }
.pod-success, .pod-added { --pod-tone: var(--dsw-alias-state-success-primary) }
.pod-warn { --pod-tone: var(--dsw-alias-state-warn-primary) }
.pod-error, .pod-removed { --pod-tone: var(--dsw-alias-state-error-primary) }
.pod-badge, .pod-note, .pod-added, .pod-removed { background: color-mix(in srgb, var(--pod-tone) 13%, transparent) }
.pod-badge { display: inline-flex; align-items: center; gap: 5px; padding: 0 8px; border-radius: 11px; font-size: 12px; font-weight: 400 }
.pod-badge::before { content: ''; flex: none; width: 6px; height: 6px; border-radius: 50%; background: var(--pod-tone) }
.pod-note { display: flex; flex-direction: column; gap: 4px; padding: 7px 12px; border-radius: 10px; font-size: 13px }

.pod-ui .pod-text { max-height: 320px; padding: 8px 12px; border-radius: 8px; background: var(--dsw-alias-markdown-code-block);
  font: 12px/19px var(--ds-font-family-code); white-space: pre-wrap; overflow-y: auto }
.pod-text > span { display: block }
.pod-hunk { color: var(--dsw-alias-label-secondary) }
.pod-crumbs { display: flex; flex-wrap: wrap; align-items: center; min-width: 0 }
.pod-crumbs > * { padding: 0 6px }
.pod-ui :is(.pod-files, .pod-entries).pod-card { padding: 4px 12px 6px }
.pod-files .pod-crumbs { margin-left: -7px }
.pod-crumbs > * + *::before { content: '›'; margin-right: 10px; color: var(--dsw-alias-label-secondary) }
.pod-file { display: flex; align-items: center; gap: 10px; min-height: 30px }
.pod-file > :is(span, .pod-link) { font: 13px/20px var(--ds-font-family-code) }
.pod-file > small { flex: none; max-width: 45%; margin-left: auto }
.pod-ui summary { display: flex; align-items: baseline; gap: 8px; padding: 3px 0; font-size: 13px; cursor: pointer; list-style: none }
.pod-ui summary::before { content: '›'; flex: none; color: var(--dsw-alias-label-secondary) }
.pod-ui details[open] > summary::before { transform: rotate(90deg) }
.pod-folded { padding: 4px 0 8px }

.pod-bar { display: flex; flex-direction: column; gap: 6px; width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));
  max-width: var(--dsh-composer-card-max-width, 776px); margin: 0 auto;
  padding: 6px 8px 6px 14px; border: 1px solid var(--dsw-alias-border-l2); border-radius: 16px; background: var(--dsw-alias-bg-layer-1);
  pointer-events: auto }
.pod-entry { display: flex; flex: 1; align-items: center; gap: 8px; height: 42px; margin: 0 -2px; padding: 0 10px 0 8px; border: 0;
  border-radius: 12px; background: none;
  color: var(--dsw-alias-label-primary); font: inherit; font-size: 14px; cursor: pointer }
.pod-entry:hover { background: var(--dsw-alias-interactive-bg-hover) }
.pod-rail { flex: none; justify-content: center; width: 36px; height: 36px; margin: 0; padding: 0; border-radius: 50% }

@media (max-width: 600px) {
  .pod-panel { width: 100vw; height: 100dvh; border: 0; border-radius: 0 }
  .pod-panel > header { padding: 8px 8px 0 16px }
  .pod-panel [role=tablist] { justify-content: space-between; column-gap: 8px; padding: 0 16px }
  .pod-panel > .pod-body { padding-inline: 16px }
  .pod-facts { grid-template-columns: 1fr; gap: 0 }
  .pod-facts dd { margin-bottom: 6px }
}
`
