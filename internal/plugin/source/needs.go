package source

import "github.com/dsh-cordon/cordon/internal/dsh"

// Needs are the hosts that the package declares.
func (m Manifest) Needs() dsh.Needs { return dsh.ReadNeeds(m.raw) }

// Needs are the hosts that the source declares, as far as is known before it is packed.
func (f *Fetched) Needs() dsh.Needs {
	if f.Package != nil {
		return f.Package.Needs()
	}
	return f.Manifest.Needs().BeforePacking()
}
