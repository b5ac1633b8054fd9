package sidecar

import (
	"context"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

// listedFiles bounds one folder's listing in the panel.
const listedFiles = 1000

type podListing struct {
	Files []transfer.File `json:"files"`
	More  int             `json:"more"`
}

type podFile struct {
	Task, Path string
	Offset     int
}

func (p *pods) handleFiles() {
	handlePod(p, "clean", func(host *pod.Host, ctx context.Context, params struct {
		Task  string
		Scope pod.Scope
	}) (pod.Task, error) {
		return host.Clean(ctx, params.Task, params.Scope)
	})
	handlePod(p, "folder", quick(func(host *pod.Host, dir podFile) (podListing, error) {
		files, err := host.Folder(dir.Task, dir.Path)
		return podListing{files[:min(len(files), listedFiles)], max(0, len(files)-listedFiles)}, err
	}))
	handlePod(p, "preview", quick(func(host *pod.Host, file podFile) (transfer.Text, error) {
		return host.Preview(file.Task, file.Path, file.Offset)
	}))
}

type ofExport struct{ Export, Path string }

func (p *pods) handleExports() {
	p.handleFiles()
	handlePod(p, "planExport", (*pod.Host).PlanExport)
	handlePod(p, "planBranch", (*pod.Host).PlanBranch)
	handlePod(p, "exports", func(host *pod.Host, ctx context.Context, poll podPoll) ([]pod.Export, error) {
		recoverExports(ctx, host) // the command line may have died in one
		return host.Exports("", poll.Limit)
	})
	handlePod(p, "export", quick(func(host *pod.Host, of ofExport) (pod.Detail, error) { return host.Export(of.Export) }))
	handlePod(p, "diff", func(host *pod.Host, ctx context.Context, of ofExport) (transfer.Text, error) {
		detail, err := host.Export(of.Export)
		if err != nil {
			return transfer.Text{}, err
		}
		return detail.Diff(ctx, of.Path)
	})
	for method, act := range map[string]func(*pod.Host, context.Context, string) (pod.Detail, error){
		"confirmExport": (*pod.Host).ConfirmExport, "undoExport": (*pod.Host).UndoExport, "forgetExport": (*pod.Host).ForgetExport,
	} {
		handlePod(p, method, func(host *pod.Host, ctx context.Context, of ofExport) (pod.Detail, error) {
			return act(host, ctx, of.Export)
		})
	}
}
