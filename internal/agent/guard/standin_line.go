package guard

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net"
	"time"

	"github.com/dsh-cordon/cordon/internal/agent/worktree"
	"github.com/dsh-cordon/cordon/internal/base/say"
)

// The stand-in runs inside the host's sandbox, where it can write neither a checkpoint nor the audit
// log. It asks the sidecar for both, over loopback, which every sandbox of the host leaves open.

// address is where the sidecar listens. The token keeps out the machine's other users.
type address struct {
	Host  string `json:"host"`
	Token string `json:"token"`
}

type request struct {
	Token   string          `json:"token"`
	Session string          `json:"session"`
	Save    *Effect         `json:"save,omitempty"`
	Records []requestRecord `json:"records,omitempty"`
}

type requestRecord struct {
	Repo    string           `json:"repo"`
	Kind    string           `json:"kind"`
	Details worktree.Details `json:"details"`
}

type answer struct {
	Error string `json:"error,omitempty"`
}

// Saver makes a checkpoint before a session's git does something.
type Saver func(context.Context, worktree.Session, worktree.HostSettings, Effect) error

// ServeStandIns answers the stand-in until ctx ends. Calling it again does nothing.
func (g *Guard) ServeStandIns(ctx context.Context, save Saver) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.listening.Host != "" {
		return nil
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	at := address{listener.Addr().String(), rand.Text()}
	g.listening = at
	go func() {
		for ctx.Err() == nil {
			if connection, err := listener.Accept(); err == nil {
				go g.answerStandIn(ctx, connection, at.Token, save)
			} else {
				time.Sleep(50 * time.Millisecond) // out of file descriptors, for one
			}
		}
	}()
	return nil
}

func (g *Guard) answerStandIn(ctx context.Context, connection net.Conn, token string, save Saver) {
	defer connection.Close()
	_ = connection.SetReadDeadline(time.Now().Add(10 * time.Second))
	var asked request
	err := json.NewDecoder(io.LimitReader(connection, 1<<20)).Decode(&asked)
	if err != nil || subtle.ConstantTimeCompare([]byte(asked.Token), []byte(token)) != 1 {
		return
	}
	var reply answer
	if err := g.doForStandIn(ctx, asked, save); err != nil {
		reply.Error = err.Error()
	}
	_ = json.NewEncoder(connection).Encode(reply)
}

func (g *Guard) doForStandIn(ctx context.Context, asked request, save Saver) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = say.Errorf("internal error: %v", cause)
		}
	}()
	stored, _ := g.sessions.Load(asked.Session)
	known, ok := stored.(brief)
	if !ok {
		return errors.New("the guard does not know this session")
	}
	for _, each := range asked.Records {
		// What the stand-in may record is nothing that grants or binds.
		if repo, err := g.repos.Open(each.Repo, known.Settings); err == nil && isStandInRecord(each.Kind) {
			_ = repo.Audit(each.Kind, each.Details)
		}
	}
	if asked.Save == nil {
		return nil
	}
	return save(ctx, known.Session, known.Settings, *asked.Save)
}

func isStandInRecord(kind string) bool {
	return kind == standInDenial || kind == "allow_protected_push" || kind == "shell_guard_error"
}

// askSidecar waits for as long as a checkpoint takes: the host's limit on the command bounds it.
func askSidecar(at address, asked request) error {
	const unreachable = "the guard's sidecar can't be reached: %w"
	connection, err := net.DialTimeout("tcp", at.Host, 5*time.Second)
	if err != nil {
		return say.Errorf(unreachable, err)
	}
	defer connection.Close()
	asked.Token = at.Token
	var reply answer
	if err = json.NewEncoder(connection).Encode(asked); err == nil {
		err = json.NewDecoder(connection).Decode(&reply)
	}
	if err != nil {
		return say.Errorf(unreachable, err)
	}
	if reply.Error != "" {
		return errors.New(reply.Error)
	}
	return nil
}
