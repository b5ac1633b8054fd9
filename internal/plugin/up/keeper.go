package up

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/chrome"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const browserStartLimit = 2 * time.Minute

var errBrowserDied = errors.New("the browser exited unexpectedly")

// started is a browser's process, wherever it runs.
type started struct {
	// State has the process's own fields, and its DevTools address as dial knows it.
	State
	dial chrome.Dial
	stop func()
}

// keeper looks after one browser between commands.
type keeper struct {
	started
	file     privateFile
	driver   *chrome.Browser
	tabs     *chrome.Tabs
	listener net.Listener

	mutex sync.Mutex
	// quiet is true where no first-run dialog is expected, so that commands need not wait for one.
	quiet bool
}

// keep starts a browser, offers its DevTools on port and writes the state file.
func keep(ctx context.Context, stateFile privateFile, port int, use *activity, start func(context.Context) (started, error)) (_ *keeper, err error) {
	ctx, cancel := steplog.Within(ctx, browserStartLimit)
	defer cancel()
	k := &keeper{file: stateFile}
	if k.listener, err = listen(port); err != nil {
		return nil, err
	}
	if k.started, err = start(ctx); err != nil {
		k.listener.Close()
		return nil, err
	}
	defer func() {
		if err != nil {
			k.close()
		}
	}()
	address, err := url.Parse(k.WSURL)
	if err != nil {
		return nil, err
	}
	if k.driver, err = chrome.Attach(ctx, k.WSURL, k.dial); err != nil {
		return nil, err
	}
	if k.tabs, err = k.driver.FollowTabs(ctx); err != nil {
		return nil, err
	}
	go wire.Relay(usedListener{k.listener, use}, func() (net.Conn, error) { return k.dial(context.Background(), "tcp", address.Host) })
	k.Version, k.LaunchedAt, k.StateFile = 1, timestamp(), stateFile.path()
	k.Port, k.WSURL = portOf(k.listener), "ws://"+k.listener.Addr().String()+address.Path
	return k, k.save()
}

func (k *keeper) save() error { return k.file.writeJSON(k.state()) }

func (k *keeper) state() State {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.State
}

// showHost notes the address of the web UI, which has a new token after each start.
func (k *keeper) showHost(address string, port int, quiet bool) error {
	k.mutex.Lock()
	k.DSHWebURL, k.DSHWebPort, k.quiet = address, &port, quiet
	k.mutex.Unlock()
	return k.save()
}

func (k *keeper) close() {
	k.listener.Close()
	if k.driver != nil {
		k.driver.Close()
	}
	k.stop()
	_ = os.Remove(k.StateFile)
}

// tabAnswer tells a command where its tab is.
type tabAnswer struct {
	State
	ID    string
	Count int
	Quiet bool
}

type consoleAnswer struct {
	Messages []chrome.Message
	Dropped  int
}

// Quit is the result of stopping a browser.
type Quit struct {
	PID       int    `json:"pid"`
	Exited    bool   `json:"exited"`
	Cleaned   bool   `json:"cleaned"`
	StateFile string `json:"stateFile"`
}

func (k *keeper) quitAnswer() Quit {
	_, err := os.Lstat(k.UserDataDir)
	return Quit{k.PID, true, err != nil, k.StateFile}
}

func (k *keeper) answer(ctx context.Context, asked request) (any, error) {
	if asked.Op == opState {
		return k.state(), nil
	} else if asked.Op != opTab && asked.Op != opConsole {
		return nil, fmt.Errorf("this browser does not belong to an instance of `cordon up`, which %q needs", asked.Op)
	}
	tab, count, err := k.tabs.At(ctx, asked.Index, asked.Renew)
	switch {
	case err != nil:
		return nil, err
	case asked.Op == opTab && tab.Crashed():
		return nil, fmt.Errorf("%w; load it again with --url", chrome.ErrCrashed)
	case asked.Op == opTab:
		k.mutex.Lock()
		defer k.mutex.Unlock()
		return tabAnswer{k.State, tab.ID, count, k.quiet}, nil
	}
	// A frozen page can't be flushed, and its console is the best clue to why.
	flushing, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	_ = tab.Flush(flushing)
	messages, dropped := tab.Messages()
	if asked.Clear {
		tab.Clear()
	}
	return consoleAnswer{messages, dropped}, nil
}
