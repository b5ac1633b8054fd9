package trial

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

// maxAnswer is as much of a body as is read.
const maxAnswer = 1 << 20

func (t *Trial) scenarioRequests(ctx context.Context) error {
	address, err := url.Parse(t.Host.URL)
	if len(t.Scenario.HTTP.Routes) == 0 || !t.Phase.Host.Web || err != nil {
		return nil
	}
	user, stranger := t.Host.Client(t.TimeLimit()), t.Host.Client(t.TimeLimit())
	_, index, _ := get(ctx, user, t.Host.URL, true)
	for _, route := range t.Scenario.HTTP.Routes {
		client := user
		if route.Status() == http.StatusUnauthorized || route.Status() == http.StatusForbidden {
			client = stranger
		}
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		status, body, err := get(ctx, client, address.Scheme+"://"+address.Host+route.Path, len(route.Expect.JSON) > 0)
		if err != nil {
			// The request may have ended the host, which is then the thing to tell.
			if err := t.Host.Quiet(ctx, t.TimeLimit(), 0); err != nil {
				return err
			}
		}
		t.Phase.Scripted.Answers = append(t.Phase.Scripted.Answers, answerOf(route, status, body, index, err))
	}
	return nil
}

// get leaves the body unread unless it is wanted or a page, since an event stream has no end.
func get(ctx context.Context, client *http.Client, address string, wanted bool) (status int, body []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return 0, nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	if wanted || strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	}
	return response.StatusCode, body, err
}

func answerOf(route scenario.Route, status int, body, index []byte, err error) evidence.Answer {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // without the address, whose port is chance
	}
	answer := evidence.Answer{Status: status, Fallback: len(body) > 0 && bytes.Equal(body, index)}
	var value any
	switch {
	case err != nil:
		answer.Problem = err.Error()
	case len(route.Expect.JSON) == 0:
	case len(body) > maxAnswer:
		answer.Problem = say.Sprintf("its body is over the limit of %d MiB", maxAnswer>>20)
	case json.Unmarshal(bytes.TrimPrefix(body, []byte("\ufeff")), &value) != nil:
		answer.NotJSON = strconv.Quote(text.Clip(text.Line(string(body)), 100))
	default:
		answer.Fields = map[string]json.RawMessage{}
		for path := range route.Expect.JSON {
			if field, found := fieldAt(value, path); found {
				answer.Fields[path], _ = json.Marshal(field)
			}
		}
	}
	return answer
}

// fieldAt follows a path such as items.0.name. As in JavaScript, a list has a length.
func fieldAt(value any, path string) (_ any, found bool) {
	for name := range strings.SplitSeq(path, ".") {
		switch holder := value.(type) {
		case map[string]any:
			value, found = holder[name]
		case []any:
			index, err := strconv.Atoi(name)
			if found = err == nil && index >= 0 && index < len(holder); found {
				value = holder[index]
			} else {
				value, found = len(holder), name == "length"
			}
		default:
			found = false
		}
		if !found {
			return nil, false
		}
	}
	return value, true
}

func (t *Trial) scenarioCommands(ctx context.Context) error {
	for _, command := range t.Scenario.Commands {
		if t.Host == nil || t.session == "" {
			return nil
		}
		var ran evidence.ScriptedCommand
		err := t.Host.Ask(ctx, cmp.Or(command.Timeout.Duration(), t.TimeLimit()), func(ctx context.Context, probe *dsh.Probe) (err error) {
			ran.CommandResult, err = probe.Command(ctx, t.session, command.Run)
			return err
		})
		if ran.Fault, err = t.absorb(evidence.Commands, err); err != nil {
			return err
		}
		t.Phase.Scripted.Commands = append(t.Phase.Scripted.Commands, ran)
	}
	return nil
}
