package source

import "testing"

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
