package try

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/try/bisect"
	"github.com/dsh-cordon/cordon/internal/plugin/try/profile"
)

// judgeStores asks the host whether it takes the stores that are valid JSON, and makes suspects of those that it refuses.
// It must come before any other run: only the bare host may see them, and none of its words on them is passed on.
func (c *profileCopy) judgeStores(ctx context.Context) error {
	for _, file := range c.LargeStores {
		c.add(report.Unable("store.unchecked", "%s is too large to be checked", file))
	}
	if len(c.Stores) == 0 {
		return nil
	}
	var all []int
	for i := range c.Stores {
		all = append(all, i)
	}
	search := &bisect.Search{
		Run: func(on []int, _ bisect.Stage) (*bisect.Failure, error) { return c.bootWithStores(ctx, on) },
		Named: func(f *bisect.Failure) []int {
			return slices.DeleteFunc(slices.Clone(all), func(i int) bool { return !bisect.Mentions(f.Cause, profile.StoreName(c.Stores[i])) })
		},
	}
	refused := map[int]bisect.Fault{}
	_, err := search.All(all, func(found bisect.Fault) int {
		refused[found.Culprits[0]] = found
		return found.Culprits[0]
	})
	if errors.As(err, new(bisect.BareFailure)) {
		c.add(report.Unable("store.unchecked", "Your stored data could not be checked, since the host does not start cleanly with no plugin"))
		return c.WithdrawStores()
	}
	for _, i := range all {
		if found, isRefused := refused[i]; isRefused && noFile().MatchString(found.Cause) {
			c.add(report.Unable("store.unchecked", "%s could not be checked, since it names files that the copy lacks", c.Stores[i]))
		} else if isRefused {
			c.SuspectStore(c.Stores[i], dsh.StoreRefusal(found.Cause))
		}
	}
	return cmp.Or(err, c.WithdrawStores())
}

func (c *profileCopy) bootWithStores(ctx context.Context, on []int) (*bisect.Failure, error) {
	var names []string
	for _, i := range on {
		names = append(names, c.Stores[i])
	}
	r, err := c.newRun(nil, nil)
	if err != nil {
		return nil, err
	}
	if err = c.LendStores(names); err == nil {
		err = c.live(ctx, r, bisect.Boot)
	}
	if err = cmp.Or(err, r.Close()); err != nil {
		return nil, err
	}
	with := say.Sprintf("no plugin, with %s", strings.Join(names, ", "))
	if names == nil {
		with = "the bare host"
	}
	if c.result.Boots++; c.options.Progress != nil {
		c.options.Progress(Run{Number: c.result.Boots, With: with, Failed: r.failure != nil, Took: time.Since(r.began)})
	}
	return r.failure, nil
}
