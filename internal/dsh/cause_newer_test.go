package dsh

import (
	"reflect"
	"strings"
	"testing"
)

const leftOutLines = `dsh: skipping profile bundle "@a/b": Error: Plugin @a/b@1.0.0 is incompatible with dsh 0.2.1-rc.3: requirements {}.
dsh: disabling profile plugin row "c": its declared peer dependencies cannot be validated: no
dsh: disabling profile plugin file:///d/index.js: too old
`

func TestWhatANewerHostLeavesOut(t *testing.T) {
	want := []Omission{
		{Bundle: "@a/b", Reason: "Plugin @a/b@1.0.0 is incompatible with dsh 0.2.1-rc.3: requirements {}."},
		{Row: "c", Reason: "its declared peer dependencies cannot be validated: no"},
		{Row: "file:///d/index.js", Reason: "too old"},
	}
	for _, stderr := range []string{leftOutLines, strings.ReplaceAll(leftOutLines, "\n", "\r\n")} {
		if got := LeftOut(stderr); !reflect.DeepEqual(got, want) {
			t.Errorf("got %q", got)
		}
	}
	if !Incompatible(want[0].Reason) || Incompatible(want[1].Reason) {
		t.Error("only the first is a matter of ranges")
	}
	stack := strings.Repeat("    at apply (file:///p/node_modules/e/index.js:1:2)\n", 20)
	warning := LoadWarning(leftOutLines + "dsh: warning: 2 entries did not activate\ne (e): Error: one\n" + stack + "f (f): Error: two\n")
	if warning != leftOutLines+"dsh: warning: 2 entries did not activate\ne (e): Error: one\nf (f): Error: two" {
		t.Errorf("got %s", warning)
	}
}

func TestAnUncaughtExceptionOnANewerHost(t *testing.T) {
	stderr := leftOutLines + "dsh: fatal uncaught exception: Error: late\n    at Timeout._onTimeout (file:///p/node_modules/e/index.js:3:9)\n"
	if !GoingDown(stderr) || GoingDown(leftOutLines) {
		t.Error("only the exception ends the host")
	}
	if got := Cause(stderr); got != "Error: late\nat e/index.js:3:9" {
		t.Errorf("got %q", got)
	}
}

func TestTheTablesOfAFailedStart(t *testing.T) {
	cause := Cause(leftOutLines + `dsh: startup failed: 1 required plugin did not activate

Failed plugins (1):
  own-store
    Package: @a/store
    Error: no disk
        at apply (file:///p/node_modules/@a/store/index.js:2:9)

Plugins waiting for services (2):
  Plugin                 Missing services
  agent-loop (required)  sessions, tools
  other                  storage
`)
	want := `1 required plugin did not activate
failed to apply loader entry own-store (@a/store): no disk
agent-loop: pending (waiting for service: sessions, tools)
other: pending (waiting for service: storage)
at @a/store/index.js:2:9`
	if cause != want {
		t.Errorf("got %s", cause)
	}
	if got := AwaitedServices(cause); !reflect.DeepEqual(got, []string{"sessions", "tools", "storage"}) {
		t.Errorf("the awaited services are %q", got)
	}
}
