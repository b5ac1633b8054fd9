package link

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
)

// listing is a source tree by slash-separated path, without what a copy leaves out.
type listing map[string]stamp

type stamp struct {
	mode     fs.FileMode
	size     int64
	modified int64
}

func (p *Plugin) list() listing {
	files := listing{}
	_ = fs.WalkDir(os.DirFS(p.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		if entry.IsDir() && (source.Unpublished(entry.Name()) || slices.Contains(p.keepOut, filepath.Join(p.Root, name))) {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && entry.IsDir() {
			files[name] = stamp{mode: fs.ModeDir}
		} else if err == nil {
			files[name] = stamp{info.Mode(), info.Size(), info.ModTime().UnixNano()}
		}
		return nil
	})
	return files
}

// Edited says whether a file that matters differs from when the copy was made, which then counts as not built.
func (p *Plugin) Edited() bool {
	now := p.list()
	for _, side := range []listing{now, p.listing} {
		for name, entry := range side {
			if now[name] != p.listing[name] && !entry.mode.IsDir() && !p.incidental(name) {
				p.Built = false
				return true
			}
		}
	}
	return false
}

// incidental picks out editors' scratch files, and what looking at the instance puts into the
// plugin's folder: a restart for each screenshot would close what it was to show.
func (p *Plugin) incidental(name string) bool {
	base, folder := path.Base(name), path.Dir(name)
	if base == "4913" || base == ".DS_Store" || strings.HasPrefix(base, ".#") || strings.HasSuffix(base, "~") ||
		slices.Contains([]string{".swp", ".swx", ".tmp", ".log"}, path.Ext(base)) {
		return true
	}
	// A shell has emptied the file that our output is sent to.
	old, existed := p.listing[name]
	redirected := existed && old.size == 0 && slices.Contains([]string{".json", ".txt", ".err", ""}, path.Ext(base))
	return (folder == "." || folder == p.Package) && (redirected || slices.Contains([]string{".png", ".out", ".state"}, path.Ext(base)))
}

// Watcher tells when the local folders may have changed. It waits a moment, as one save is several writes.
type Watcher struct {
	*fsnotify.Watcher
	Stirred chan struct{}
}

// NewWatcher returns one that lasts until ctx ends.
func NewWatcher(ctx context.Context) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, say.Errorf("--watch: %w", err)
	}
	w := &Watcher{events, make(chan struct{}, 1)}
	go func() {
		defer events.Close()
		// The first look is for what was saved while the instance started.
		const calm = 75 * time.Millisecond
		for due := time.After(0); ; {
			select {
			case <-events.Events:
			case <-events.Errors: // Events were lost, which the same look covers.
			case <-due:
				select {
				case w.Stirred <- struct{}{}:
				default:
				}
				due = nil
				continue
			case <-ctx.Done():
				return
			}
			if due == nil {
				due = time.After(calm)
			}
		}
	}()
	return w, nil
}

// Follow watches every folder that the plugin has now.
func (w *Watcher) Follow(p *Plugin) error {
	for name, entry := range p.list() {
		if entry.mode.IsDir() {
			if err := w.Add(filepath.Join(p.Root, name)); err != nil && isRealDir(filepath.Join(p.Root, name)) {
				return say.Errorf("--watch can't follow %s: %w", filepath.Join(p.Root, name), err)
			}
		}
	}
	return nil
}
