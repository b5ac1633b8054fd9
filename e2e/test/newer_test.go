package test_test

import (
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/testrun"
)

// Its row makes the real host behave as newer ones are documented to.
func TestHostWithAToken(t *testing.T) {
	testenv.OnlyInSoak(t)
	t.Parallel()
	const token = "Zm9yLXRoZS1zdGFuZC1pbi1vbmx5LTAxMjM0NTY3ODk"
	dir := testrun.Plugin(t, "stand-in", `
  ctx.inject(['webServer'], ({ webServer: { server, port } }) => {
    const [serve] = server.listeners('request')
    server.removeAllListeners('request').on('request', (request, response) => {
      if (request.url === '/?token=' + config.token) response.writeHead(303, { location: '/', 'set-cookie': 'dsh-auth-x=1; HttpOnly; SameSite=Strict' }).end()
      else if (request.headers.cookie === 'dsh-auth-x=1' || request.url.endsWith('manifest')) serve(request, response)
      else response.writeHead(401).end('dsh web authentication required')
    })
    console.log('dsh web: http://127.0.0.1:' + port + '/?token=' + config.token + ' (LAN: none)')
  })`, map[string]string{
		"package.json":     strings.Replace(testrun.Manifest("stand-in", `"exports": {".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"}`), `"dsh": {`, `"dsh": {"client": {"platform": "web"}, `, 1),
		"client.js":        "window.__ModuleLoader__.load({ id: 'stand-in', factory: () => ({ apply() {} }) })",
		"cordis.patch.yml": "- insert: [{id: stand-in, name: stand-in, config: {token: !!js \"'" + token[:20] + "' + '" + token[20:] + "'\"}}]\n",
	})
	run := testrun.New(t, dir, "--case", "exercise").Expect(report.Passed).Passes("page.mounted")
	if all := run.Everything(); strings.Contains(all, token) || !strings.Contains(all, "token=***") {
		t.Error("the token must show only as token=***")
	}
	if !strings.Contains(run.File("report.html"), `<img src="data:image/png;base64,`) {
		t.Error("report.html lacks the screenshot")
	}
}
