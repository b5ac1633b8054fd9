// Command cordon keeps risky things away from a working DeepSeek Harness.
package main

import (
	"os"

	"github.com/dsh-cordon/cordon/internal/agent/guard"
	"github.com/dsh-cordon/cordon/internal/agent/guard/asgit"
	"github.com/dsh-cordon/cordon/internal/cli"
)

func main() {
	switch asgit.StartedAs() {
	case asgit.Name:
		os.Exit(guard.RunAsGit(os.Args[1:]))
	case asgit.HelperName:
		os.Exit(guard.RunAsPushHelper(os.Args[1:]))
	}
	// Cordon's commands have their own checks, also when an agent runs them.
	asgit.LeavePath()
	asgit.LeavePushes()
	os.Exit(cli.Main(os.Args))
}
