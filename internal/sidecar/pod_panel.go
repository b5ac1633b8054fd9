package sidecar

import (
	"context"
	"errors"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/transfer"
)

const (
	// longPoll is short enough for a proxy in front of the host to let the request stand.
	longPoll = 25 * time.Second
	// listedFiles bounds one folder's listing in the panel.
	listedFiles = 1000
)

type podOverview struct {
	Revision   int64        `json:"revision"`
	Tasks      []pod.Task   `json:"tasks"`
	Count      int          `json:"count"`
	Settings   pod.Settings `json:"settings"`
	Tools      []string     `json:"tools"`
	Fence      pod.Fence    `json:"fence"`
	FenceWhy   string       `json:"fenceWhy"`
	LastTarget string       `json:"lastTarget"`
}

type podPoll struct {
	Since int64
	Limit int
}

// overview answers once the store has changed since the panel's last look.
func overview(host *pod.Host, ctx context.Context, poll podPoll) (view podOverview, err error) {
	waiting, cancel := context.WithTimeout(ctx, longPoll)
	defer cancel()
	if view.Revision, err = host.Changed(waiting, poll.Since); err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return view, err
	}
	var failures [4]error
	view.Tasks, failures[0] = host.Tasks(poll.Limit)
	view.Count, failures[1] = host.Count()
	view.Settings, failures[2] = host.Settings()
	view.LastTarget, failures[3] = host.LastTarget()
	view.Tools = pod.ConfinableTools()
	view.Fence, view.FenceWhy = host.Fence(ctx)
	return view, errors.Join(failures[:]...)
}

type podListing struct {
	Files []transfer.File `json:"files"`
	More  int             `json:"more"`
}

type podFile struct {
	Task, Path string
	Offset     int
}

func (p *pods) handleTasks() {
	handlePod(p, "overview", overview)
	handlePod(p, "configure", quick((*pod.Host).Configure))
	handlePod(p, "create", func(host *pod.Host, ctx context.Context, request pod.Request) (pod.Task, error) {
		fence, _ := host.Fence(ctx)
		return host.Create(ctx, request, fence)
	})
	handlePod(p, "task", quick(func(host *pod.Host, of ofTask) (pod.Task, error) { return host.Task(of.Task) }))
	handlePod(p, "describe", quick(func(host *pod.Host, of ofTask) (pod.Description, error) { return host.Describe(of.Task) }))
	handlePod(p, "cancel", quick(func(host *pod.Host, of ofTask) (pod.Task, error) { return host.Cancel(of.Task) }))
	handlePod(p, "resumeMessage", quick(func(host *pod.Host, of ofTask) (string, error) { return host.ResumeMessage(of.Task) }))
	handlePod(p, "previewReturn", quick(func(host *pod.Host, of ofTask) (pod.Preview, error) { return host.PreviewReturn(of.Task) }))
	handlePod(p, "claimReturn", quick((*pod.Host).ClaimReturn))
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
