package trial

import (
	"context"
	"errors"
	"fmt"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
)

// ChooseHost is store.Choose, where a release works if it passes its control. With page, that is the control that loads it.
func ChooseHost(ctx context.Context, toolset *tools.Tools, named string, needs dsh.Needs, setting Setting, page bool) (*store.Host, error) {
	vet := func(ctx context.Context, host *store.Host) error {
		if err := rig.Warm(ctx, host); err != nil {
			return err
		}
		own := setting
		if page {
			own = setting.WithPage(host)
		}
		_, err := CachedControl(ctx, host, own, "")
		if errors.As(err, new(Broken)) || errors.As(err, new(dsh.ProbeFault)) {
			return store.Unfit{Version: host.Version, Cause: err}
		}
		return err
	}
	depends := fmt.Sprint(setting.key(), toolset.Runner.Info().Name, page)
	return store.Choose(ctx, toolset, store.Wish{Named: named, Needs: needs, Vet: vet, Setting: depends})
}
