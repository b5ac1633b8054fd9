package sidecar

import (
	"context"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

func (p *pods) handleFiles() {
	handlePod(p, "clean", func(host *pod.Host, ctx context.Context, params struct {
		Task  string
		Scope pod.Scope
	}) (pod.Task, error) {
		return host.Clean(ctx, params.Task, params.Scope)
	})
	handlePod(p, "unexported", func(host *pod.Host, ctx context.Context, of ofTask) (pod.Unexported, error) {
		return host.Unexported(ctx, of.Task)
	})
	handlePod(p, "folder", (*pod.Host).Folder)
	handlePod(p, "picked", (*pod.Host).Picked)
	handlePod(p, "preview", quick((*pod.Host).Preview))
}

type ofExport struct {
	Export, Path, Encoding string
	Discard                bool
}

func (p *pods) handleExports() {
	p.handleFiles()
	p.handleHistory()
	handlePod(p, "planApply", (*pod.Host).PlanApply)
	handlePod(p, "planExport", (*pod.Host).PlanExport)
	handlePod(p, "planBranch", (*pod.Host).PlanBranch)
	handlePod(p, "diff", func(host *pod.Host, ctx context.Context, of ofExport) (transfer.Text, error) {
		detail, err := host.Export(of.Export)
		if err != nil {
			return transfer.Text{}, err
		}
		return detail.Diff(ctx, of.Path, of.Encoding)
	})
	handlePod(p, "dropPlan", func(host *pod.Host, ctx context.Context, of ofExport) (any, error) {
		return nil, host.DropPlan(ctx, of.Export)
	})
	handlePod(p, "confirmExport", func(host *pod.Host, ctx context.Context, of ofExport) (pod.Detail, error) {
		return host.ConfirmExport(ctx, of.Export)
	})
}

func (p *pods) handleHistory() {
	handlePod(p, "exports", func(host *pod.Host, ctx context.Context, page struct{ Limit int }) ([]pod.Export, error) {
		recoverExports(ctx, host) // the command line may have died in one
		return host.Exports("", page.Limit)
	})
	handlePod(p, "export", quick(func(host *pod.Host, of ofExport) (pod.Detail, error) { return host.Export(of.Export) }))
	handlePod(p, "backups", quick(func(host *pod.Host, of ofTask) (map[string]pod.Backup, error) { return host.Backups(of.Task) }))
	handlePod(p, "undoStakes", func(host *pod.Host, ctx context.Context, of ofExport) (pod.Stakes, error) {
		return host.UndoStakes(ctx, of.Export)
	})
	handlePod(p, "undoExport", func(host *pod.Host, ctx context.Context, of ofExport) (pod.Detail, error) {
		return host.UndoExport(ctx, of.Export)
	})
	handlePod(p, "forgetExport", func(host *pod.Host, ctx context.Context, of ofExport) (pod.Detail, error) {
		return host.ForgetExport(ctx, of.Export, of.Discard)
	})
	handlePod(p, "oldExports", quick(func(host *pod.Host, age struct{ Days int }) (pod.OldExports, error) {
		return host.OlderThan(age.Days)
	}))
	handlePod(p, "forgetExports", func(host *pod.Host, ctx context.Context, old pod.OldExports) (pod.OldExports, error) {
		return host.ForgetExports(ctx, old.IDs)
	})
}
