package dsh

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"testing"
)

func TestWhatACallTouches(t *testing.T) {
	for _, c := range []struct {
		tool, arguments string
		want            Use
	}{
		{"bash", `{"command":"ls","workdir":"a","sandbox_permissions":"x"}`, Use{Reach: Commands, Command: "ls", Dir: "a", Widens: true}},
		{"write", `{"file_path":"a","FILE_PATH":"b","":"c"}`, Use{Reach: Writes, Paths: []string{"a"}}},
		{"write", `{"file_path":7}`, Use{Reach: Writes}},
		{"str_replace_editor", `{"command":"view","path":"/a"}`, Use{Reach: Reads, Paths: []string{"/a"}}},
		{"str_replace_editor", `{"path":"/a"}`, Use{Reach: Writes, Paths: []string{"/a"}}},
		{"grep", `{"pattern":"/a/b"}`, Use{Reach: Searches, Paths: []string{"."}}},
		{"glob", `{"path":"a","pattern":"../b/*.go"}`, Use{Reach: Searches, Paths: []string{"a" + string(filepath.Separator) + "../b"}}},
		{"glob", `{"path":"a","pattern":"**/*.go"}`, Use{Reach: Searches, Paths: []string{"a"}}},
		{"terminal_send", `{"sessionId":"1","text":"rm x"}`, Use{Reach: Terminals, Command: "rm x"}},
		{"subagent", `{"prompt":"go","cwd":"/b"}`, Use{Reach: Harmless, Dir: "/b"}},
		{"working_directory", `{"cd":"/b"}`, Use{Reach: Moves, Dir: "/b"}},
		{"plugin_manager", `{"action":"list_plugins"}`, Use{Reach: Harmless}},
		{"plugin_manager", `{"action":"set_plugin"}`, Use{Reach: Plugins}},
		{"mcp__files__write", `{"path":"a"}`, Use{Reach: Outside}},
		{"never_heard_of", `{"path":"a"}`, Use{}},
	} {
		var args Arguments
		if err := json.Unmarshal([]byte(c.arguments), &args); err != nil {
			t.Fatal(err)
		}
		if got := ToolNamed(c.tool).Use(args); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %s: got %+v, want %+v", c.tool, c.arguments, got, c.want)
		}
	}
}

func TestTheFilesOfAPatch(t *testing.T) {
	for body, want := range map[string][]string{
		"*** Add File: a\n+*** Delete File: text\n*** Delete File: b: c\n":             {"a", "b: c"},
		"*** Update File: a\r\n*** Move to: ../b \r\n@@\r\n-x\r\n+y\r\n":               {"a", "../b"},
		"\u00a0\t*** Add File:  a\n+x\n  *** Delete File: b\n":                         {" a", "b"},
		"*** Update File: a\n@@\n *** Add File: context\n+y\n*** Add File: b\n+z\n":    {"a", "b"},
		"*** Update File: a\n+y\n*** Delete File: b\n *** Update File: indented\n+z\n": {"a", "b", "indented"},
	} {
		input, _ := json.Marshal("<<'EOF'\n*** Begin Patch\n" + body + "*** End Patch\nEOF")
		if got := ToolNamed("apply_patch").Use(Arguments{"input": input}).Paths; !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestNoRowHidesAnother(t *testing.T) {
	for _, tool := range Tools {
		if found := ToolNamed(tool.Name); !reflect.DeepEqual(found, tool) || tool.Confinable && tool.Unsandboxed {
			t.Errorf("%+v is found as %+v", tool, found)
		}
	}
}
