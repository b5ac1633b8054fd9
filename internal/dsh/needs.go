package dsh

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Package is the launcher's. The host's other packages have its name in front.
const Package = Scope + "dsh"

// Need is a range of hosts that a plugin declares.
type Need struct {
	// Field is engines.dsh, or the name of a peer dependency.
	Field string `json:"field"`
	Range string `json:"range"`
}

// Needs must all be met.
type Needs []Need

const enginesField = "engines.dsh"

// ReadNeeds reads a package.json as the host does: engines.dsh decides alone, and else the peers that are the host's.
func ReadNeeds(manifest []byte) Needs {
	var fields, engines, peers map[string]json.RawMessage
	_ = json.Unmarshal(manifest, &fields)
	_ = json.Unmarshal(fields["engines"], &engines)
	_ = json.Unmarshal(fields["peerDependencies"], &peers)
	needs := Needs{}
	add := func(field string, value json.RawMessage) {
		need := Need{Field: field}
		if json.Unmarshal(value, &need.Range) == nil { // any other value is for the host to complain of
			needs = append(needs, need)
		}
	}
	if value, declared := engines["dsh"]; declared {
		add(enginesField, value)
		return needs
	}
	for _, name := range slices.Sorted(maps.Keys(peers)) {
		if name == Package || strings.HasPrefix(name, Package+"-") {
			add(name, peers[name])
		}
	}
	return needs
}

// BeforePacking leaves out the peer ranges that only packing fills in.
func (all Needs) BeforePacking() Needs {
	return slices.DeleteFunc(slices.Clone(all), func(need Need) bool {
		return need.Field != enginesField && (strings.HasPrefix(need.Range, "workspace:") || strings.HasPrefix(need.Range, "catalog:"))
	})
}

// Unmet returns the needs that exclude a version.
func (all Needs) Unmet(version string) Needs {
	return slices.DeleteFunc(slices.Clone(all), func(need Need) bool {
		anyHost := need.Field != enginesField && slices.Contains([]string{"workspace:^", "workspace:~", "workspace:*"}, need.Range)
		return anyHost || Satisfies(version, need.Range)
	})
}

// Accept says whether a version meets them all.
func (all Needs) Accept(version string) bool { return len(all.Unmet(version)) == 0 }

// String names each range once.
func (all Needs) String() string {
	var ranges []string
	for _, need := range all {
		words := need.Range
		if _, valid := parseRange(words); !valid {
			words = say.Sprintf("%q (not a valid range)", words)
		}
		if !slices.Contains(ranges, words) {
			ranges = append(ranges, words)
		}
	}
	return say.And(ranges)
}
