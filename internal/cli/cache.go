package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/internal/base/cache"
	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
)

func init() { register(newCacheCommand) }

func newCacheCommand() *cobra.Command {
	var asJSON, all bool
	command := &cobra.Command{
		Use:   "cache",
		Short: "Show what takes space in Cordon's cache, or free it",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return showCache(command, asJSON) },
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every entry")
	prune := &cobra.Command{
		Use:   "prune",
		Short: "Remove what Cordon can make again, and leave what a run is using",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return pruneCache(command, all) },
	}
	prune.Flags().BoolVar(&all, "all", false, "remove hosts and tools too, which have to be downloaded again")
	command.AddCommand(prune)
	return command
}

type sizedEntry struct {
	cache.Entry
	Bytes int64 `json:"bytes"`
}

// label is the line under which an entry is shown. Each host and each tool has its own.
func (e sizedEntry) label() string {
	_, name := path.Split(e.Name)
	return map[cache.Kind]string{
		cache.Host:         say.Sprintf("DSH %s for %s", name, path.Base(path.Dir(e.Name))),
		cache.Tool:         name,
		cache.Record:       "controls, calibrations and compiled code",
		cache.Container:    "files for containers",
		cache.Dependencies: "dev dependencies of plugins",
		cache.Unfinished:   "unfinished entries",
	}[e.Kind]
}

func showCache(command *cobra.Command, asJSON bool) error {
	dir, err := cache.Locate()
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	store, entries := cache.Cache(dir), []sizedEntry{}
	scratch := cache.SizeOf(store.Path("scratch"), nil)
	total, downloaded := scratch, int64(0)
	for _, entry := range store.Entries() {
		size := store.Size(entry)
		if entries, total = append(entries, sizedEntry{entry, size}), total+size; entry.Kind.Downloaded() {
			downloaded += size
		}
	}
	out := command.OutOrStdout()
	if asJSON {
		return printJSON(out, map[string]any{"schemaVersion": 1, "dir": dir, "bytes": total, "scratchBytes": scratch, "entries": entries})
	} else if total == 0 {
		fmt.Fprintln(out, text.Line(say.Localf("The cache in %s is empty.", dir)))
		return nil
	}
	rows := [][]string{{say.Local("SIZE"), say.Local("LAST USED"), say.Local("WHAT")}}
	for _, line := range sumByLabel(entries) {
		rows = append(rows, []string{text.Size(line.Bytes), line.UsedAt.Format(time.DateOnly), text.Line(say.Local(line.label()))})
	}
	if scratch > 0 {
		rows = append(rows, []string{text.Size(scratch), "", say.Local("scratch folders of runs")})
	}
	fmt.Fprint(out, text.Columns(rows), "\n", text.Line(say.Localf("%s in %s", text.Size(total), dir)), "\n")
	fmt.Fprintln(out, say.Localf("`cordon cache prune` frees up to %s, and with --all also the hosts and tools.", text.Size(total-downloaded)))
	return nil
}

// sumByLabel puts the largest first.
func sumByLabel(entries []sizedEntry) (lines []sizedEntry) {
	for _, entry := range entries {
		at := slices.IndexFunc(lines, func(line sizedEntry) bool { return line.label() == entry.label() })
		if at < 0 {
			lines = append(lines, entry)
		} else if lines[at].Bytes += entry.Bytes; entry.UsedAt.After(lines[at].UsedAt) {
			lines[at].UsedAt = entry.UsedAt
		}
	}
	slices.SortStableFunc(lines, func(a, b sizedEntry) int { return cmp.Compare(b.Bytes, a.Bytes) })
	return lines
}

func pruneCache(command *cobra.Command, all bool) error {
	store, err := cache.Open()
	if err != nil {
		return exit(exitInfrastructure, err)
	}
	scratch := cache.SizeOf(store.Path("scratch"), nil)
	store.SweepScratch()
	freed := max(0, scratch-cache.SizeOf(store.Path("scratch"), nil))
	var busy, downloaded int64
	var failures []error
	for _, entry := range store.Entries() {
		size := store.Size(entry)
		if entry.Kind.Downloaded() && !all {
			downloaded += size
			continue
		}
		switch err := store.Prune(entry); {
		case errors.Is(err, cache.ErrInUse):
			busy += size
		case err != nil:
			failures = append(failures, say.Errorf("can't remove %s: %w", store.Path(entry.Name), err))
		default:
			freed += size
		}
	}
	out := command.OutOrStdout()
	fmt.Fprintln(out, say.Localf("Freed %s.", text.Size(freed)))
	if busy > 0 {
		fmt.Fprintln(out, say.Localf("Left %s that a run is using.", text.Size(busy)))
	}
	if downloaded > 0 {
		fmt.Fprintln(out, say.Localf("Kept %s of hosts and tools, which --all removes too.", text.Size(downloaded)))
	}
	if failures != nil {
		return exit(exitInfrastructure, errors.Join(failures...))
	}
	return nil
}
