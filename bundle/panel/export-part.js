// What exports add to the page.
import { exportDetails } from './export-details-zh.js'
import { exportEnglish } from './export-strings-en.js'
import { exportChinese } from './export-strings-zh.js'
import { EXPORT_STYLE } from './export-style.js'

/** @type {import('./main.js').Part} */
export const exportPart = { en: exportEnglish, zh: exportChinese, details: exportDetails, style: EXPORT_STYLE }
