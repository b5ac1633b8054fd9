package cli

import (
	"path/filepath"
	"strings"
)

// commandLine returns cordon's arguments, given a whole command line. Under the names of
// dsh-testkit's programs, as npm's launchers or a link give it, it takes their command lines.
func commandLine(args []string) []string {
	name, rest := strings.TrimSuffix(strings.ToLower(filepath.Base(args[0])), ".exe"), args[1:]
	switch {
	case name == "dsh-test-community":
		return append([]string{"cohort"}, rest...)
	case name == "dsh-test" && (len(rest) == 0 || rest[0] != "init"):
		return append([]string{"test"}, rest...)
	}
	return rest
}
