package try

import (
	"cmp"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

var (
	noRoute  = regexp.MustCompile(`\b(ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|ECONNREFUSED|EADDRNOTAVAIL|getaddrinfo)\b|fetch failed|Failed to fetch`)
	noAnswer = regexp.MustCompile(`(?i)\b(network|connect\w*|fetch\w*|reach\w*|unreachable|offline|online|timed? ?out|unavailable|dns|socket|download\w*|request|proxy|tunnel\w*|server|ECONN\w+|status( code)? 403)\b|网络|连接|超时`)
	// A parser's "unexpected token" and "duplicate key" are about no secret.
	keyWord  = regexp.MustCompile(`(?i)api[ _-]?key|(^|[^a-z])(key|token)([^a-z]|$)|(?-i:[a-z](Key|Token)\b)|secret|password|credential|密钥|密码|令牌`)
	otherKey = regexp.MustCompile(`(?i)(unexpected|invalid or unexpected|duplicated?( mapping)?|unknown|unrecognized|implicit|mapping|object) (token|key)s?`)
	lacking  = regexp.MustCompile(`(?i)missing|requir|\bneeds?\b|\bnot (set|found|configured|provided|defined|valid)|\bunset\b|\bset\b|\bno\b|\bmust\b|invalid|empty|expired|rejected|malformed|wrong|\bbad\b|expected|provide|configure|缺少|未设置|未配置|无效|请`)
	refused  = regexp.MustCompile(`(?i)\bunauthori[sz]ed\b|\bnot (logged|signed) in\b|\bauthentication (failed|required)|MISSING_CREDENTIAL`)
	codeBug  = regexp.MustCompile(`Cannot read propert|is not a function|is not defined|does not provide an export|Cannot find (module|package)|model API would refuse`)

	nativeCode = regexp.MustCompile(`(?i)invalid ELF|ERR_DLOPEN_FAILED|\.node\b|native (binding|build|module)|linux-(x64|arm64)`)
	noProgram  = regexp.MustCompile(`spawn(?:Sync)? (\S+) ENOENT`)
	noFile     = regexp.MustCompile(`(?:ENOENT|EROFS|EACCES|Cannot find module|(?i:not exist|not found|no such))[^/\n]*(?:file://)?(/[^'"\n]*[^'"\s])`)
)

// wantsKey is the excuse that holds whether or not the user has that key.
const wantsKey = "it needs a key, and the copy has none"

// lack says what a failure's own words show it to be missing that no copy has: a key or the network.
// It is empty for a real failure.
func lack(f *failure, v *vault) string {
	var said []string
	for _, line := range f.lines() {
		said = append(said, dsh.OwnWords(line))
	}
	words := strings.Join(said, "\n")
	for _, name := range v.public {
		if keyWord.MatchString(name) {
			words = strings.ReplaceAll(words, name, "")
		}
	}
	var targets []string
	named := false
	for _, attempt := range f.attempts {
		targets, named = append(targets, check.Target(attempt)), named || mentions(words, cmp.Or(attempt.Host, attempt.Address))
	}
	hasName := func(name string) bool { return mentions(words, name) }
	switch bug := codeBug.MatchString(words) || dsh.IsMisfit(words); {
	case len(targets) > 0 && (f.timedOut || named || noRoute.MatchString(words) || !bug && noAnswer.MatchString(words)):
		return "it needs the network (" + check.List(slices.Compact(slices.Sorted(slices.Values(targets)))) + "), and the copy has none"
	case noRoute.MatchString(words):
		return "it needs the network or a local server, and the copy has neither"
	case bug:
	case v.redact(words) != words, slices.ContainsFunc(slices.Collect(maps.Keys(v.names)), hasName) && lacking.MatchString(words):
		return "it needs your real key, and the copy has only a stand-in"
	case slices.ContainsFunc(slices.Collect(maps.Keys(v.variables)), hasName):
		return "it needs a value from your credentials or .env, which the copy doesn't get"
	case refused.MatchString(words), keyWord.MatchString(otherKey.ReplaceAllString(words, "")) && lacking.MatchString(words):
		return wantsKey
	}
	return ""
}

var variableInText = regexp.MustCompile(`\b[A-Z][A-Z0-9]*(_[A-Z0-9]+)+\b`)

// excuse says why a fault is the copy's and not the profile's, or is empty.
func (b *bench) excuse(f fault) string {
	members := slices.Concat(f.culprits, f.support)
	for _, i := range f.culprits {
		if s := b.suspects[i]; s.Kind == KindFile && strings.Contains(f.cause, filepath.Base(s.File)) {
			return ""
		} else if s.Kind == KindFile {
			return unreadable(s)
		}
	}
	if b.revivesModel(members) && mentions(f.cause, dsh.ScriptedModel.Provider) {
		return "it takes the place of the scripted model"
	}
	if nativeCode.MatchString(f.cause) && !b.rig.Tools.Runner.Info().Native() {
		return "it has native code for your system, which the container can't run"
	}
	for _, name := range variableInText.FindAllString(f.cause, -1) {
		given := slices.ContainsFunc(b.rig.Workshop.Env(), func(variable string) bool { return strings.HasPrefix(variable, name+"=") })
		if os.Getenv(name) != "" && !given && name != "DSH_HOME" {
			return "it needs " + name + " from your environment, which the copy doesn't get"
		}
	}
	if match := noProgram.FindStringSubmatch(f.cause); match != nil {
		if _, err := exec.LookPath(match[1]); err == nil {
			return "it runs " + match[1] + ", which is not in the sandbox"
		}
	}
	if match := noFile.FindStringSubmatch(f.cause); match != nil {
		name, _, _ := strings.Cut(match[1], " imported from ")
		if original := b.original(name, strings.Contains(match[0], "mkdir") || strings.Contains(match[0], "EROFS")); original != "" {
			return "it needs " + original + ", which is not copied"
		}
	}
	return lack(f.failure, b.vault)
}

func unreadable(s suspect) string {
	return "the host reads it, but Cordon can't, and so can't take its secrets out: " + s.file.damage.Error()
}

// original returns the user's own file for a path that was missed inside, if they have one that the
// copy lacks. For a path that was to be written, its folder is enough.
func (b *bench) original(inside string, written bool) string {
	user, _ := os.UserHomeDir()
	name, copied := inside, false
	for prefix, original := range map[string]string{b.rig.Path(rig.DSHHome): b.home, b.rig.Path(linkedFolder): "", b.rig.Path(tools.Home): user} {
		if rest, ok := strings.CutPrefix(inside, prefix); ok {
			name, copied = original+rest, true
		}
	}
	if written && !copied && filepath.Dir(filepath.Dir(name)) != filepath.Dir(name) {
		name = filepath.Dir(name)
	}
	_, err := os.Stat(name)
	if _, lacks := b.scratch.Stat(b.place(name)); err != nil || copied && lacks == nil {
		return ""
	}
	return name
}

// leansOn says whether a failure comes from the absence of a suspect that has been taken out.
func (b *bench) leansOn(f fault, gone suspect) bool {
	switch gone.Kind {
	case KindPlugin:
		return overlap(dsh.AwaitedServices(f.cause), gone.provides) || strings.Contains(f.cause, "Cannot find") && mentions(f.cause, gone.Name)
	case KindEntry:
		// A plugin that can't do without the config that the entry gave it.
		return gone.modules == nil && slices.ContainsFunc(f.culprits, func(i int) bool {
			return b.suspects[i].Kind == KindPlugin && overlap(gone.rows, b.suspects[i].rows)
		})
	}
	return false
}
