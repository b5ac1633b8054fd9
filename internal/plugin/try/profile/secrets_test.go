package profile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/dsh-cordon/cordon/internal/base/yamlnode"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/secrets"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func read(t testing.TB, files map[string]string) *Profile {
	t.Helper()
	home := t.TempDir()
	testenv.Write(t, home, files)
	p, err := Read(home, "web", rig.HomeApart)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (f *userFile) copied() string {
	if f.root == nil {
		return f.masked
	}
	return yamlnode.Encode(f.root)
}

func copyOf(settings string) (string, *Profile) {
	p := &Profile{Vault: secrets.NewVault()}
	file := p.parse("settings.yaml", []byte(settings))
	p.Vault.HideKnown(file.root)
	return file.copied(), p
}

var hidingPlaces = []string{
	"a: {apiKey: %s}", "a:\n  API_KEY: '%s'", "a:\n  accesstoken: \"%s\"", "a:\n  client-secret: |\n    %s\n", "a:\n  PassWord: >-\n    x\n    %s",
	"a:\n  keys: [%s, other]", "a:\n  secrets:\n    github: %s", "a:\n  headers:\n    Authorization: Bearer %s", "a:\n  headers: {X-Api-Key: %s}",
	"a: 1 # apiKey: %s", "# the old one was %s\na: 1", "a:\n  mine: &k %s\n  token: *k", "a:\n  token: &k %s\nb: *k",
	"a:\n  url: postgres://me:%s@db/x", "a:\n  url: https://x.test/v1?b=1&api_key=%s&c=2", "a:\n  args: [--token, %s]", "a:\n  args: ['--api-key=%s']",
	"a:\n  command: serve --password %s -v", "a:\n  env:\n    - name: GH_TOKEN\n      value: %s", "a:\n  env: ['GH_TOKEN=%s']",
	`a: '{"apiKey": "%s"}'`, "a:\n  apiKey: !!js process.env.K ?? '%s'", "a: !!js \"({ token: '%s' })\"", "a:\n  apiKeyEnv: x-%s", "a:\n  密钥: %s",
	"a:\n  keyMap: {openai: %s}", "a:\n  passwordsByUser:\n    bob: %s", "a:\n  SECRETID: %s", "a:\n  apiKeys: {0123456789a%s: bob}", "a:\n  authConfig:\n    mine: {id: abcd1234%s}",
	"a:\n  tokenValue: %s", "a:\n  token: %[1]s\n  note: it is %[1]s!", "\ufeffa:\r\n  token: %s\r\n", "a:\n  token: %s\n  token: again",
	"a: [\n  mine: %s", "a:\n\tx: %s", "a: 1\n---\nb: %s", "a: *%s", "- %s",
}

func TestNoSecretReachesTheCopyOrAReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[a-z][A-Z][0-9][A-Za-z0-9_-]{6,40}[a-z]`).Draw(t, "secret")
		for _, place := range hidingPlaces {
			copied, p := copyOf(fmt.Sprintf(place, secret))
			if strings.Contains(copied, secret) {
				t.Fatalf("%q became %q", place, copied)
			}
			if standIn := p.Vault.Hide(secret); strings.Contains(p.Vault.Redact("it is "+standIn), standIn) {
				t.Fatalf("%q: a report would show %q", place, standIn)
			}
			if damage := p.parse("settings.yaml", fmt.Appendf(nil, place, secret)).damage; damage != nil && strings.Contains(damage.Error(), secret) {
				t.Fatalf("%q: %v", place, damage)
			}
		}
	})
}

func TestWhatIsNoSecretStays(t *testing.T) {
	const settings = `llm:
    maxTokens: 256000
    tokenLimit: 4000000
    apiKeyEnv: MY_KEY
    authMode: oauth
    useToken: true
    apiKey: ""
    keyFile: /etc/my/file
    hotkey: ctrl+k
    keywords: a b
    token: !!js process.env['MY_TOKEN']
    password: ${DB_PASSWORD}
    baseURL: http://localhost:11434/v1
    "on": yes
    date: 2026-01-02
token-meter:
    display: compact
    model: deepseek-v4-flash
    prices: https://example.invalid/0a1b2c3d4e
    maxTokensByModel:
        big: 1000000
`
	if copied, _ := copyOf(settings); copied != settings {
		t.Errorf("the copy is\n%s", copied)
	}
}

func TestAStandInHasTheShapeOfItsSecret(t *testing.T) {
	copied, _ := copyOf("a: {password: 123456, pin-secret: '0042', key: sk-0123456789abcdef0123, apiKey: ollama, provider: ollama}")
	root, err := yamlnode.Parse([]byte(copied))
	if err != nil {
		t.Fatal(err)
	}
	a := yamlnode.Field(root, "a")
	if pin := yamlnode.Field(a, "password"); pin.Value == "123456" || strings.Trim(pin.Value, "0123456789") != "" || pin.Style != 0 || yamlnode.Field(a, "pin-secret").Style == 0 {
		t.Errorf("types changed: %s", copied)
	}
	if key := yamlnode.Text(a, "key"); !strings.HasPrefix(key, "sk-") || len(key) != 23 || strings.Contains(key, "0123456789") {
		t.Errorf("the key became %s", key)
	}
	if yamlnode.Text(a, "apiKey") == "ollama" || yamlnode.Text(a, "provider") != "ollama" {
		t.Errorf("a dummy key must go only where it is a key: %s", copied)
	}
}

func TestWhatTheCredentialStoreHoldsGoesUnderAnyName(t *testing.T) {
	t.Setenv("SOME_TOKEN", "from-the-shell-7")
	for name, store := range map[string]string{"plain": "MINE: banana\n", "nested": "version: 1\nrefs:\n  MINE: banana\n", "damaged": "MINE: banana\n\t[", "windows": "\ufeffMINE: \"banana\"\r\n"} {
		p := read(t, map[string]string{
			".credentials.yaml": store, ".env": "export X_SECRET=\"from dot env\"\nLEVEL=verbose\rWHATEVER=`Ab1Ab1Ab1Ab1Ab1Ab1`\n",
			"cordis.patch.yml": "- id: a\n  config: {greeting: I like banana, b: from dot env, c: from-the-shell-7, d: Ab1Ab1Ab1Ab1Ab1Ab1, level: verbose, n: 1}\n",
		})
		copied := p.files[0].copied()
		for _, secret := range []string{"banana", "from dot env", "from-the-shell-7", "Ab1Ab1"} {
			if strings.Contains(copied, secret) {
				t.Errorf("%s: %q is in\n%s", name, secret, copied)
			}
		}
		if !strings.Contains(copied, "I like ") || !strings.Contains(copied, "level: verbose") || !strings.Contains(copied, "n: 1") {
			t.Errorf("%s: too much is gone:\n%s", name, copied)
		}
	}
}

func TestDamageIsNamedAndKept(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("- id: a\n")
	laughs := "- &a0 [x, x, x, x, x, x, x, x]\n"
	for i := range 9 {
		laughs += fmt.Sprintf("- &a%d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 8))
	}
	for patch, want := range map[string]string{
		"": "must then hold []", "# - id: a\n": "must then hold []", "id: a\n": "must be a list", "[]\n- id: a\n": "line", wide: "UTF-16",
		"- id: a\n  id: b\n": "line 2: a key is there twice", "- name: @scope/x\n": "cannot start any token", "- id: a\n---\n- id: b\n": "second document",
		"- path: \"C:\\Work\"\n": "escape", "- id: a\n\tname: b\n": "line 2 has a tab", "- id:\u00a0a\n  name: b\n": "line 1 has a tab or an unusual space",
		laughs: "aliases", "&a [*a]": "aliases",
	} {
		p := &Profile{Vault: secrets.NewVault()}
		file := p.parse("cordis.patch.yml", []byte(patch))
		if file.damage == nil || !strings.Contains(file.damage.Error(), want) {
			t.Errorf("%.40q: %v, want %q", patch, file.damage, want)
		} else if p.parse("cordis.patch.yml", []byte(file.masked)).damage == nil {
			t.Errorf("%.40q was fixed by masking: %q", patch, file.masked)
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	home := t.TempDir()
	testenv.Write(t, home, map[string]string{"settings.yaml": strings.Repeat("#", maxFileBytes+1)})
	if _, err := Read(home, "web", rig.HomeApart); !errors.As(err, new(source.Invalid)) || !strings.Contains(err.Error(), "4 MiB") {
		t.Error(err)
	}
}

func FuzzCopyOfAFile(f *testing.F) {
	for _, place := range hidingPlaces {
		f.Add(fmt.Sprintf(place, "hunter2hunter2"))
	}
	f.Fuzz(func(t *testing.T, settings string) {
		copied, p := copyOf(settings)
		if original := p.parse("settings.yaml", []byte(settings)); original.root != nil && copied == "" {
			t.Errorf("%q has no copy", settings)
		}
	})
}

func FuzzProfile(f *testing.F) {
	f.Add(`{"dependencies": {"a": "1"}, "dsh": {"profile": {"bundles": ["a"]}}}`, "- id: a\n- insert: [{id: g, group: true, config: [{name: b}]}]", "export A_KEY='hunter2' # x")
	f.Add("\ufeff{", "- [", "refs:\n  A: b")
	f.Fuzz(func(t *testing.T, manifest, patch, store string) {
		p := read(t, map[string]string{"profiles/web/package.json": manifest, "cordis.patch.yml": patch, ".env": store, ".credentials.yaml": store})
		for _, s := range p.listSuspects() {
			if s.Kind == KindEntry && (s.Name == "" || s.Line < 1) {
				t.Errorf("an entry can't be found again: %+v", s.Part)
			}
		}
	})
}
