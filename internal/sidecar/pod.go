package sidecar

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"sync"

	"github.com/creachadair/jrpc2"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/agent/pod/fault"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// pods opens the store on first use, so that a host whose user has no pods writes nothing.
type pods struct {
	sidecar *Sidecar
	mutex   sync.Mutex
	host    *pod.Host
}

func init() {
	register(func(s *Sidecar) {
		p := &pods{sidecar: s}
		p.handleSessions()
		p.handleTurns()
		p.handleTasks()
		p.handleExports()
	})
}

// open takes the host's profile from the call, since any call may be the first.
func (p *pods) open(ctx context.Context) (*pod.Host, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.host != nil {
		return p.host, nil
	}
	var caller struct{ Profile string }
	if err := jrpc2.InboundRequest(ctx).UnmarshalParams(&caller); err != nil {
		return nil, err
	}
	store, err := pod.Open(p.sidecar.Home)
	if err != nil {
		return nil, err
	}
	store.UseProfile(caller.Profile)
	host, err := store.Attach()
	if err != nil {
		_ = store.Close()
		return nil, err
	}
	p.host = host
	p.sidecar.OnClose(func() {
		host.Detach()
		_ = store.Close()
	})
	go recoverExports(p.sidecar.Lifetime, host)
	return host, nil
}

func recoverExports(ctx context.Context, host *pod.Host) {
	if err := host.Recover(ctx); err != nil {
		log.Print("pods: ", err)
	}
}

func (p *pods) unused() bool {
	_, err := os.Lstat(pod.StoreDir(p.sidecar.Home))
	return os.IsNotExist(err)
}

func withPods[Result any](ctx context.Context, p *pods, answer func(*pod.Host) (Result, error)) (result Result, err error) {
	host, err := p.open(ctx)
	if err == nil {
		result, err = answer(host)
	}
	if err != nil {
		about := map[string]string{"code": string(fault.Of(err))}
		if setting, ok := errors.AsType[pod.SettingError](err); ok {
			about["field"] = setting.Name
		}
		data, _ := json.Marshal(about)
		return result, &jrpc2.Error{Code: jrpc2.SystemError, Message: err.Error(), Data: data}
	}
	return result, nil
}

// handlePod declares a method whose errors carry their code as data.
func handlePod[Params, Result any](p *pods, method string, answer func(*pod.Host, context.Context, Params) (Result, error)) {
	handle(p.sidecar, "pod."+method, func(ctx context.Context, params Params) (Result, error) {
		return withPods(ctx, p, func(host *pod.Host) (Result, error) { return answer(host, ctx, params) })
	})
}

// quick adapts a method that needs no context.
func quick[Params, Result any](answer func(*pod.Host, Params) (Result, error)) func(*pod.Host, context.Context, Params) (Result, error) {
	return func(host *pod.Host, _ context.Context, params Params) (Result, error) { return answer(host, params) }
}

type ofTask struct{ Task string }

// confined is what the shell needs to confine the sessions in a pod's folder.
type confined struct {
	pod.Confinement
	ID      string               `json:"id"`
	Title   string               `json:"title"`
	Session string               `json:"session"`
	Rules   string               `json:"rules"`
	Reaches map[string]dsh.Reach `json:"reaches"`
}

func confinedOf(task pod.Task) *confined {
	return &confined{task.Confinement, task.ID, task.Title, task.Session, task.Rules(), task.Reaches()}
}

// handleSessions declares what every host asks, whether or not its user has pods.
func (p *pods) handleSessions() {
	handle(p.sidecar, "pod.count", func(ctx context.Context, _ struct{}) (int, error) {
		if p.unused() {
			return 0, nil
		}
		return withPods(ctx, p, (*pod.Host).Count)
	})
	handle(p.sidecar, "pod.all", func(ctx context.Context, _ struct{}) ([]*confined, error) {
		all := []*confined{}
		if p.unused() {
			return all, nil
		}
		return withPods(ctx, p, func(host *pod.Host) ([]*confined, error) {
			tasks, err := host.Tasks(-1)
			for _, task := range tasks {
				all = append(all, confinedOf(task))
			}
			return all, err
		})
	})
	handle(p.sidecar, "pod.at", func(ctx context.Context, params struct{ Dir string }) (*confined, error) {
		if p.unused() {
			return nil, nil
		}
		return withPods(ctx, p, func(host *pod.Host) (*confined, error) {
			task, err := host.TaskAt(params.Dir)
			if task == nil {
				return nil, err
			}
			return confinedOf(*task), nil
		})
	})
	handle(p.sidecar, "pod.rowConfig", func(ctx context.Context, row struct{ Config json.RawMessage }) (any, error) {
		if string(row.Config) == "{}" && p.unused() {
			return nil, nil
		}
		return withPods(ctx, p, func(host *pod.Host) (any, error) { return nil, host.SetRowConfig(row.Config) })
	})
}

func (p *pods) handleTurns() {
	handlePod(p, "report", quick((*pod.Host).Report))
	handlePod(p, "admit", (*pod.Host).Admit)
	handlePod(p, "ended", (*pod.Host).Ended)
	handlePod(p, "probe", quick(func(host *pod.Host, of ofTask) (pod.Probe, error) { return host.NewProbe(of.Task) }))
	handlePod(p, "probed", quick(func(host *pod.Host, result pod.ProbeResult) (any, error) { return nil, host.JudgeProbe(result) }))
	handlePod(p, "offered", quick(func(_ *pod.Host, offer pod.Offer) (any, error) { return nil, offer.Check() }))
	handlePod(p, "judge", quick(func(host *pod.Host, call pod.Call) (any, error) { return nil, host.Judge(call) }))
}
