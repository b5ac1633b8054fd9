package sidecar

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/dsh/store"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/source"
	"github.com/dsh-cordon/cordon/internal/plugin/test"
)

// testArguments is all that the model may say. There is no way to a runner, a scenario or a flag.
type testArguments struct {
	Confirm          bool
	Source           string
	DSHVersion       string
	Suite            string
	LifecycleCase    report.StageID
	ExpectedRows     []string
	ExpectedServices []string
	ExpectedTools    []string
	UpdateFrom       string
}

// testOrder is a call that may run once the person agrees.
type testOrder struct {
	Question string `json:"question"`

	workspace string
	args      []string
}

func (c testCall) arguments() (args testArguments, err error) {
	decoder := json.NewDecoder(bytes.NewReader(c.Arguments))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&args); err != nil {
		return args, fmt.Errorf("the arguments don't fit dsh_test: %w", err)
	}
	args.Source, args.Suite = cmp.Or(args.Source, "."), cmp.Or(args.Suite, "quick")
	switch {
	case !args.Confirm:
		return args, errors.New("dsh_test runs the plugin's code, so it needs confirm: true. Pass that only if the user wants this plugin tested")
	case args.Suite != "quick" && args.Suite != "full":
		return args, fmt.Errorf("suite must be quick or full, not %q", args.Suite)
	case args.LifecycleCase != "" && !slices.Contains(report.StageIDs, args.LifecycleCase):
		return args, fmt.Errorf("lifecycleCase must be one of %v, not %q", report.StageIDs, args.LifecycleCase)
	case args.LifecycleCase == report.Update && args.UpdateFrom == "":
		return args, errors.New("lifecycleCase update needs updateFrom")
	case slices.Contains(slices.Concat(args.ExpectedRows, args.ExpectedServices, args.ExpectedTools), ""):
		return args, errors.New("an expected row, service or tool is empty")
	case args.DSHVersion == "" || args.DSHVersion == store.Latest:
		return args, nil
	}
	return args, store.CheckVersion(args.DSHVersion)
}

func (c testCall) check() (order testOrder, err error) {
	args, err := c.arguments()
	if err != nil {
		return order, err
	}
	if order.workspace, err = filepath.EvalSymlinks(c.Workspace); err != nil || !filepath.IsAbs(order.workspace) {
		return order, fmt.Errorf("the session's workspace %q can't be used", c.Workspace)
	}
	subject, described, err := confine(args.Source, order.workspace)
	if err != nil {
		return order, fmt.Errorf("source: %w", err)
	}
	host := "your DSH, or else the newest that it accepts"
	if order.args = []string{"--suite=" + args.Suite}; args.DSHVersion != "" {
		order.args, host = append(order.args, "--dsh="+args.DSHVersion), "DSH "+args.DSHVersion
	}
	if args.UpdateFrom != "" {
		older, olderDescribed, err := confine(args.UpdateFrom, order.workspace)
		if err != nil {
			return order, fmt.Errorf("updateFrom: %w", err)
		}
		order.args, described = append(order.args, "--update-from="+older), described+", as an update from "+olderDescribed
	}
	if args.LifecycleCase != "" {
		order.args = append(order.args, "--case="+string(args.LifecycleCase))
	}
	for flag, names := range map[string][]string{"row": args.ExpectedRows, "service": args.ExpectedServices, "tool": args.ExpectedTools} {
		for _, name := range names {
			order.args = append(order.args, "--expect-"+flag+"="+name)
		}
	}
	order.args = append(order.args, "--", subject)
	order.Question = text.Line(fmt.Sprintf("Test %s on %s (%s suite)? Its scripts and code run in Cordon's sandbox, "+
		"with no network but what installs it. The report goes to %s.",
		described, host, args.Suite, filepath.Join(order.workspace, test.OutputRoot)))
	return order, nil
}

// confine returns an exact source as the command takes it, and as the person is told of it.
func confine(input, workspace string) (argument, described string, err error) {
	outside := fmt.Errorf("%s is outside the workspace %s", input, workspace)
	lower := strings.ToLower(strings.TrimSpace(input))
	if slices.ContainsFunc([]string{"file:", "link:", "git+file:"}, func(scheme string) bool { return strings.HasPrefix(lower, scheme) }) {
		return "", "", errors.New("file: and link: sources are refused; give a path inside the workspace")
	}
	spec, err := source.Parse(input, workspace)
	relative, _ := filepath.Rel(workspace, spec.Path)
	switch {
	case spec.Path != "" && !filepath.IsLocal(relative):
		return "", "", outside
	case err != nil:
		return "", "", err
	case spec.Mutable:
		return "", "", fmt.Errorf("%s is not exact; give a path, name@1.2.3 or a git URL with #40-digit-commit", input)
	case spec.Kind == source.Git && strings.HasPrefix(strings.ToLower(spec.URL), "file:"):
		return "", "", outside
	case spec.Path == "":
		return input, input, nil
	}
	described = spec.Path
	if spec.Kind == source.Directory {
		// A package can't always be built alone, and its scenario may name a script.
		root := (&source.Fetched{Dir: spec.Path}).Tree().PackRoot(context.Background(), true)
		if above, _ := filepath.Rel(workspace, root); !filepath.IsLocal(above) {
			described += " (its build may read a copy of its repository, " + root + ")"
		}
	}
	return strings.TrimSuffix("./"+filepath.ToSlash(relative), "/."), described, nil
}
