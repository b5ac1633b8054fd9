package source

import (
	"errors"
	"testing"
)

func TestOnlyTheDevDependencyOnCordonIsLeftOut(t *testing.T) {
	for manifest, want := range map[string]string{
		`{"z": 1, "devDependencies": {"dsh-cordon": "file:../x.tgz", "a": "1"} , "b": {"y": 1, "x": 2}}`:            `{"z": 1, "devDependencies": {"a":"1"} , "b": {"y": 1, "x": 2}}`,
		"\ufeff{\r\n\"devDependencies\":\r\n{\"dsh-cordon\":\"1\"}\r\n}":                                            "{\r\n\"devDependencies\":\r\n{}\r\n}",
		`{"config": {"devDependencies": {"dsh-cordon": "1"}}, "devDependencies": {"dsh-cordon": "1"}}`:              `{"config": {"devDependencies": {"dsh-cordon": "1"}}, "devDependencies": {}}`,
		`{"dependencies": {"dsh-cordon": "1"}, "devDependencies": {"dsh-cordon-extra": "1", "@a/dsh-cordon": "1"}}`: "",
		`{"devDependencies": null}`: "",
		`{"devDependencies": {`:     "",
	} {
		if got := string(withoutCordon([]byte(manifest))); got != want {
			t.Errorf("%s gave %s", manifest, got)
		}
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(`{"name": "a", "version": "1", "devDependencies": {"dsh-cordon": "1", "b": "2"}, "workspaces": ["c"]}`)
	f.Add("\ufeff{\r\n\"name\": 1}")
	f.Fuzz(func(t *testing.T, content string) {
		before, err := parseManifest([]byte(content), "package.json")
		if err != nil && !errors.As(err, new(Invalid)) {
			t.Fatalf("%v is not told as a fault of the input", err)
		}
		if trimmed := withoutCordon([]byte(content)); err == nil && trimmed != nil {
			if after, err := parseManifest(trimmed, "package.json"); err != nil || after.Name != before.Name || after.Version != before.Version {
				t.Fatalf("%s: %v", trimmed, err)
			}
		}
	})
}
