package sandbox

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Only rootful Podman is at hand, so the other answers are written from the engines' API types.
func TestAnEnginesAnswerIsRead(t *testing.T) {
	const docker = `{"ServerVersion": "28.2.2", "OSType": "linux", `
	const podman = `{"version": {"Version": "5.4.0"}, "host": {"os": "linux", "security": {"rootless": true}, `
	for answer, want := range map[string]Engine{
		docker + `"MemoryLimit": true, "PidsLimit": true, "SecurityOptions": ["name=seccomp,profile=builtin"]}`: {Version: "28.2.2", LimitsMemory: true, LimitsProcesses: true},
		docker + `"SecurityOptions": ["name=rootless"]}`:                                                        {Version: "28.2.2", Rootless: true},
		docker + `"SecurityOptions": ["name=userns"]}`:                                                          {Version: "28.2.2", remapsUsers: true},
		podman + `"cgroupVersion": "v2", "cgroupControllers": ["cpu", "pids"]}}`:                                {Version: "5.4.0", Podman: true, Rootless: true, LimitsProcesses: true},
		podman + `"cgroupVersion": "v1", "cgroupControllers": ["memory", "pids"]}}`:                             {Version: "5.4.0", Podman: true, Rootless: true},
	} {
		var got Engine
		if err := got.read([]byte(answer)); err != nil || got != want {
			t.Errorf("%s gave %#v, %v", answer, got, err)
		}
	}
	for answer, want := range map[string]string{
		`{"ServerErrors": ["Cannot connect"]}`:             "Cannot connect",
		`{"ServerVersion": "28.2.2", "OSType": "windows"}`: "switch it to Linux containers",
		`{}`:    "not running",
		`Usage`: "neither Docker's nor Podman's",
	} {
		if err := new(Engine).read([]byte(answer)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", answer, err)
		}
	}
}

func TestWhoRunsInside(t *testing.T) {
	rootless := Engine{Podman: true, Rootless: true}
	for _, c := range []struct {
		engine Engine
		system string
		id     int
		want   []User
	}{
		{Engine{}, "linux", 0, []User{{nobody, nobody, nobody, ""}}},
		{Engine{}, "linux", 1001, []User{{1001, 1001, 0, ""}, {}}},
		{Engine{remapsUsers: true}, "linux", 0, []User{{nobody, nobody, nobody, "host"}}},
		{Engine{}, "darwin", 501, []User{{501, 501, 0, ""}}},
		{Engine{}, "windows", -1, []User{{1000, 1000, 0, ""}}},
		{rootless, "linux", 1001, []User{{1001, 1001, 0, "keep-id"}}},
		{rootless, "darwin", 501, []User{{501, 501, 0, "keep-id:uid=501,gid=501"}}},
		{rootless, "windows", -1, []User{{1000, 1000, 0, "keep-id:uid=1000,gid=1000"}}},
	} {
		if got := c.engine.users(c.system, c.id, c.id); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}

func TestAPathIsNeverAMountOption(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		path := rapid.StringMatching(`(readonly|[a,="'\\:\n /])*`)
		mount := Mount{path.Draw(t, "source"), path.Draw(t, "target"), rapid.Bool().Draw(t, "writable")}
		want := []string{"type=bind", "source=" + mount.Source, "target=" + mount.Target}
		if !mount.Writable {
			want = append(want, "readonly")
		}
		if got, err := csv.NewReader(strings.NewReader(mountOption(mount))).Read(); err != nil || !slices.Equal(got, want) {
			t.Fatalf("an engine reads %q, %v", got, err)
		}
	})
}

func TestALaterMountHidesThoseBelowIt(t *testing.T) {
	got := uncovered([]Mount{{Target: "/a/b"}, {Target: "/ab"}, {Target: "/a"}, {Target: "/a/c"}, {Target: "/a/c", Writable: true}})
	if want := []Mount{{Target: "/ab"}, {Target: "/a"}, {Target: "/a/c", Writable: true}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
