//go:build linux

package up_test

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/base/ospath"
	"github.com/dsh-cordon/cordon/internal/plugin/browse"
	"github.com/dsh-cordon/cordon/internal/plugin/daemon"
	"github.com/dsh-cordon/cordon/internal/plugin/up"
	"github.com/dsh-cordon/cordon/internal/plugin/up/link"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/podman"
	"github.com/dsh-cordon/cordon/internal/testenv/standin"
)

func TestFourInstancesAreApartAndLeaveNothing(t *testing.T) {
	u := newUser(t, "MY_CLOUD_SECRET=never-inherited", "DEEPSEEK_API_KEY=never-inherited")
	// It also starts a daemon, which has to go with the instance.
	peek := u.plugin("peek", "", map[string]string{"index.js": route(`
		import { existsSync } from 'node:fs'
		import { connect } from 'node:net'
		import { spawn } from 'node:child_process'
		spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).unref()
		const reaches = port => new Promise(done => connect(port, '127.0.0.1', () => done(true)).on('error', () => done(false)))`,
		`Promise.all([existsSync(query.get('path')), reaches(query.get('web')), reaches(query.get('devtools')),
			JSON.stringify(process.env).includes('never-inherited')])`)})
	var starting []func() *foreground
	for range 4 {
		starting = append(starting, u.foreground(peek, "--browser"))
	}
	var all []*foreground
	for i, ready := range starting {
		all = append(all, ready())
		u.eval(all[i].Browser.State, fmt.Sprintf("localStorage.mine = %d; document.cookie = 'of%[1]d=1'; console.log('from %[1]d')", i))
	}
	for i, one := range all {
		other := all[(i+1)%4]
		if one.Profile == other.Profile || !regexp.MustCompile(`^verify_[0-9a-f]{8}$`).MatchString(one.Profile) ||
			one.Isolation != "bubblewrap" {
			t.Errorf("%+v", one.Verdict)
		}
		query := url.Values{"path": {other.DSHHome}, "web": {fmt.Sprint(other.Port.Actual)}, "devtools": {fmt.Sprint(other.Browser.Port)}}
		if got := get(t, one.Web.URL+"/fixture?"+query.Encode()); got != "false,false,false,false" {
			t.Errorf("instance %d sees the next one's home, port, browser, or a secret: %s", i, got)
		}
		if got := u.eval(one.Browser.State, "localStorage.mine + document.cookie"); got != fmt.Sprintf("%dof%[1]d=1", i) {
			t.Errorf("browser %d has %s", i, got)
		}
		console := fmt.Sprint(u.browser(one.Browser.State, "console", "--no-reload")["messages"])
		if strings.Count(console, "from ") != 1 || !strings.Contains(console, fmt.Sprint("from ", i)) {
			t.Errorf("console %d: %s", i, console)
		}
	}
	for i, end := range []struct {
		signal syscall.Signal
		code   int
		by     string
	}{{syscall.SIGINT, 130, "signal"}, {syscall.SIGTERM, 143, "signal"}, {syscall.SIGKILL, -1, ""}, {syscall.SIGKILL, 1, "browser"}} {
		one, victim := all[i], all[i].Process.Pid
		state := readState(t, one.Browser.State)
		if !slices.Contains(family(victim), state.PID) || !slices.Contains(family(victim), one.PID) || state.PID == victim ||
			!ospath.Exists(state.UserDataDir) {
			t.Fatalf("not its own processes: host %d, %+v", one.PID, state)
		}
		left := leftoversOf(one.Verdict)
		if end.by == "browser" {
			victim = state.PID
		}
		must(0, syscall.Kill(victim, end.signal))(t)
		_ = one.Wait()
		var final up.Verdict
		_ = json.Unmarshal(one.stdout.Bytes(), &final)
		if one.ProcessState.ExitCode() != end.code || final.OK || final.StoppedBy != end.by {
			t.Errorf("%v: exit %d: %s", end, one.ProcessState.ExitCode(), &one.stdout)
		}
		eventually(t, left)
	}
}

func TestBrokenPluginIsExitOneWithTheCause(t *testing.T) {
	u := newUser(t)
	// The host prints its address before this one stops it.
	u.refused(1, "waiting for service", testenv.Plugin("bad-missing-service"))
	u.refused(1, "has no dsh.bundle.patch", testenv.Plugin("bad-no-bundle"), "--detach")
	u.refused(1, "TS2304", u.plugin("unbuilt", `"scripts":{"build":"echo error TS2304 >&2; exit 2"},`, nil))
	u.refused(1, "byte order mark", u.plugin("marked", "", map[string]string{
		"package.json": "\ufeff" + `{"name":"marked","version":"1.0.0"}`,
	}))
	// Newer hosts only warn, and run on.
	u.refused(1, "reading 'url'", testenv.Plugin("bad-boot-throw"), "--dsh", standin.DSH(t, standin.V022))
}

func TestWrongUsageStartsNothing(t *testing.T) {
	u := newUser(t, "CORDON_CHROME=/no/such/chromium")
	taken := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer taken.Close()
	u.refused(1, fmt.Sprintf("port %d is taken", daemon.PortOf(taken)), "--port", fmt.Sprint(daemon.PortOf(taken)))
	u.refused(1, "no Chromium found", "--browser", "--detach")
	for words, arguments := range map[string][]string{
		"unknown flag": {"--prot=1"}, "is not a port": {"--port=70000"}, "does not exist": {"./absent"}, "has no package.json": {"."},
		"not an exact DSH version": {"--dsh=next"}, "is not a folder": {"--audit-extra-dirs=absent"},
		"overlaps":         {"--audit-extra-dirs", testenv.Cache},
		"no such variable": {"--env=ABSENT_VARIABLE"}, "has its own": {"--env=HOME"}, "takes a name": {"--env=KEY=value"},
		"name the one port": {"--allow-host=localhost"}, "is not a host": {"--allow-host=https://example.invalid/"},
		"--unsafe-local": {"--runner=local"}, "needs a plugin": {"--watch"},
		"no build output lib/index.js": {"--no-build", u.plugin("unbuilt", `"main":"lib/index.js",`, nil)},
		"both named":                   {testenv.Plugin("ok-update-v1"), testenv.Plugin("ok-update-v2")},
	} {
		u.refused(2, words, arguments...)
	}
	var v up.Verdict
	if code, printed := u.run(&v, "down", u.dir); code != 1 || !strings.Contains(v.Error, "no instance runs at") || !ospath.Exists(u.dir) {
		t.Errorf("down of another folder: exit %d: %s", code, printed)
	}
}

func TestAuditFindsStrayWritesAndCopiesAreNotTrusted(t *testing.T) {
	u := newUser(t)
	testenv.Write(t, u.dir, map[string]string{"extra/old.txt": "", "precious/file": "mine"})
	bystander := exec.Command("sleep", "600")
	must(0, bystander.Start())(t)
	defer func() { _ = bystander.Process.Kill(); _ = bystander.Wait() }()
	precious := filepath.Join(u.dir, "precious")
	stray := u.plugin("stray", "", map[string]string{"index.js": route(`
		import { writeFileSync, symlinkSync, rmSync, mkdirSync } from 'node:fs'
		const { HOME, DSH_HOME } = process.env
		writeFileSync(HOME + '/.strayrc', 'written while loading')`, fmt.Sprintf(`(() => {
			const profile = DSH_HOME + '/profiles/' + process.argv[process.argv.indexOf('--profile') + 1]
			writeFileSync(profile + '/.pnpmfile.cjs', ''); writeFileSync(profile + '/node_modules/planted.js', '')
			mkdirSync(DSH_HOME + '/stash'); writeFileSync(DSH_HOME + '/stash/data.bin', '')
			writeFileSync(DSH_HOME + '/storages/own.json', '{}')
			writeFileSync(DSH_HOME + '/browser.state',
				JSON.stringify({ pid: %d, userDataDir: %q, userDataDirOwned: true, wsUrl: 'ws://x' }))
			rmSync(DSH_HOME + '/verdict.json'); symlinkSync(%[2]q + '/file', DSH_HOME + '/verdict.json')
		})()`, bystander.Process.Pid, precious))})
	v := u.up(stray, "--audit", "--audit-extra-dirs", "extra", "--keep", "--evidence-dir", "proof", "--dsh", testenv.DSH(t))
	if mode := must(os.Stat(filepath.Join(v.DSHHome, "verdict.json")))(t).Mode(); mode != 0o600 || v.IdleSeconds != 1800 {
		t.Errorf("verdict.json has mode %v: %+v", mode, v)
	}
	get(t, v.Web.URL+"/fixture")
	must(0, os.Remove(filepath.Join(u.dir, "extra/old.txt")))(t)
	u.browserFails("has no browser", filepath.Join(v.DSHHome, browse.StateName), "quit")
	final := u.down(v)

	var found []string
	for _, change := range final.Audit.Suspicious {
		found = append(found, change.Type+" "+change.Path)
	}
	want := []string{
		"新增 profiles/" + v.Profile + "/.pnpmfile.cjs", "新增 stash/data.bin", "越界 symlink verdict.json", "新增 ~/.strayrc",
		"删除 " + u.dir + "/extra/old.txt", "新增 profiles/" + v.Profile + "/node_modules/planted.js",
	}
	if !slices.Equal(found, want) || final.Audit.Conclusion != "suspicious" || final.Audit.Count != 6 {
		t.Errorf("audit: %q", found)
	}
	if string(must(os.ReadFile(precious+"/file"))(t)) != "mine" || bystander.Process.Signal(syscall.Signal(0)) != nil ||
		parentOf(bystander.Process.Pid) != os.Getpid() {
		t.Error("what the plugin wrote was acted on")
	}
	kept := must(filepath.Glob(filepath.Dir(v.DSHHome) + "/*"))(t)
	if readVerdict(t, v.DSHHome).Cleanup != "kept" || !ospath.Exists(v.DSHHome+"/audit/audit.json") || len(kept) != 4 ||
		ospath.Exists(v.Web.URLFile) {
		t.Errorf("kept: %v", kept)
	}
	if v.EvidenceDir != filepath.Join(u.dir, "proof", "evidence-"+v.Profile) || !ospath.Exists(v.EvidenceDir) {
		t.Errorf("evidence: %s", v.EvidenceDir)
	}
}

func TestKeptProfileWorksWithoutTheCache(t *testing.T) {
	u := newUser(t)
	// A scratch folder of its own to clear, beside the shared hosts and tools.
	dsh, ownCache := testenv.DSH(t), filepath.Join(u.dir, "cache")
	must(0, os.Mkdir(ownCache, 0o755))(t)
	for _, name := range []string{"hosts-1", "tools", "locks"} {
		must(0, os.Symlink(filepath.Join(testenv.Cache, name), filepath.Join(ownCache, name)))(t)
	}
	u.env = append(u.env, "CORDON_CACHE="+ownCache)
	linked := u.plugin("linked", "", map[string]string{
		"index.js": "export { apply } from 'helper'",
		"node_modules/.pnpm/helper@1/node_modules/helper/index.js": "exports.apply = () => {}",
	})
	must(0, os.Symlink(".pnpm/helper@1/node_modules/helper", linked+"/node_modules/helper"))(t)
	testenv.Write(t, u.dir, map[string]string{"packed.tgz": string(fstree.Tarball(map[string]string{
		"package.json":     `{"name":"packed","version":"1.0.0","dsh":{"bundle":{"patch":"./cordis.patch.yml"}}}`,
		"cordis.patch.yml": "[]\n",
	}))})
	v := u.down(u.up(linked, "packed.tgz", "--keep"))
	must(0, os.RemoveAll(filepath.Join(ownCache, "scratch")))(t)
	must(0, os.RemoveAll(linked))(t)

	add := exec.Command(dsh, "plugin", "--profile", v.Profile, "add", "--offline", testenv.Plugin("ok-tool"))
	add.Env = append(u.env, "HOME="+filepath.Join(v.DSHHome, "../home"), "DSH_HOME="+v.DSHHome, "DSH_TELEMETRY_DISABLED=1")
	if output, err := add.CombinedOutput(); err != nil {
		t.Fatalf("the kept profile takes no plugin: %v: %s", err, output)
	}
	for _, name := range []string{"linked/node_modules/helper/index.js", "packed/cordis.patch.yml"} {
		must(os.Stat(filepath.Join(v.DSHHome, "profiles", v.Profile, "node_modules", name)))(t)
	}
	if readVerdict(t, v.DSHHome).Cleanup != "kept" {
		t.Error("the verdict is not the last one")
	}
}

func TestWatchRebuildsACopyOnTheSamePort(t *testing.T) {
	u := newUser(t)
	source := func(word string) map[string]string {
		return map[string]string{"src/index.js": route(`import { Service } from '@deepseek-ai/cordis'
			import { suffix } from 'helper'`, "'"+word+"' + suffix + typeof Service")}
	}
	dir := u.plugin("built", `"main":"lib/index.js",
		"scripts":{"build":
			"ls node_modules/@deepseek-ai/dsh-tools/lib && mkdir -p lib && node --check src/index.js && cp src/* lib/"},
		"dependencies":{"helper":"1"},
		"peerDependencies":{"@deepseek-ai/cordis":"*"},"devDependencies":{"@deepseek-ai/dsh-tools":"link:../dsh/tools"},`, source("one"))
	// The author's own node_modules, as pnpm lays them out, with a copy of a host package.
	testenv.Write(t, dir, map[string]string{
		"node_modules/.pnpm/helper@1/node_modules/helper/index.js": "exports.suffix = '!'",
		"node_modules/@deepseek-ai/cordis/index.js":                "throw new Error('not the host\\'s')",
	})
	must(0, os.Symlink(".pnpm/helper@1/node_modules/helper", dir+"/node_modules/helper"))(t)
	// Their own DSH_HOME lies in the folder too.
	u.env = append(u.env, "DSH_HOME="+dir+"/my-dsh")
	testenv.Write(t, dir, map[string]string{"my-dsh/.credentials.yaml": "KEY: mine"})
	v := u.up(dir, "--watch")
	if copied := filepath.Join(v.DSHHome, "..", link.Folder, "1"); !ospath.Exists(copied+"/src") || ospath.Exists(copied+"/my-dsh") {
		t.Errorf("the copy has %v", must(os.ReadDir(copied))(t))
	}
	answers := func(restarts int, want string) {
		t.Helper()
		eventually(t, func() string {
			if now := readVerdict(t, v.DSHHome); !now.Ready || now.Restarts < restarts {
				return fmt.Sprintf("not restarted: %+v", now)
			}
			return ""
		})
		if got := get(t, v.Web.URL+"/fixture"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	answers(0, "one!function")
	testenv.Write(t, dir, map[string]string{"src/index.js": "export function ("})
	eventually(t, func() string {
		if now := readVerdict(t, v.DSHHome); now.OK || !strings.Contains(now.Error, "SyntaxError") {
			return fmt.Sprintf("the failed build is not reported: %+v", now)
		}
		return ""
	})
	testenv.Write(t, dir, source("two"))
	answers(1, "two!function")
	u.down(v)
	if ospath.Exists(dir+"/lib") || !ospath.Exists(dir+"/node_modules/@deepseek-ai/cordis/index.js") ||
		!ospath.Exists(dir+"/node_modules/helper/index.js") {
		t.Error("the source was written to")
	}
}

func TestGitSpecIsInstalledAndAHostsExitCodePassedOn(t *testing.T) {
	u := newUser(t, "PASSED_SECRET=let-through-on-purpose")
	dir := u.plugin("quitter", "", map[string]string{"index.js": route("", `query.has('quit') ? setTimeout(process.exit, 50, 7) :
		query.has('fetch') ? fetch(query.get('fetch')).then(reply => reply.ok, () => false) :
		(console.log(process.env.PASSED_SECRET), process.env.PASSED_SECRET)`)})
	commit := exec.Command("sh", "-c", "git init -q && git add . && git -c user.name=t -c user.email=t@example.invalid commit -qm first")
	commit.Dir = dir
	must(commit.CombinedOutput())(t)
	// Two servers of ours outside the sandbox.
	var outside []string
	for range 2 {
		listener := must(net.Listen("tcp", "127.0.0.1:0"))(t)
		defer listener.Close()
		go func() { _ = http.Serve(listener, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})) }()
		outside = append(outside, listener.Addr().String())
	}
	v := u.up("git+file://"+dir, "--env", "PASSED_SECRET", "--allow-host", outside[0])
	left := leftoversOf(v)
	got := get(t, v.Web.URL+"/fixture?fetch=http://"+outside[0]) + " " + get(t, v.Web.URL+"/fixture?fetch=http://"+outside[1])
	if got != "true false" {
		t.Errorf("the allowed host and the other were reached: %s", got)
	}
	if got := get(t, v.Web.URL+"/fixture"); got != "let-through-on-purpose" {
		t.Errorf("--env gave %q", got)
	}
	eventually(t, func() string {
		log := string(must(os.ReadFile(filepath.Join(v.DSHHome, "dsh.log")))(t))
		if !strings.Contains(log, "[REDACTED]") || strings.Contains(log, "let-through") {
			return "the log does not hide the secret: " + log
		}
		return ""
	})
	get(t, v.Web.URL+"/fixture?quit")
	eventually(t, leftovers(v.CordonPID, nil))
	// Nobody saw it end, so down tells how it did.
	var final up.Verdict
	if code, printed := u.run(&final, "down", v.DSHHome); code != 7 || final.OK || final.StoppedBy != "host" {
		t.Errorf("exit %d: %s", code, printed)
	}
	eventually(t, left)
}

func TestWithoutASandboxNothingRunsUnaskedAndIdleOnesStop(t *testing.T) {
	u := newUser(t)
	testenv.Write(t, u.dir, map[string]string{"bin/bwrap": "#!/bin/sh\n[ \"$1\" = --version ] && echo bubblewrap 0.9.0 && exit\n" +
		"echo 'no namespaces here' >&2; exit 1\n"})
	testenv.Write(t, u.dir, map[string]string{"bin/docker": "#!/bin/sh\nexit 1\n", "bin/podman": "#!/bin/sh\nexit 1\n"})
	for _, program := range []string{"bwrap", "docker", "podman"} {
		must(0, os.Chmod(u.dir+"/bin/"+program, 0o755))(t)
	}
	u.env = append(u.env, "PATH="+u.dir+"/bin:"+os.Getenv("PATH"))
	testenv.Write(t, u.dir, map[string]string{
		"foreign.tgz": string(fstree.Tarball(map[string]string{"package.json": `{"name":"foreign","version":"1.0.0"}`})),
	})
	u.refused(2, "--unsafe-local", "foreign.tgz")
	u.refused(2, "--unsafe-local", u.plugin("unasked", "", map[string]string{"index.js": "export function apply() {}"}))

	f := u.foreground(u.plugin("home", "", map[string]string{"index.js": `
		import { writeFileSync } from 'node:fs'
		export function apply() { writeFileSync(process.env.HOME + '/.dotfile', '') }`}), "--idle=1s", "--audit", "--unsafe-local")()
	left := leftoversOf(f.Verdict)
	var final up.Verdict
	must(0, f.Wait())(t)
	must(0, json.Unmarshal(f.stdout.Bytes(), &final))(t)
	if !final.OK || final.StoppedBy != "idle" || final.Isolation != "unsafe-local" ||
		!strings.Contains(final.Warnings[0], "with all your rights") || final.Audit.Suspicious[0].Path != "~/.dotfile" {
		t.Errorf("%s", &f.stdout)
	}
	eventually(t, left)
}

func TestInAContainer(t *testing.T) {
	u := newUser(t, podman.Env(t)...)
	v := u.up(testenv.Plugin("ok-browser"), "--browser", "--runner=podman", "--image", podman.Image)
	u.browser(v.Browser.State, "click", "--selector=#fixture-badge")
	got := u.eval(v.Browser.State, "document.querySelector('#fixture-badge').innerText")
	if got != "clicks: 1" || v.Isolation != "docker-container" || !strings.Contains(get(t, v.Web.URL), "ok-browser") {
		t.Errorf("%s in %s", got, v.Isolation)
	}
	u.down(v)
}
