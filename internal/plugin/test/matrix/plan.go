// Package matrix tests plugins on hosts, one cell for each pair: a matrix of one plugin, or a
// cohort of many. A cell's result is a file, so runs can be resumed, split and merged.
package matrix

import (
	"fmt"
	"iter"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/version"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
)

// FormatVersion is the schemaVersion of plans, results and summaries.
const FormatVersion = 1

// Limits on a plan.
const (
	MaxPlugins = 100_000
	MaxHosts   = test.MaxHosts
	MaxShards  = 256 // the most jobs in a GitHub Actions matrix
)

// Kind says how a run is laid out and who may see it.
type Kind string

// The kinds.
const (
	Matrix Kind = "matrix"
	Cohort Kind = "cohort"
)

// Subject is a plugin of the plan.
type Subject struct {
	ID     string      `json:"id"`
	Plugin string      `json:"plugin"`
	Spec   source.Spec `json:"-"`
}

// Plan is what a run covers. All shards of a run have the same plan but for Shard.
type Plan struct {
	SchemaVersion  int      `json:"schemaVersion"`
	Kind           Kind     `json:"kind"`
	TestkitVersion string   `json:"testkitVersion"`
	Shard          Shard    `json:"shard"`
	Hosts          []string `json:"dshVersions"`
	// Settings holds whatever else could change a verdict.
	Settings map[string]string `json:"settings"`
	Subjects []Subject         `json:"subjects"`
	// Needs are those of a matrix's plugin, where it lies on this machine.
	Needs dsh.Needs `json:"-"`
}

// NewPlan starts a plan with no subjects.
func NewPlan(kind Kind, hosts []string, settings map[string]string, shard Shard) *Plan {
	return &Plan{SchemaVersion: FormatVersion, Kind: kind, TestkitVersion: version.Cordon, Shard: shard, Hosts: hosts, Settings: settings}
}

// Add appends a subject.
func (p *Plan) Add(plugin string, spec source.Spec) {
	p.Subjects = append(p.Subjects, Subject{sampleID(len(p.Subjects)), plugin, spec})
}

func sampleID(index int) string { return fmt.Sprintf("sample-%02d", index+1) }

// check refuses a plan that we can't have written: its words become paths.
func (p *Plan) check() error {
	switch {
	case p.Kind != Matrix && p.Kind != Cohort:
		return say.Errorf("%q is no kind of run", p.Kind)
	case len(p.Hosts) == 0 || len(p.Hosts) > MaxHosts:
		return say.Errorf("a run takes 1 to %d DSH versions, not %d", MaxHosts, len(p.Hosts))
	case len(p.Subjects) == 0 || len(p.Subjects) > MaxPlugins || p.Kind == Matrix && len(p.Subjects) > 1:
		return say.Errorf("a %s can't have %d plugins", p.Kind, len(p.Subjects))
	case p.Shard.Count == 0:
		return say.Errorf("the %s names no shard", p.Kind)
	}
	for i, host := range p.Hosts {
		if _, err := semver.StrictNewVersion(host); err != nil {
			return say.Errorf("%q is not an exact DSH version", host)
		} else if slices.Contains(p.Hosts[:i], host) {
			return say.Errorf("DSH %s is named twice", host)
		}
	}
	for i, subject := range p.Subjects {
		if subject.ID != sampleID(i) {
			return say.Errorf("%q is not the id of plugin %d", subject.ID, i+1)
		}
	}
	return nil
}

// difference names the first thing, the shard aside, in which other is not p. It is "" for none.
func (p *Plan) difference(other *Plan) string {
	switch {
	case p.Kind != other.Kind:
		return say.Sprintf("it is a %s, not a %s", other.Kind, p.Kind)
	case p.TestkitVersion != other.TestkitVersion:
		return say.Sprintf("it was made by Cordon %s, not %s", other.TestkitVersion, p.TestkitVersion)
	case !slices.Equal(p.Hosts, other.Hosts):
		return say.Sprintf("its DSH versions are %v, not %v", other.Hosts, p.Hosts)
	case len(p.Subjects) != len(other.Subjects):
		return say.Sprintf("it has %d plugins, not %d", len(other.Subjects), len(p.Subjects))
	}
	for i, subject := range p.Subjects {
		if subject.Plugin != other.Subjects[i].Plugin {
			return say.Sprintf("its plugin %d is %s, not %s", i+1, other.Subjects[i].Plugin, subject.Plugin)
		}
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(p.Settings)), slices.Sorted(maps.Keys(other.Settings))) {
		if p.Settings[name] != other.Settings[name] {
			return say.Sprintf("its %s is %q, not %q", name, other.Settings[name], p.Settings[name])
		}
	}
	return ""
}

// Cell is one plugin on one host.
type Cell struct {
	Subject
	Host string
	// Folder is its run directory, with slashes, below Run.Reports.
	Folder string
	index  int
}

// row returns a subject's cells, whichever shards they belong to.
func (p *Plan) row(subject int) []Cell {
	cells := make([]Cell, len(p.Hosts))
	for i, host := range p.Hosts {
		cell := Cell{p.Subjects[subject], host, "dsh-" + host, subject*len(p.Hosts) + i}
		if p.Kind == Cohort && len(p.Hosts) == 1 {
			cell.Folder = cell.ID
		} else if p.Kind == Cohort {
			cell.Folder = path.Join(cell.ID, cell.Folder)
		}
		cells[i] = cell
	}
	return cells
}

// Cells yields the cells of the plan's shard, plugin by plugin.
func (p *Plan) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for subject := range p.Subjects {
			for _, cell := range p.row(subject) {
				if p.Shard.has(cell) && !yield(cell) {
					return
				}
			}
		}
	}
}

// Size counts the cells of the plan's shard.
func (p *Plan) Size() int {
	return (len(p.Subjects)*len(p.Hosts) + p.Shard.Count - p.Shard.Index) / p.Shard.Count
}

// Shard is part Index, from 1, of Count. Cells are dealt to the parts in turn.
type Shard struct{ Index, Count int }

// Whole is the shard that has every cell.
var Whole = Shard{1, 1}

// ParseShard reads I/N.
func ParseShard(written string) (Shard, error) {
	before, after, _ := strings.Cut(written, "/")
	index, _ := strconv.Atoi(strings.TrimSpace(before))
	count, _ := strconv.Atoi(strings.TrimSpace(after))
	if index < 1 || index > count || count > MaxShards {
		return Shard{}, say.Errorf("a shard is I/N, such as 1/4, with I from 1 to N and N at most %d, not %q", MaxShards, written)
	}
	return Shard{index, count}, nil
}

func (s Shard) has(cell Cell) bool { return cell.index%s.Count == s.Index-1 }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// MarshalText implements encoding.TextMarshaler.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Shard) UnmarshalText(written []byte) (err error) {
	*s, err = ParseShard(string(written))
	return err
}
