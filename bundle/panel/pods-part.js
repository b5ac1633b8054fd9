// What pods add to the page.
import { podDetails } from './details-zh.js'
import { SessionBar, SidebarEntry } from './entries.js'
import { Panel } from './panel.js'
import { english } from './strings-en.js'
import { chinese } from './strings-zh.js'
import { STYLE } from './style.js'

/** @type {import('./main.js').Part} */
export const podsPart = {
  en: english,
  zh: chinese,
  details: podDetails,
  style: STYLE,
  views: { id: 'isolation-pod', sidebar: SidebarEntry, overlay: Panel, aboveComposer: SessionBar },
}
