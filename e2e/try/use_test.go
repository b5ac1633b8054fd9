//go:build soak

package try_test

import "testing"

func TestTryHandlesAPluginRoughlyAndBisectUsesTheHost(t *testing.T) {
	u := newUser(t)
	r := u.cordon(1, "try", "--no-browser", u.made("careless", `export const inject = ['tools']
export function apply(ctx) {
  const output = { schema: { type: 'string' }, render: () => [] }
  const execute = async () => void setTimeout(() => { throw new Error('lost the lock') }, 100) ?? ''
  ctx.tools.register({ name: 'sync', description: 'Syncs.', parameters: { type: 'object' }, output, execute })
}`))
	u.expect("findings", r.ids(), "[note.profile.fresh restart.boot.outcome]")
	u.expectIn(r.text, "lost the lock", "called with made-up arguments")

	u.add(u.made("recall", `export const inject = ['systemPrompt']
export function apply(ctx) {
  let said = ''
  ctx.on('tools/result', (_, result) => void (said += JSON.stringify(result.content)))
  ctx.systemPrompt.context({ name: 'recall', order: 50, text: () => said })
}`))
	r = u.cordon(1, "bisect", "--no-browser")
	u.expect("culprits", r.blamed(), "[1:plugin:recall@turn]")
	u.expectIn(r.text, "malformed prompt variable")
}
