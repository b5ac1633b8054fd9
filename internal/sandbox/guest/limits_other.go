//go:build !linux

package guest

import "github.com/dsh-cordon/cordon/internal/sandbox/wire"

func (*system) bound(wire.Limits) {}

func (*system) holdToAccount(int) {}

func usage(int) wire.Usage { return wire.Usage{} }
