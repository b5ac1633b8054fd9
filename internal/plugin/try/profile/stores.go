package profile

import (
	"errors"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

const maxStoreBytes = 256 << 20

var errTooLarge = errors.New("it is too large to check")

// readStore follows a link, as the host does.
func (p *Profile) readStore(name string) ([]byte, error) {
	info, err := os.Stat(p.path(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > maxStoreBytes:
		return nil, errTooLarge
	}
	return os.ReadFile(p.path(name))
}

// sortStores makes a suspect of each store that can't be parsed, and lists the others. No content is kept.
func (b *Copy) sortStores() {
	entries, _ := os.ReadDir(b.path(dsh.StorageFolder))
	for _, entry := range entries {
		name := path.Join(dsh.StorageFolder, entry.Name())
		if !strings.HasSuffix(name, dsh.StoreSuffix) {
			continue
		}
		data, err := b.readStore(name)
		switch {
		case errors.Is(err, os.ErrNotExist):
		case errors.Is(err, errTooLarge):
			b.LargeStores = append(b.LargeStores, b.path(name))
		case err != nil:
			b.SuspectStore(name, say.Errorf("it can't be read: %w", err))
		default:
			if damage := dsh.StoreDamage(data); damage != nil {
				b.SuspectStore(name, damage)
			} else {
				b.Stores = append(b.Stores, name)
			}
		}
	}
}

// SuspectStore makes a store a suspect, before any search. Runs get a damaged stand-in, and so show whether it is opened.
func (b *Copy) SuspectStore(name string, damage error) {
	file := &userFile{name: name, damage: damage, masked: dsh.DamagedStore}
	b.Suspects = slices.Insert(b.Suspects, 0, Suspect{Part: Part{Kind: KindStore, Name: name, File: b.path(name)}, file: file})
}

// StoreName is what the host's errors call a store.
func StoreName(name string) string { return strings.TrimSuffix(path.Base(name), dsh.StoreSuffix) }

// LendStores puts the user's real stores into the copy. That is only for a run with no suspect, before any plugin has run.
func (b *Copy) LendStores(names []string) error {
	for _, name := range names {
		data, err := b.readStore(name)
		if err == nil {
			err = b.Rig.WriteHome(name, string(data))
		}
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

// WithdrawStores takes away the stores that were lent, and all that the host wrote while it had them.
func (b *Copy) WithdrawStores() error {
	return errors.Join(b.scratch.RemoveAll(path.Join(b.style.Dir(), dsh.StorageFolder)), b.Arrange(nil))
}
