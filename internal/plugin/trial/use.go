package trial

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
)

const (
	// secondSession takes the turns here, so that the first holds only what the scenario says.
	secondSession = rig.Session + "-2"
	// braces is what anyone who works on templates types. In a section of the prompt, the host takes it for a variable.
	braces       = "{{x.y}}"
	templateFile = "template.txt"
)

func (t *Trial) listCommands(ctx context.Context) (err error) {
	t.Phase.Use.Menu, err = t.Host.Menu(ctx, t.TimeLimit(), t.session)
	return err
}

func (t *Trial) openSecond(ctx context.Context) error {
	return t.Host.OpenSession(ctx, t.TimeLimit(), secondSession, false, t.selection())
}

// goesOn says whether a turn has run, and the next can follow.
func (t *Trial) goesOn(turn *evidence.AgentTurn) bool {
	return t.Host != nil && turn != nil && turn.Completed()
}

// turnIn runs a turn in which the model calls a tool, unless that is empty, and then gives any further replies.
func (t *Trial) turnIn(ctx context.Context, step evidence.Step, prompt rig.Prompt, tool string, arguments any,
) (*evidence.AgentTurn, error) {
	if tool != "" {
		prompt.Replies = slices.Insert(prompt.Replies, 0, model.Use(tool, arguments))
	}
	turn, _, err := t.prompt(ctx, step, prompt)
	turn.Tool = tool
	return &turn, err
}

// talkOfBraces puts template text into a prompt, a tool's result and an answer, and then goes on talking.
func (t *Trial) talkOfBraces(ctx context.Context) (err error) {
	// Long enough that a summary of the session is shorter than the session.
	content := "Dear " + braces + ",\n" + strings.Repeat("This sentence is here to be summarized. ", 45) + "\n"
	if t.Rig.Write(rig.Workspace, templateFile, content, 0o644) == nil {
		defer os.Remove(t.Rig.Dir(rig.Workspace, templateFile))
	}
	use := &t.Phase.Use
	tool, arguments := dsh.HarmlessCall(t.Phase.Turn.Offered, templateFile)
	prompt := rig.Prompt{
		Session: secondSession, Text: "Remember that my template uses " + braces + ". What does it stand for?",
		Replies: []model.Reply{{Text: braces + " stands for a name."}},
	}
	if use.Braces, err = t.turnIn(ctx, evidence.Later, prompt, tool, arguments); err != nil || !t.goesOn(use.Braces) {
		return err
	}
	prompt = rig.Prompt{Session: secondSession, Text: "What else does my template use?"}
	if use.Later, err = t.turnIn(ctx, evidence.Later, prompt, "", nil); err != nil || !t.goesOn(use.Later) {
		return err
	}
	return t.compareAtAnotherTime(ctx)
}

func (t *Trial) delegate(ctx context.Context) (err error) {
	const task = "Look at the workspace for your parent."
	offered, tools := t.Phase.Turn.Offered, t.Phase.Inventory.Tools
	at := slices.IndexFunc(tools, func(tool model.Tool) bool { return tool.Name == dsh.SubagentTool })
	if at < 0 || !slices.Contains(offered, dsh.SubagentTool) {
		return nil
	}
	if tool, arguments := dsh.HarmlessCall(offered, rig.WorkspaceFile); tool != "" {
		t.Rig.Model.Script(task, model.Use(tool, arguments))
	}
	prompt := rig.Prompt{Session: secondSession, Text: "Have a subagent look around."}
	t.Phase.Use.Subagent, err = t.turnIn(ctx, evidence.Subagent, prompt, dsh.SubagentTool, dsh.SubagentArguments(tools[at], task))
	return err
}

func (t *Trial) compact(ctx context.Context) error {
	compaction := &t.Phase.Use.Compaction
	done := t.Rig.Model.Queue(secondSession)
	err := t.Host.Ask(ctx, t.TimeLimit(), func(ctx context.Context, probe *dsh.Probe) (err error) {
		compaction.CommandResult, err = probe.Command(ctx, secondSession, dsh.CompactCommand)
		return err
	})
	compaction.Summarized = slices.ContainsFunc(done(), func(request model.Request) bool { return request.Problems == nil })
	if err != nil || !compaction.Known || compaction.IsError {
		return err
	}
	// The prompt may well change here: the model's cache is lost anyway.
	delete(t.prompts, secondSession)
	compaction.Next, err = t.turnIn(ctx, evidence.Compact, rig.Prompt{Session: secondSession, Text: "Go on."}, "", nil)
	return err
}
