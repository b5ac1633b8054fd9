package dsh

import "testing"

// e2e/choose holds these and thousands more against the host's own semver.
func TestRangesAreReadAsNpmDoesWithPrereleases(t *testing.T) {
	for npmRange, want := range map[string]bool{
		"*": true, "0.2": true, "0.2.x": true, "~0.2": true, "^0.2.0-rc.1": true, ">=0.1.0": true, "<0.2.0": true, ">= 0.1.2 < 0.3": true,
		"0.2.0 - 0.2.1": true, "0.1.x || 0.2.0-rc.2": true, "v0.2.0-rc.2+build": true,
		"^0.2.0": false, ">=0.2.0": false, "<0.2": false, "^0.1.0-rc.8": false, ">0.2.0-rc.10": false, "0.2.0": false,
		"": false, " ": false, "latest": false, ">=0.1.0, <0.3.0": false, "0.x.0": false, "* || next": false, "!=0.1.0": false,
	} {
		if got := Satisfies("0.2.0-rc.2", npmRange); got != want {
			t.Errorf("%q: got %v", npmRange, got)
		}
	}
}

func TestNeedsAreThoseThatTheHostReads(t *testing.T) {
	const peers = `"peerDependencies": {"@deepseek-ai/dsh-tools": "^0.2.1", "@deepseek-ai/dsh": "^0.2.1", "@deepseek-ai/dsh-llm": ">=0.1.0-0",
		"@deepseek-ai/cordis": "9", "@deepseek-ai/dshx": "9", "@deepseek-ai/dsh-agent": "workspace:^"}`
	for manifest, unmet := range map[string]string{
		`{}`: "", `{"engines": ["node"], "Engines": {"dsh": "9"}}`: "", `{"engines": {"dsh": 9}}`: "",
		`{"engines": {"node": "1"}, ` + peers + `}`:  "^0.2.1",
		`{"engines": {"dsh": "0.1"}, ` + peers + `}`: "",
		`{"engines": {"dsh": ">=0.9.0"}}`:            ">=0.9.0",
		`{"engines": {"dsh": "workspace:*"}}`:        `"workspace:*" (not a valid range)`,
	} {
		if got := ReadNeeds([]byte(manifest)).Unmet("0.1.0-rc.8").String(); got != unmet {
			t.Errorf("%s: got %q", manifest, got)
		}
	}
	unpacked := ReadNeeds([]byte(`{"peerDependencies": {"@deepseek-ai/dsh-tools": "catalog:"}}`))
	if unpacked.Accept("0.2.0") || !unpacked.BeforePacking().Accept("0.2.0") {
		t.Error("a range that packing fills in counts only if it is still there afterwards")
	}
}
