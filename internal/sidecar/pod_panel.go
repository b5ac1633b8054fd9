package sidecar

import (
	"context"
	"errors"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
)

// longPoll is short enough for a proxy in front of the host to let the request stand.
const longPoll = 25 * time.Second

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

func (p *pods) handleTasks() {
	handlePod(p, "overview", overview)
	handlePod(p, "propose", quick((*pod.Host).Propose))
	handlePod(p, "configure", quick(func(host *pod.Host, to pod.Proposal) (pod.Settings, error) { return host.Configure(to.Changes) }))
	handlePod(p, "create", func(host *pod.Host, ctx context.Context, request pod.Request) (pod.Task, error) {
		fence, _ := host.Fence(ctx)
		return host.Create(ctx, request, fence)
	})
	handlePod(p, "task", quick(func(host *pod.Host, of ofTask) (pod.Task, error) { return host.Task(of.Task) }))
	handlePod(p, "describe", quick(func(host *pod.Host, of ofTask) (pod.Description, error) { return host.Describe(of.Task) }))
	handlePod(p, "previewReturn", quick(func(host *pod.Host, of ofTask) (pod.Preview, error) { return host.PreviewReturn(of.Task) }))
	handlePod(p, "checkReturn", quick((*pod.Host).CheckReturn))
	handlePod(p, "recordReturn", quick((*pod.Host).RecordReturn))
}
