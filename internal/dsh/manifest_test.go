package dsh

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAPluginIsSwitchedOffAndOnInTheFilesOwnStyle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plugins := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a", "@s/b", "c"}), 1, 3, rapid.ID).Draw(t, "plugins")
		want := Profile{Dependencies: map[string]string{}, Bundles: append([]string{baseBundle}, plugins...), Others: map[string]any{}}
		for _, name := range plugins {
			want.Dependencies[name] = `file:C:\` + name
		}
		type object = map[string]any
		data, _ := json.MarshalIndent(object{"dependencies": want.Dependencies, "dsh": object{"profile": object{"bundles": want.Bundles}}},
			"", rapid.SampledFrom([]string{"  ", "\t"}).Draw(t, "indent"))
		comma := rapid.SampledFrom([]string{",", " ,"}).Draw(t, "comma")
		manifest, _ := EditManifest([]byte(strings.NewReplacer("\n", "\r\n", ",", comma).Replace(string(data))))
		off := plugins[rapid.IntRange(0, len(plugins)-1).Draw(t, "from"):]
		for _, name := range off {
			manifest.SwitchOff(name)
		}
		edited := string(manifest.Bytes())
		got, err := ParseProfile([]byte(edited))
		left := len(plugins) - len(off)
		if err != nil || len(got.Dependencies) != left || len(got.Bundles) != left+1 || !slices.Equal(manifest.SwitchedOff(), off) ||
			strings.Count(edited, "\n") != strings.Count(edited, "\r\n") {
			t.Fatalf("%v: %q", err, edited)
		}
		for _, name := range rapid.Permutation(off).Draw(t, "order") {
			manifest.SwitchOn(name, want.Bundles)
		}
		if got, err = ParseProfile(manifest.Bytes()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: %s", err, manifest.Bytes())
		}
	})
}

func TestStoreDamageQuotesNothing(t *testing.T) {
	for content, damaged := range map[string]bool{
		`{"unit": {}}`: false, "{\"Private\": 1}\n{\"Private\": 2}\n": false,
		"": true, "\x00\x00": true, `{"unit": {}, "Private`: true, "\ufeff{\"unit\": {}}": true, `{"unit": {}}Private`: true,
	} {
		if err := StoreDamage([]byte(content)); (err != nil) != damaged || damaged && strings.Contains(err.Error(), "Private") {
			t.Errorf("%q: %v", content, err)
		}
	}
}
