package pod_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/agent/pod"
	"github.com/dsh-cordon/cordon/internal/testenv"
	"github.com/dsh-cordon/cordon/internal/testenv/realhost"
)

// lacking takes from the host what the file "lacks" beside it names: a method, or the calls of a hook's other listeners.
const lacking = `import { readFileSync } from 'node:fs'
export const inject = ['jobs', 'agents']
const lacks = name => readFileSync(import.meta.dirname + '/lacks', 'utf8') === name
export function apply(ctx) {
  const jobs = ctx.jobs[Symbol.for('cordis.original')]
  const { kill } = jobs
  Object.defineProperty(jobs, 'kill', { get: () => (lacks('jobs.kill') ? undefined : kill) })
  ctx.on('agent/created', () => {
    const silence = (step, next) => (lacks('agent/pre-step') ? { kind: 'enter', messages: step.messages } : next())
    ctx.on('agent/pre-step', silence, { prepend: true })
  })
}`

func TestAHostThatLacksSomething(t *testing.T) {
	t.Parallel()
	plugin := testenv.Dir(t)
	lack := func(name string) { testenv.Write(t, plugin, map[string]string{"index.mjs": lacking, "lacks": name}) }
	lack("")
	patch := fmt.Sprintf("- insert: [{id: lacking, name: %q}]", filepath.Join(plugin, "index.mjs"))
	w := walk{rig: start(t, realhost.Options{Patch: patch}), page: newPage(t)}
	task, _ := w.run(t)
	if task.Profile != "web" {
		t.Errorf("the task's profile is %q", task.Profile)
	}

	lack("jobs.kill")
	contains(t, w.try(t, "create", object{"prompt": "never runs"}, nil), "HOST_UNFIT", "jobs.kill")
	w.refuses(t, task.Session, w.Script(), "lacks jobs.kill")
	contains(t, w.await(t, task.ID, pod.Failed).Error, "lacks jobs.kill")
	realhost.Eventually(t, "the host's own line", func() bool { return strings.Contains(w.Output(), "pods cannot run on this DSH") })
	w.open(w.URL)
	w.tab("new")
	w.shows("[role=alert]", "lacks jobs.kill")
	w.until("document.querySelector('.pod-panel [type=submit]').disabled")
	w.review("unfit")

	lack("agent/pre-step")
	prompt := w.Script(bash("true"))
	contains(t, w.await(t, w.create(t, object{"prompt": prompt}).ID, pod.Failed).Error, "lacks agent/pre-step")
	if asked := w.Model.Requests(prompt); len(asked) > 0 {
		t.Errorf("the model was asked %d times", len(asked))
	}
	contains(t, w.try(t, "resume", object{"task": task.ID}, nil), "HOST_UNFIT")
}
