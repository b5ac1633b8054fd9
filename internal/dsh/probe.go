package dsh

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"slices"
	"strings"

	"github.com/creachadair/jrpc2"
	"github.com/creachadair/jrpc2/channel"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/dsh/model"
)

//go:embed probe/*.mjs
var probeFiles embed.FS

// ProbeFiles returns the probe's source by file name.
func ProbeFiles() map[string]string {
	files := map[string]string{}
	entries, _ := fs.ReadDir(probeFiles, "probe")
	for _, entry := range entries {
		content, _ := probeFiles.ReadFile("probe/" + entry.Name())
		files[entry.Name()] = string(content)
	}
	return files
}

// ProbeSettings tell the probe what to do before the launcher runs. Paths are those inside.
type ProbeSettings struct {
	Port        int    `json:"port"` // to call
	HostModules string `json:"hostModules"`
	// Preload lists the packages to import while it waits for Probe.Start.
	Preload []string `json:"preload,omitempty"`
	// RecordTo and ReplayFrom name a file that says where each of the host's imports leads.
	RecordTo   string `json:"recordTo,omitempty"`
	ReplayFrom string `json:"replayFrom,omitempty"`
}

// Launch returns Node's argument and the variable that load the probe, given its folder's file URL.
func (s ProbeSettings) Launch(probeURL string) (argument, variable string) {
	s.HostModules = strings.ReplaceAll(s.HostModules, `\`, "/")
	settings, _ := json.Marshal(s)
	return "--import=" + probeURL + "/preload.mjs", "CORDON_PROBE=" + string(settings)
}

// Notice is something that the probe says unasked.
type Notice struct {
	Kind  string   // settled, fault, log, connect, calling, called or exit
	Port  int      // settled: of the web server, if any; connect: of the target
	Host  string   // connect
	Level string   // log
	Text  string   // log, fault
	Stuck []string // exit: rows whose disposers had not finished
}

// ProbeFault is the error of a host that our probe does not understand.
type ProbeFault string

func (f ProbeFault) Error() string {
	return say.Sprintf("Cordon's probe does not work on this host, which is Cordon's fault and not a plugin's: %s", string(f))
}

// Probe is the connection to the probe in one host process.
type Probe struct {
	client *jrpc2.Client
	closed chan struct{}
}

// ErrProbeGone means that the host's process has ended, or is about to.
var ErrProbeGone = errors.New("the probe's connection ended")

// AttachProbe takes the probe's connection. It calls notice in the order of sending.
func AttachProbe(conn net.Conn, notice func(Notice)) *Probe {
	p := &Probe{closed: make(chan struct{})}
	p.client = jrpc2.NewClient(noticeChannel{channel.Line(conn, conn), notice}, &jrpc2.ClientOptions{
		OnStop: func(*jrpc2.Client, error) { close(p.closed) },
	})
	return p
}

// noticeChannel takes notices out before the client, which would deliver them in any order.
type noticeChannel struct {
	channel.Channel
	notice func(Notice)
}

func (c noticeChannel) Recv() ([]byte, error) {
	for {
		line, err := c.Channel.Recv()
		var message struct {
			Method string
			Params Notice
		}
		if err != nil || json.Unmarshal(line, &message) != nil || message.Method == "" {
			return line, err
		}
		message.Params.Kind = message.Method
		c.notice(message.Params)
	}
}

// Closed is closed after the last notice.
func (p *Probe) Closed() <-chan struct{} { return p.closed }

// HostError is an error that the host threw at the probe.
type HostError string

func (e HostError) Error() string { return string(e) }

type params = map[string]any

func ask[T any](ctx context.Context, p *Probe, method string, arguments params) (result T, err error) {
	err = p.client.CallResult(ctx, method, arguments, &result)
	var thrown *jrpc2.Error
	switch {
	case err == nil:
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case errors.As(err, &thrown) && thrown.Code == 1:
		err = HostError(thrown.Message)
	default:
		err = ErrProbeGone
	}
	return result, err
}

func tell(ctx context.Context, p *Probe, method string, arguments params) error {
	_, err := ask[any](ctx, p, method, arguments)
	return err
}

// LiveRow is a row of a running host.
type LiveRow struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	State  string `json:"state"` // active, disabled, pending, loading, failed, missing, …
	Error  string `json:"error,omitempty"`
	Client bool   `json:"client,omitempty"` // its package has a browser half
}

// Broken says whether the row should run and doesn't.
func (r LiveRow) Broken() bool { return r.State != "disabled" && r.State != "active" }

// HostPackages lists the host's own packages that these rows run.
func HostPackages(rows []LiveRow) (names []string) {
	for _, row := range rows {
		if row.State == "active" && strings.HasPrefix(row.Name, Scope) {
			names = append(names, row.Name)
		}
	}
	return names
}

// Selection names a model.
type Selection struct {
	Provider string `json:"provider"`
	Model    string `json:"model"`
}

// Inventory is what a running host offers.
type Inventory struct {
	Rows     []LiveRow    `json:"rows"`
	Tools    []model.Tool `json:"tools"`
	Services []string     `json:"services"`
	Skills   []string     `json:"skills"`
	Model    *Selection   `json:"model,omitempty"` // the default
	// Providers are those whose models the host can call.
	Providers []string `json:"providers,omitempty"`
	// Settings names what the host saves settings for.
	Settings []string `json:"settings,omitempty"`
}

// ServesModel says whether a new session could reach the default model.
func (i Inventory) ServesModel() bool {
	return i.Model != nil && slices.Contains(i.Providers, i.Model.Provider)
}

// ToolNames lists the tools.
func (i Inventory) ToolNames() []string {
	names := make([]string, len(i.Tools))
	for index, tool := range i.Tools {
		names[index] = tool.Name
	}
	return names
}

// ToolResult is the outcome of a tool call. Text is the error's message if it failed.
type ToolResult struct {
	Tool    string          `json:"tool"`
	IsError bool            `json:"isError"`
	Text    string          `json:"text"`
	Value   json.RawMessage `json:"value,omitempty"`
	// Code is the host's name for the error.
	Code string `json:"code,omitempty"`
	// Declined says that a hook or a guard denied the call, or blocked its result, on purpose.
	Declined bool `json:"declined,omitempty"`
	// Malformed says that what the tool rendered is no list of blocks.
	Malformed bool `json:"malformed,omitempty"`
}

// Turn is the outcome of an agent turn.
type Turn struct {
	End     string       `json:"end"` // completed, error, aborted, blocked, …
	Error   string       `json:"error,omitempty"`
	Results []ToolResult `json:"results"`
	// Children are the first turns of the subagents that began meanwhile.
	Children []Turn `json:"children,omitempty"`
	// Prompts holds the system prompt of each request.
	Prompts [][]Section `json:"prompts,omitempty"`
}

// Start lets the launcher run.
func (p *Probe) Start(ctx context.Context) error { return tell(ctx, p, "start", params{}) }

// Rows lists the rows, also while the tree is loading.
func (p *Probe) Rows(ctx context.Context) ([]LiveRow, error) {
	return ask[[]LiveRow](ctx, p, "rows", params{})
}

// Inventory lists what the host offers, to the given session too unless that is empty.
func (p *Probe) Inventory(ctx context.Context, session string) (Inventory, error) {
	return ask[Inventory](ctx, p, "inventory", params{"session": session})
}

// CreateSession starts a session in the workspace. A nil model is the host's default.
func (p *Probe) CreateSession(ctx context.Context, session string, model *Selection) error {
	return tell(ctx, p, "createSession", params{"session": session, "model": model})
}

// ResumeSession opens a stored session.
func (p *Probe) ResumeSession(ctx context.Context, session string, model *Selection) error {
	return tell(ctx, p, "resumeSession", params{"session": session, "model": model})
}

// Prompt runs one turn, and approves whatever asks.
func (p *Probe) Prompt(ctx context.Context, session, prompt string) (Turn, error) {
	return ask[Turn](ctx, p, "turn", params{"session": session, "prompt": prompt})
}

// Call runs a tool outside any turn.
func (p *Probe) Call(ctx context.Context, session, tool string, arguments any) (ToolResult, error) {
	return ask[ToolResult](ctx, p, "call", params{"session": session, "tool": tool, "arguments": arguments})
}

// CommandResult is the outcome of a slash command. One that throws is an error too.
type CommandResult struct {
	Known   bool   `json:"known"`
	IsError bool   `json:"isError,omitempty"`
	Text    string `json:"text,omitempty"`
	// Cause is the error that it threw, or that the session's log has for a compaction. The user is told less.
	Cause string `json:"cause,omitempty"`
}

// Command runs a line such as "/name arguments" in a session.
func (p *Probe) Command(ctx context.Context, session, line string) (CommandResult, error) {
	return ask[CommandResult](ctx, p, "command", params{"session": session, "line": line})
}

// Quiet returns when no plugin, besides those named, has work due within the window for late errors.
func (p *Probe) Quiet(ctx context.Context, windowMs int64, besides ...string) error {
	return tell(ctx, p, "quiet", params{"windowMs": windowMs, "besides": besides})
}

// TouchStores makes the host write its settings, credentials and attachments.
func (p *Probe) TouchStores(ctx context.Context) error { return tell(ctx, p, "touchStores", params{}) }
