package check

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dsh-cordon/cordon/internal/base/lazy"
)

var placeholder = lazy.Regexp(`\.(<.*|\*)$`)

// stem is the part that all the ids of a row start with.
func stem(id string) string { return placeholder().ReplaceAllString(id, "") }

// Row returns the row of the table for a finding's id, or nil.
func Row(id string) (row *Check) {
	for i := range Table {
		if own := stem(Table[i].ID); strings.HasPrefix(id+".", own+".") && (row == nil || len(own) > len(stem(row.ID))) {
			row = &Table[i]
		}
	}
	// The checks of a later phase carry its name in front. What fails only there has that phase's advice, but for a session.
	phase, rest, _ := strings.Cut(id, ".")
	if row != nil && stem(row.ID) == phase && strings.HasPrefix(rest, "session.") || row == nil && phase == "update" {
		return Row(rest)
	}
	return row
}

// NextStep is the advice for a finding, or "" for a note.
func NextStep(id string) string {
	if row := Row(id); row != nil {
		return row.Next
	}
	return ""
}

// remedy is the next step for a cause.
type remedy struct {
	cause *regexp.Regexp
	next  string
}

func when(cause, next string) remedy { return remedy{regexp.MustCompile(cause), next} }

// limitRemedies fit whichever step the limit cut short.
var limitRemedies = sync.OnceValue(func() []remedy {
	return []remedy{
		when(`sandbox's limit of [^;]* of memory`, "Find what keeps growing. If the plugin needs that much, set CORDON_LIMIT_MEMORY, in MiB."),
		when(`sandbox's limit of \d+ processes`, "Start fewer at a time. If the plugin needs that many, set CORDON_LIMIT_PROCESSES."),
		when(`sandbox's limit of .* the room that was left`, "Bound what the plugin writes, or set CORDON_CACHE to a folder with more room."),
		when(`sandbox's limit of .* of new files`, "Bound what the plugin writes. If it needs that much, set CORDON_LIMIT_DISK, in MiB."),
		when(`printed more than the limit of`, "Find the loop that prints. The logs have the start of its output."),
	}
})

// loadRemedies are for a host or a row that does not start, or does not last. The first that fits is taken.
var loadRemedies = sync.OnceValue(func() []remedy {
	return []remedy{
		when(`is incompatible with dsh`, "Correct engines.dsh or the peer ranges in package.json, or name another host with --dsh."),
		when(`waiting for service`, "Correct the name in inject, or install the plugin that provides that service (--with)."),
		when(`without inject`, "Add that service to the plugin's inject list."),
		when(`Cannot find package|Cannot find module '[^./]`, `List that package under "dependencies" in package.json.`),
		when(`Cannot find module|ERR_MODULE_NOT_FOUND`,
			`Build that file and publish it under "files" in package.json. An import needs the file's whole name, with its extension.`),
		when(`does not provide an export named|Named export .* not found|is not defined by "exports"`,
			"That package has no such export in this version. Correct the import, or the range of versions in package.json."),
		when(`Stripping types|Unknown file extension`, "Publish JavaScript: Node runs no TypeScript from node_modules."),
		when(`Cannot use import statement|in ES module scope|Unexpected token 'export'|Dynamic require of`,
			`Make the build's module format agree with "type" in package.json.`),
		when(`NODE_MODULE_VERSION|locate the bindings file|invalid ELF header`,
			"Use a package that ships its native code built: pnpm runs no install scripts for users."),
		when(`duplicate (\w+ route|loader entry)|already registered|has been registered`,
			"Give it a name that nothing else uses, and register it once, inside ctx.effect."),
		when(`invalid plugin|exports no plugin`, "Export an apply function, or a class as the default, from the package's main file."),
		when(`invalid config|ValidationError`, "Give that setting a default in the plugin's Config, or a value in its patch file."),
		when(`client package failed to compose`, `Export the browser half as "./client" in package.json, and publish that file.`),
		when(`EADDRINUSE`, "Listen on port 0, or handle the server's error event: another program may have that port."),
		when(`ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH|fetch failed`,
			"Catch that error, so that the host also runs offline. --allow-host lets the test reach a host."),
		when(`spawn\w* .*ENOENT`, "Handle the child's error event: users may not have that program."),
		when(`ENOENT`, `Create that file or folder before you use it, or publish it under "files" in package.json.`),
		when(`EROFS|EACCES`, "Write only below DSH_HOME or the temp folder."),
		when(`heap out of memory`, "Find what keeps growing."),
		when(`event loop is blocked|stopped answering`, "Look for a loop or a synchronous call that blocks the event loop."),
		when(`had not settled after`, "Don't await slow work in apply. If the start is meant to be slow, raise timeouts.bootMs."),
		when(`but the scenario expects it to fail|not the failure expected`, "Correct expect.boot in the scenario."),
		when(`failed to import loader entry`, "Fix that error. It is thrown as the plugin's module is imported."),
		when(`failed to apply loader entry`, "Fix that error. It is thrown by the plugin's apply, or by something that apply calls."),
		when(`exit code \d+: it printed no error`, "Look for a call of process.exit: a plugin shares the host's process."),
		when(`^The host (does not boot|runs on)`, "Fix that error. The boot's stderr log has its whole stack."),
	}
})

// Advice is the next step for a finding: the one that fits its cause, or else that of its row.
func Advice(id, message string) string {
	if NextStep(id) == "" {
		return ""
	}
	remedies := limitRemedies()
	// What fails only in a restart or after the uninstall has that phase's advice.
	if check := strings.TrimPrefix(id, "update."); check == bootOutcome || strings.HasPrefix(check, "row.") {
		remedies = slices.Concat(remedies, loadRemedies())
	}
	for _, remedy := range remedies {
		if remedy.cause.MatchString(message) {
			return remedy.next
		}
	}
	return NextStep(id)
}
