package try

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

var (
	noRoute = lazy.Regexp(
		`\b(ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|ECONNREFUSED|EADDRNOTAVAIL|getaddrinfo)\b|fetch failed|Failed to fetch`)
	noAnswer = lazy.Regexp(`(?i)\b(network|connect\w*|fetch\w*|reach\w*|unreachable|offline|online|timed? ?out|unavailable|` +
		`dns|socket|download\w*|request|proxy|tunnel\w*|server|ECONN\w+|status( code)? 403)\b|网络|连接|超时`)
	keyWord = lazy.Regexp(
		`(?i)api[ _-]?key|(^|[^a-z])(key|token)([^a-z]|$)|(?-i:[a-z](Key|Token)\b)|secret|password|credential|密钥|密码|令牌`)
	// A parser's "unexpected token" and "duplicate key" are about no secret.
	otherKey = lazy.Regexp(
		`(?i)(unexpected|invalid or unexpected|duplicated?( mapping)?|unknown|unrecognized|implicit|mapping|object) (token|key)s?`)
	lacking = lazy.Regexp(`(?i)missing|requir|\bneeds?\b|\bnot (set|found|configured|provided|defined|valid)|\bunset\b|\bset\b|` +
		`\bno\b|\bmust\b|invalid|empty|expired|rejected|malformed|wrong|\bbad\b|expected|provide|configure|缺少|未设置|未配置|无效|请`)
	refused = lazy.Regexp(
		`(?i)\bunauthori[sz]ed\b|\bnot (logged|signed) in\b|\bauthentication (failed|required)|MISSING_CREDENTIAL`)
	codeBug = lazy.Regexp(
		`Cannot read propert|is not a function|is not defined|does not provide an export|Cannot find (module|package)|model API would refuse`)

	nativeCode = lazy.Regexp(`(?i)invalid ELF|ERR_DLOPEN_FAILED|\.node\b|native (binding|build|module)|linux-(x64|arm64)`)
	noProgram  = lazy.Regexp(`spawn(?:Sync)? (\S+) ENOENT`)
	noFile     = lazy.Regexp(
		`(?:ENOENT|EROFS|EACCES|Cannot find module|(?i:not exist|not found|no such))[^/\n]*(?:file://)?(/[^'"\n]*[^'"\s])`)
	variableInText = lazy.Regexp(`\b[A-Z][A-Z0-9]*(_[A-Z0-9]+)+\b`)
)

const hasStandIn = "it needs your real key, and the copy has only a stand-in"

// lack says what a failure is shown to be missing that no copy has, or is empty. Its words alone show nothing: they must fit
// an attempt that was refused, or a secret that was kept back. withheld names one that was kept from this plugin, if any.
func lack(f *bisect.Failure, vault *secrets.Vault, withheld string) string {
	var said []string
	for _, line := range f.Lines() {
		said = append(said, dsh.OwnWords(line))
	}
	words := strings.Join(said, "\n")
	for _, name := range vault.Public {
		if keyWord().MatchString(name) {
			words = strings.ReplaceAll(words, name, "")
		}
	}
	bug := codeBug().MatchString(words) || dsh.IsMisfit(words)
	hasName := func(name string) bool { return bisect.Mentions(words, name) }
	wanted := func(attempts []wire.Attempt) string {
		var targets []string
		fits := f.TimedOut || noRoute().MatchString(words) || !bug && noAnswer().MatchString(words)
		for _, attempt := range attempts {
			targets, fits = append(targets, check.Target(attempt)), fits || hasName(cmp.Or(attempt.Host, attempt.Address))
		}
		if !fits {
			return ""
		}
		return check.List(set.Union(targets))
	}
	switch {
	case wanted(f.Attempts) != "":
		return say.Sprintf("it needs the network (%s), and the copy has none", wanted(f.Attempts))
	case wanted(f.Local) != "":
		return say.Sprintf("it needs a server on your machine (%s), which the copy can't reach", wanted(f.Local))
	case bug:
	case vault.Redact(words) != words, slices.ContainsFunc(vault.Names(), hasName) && lacking().MatchString(words):
		return hasStandIn
	case slices.ContainsFunc(vault.Variables(), hasName):
		return "it needs a value from your credentials or .env, which the copy doesn't get"
	case refused().MatchString(words), keyWord().MatchString(otherKey().ReplaceAllString(words, "")) && lacking().MatchString(words):
		return withheld
	}
	return ""
}

// withheld says where a plugin among the culprits may keep a key that its copy lacks, or is empty.
func (c *profileCopy) withheld(culprits []int) string {
	for _, i := range culprits {
		plugin := c.Suspects[i]
		for _, s := range c.Suspects {
			if s.Configures(plugin) && c.Vault.Redact(s.Text()) != s.Text() {
				return hasStandIn
			}
		}
		if data := c.OwnData(plugin); data != "" && plugin.Kind == profile.KindPlugin {
			return say.Sprintf("it needs a key, and %s is not copied", data)
		}
	}
	return ""
}

// untestableReason says why a fault is the copy's and not the profile's, or is empty.
func (c *profileCopy) untestableReason(f bisect.Fault) string {
	for _, i := range f.Culprits {
		if s := c.Suspects[i]; s.Kind == profile.KindStore || s.Kind == profile.KindFile && strings.Contains(f.Cause, filepath.Base(s.File)) {
			return ""
		} else if s.Kind == profile.KindFile {
			return unreadable(s)
		}
	}
	if c.DisablesModel(slices.Concat(f.Culprits, f.Support)) && bisect.Mentions(f.Cause, dsh.ScriptedModel.Provider) {
		return "it takes the place of the scripted model"
	}
	if nativeCode().MatchString(f.Cause) && !c.Rig.Tools.Runner.Info().Native() {
		return "it has native code for your system, which the container can't run"
	}
	for _, name := range variableInText().FindAllString(f.Cause, -1) {
		given := slices.ContainsFunc(c.Rig.Workshop.Env(), func(variable string) bool { return strings.HasPrefix(variable, name+"=") })
		if os.Getenv(name) != "" && !given && name != dsh.HomeVariable {
			return say.Sprintf("it needs %s from your environment, which the copy doesn't get", name)
		}
	}
	if match := noProgram().FindStringSubmatch(f.Cause); match != nil {
		if _, err := exec.LookPath(match[1]); err == nil {
			return say.Sprintf("it runs %s, which is not in the sandbox", match[1])
		}
	}
	if match := noFile().FindStringSubmatch(f.Cause); match != nil {
		name, _, _ := strings.Cut(match[1], " imported from ")
		if original := c.Original(name, strings.Contains(match[0], "mkdir") || strings.Contains(match[0], "EROFS")); original != "" {
			return say.Sprintf("it needs %s, which is not copied", original)
		}
	}
	return lack(f.Failure, c.Vault, c.withheld(f.Culprits))
}

func unreadable(s profile.Suspect) string {
	return say.Sprintf("the host reads it, but Cordon can't, and so can't take its secrets out: %v", s.Damage())
}

func (c *profileCopy) needsUntestable(suspect int) string {
	return say.Sprintf("it needs %s, which can't be tested", c.part(suspect).String())
}

// leansOn says whether a failure comes from the absence of a suspect that has been taken out.
func (c *profileCopy) leansOn(f bisect.Fault, gone profile.Suspect) bool {
	switch gone.Kind {
	case profile.KindPlugin:
		missed := strings.Contains(f.Cause, "Cannot find") && bisect.Mentions(f.Cause, gone.Name)
		return missed || set.Overlap(dsh.AwaitedServices(f.Cause), gone.Provides)
	case profile.KindEntry:
		// A plugin that can't do without the config that the entry gave it.
		return slices.ContainsFunc(f.Culprits, func(i int) bool {
			return c.Suspects[i].Kind == profile.KindPlugin && gone.Configures(c.Suspects[i])
		})
	}
	return false
}
