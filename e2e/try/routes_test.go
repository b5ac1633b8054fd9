//go:build soak

package try_test

import "testing"

// The copy's settings name the model's address, which the host that takes the requests must have too.
func TestTryFollowsAMarkerFromARouteToTheModel(t *testing.T) {
	u := newUser(t)
	r := u.cordon(1, "try", "--no-browser", u.made("standing", `export const inject = ['webServer', 'systemPrompt']
export function apply(ctx) {
  let standing = ''
  ctx.systemPrompt.variable('standing', () => standing)
  ctx.systemPrompt.context({ name: 'standing', order: 50, text: '{{standing}}' })
  const handler = async (request, reply) => reply.end(void (standing = String(await request.toArray())))
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/standing', handler }))
}`))
	u.expectIn(r.text, "POST /standing changes what the model is sent")
}
