package try

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

func TestOnlyEvidenceExcusesAFailure(t *testing.T) {
	vault := secrets.NewVault()
	standIn := vault.Hide("real-Secret-123")
	vault.LearnFile([]byte("DB_URL=postgres://db.invalid/main\n"), false)
	reached, local := []wire.Attempt{{Host: "api.example.invalid", Port: 443}}, []wire.Attempt{{Host: "127.0.0.1", Port: 5432}}
	const row = "failed to apply loader entry token-stats (dsh-api-key-server): "
	type failure = bisect.Failure
	for _, c := range []struct {
		failure
		withheld, want string
	}{
		{failure{Cause: row + "fetch failed", Attempts: reached}, "", "api.example.invalid:443"},
		{failure{Cause: row + "could not reach the licence service", Attempts: reached}, "", "network"},
		{failure{Cause: "had not settled", TimedOut: true, Attempts: reached}, "", "network"},
		{failure{Cause: row + "connect ECONNREFUSED 127.0.0.1:5432", Local: local}, "", "server on your machine"},
		{failure{Cause: row + "checksum of " + standIn + " is off"}, "", "stand-in"},
		{failure{Cause: row + "DB_URL?"}, "", ".env"},
		{failure{Cause: row + "missing accessToken"}, "kept back", "kept back"},
		{failure{Cause: row + "请先配置密钥"}, "kept back", "kept back"},

		{failure{Cause: row + "Failed to fetch the config section"}, "", ""},
		{failure{Cause: row + "getaddrinfo ENOTFOUND"}, "", ""},
		{failure{Cause: row + "connect ECONNREFUSED 127.0.0.1:5432"}, "", ""},
		{failure{Cause: row + "WEATHER_API_KEY is not set"}, "", ""},
		{failure{Cause: row + "not logged in"}, "", ""},
		{failure{Cause: row + "Cannot read properties of undefined (reading 'request')", Attempts: reached}, "", ""},
		{failure{Cause: row + "Cannot read properties of undefined (reading 'apiKey')"}, "kept back", ""},
		{failure{Cause: row + "Invalid or unexpected token"}, "kept back", ""},
		{failure{Cause: row + "Unexpected token '}'"}, "kept back", ""},
		{failure{Cause: row + "the server is missing its index"}, "kept back", ""},
		{failure{Cause: "had not settled", TimedOut: true}, "", ""},
		{failure{Cause: "dsh-api-key-server: pending (waiting for service: credentials)"}, "kept back", ""},
		{failure{Cause: "A model API would refuse every request, because of tool get_token: parameters must be an object"}, "kept back", ""},
		{failure{Cause: "duplicate loader entry id: token-meter"}, "kept back", ""},
		{failure{Cause: `cannot resolve profile bundle "dsh-token-stats"; its dependency is not installed, no`}, "kept back", ""},
	} {
		if got := lack(&c.failure, vault, c.withheld); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q: %q, want %q", c.Cause, got, c.want)
		}
	}
}

func FuzzWordsAloneExcuseNothing(f *testing.F) {
	f.Add("Failed to fetch the config section")
	f.Add("unauthorized: set API_KEY\nat x")
	f.Fuzz(func(t *testing.T, cause string) {
		failed := &bisect.Failure{Cause: cause}
		if why := lack(failed, secrets.NewVault(), ""); why != "" {
			t.Errorf("%q is excused: %s", cause, why)
		}
		if !failed.Repeats(failed) {
			t.Errorf("%q differs from itself", cause)
		}
	})
}

func TestAPartThatWasLeftOutIsNeverHealthy(t *testing.T) {
	result := newResult(Options{})
	if result.conclude(&diagnosis{}); result.Verdict != report.Passed {
		t.Fatal(result.Verdict)
	}
	result.Untestable = []Untestable{{Part: profile.Part{Kind: profile.KindPlugin, Name: "online"}}}
	if result.conclude(&diagnosis{}); result.Verdict != report.Unsupported {
		t.Error(result.Verdict)
	}
}

func TestTheCopyLiesAsTheOriginalDoes(t *testing.T) {
	user := t.TempDir()
	t.Setenv("HOME", user)
	for want, options := range map[rig.HomeStyle]Options{
		rig.HomeUnset: {Home: filepath.Join(user, ".dsh")},
		rig.HomeNamed: {Home: filepath.Join(user, ".dsh"), HomeNamed: true},
		rig.HomeApart: {Home: filepath.Join(user, "other"), HomeNamed: true},
	} {
		if got := options.homeStyle(); got != want {
			t.Errorf("%+v: %v", options, got)
		}
	}
}
