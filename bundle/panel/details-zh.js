// The messages of tasks and settings in Chinese, by the format that Go writes them with (see details.js).
export const podDetails = {
  'there is no task %s': '找不到任务 {1}',
}
