package guard

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/dsh-cordon/cordon/internal/agent/guard/asgit"
)

// RunAsPushHelper stands behind the stand-in, for a git that was started by its full path or by git
// itself. Such a git takes it for the transport of every push (gitremote-helpers(7)), which --no-verify
// can't skip and which hides no hook. It judges the push, and hands it to the real transport.
func RunAsPushHelper(args []string) int {
	if len(args) != 2 {
		fmt.Fprintln(os.Stderr, "cordon: only git starts "+asgit.HelperName)
		return 2
	}
	asgit.LeavePath()
	asgit.LeavePushes()
	url := args[1]
	var options, refspecs []string
	lines := bufio.NewScanner(os.Stdin)
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		switch verb, rest, _ := strings.Cut(lines.Text(), " "); {
		case verb == "capabilities":
			fmt.Print("push\noption\n\n")
		case verb == "option":
			flags, supported := pushFlags(rest)
			if options = append(options, flags...); supported {
				fmt.Println("ok")
			} else {
				fmt.Println("unsupported")
			}
		case verb == "list":
			if listRemote(url) != nil {
				return 128
			}
		case verb == "push":
			refspecs = append(refspecs, rest)
		case refspecs == nil:
			return 0
		default:
			passPushOn(url, options, refspecs)
			refspecs = nil
		}
	}
	return 0
}

// pushFlags turns an option of the protocol back into git's own.
func pushFlags(option string) (flags []string, supported bool) {
	name, value, _ := strings.Cut(option, " ")
	if unquoted, err := strconv.Unquote(value); err == nil {
		value = unquoted
	}
	switch name {
	case "dry-run", "atomic", "progress":
		if value == "true" {
			flags = []string{"--" + name}
		}
	case "cas":
		flags = []string{"--force-with-lease=" + value}
	case "push-option":
		flags = []string{"--push-option=" + value}
	case "pushcert":
		flags = []string{"--signed=" + value}
	case "verbosity", "force-if-includes": // the first git sees to these
	default:
		return nil, false
	}
	return flags, true
}

func listRemote(url string) error {
	command := exec.Command(asgit.RealGit(), "ls-remote", "--refs", "--", url)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return err
	}
	if id, _, _ := strings.Cut(string(out), "\t"); len(id) == 64 {
		fmt.Println(":object-format sha256")
	}
	fmt.Println(strings.ReplaceAll(string(out), "\t", " "))
	return nil
}

func passPushOn(url string, options, refspecs []string) {
	// The first git has run the repository's hook, and has chosen the tags and pushed the submodules.
	plain := []string{"push", "--porcelain", "--no-verify", "--no-follow-tags", "--recurse-submodules=no"}
	results, failure := map[string]string{}, "the push failed"
	if decision, _ := judgeGit(slices.Concat([]string{"push"}, options, []string{"--", url}, refspecs), ""); decision.Kind == Deny {
		fmt.Fprintln(os.Stderr, decision.Reason)
		failure = "denied by Cordon"
	} else {
		command := exec.Command(asgit.RealGit(), slices.Concat(plain, options, []string{"--", url}, refspecs)...)
		command.Stderr = os.Stderr
		out, _ := command.Output() // Each ref has its own line.
		for line := range strings.Lines(string(out)) {
			if fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); len(fields) == 3 {
				ref := destinationOf(fields[1])
				if results[ref] = "ok " + ref; fields[0] == "!" {
					_, why, _ := strings.Cut(strings.TrimSuffix(fields[2], ")"), "(")
					results[ref] = "error " + ref + " " + why
				}
			}
		}
	}
	for _, refspec := range refspecs {
		if ref := destinationOf(refspec); results[ref] != "" {
			fmt.Println(results[ref])
		} else {
			fmt.Println("error", ref, failure)
		}
	}
	fmt.Println()
}

func destinationOf(refspec string) string { return refspec[strings.LastIndexByte(refspec, ':')+1:] }
