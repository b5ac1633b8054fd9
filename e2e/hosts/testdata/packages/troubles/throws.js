export function apply() {
  throw new Error('no settings')
}
