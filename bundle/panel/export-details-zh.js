// The messages of exports and clean-ups in Chinese, by the format that Go writes them with (see details.js).
export const exportDetails = {
  'there is no export %s': '找不到导出记录 {1}',
}
