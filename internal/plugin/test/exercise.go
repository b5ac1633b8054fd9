package test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/check"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

func (a *attempt) liveSession() string {
	if a.sessionOpen {
		return rig.Session
	}
	return ""
}

func (a *attempt) takeInventory(ctx context.Context) (dsh.Inventory, error) {
	inventory, err := a.host.Inventory(ctx, a.bootLimit(), a.liveSession())
	if err != nil {
		return inventory, a.hostFailed(ctx, "turn.inventory", "The host can't list its tools and skills", err)
	}
	// The control has the host's own tools; their text would only bury the plugin's.
	shown := inventory
	shown.Tools = slices.DeleteFunc(slices.Clone(shown.Tools), func(tool model.Tool) bool { return slices.Contains(a.control.Inventory.ToolNames(), tool.Name) })
	a.save("probe-"+a.hostStep+".json", shown)
	return inventory, nil
}

func (a *attempt) register(ctx context.Context) (_ string, err error) {
	// In the web profile tools and skills belong to sessions, so there must be one to ask.
	if a.control.NoTurn == "" {
		id := map[bool]string{false: "session.create", true: "session.resume"}[a.sessionStored]
		err := a.host.OpenSession(ctx, a.bootLimit(), rig.Session, a.sessionStored, a.control.Inventory.Model)
		a.sessionOpen = err == nil
		if err := a.hostFailed(ctx, id, "A session can't be opened", err); a.host == nil || without(err, errBlocked) != nil {
			return "", err
		}
	}
	judge := func() []report.Assertion {
		return slices.Concat(check.Active(a.control.Inventory, a.inventory, a.composition), check.Present(a.plan.Scenario.Expect, a.control.Inventory, a.inventory))
	}
	if a.inventory, err = a.takeInventory(ctx); err == nil && (anyFailed(judge()) || anyFailed(check.Present(a.called(), a.control.Inventory, a.inventory))) {
		// What is missing may come from work that the plugin started and didn't await.
		if err = a.host.Quiet(ctx, a.bootLimit(), a.plan.Scenario.Timeouts.LateError.Duration()); err != nil {
			return "", a.hostFailed(ctx, "boot.outcome", "The host stopped answering after it had booted", err)
		}
		a.inventory, err = a.takeInventory(ctx)
	}
	if err != nil {
		return "", err
	}
	a.add(a.inCompany(judge())...)
	a.add(check.Schemas(a.control.Inventory, a.inventory)...)
	added := check.Added(a.control.Inventory, a.inventory, a.composition)
	a.add(report.Pass("register.found", "The plugin adds %s", added).With(added))
	return "Adds " + added.String(), nil
}

// called expects the tools that the scenario exercises.
func (a *attempt) called() (expect scenario.Expect) {
	for _, call := range a.plan.Scenario.Exercise {
		expect.Tools = append(expect.Tools, call.Tool)
	}
	return expect
}

// inCompany names the companions in each failure, since the fault may lie between two plugins.
func (a *attempt) inCompany(assertions []report.Assertion) []report.Assertion {
	for i, assertion := range assertions {
		if assertion.Status == report.StatusFailed && len(a.run.companions) > 0 {
			assertions[i].Message += fmt.Sprintf("\nThis is with %s added to %s.", a.installed.Name, check.List(a.run.companionNames()))
		}
	}
	return assertions
}

func (a *attempt) exercise(ctx context.Context) (string, error) {
	s := a.plan.Scenario
	var offered []model.Request
	steps := []func() error{func() (err error) { offered, err = a.firstTurn(ctx); return err }}
	for i, call := range s.Exercise {
		steps = append(steps, func() error {
			return a.call(ctx, fmt.Sprintf("exercise.%s.%d", call.Tool, i+1), call, check.Offered(offered, call.Tool))
		})
	}
	for i, turn := range s.Turns {
		steps = append(steps, func() error { return a.scriptedTurn(ctx, fmt.Sprint("turn.", i+1), turn, offered != nil) })
	}
	steps = append(steps,
		func() error { return a.visitPage(ctx) },
		func() error { return a.recheckRows(ctx) },
		func() error { return a.stopHost(ctx, 0) },
	)
	if len(s.Exercise) == 0 {
		a.add(report.Pass("exercise.runtime-probe", "The host answers the probe"))
	}
	for _, step := range steps {
		if a.host == nil {
			return "Cut short", errBlocked
		}
		if err := without(step(), errBlocked); err != nil {
			return "", err
		}
	}
	if s.Suite == "full" && !a.failed() && !a.unsetHome {
		if err := a.restart(ctx); err != nil {
			return "", err
		}
	}
	return a.describeExercise(), nil
}

func (a *attempt) describeExercise() string {
	var done []string
	for _, part := range []struct{ id, words string }{{"turn.completed", "an agent turn"}, {"page.mounted", "the page"}, {"restart.boot.outcome", "a restart"}} {
		if slices.ContainsFunc(a.at(a.current).Assertions, func(assertion report.Assertion) bool { return assertion.ID == part.id }) {
			done = append(done, part.words)
		}
	}
	if calls := len(a.plan.Scenario.Exercise); calls == 1 {
		done = append(done, "1 tool call")
	} else if calls > 1 {
		done = append(done, fmt.Sprint(calls, " tool calls"))
	}
	return "Ran " + cmp.Or(strings.Join(done, ", "), "the probe")
}

// recheckRows finds what failed since the boot, in a part of the plugin that starts late.
func (a *attempt) recheckRows(ctx context.Context) error {
	var now dsh.Inventory
	err := a.host.Quiet(ctx, a.bootLimit(), a.plan.Scenario.Timeouts.LateError.Duration())
	if err == nil {
		now, err = a.host.Inventory(ctx, a.bootLimit(), a.liveSession())
	}
	if err != nil {
		return a.hostFailed(ctx, "boot.outcome", "The host stopped answering after it had booted", err)
	}
	judge := func(inventory dsh.Inventory) []report.Assertion {
		return slices.Concat(check.Active(a.control.Inventory, inventory, a.composition), check.Schemas(a.control.Inventory, inventory))
	}
	if !anyFailed(judge(a.inventory)) {
		// To the stage that would have found it, had it come sooner: how soon is chance.
		stage := map[bool]report.StageID{true: report.Register, false: a.current}[a.current == report.Exercise]
		a.addTo(stage, report.KindAssertion, slices.DeleteFunc(judge(now), func(found report.Assertion) bool { return found.Status != report.StatusFailed })...)
	}
	return nil
}

// firstTurn runs a turn with a built-in tool, and returns its requests if it worked.
func (a *attempt) firstTurn(ctx context.Context) ([]model.Request, error) {
	const id = "turn.completed"
	switch {
	case a.plan.NoTurn:
		a.add(report.Note("turn.skipped", "--no-turn: no agent turn ran, and no stored session was checked"))
		return nil, nil
	case a.control.NoTurn != "":
		a.add(report.Unable(id, "This host can't run a scripted turn even with no plugin: %s", a.control.NoTurn))
		return nil, nil
	case !a.sessionOpen || anyFailed(check.Schemas(a.control.Inventory, a.inventory)):
		return nil, nil // register has said why
	}
	turn, problem, err := a.host.HarmlessTurn(ctx, a.bootLimit(), rig.Session, a.inventory.ToolNames())
	a.saveTurn("turn-"+a.hostStep, turn)
	if err == nil && problem == "" {
		a.sessionStored = true
		a.add(report.Pass(id, "An agent turn ran through the host's loop"))
		return turn.Requests, nil
	}
	if len(turn.Requests) == 0 && !errors.As(err, new(*rig.Died)) && a.redirectsModel() {
		a.add(report.Unable(id, "The plugin sends the model's requests elsewhere, so no scripted turn can run: %s", cmp.Or(problem, fmt.Sprint(err))))
		return nil, nil
	}
	if err == nil {
		if copies := a.rig.HostCopies(); len(copies) > 0 {
			problem += "\nThe plugin installs its own copy of " + check.List(copies) + ", a likely cause."
		}
		a.add(a.inCompany([]report.Assertion{report.Fail(id, "With the plugin, %s", problem)})...)
	}
	return nil, a.hostFailed(ctx, id, "An agent turn does not finish", err)
}

// redirectsModel says whether the plugin's patch takes the scripted model's place.
func (a *attempt) redirectsModel() bool {
	return slices.ContainsFunc(a.composition.Changed, func(change check.RowChange) bool { return change.ServesModel() })
}

func (a *attempt) saveTurn(name string, turn rig.Turn) {
	evidence := struct {
		dsh.Turn
		Sent []model.Message `json:"sent"`
	}{Turn: turn.Turn}
	if last := len(turn.Requests) - 1; last >= 0 {
		evidence.Sent = turn.Requests[last].Messages
	}
	a.save(name+".json", evidence)
}

func arguments(call scenario.Call) json.RawMessage {
	if call.Arguments == nil {
		return json.RawMessage("{}")
	}
	return call.Arguments
}

// call runs one exercise once, since a tool may have effects: in a turn if the model can, else directly.
func (a *attempt) call(ctx context.Context, id string, call scenario.Call, inTurn bool) (err error) {
	limit := cmp.Or(call.Timeout.Duration(), a.bootLimit())
	var result dsh.ToolResult
	switch {
	case !slices.Contains(a.inventory.ToolNames(), call.Tool):
		a.add(report.Fail(id, "There is no tool %s to call", call.Tool))
		return nil
	case inTurn:
		var turn rig.Turn
		turn, err = a.host.Turn(ctx, rig.Prompt{
			Session: rig.Session, Text: "Call " + call.Tool + ".", Replies: []model.Reply{model.Use(call.Tool, arguments(call))}, Limit: a.bootLimit(), CallLimit: limit,
		})
		if problem := check.TurnProblem(turn.Turn, turn.Requests); err == nil && (problem != "" || len(turn.Results) == 0) {
			err = dsh.HostError(cmp.Or(problem, "the call never ran"))
		} else if err == nil {
			result = turn.Results[0]
		}
	default:
		err = a.host.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
			result, err = probe.Call(ctx, a.liveSession(), call.Tool, arguments(call))
			return err
		})
		a.logs.Scan("the result of "+call.Tool, result.Text)
	}
	if err != nil {
		return a.hostFailed(ctx, id, "The call of "+call.Tool+" did not finish", err)
	}
	a.add(check.Result(id, call.Expect, result))
	return nil
}

func (a *attempt) scriptedTurn(ctx context.Context, id string, script scenario.Turn, possible bool) error {
	if !possible {
		if !a.failed() {
			a.add(report.Unable(id, "No scripted turn can run here"))
		}
		return nil
	}
	prompt := rig.Prompt{Session: rig.Session, Text: script.Prompt, Limit: cmp.Or(script.Timeout.Duration(), a.bootLimit())}
	for _, call := range script.Calls {
		prompt.Replies = append(prompt.Replies, model.Use(call.Tool, arguments(call)))
	}
	if script.Reply != "" {
		prompt.Replies = append(prompt.Replies, model.Reply{Text: script.Reply})
	}
	turn, err := a.host.Turn(ctx, prompt)
	a.saveTurn(strings.ReplaceAll(a.prefix+id, ".", "-"), turn)
	if problem := check.TurnProblem(turn.Turn, turn.Requests); err == nil && problem != "" {
		err = dsh.HostError(problem)
	}
	if err != nil {
		return a.hostFailed(ctx, id, fmt.Sprintf("The turn %.60q did not finish", script.Prompt), err)
	}
	a.add(report.Pass(id, "The turn %.60q ran", script.Prompt))
	for i, call := range script.Calls {
		callID := fmt.Sprintf("%s.%s.%d", id, call.Tool, i+1)
		if i < len(turn.Results) {
			a.add(check.Result(callID, call.Expect, turn.Results[i]))
		} else {
			a.add(report.Fail(callID, "The turn ended before the call of %s", call.Tool))
		}
	}
	a.add(check.Sent(id, script, turn.Requests)...)
	return nil
}
