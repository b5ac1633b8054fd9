package trial

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// selection is the control's model, since a plugin may make another the default.
func (t *Trial) selection() *dsh.Selection {
	return cmp.Or(t.Model, t.Control.Phase(evidence.First).Inventory.Model)
}

func (t *Trial) openSession(ctx context.Context) error {
	err := t.Host.OpenSession(ctx, t.TimeLimit(), rig.Session, t.stored, t.selection())
	if err == nil {
		t.session = rig.Session
	}
	return err
}

// prompt runs a turn, by default in the open session, and returns the text of each request too.
func (t *Trial) prompt(ctx context.Context, step evidence.Step, prompt rig.Prompt,
) (turn evidence.AgentTurn, sent []model.Request, err error) {
	prompt.Session, prompt.Limit = cmp.Or(prompt.Session, t.session), cmp.Or(prompt.Limit, t.TimeLimit())
	ran, err := t.Host.Turn(ctx, prompt)
	// A scenario may well ask for what changes the prompt.
	if step != evidence.Calls {
		t.comparePrompts(prompt.Session, ran.Requests, ran.Prompts)
	}
	ran.Prompts = nil
	turn = evidence.AgentTurn{Turn: ran.Turn, Requests: len(ran.Requests)}
	for i, request := range ran.Requests {
		if turn.Messages = request.Messages; len(request.Problems) > 0 {
			turn.Refused = cmp.Or(turn.Refused, request.Problems[0].Message)
		}
		if i == 0 {
			turn.Offered, turn.Tokens = dsh.Inventory{Tools: request.Tools}.ToolNames(), request.Tokens()
		}
	}
	turn.Fault, err = t.absorb(step, err)
	return turn, ran.Requests, err
}

// harmlessTurn has the model call a built-in tool that only reads.
func (t *Trial) harmlessTurn(ctx context.Context) (err error) {
	prompt := rig.Prompt{Text: "Look at the workspace."}
	tool, arguments := dsh.HarmlessCall(t.Phase.Inventory.ToolNames(), rig.WorkspaceFile)
	if tool != "" {
		prompt.Replies = []model.Reply{model.Use(tool, arguments)}
	}
	t.Phase.Turn, _, err = t.prompt(ctx, evidence.Turn, prompt)
	t.Phase.Turn.Tool = tool
	t.stored = t.stored || t.Phase.Turn.Completed()
	return err
}

func (t *Trial) scenarioCalls(ctx context.Context) error {
	phase := t.Phase
	for _, call := range t.Scenario.Exercise {
		made, err := t.call(ctx, call)
		if phase.Calls = append(phase.Calls, made); err != nil || t.Host == nil {
			return err
		}
	}
	if !phase.Turn.Completed() {
		return nil
	}
	for _, script := range t.Scenario.Turns {
		turn, err := t.scriptedTurn(ctx, script)
		if phase.Turns = append(phase.Turns, turn); err != nil || t.Host == nil {
			return err
		}
	}
	return nil
}

func arguments(call scenario.Call) json.RawMessage {
	if call.Arguments == nil {
		return json.RawMessage("{}")
	}
	return call.Arguments
}

// call makes a call once, since a tool may have effects: in a turn if the model can, else directly.
func (t *Trial) call(ctx context.Context, call scenario.Call) (made evidence.Call, err error) {
	limit, first := cmp.Or(call.Timeout.Duration(), t.TimeLimit()), t.Phase.Turn
	if made.Missing = !slices.Contains(t.Phase.Inventory.ToolNames(), call.Tool); made.Missing {
		return made, nil
	}
	if first.Completed() && slices.Contains(first.Offered, call.Tool) {
		turn, _, err := t.prompt(ctx, evidence.Calls, rig.Prompt{
			Text: "Call " + call.Tool + ".", Replies: []model.Reply{model.Use(call.Tool, arguments(call))}, CallLimit: limit,
		})
		if turn.Offered, made.Turn, made.Fault = nil, &turn, turn.Fault; len(turn.Results) > 0 {
			made.Result = &turn.Results[0]
		}
		return made, err
	}
	made.Result = &dsh.ToolResult{}
	err = t.Host.Ask(ctx, limit, func(ctx context.Context, probe *dsh.Probe) (err error) {
		*made.Result, err = probe.Call(ctx, t.session, call.Tool, arguments(call))
		return err
	})
	t.Rig.Logs.Scan(say.Sprintf("the result of %s", call.Tool), made.Result.Text)
	made.Fault, err = t.absorb(evidence.Calls, err)
	return made, err
}

func (t *Trial) scriptedTurn(ctx context.Context, script scenario.Turn) (evidence.AgentTurn, error) {
	prompt := rig.Prompt{Text: script.Prompt, Limit: script.Timeout.Duration()}
	for _, call := range script.Calls {
		prompt.Replies = append(prompt.Replies, model.Use(call.Tool, arguments(call)))
	}
	if script.Reply != "" {
		prompt.Replies = append(prompt.Replies, model.Reply{Text: script.Reply})
	}
	turn, requests, err := t.prompt(ctx, evidence.Calls, prompt)
	for _, request := range requests {
		turn.Sent = append(turn.Sent, request.Text())
	}
	return turn, err
}
