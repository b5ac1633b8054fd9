package check

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// outOfReach names the hosts that only the sandbox kept from a package manager.
func (v View) outOfReach(step evidence.Step) []Reached {
	return unexpected(reachedIn(v.Phase, step), nil, slices.Concat(v.Scenario.Allow.Hosts, v.Reachable, v.Subject.Hosts))
}

func unreachable(refused []Reached, fault *evidence.Fault) report.Assertion {
	words, _, _ := strings.Cut(fault.Cause, "\n")
	return report.Unable("install.reach", "A dependency comes from %s, which the sandbox can't reach: %s", targets(refused), words)
}

func packed(v View) (assertions []report.Assertion) {
	refused, fault := v.outOfReach(evidence.Pack), v.FaultIn(evidence.Pack)
	if len(refused) > 0 {
		// The author's build is not what users run, so this never fails the plugin.
		assertions = append(assertions, report.Note(networkAttempt, "The plugin tried to reach %s", targets(refused)).With(refused))
	}
	switch {
	case fault != nil && len(refused) > 0 && slices.Contains(fault.Argv, "install"):
		return append(assertions, unreachable(refused, fault))
	case fault != nil:
		return append(assertions, report.Fail("subject.pack", "%s can't be packed: %s", v.Package.Input, fault.Cause))
	}
	for _, note := range v.Package.Notes {
		assertions = append(assertions, report.Note("pack", "%s", note))
	}
	if main := v.Package.MissingMain; main != "" {
		const words = `The tarball lacks %s, the "main" of package.json. Is it built by a prepack script, and listed under "files"?`
		assertions = append(assertions, report.Note("pack.main", words, main))
	}
	return assertions
}

func keepsKeys(v View) []report.Assertion {
	if keys := v.Package.Keys; len(keys) > 0 {
		return one(report.Fail("subject.keys", "The tarball gives a key away: %s", List(keys)))
	}
	return nil
}

func installed(v View) (assertions []report.Assertion) {
	const id = "install.outcome"
	fault, done := v.FaultIn(evidence.Install), v.Installation
	switch refused := v.outOfReach(evidence.Install); {
	case fault == nil:
	case fault.Kind == evidence.Refusal && len(refused) > 0:
		return one(unreachable(refused, fault))
	case dsh.SkippedBuilds(fault.Cause) != "":
		const words = "pnpm blocks the install scripts of %s, and stops until the user approves them. Ship what they build instead"
		return one(report.Fail(id, "`dsh plugin add` failed: "+words, dsh.SkippedBuilds(fault.Cause)))
	case done.ByteOrderMark:
		const words = "its package.json starts with a byte order mark (BOM), which the host can't read; save it as plain UTF-8"
		return one(report.Fail(id, "`dsh plugin add` failed: %s", words))
	default:
		return one(report.Fail(id, "`dsh plugin add` failed: %s", fault.Cause))
	}
	if done.SkippedBuilds != "" {
		const words = "pnpm did not run the install scripts of %s, and won't for users either. " +
			"pnpm 11, as in the desktop app, fails such an install"
		assertions = append(assertions, report.Note("install.scripts", words, done.SkippedBuilds))
	}
	if copies := v.hostCopies(); len(copies) > 0 {
		const words = "The plugin installs its own copy of %s. Two copies don't share symbols or state; make it a peer dependency"
		assertions = append(assertions, report.Note("host-copy", words, strings.Join(copies, ", ")).With(copies))
	}
	return assertions
}

func (v View) hostCopies() []string {
	return without(v.Latest.Installation.HostCopies, v.Known.Installation.HostCopies)
}

// listed looks at the profile after `dsh plugin add`, which itself checks nothing.
func listed(v View) []report.Assertion {
	name, profile := v.Installation.Name, v.Installation.Profile
	if name == "" {
		return nil
	}
	_, depends := profile.Dependencies[name]
	return []report.Assertion{
		require(depends, "install.manifest.dependency", "The profile depends on the plugin",
			"%s is not among the profile's dependencies", name),
		require(slices.Contains(profile.Bundles, name), "install.manifest.bundle", "The profile loads the plugin's bundle",
			"%s is installed, but the host will never load it: its package.json has no dsh.bundle.patch, "+
				"so it did not join dsh.profile.bundles", name),
	}
}

func updated(v View) []report.Assertion {
	if v.Name != evidence.Update {
		return nil
	}
	done := v.Installation
	return one(require(done.Found == done.Version, "version", "Version "+done.Version+" is installed",
		"Version %q is installed after the update, not %s", done.Found, done.Version).With(done.Found))
}

func removed(v View) []report.Assertion {
	if fault := v.FaultIn(evidence.Remove); fault != nil {
		return one(report.Fail("uninstall.outcome", "The plugin can't be removed: %s", fault.Cause))
	}
	return nil
}

// profileRestored requires the control's profile again, but for other fields that the install had set: those are pnpm's.
func profileRestored(v View) []report.Assertion {
	if v.Removal.Stays {
		return nil
	}
	control, installed, now := v.Control.Phase(evidence.Reboot).Removal.Profile, v.Latest.Installation.Profile, v.Removal.Profile
	differing := func(a, b []string) []string { return slices.Concat(without(a, b), without(b, a)) }
	dependencies := differing(slices.Sorted(maps.Keys(now.Dependencies)), slices.Sorted(maps.Keys(control.Dependencies)))
	bundles := differing(now.Bundles, control.Bundles)
	fields := set.Union(slices.Collect(maps.Keys(now.Others)), slices.Collect(maps.Keys(control.Others)))
	fields = slices.DeleteFunc(fields, func(field string) bool {
		return reflect.DeepEqual(now.Others[field], control.Others[field]) || reflect.DeepEqual(now.Others[field], installed.Others[field])
	})
	return []report.Assertion{
		require(len(dependencies) == 0, "uninstall.manifest.dependency", "The profile's dependencies are as before",
			"The profile's dependencies now differ by %s", List(dependencies)),
		require(len(bundles) == 0, "uninstall.manifest.bundle", "The profile's bundles are as before",
			"The profile's bundles now differ by %s", List(bundles)),
		require(len(fields) == 0, "uninstall.manifest.fields", "The profile's other fields are as before",
			"The profile's package.json now differs in %s", List(fields)),
	}
}

func packageGone(v View) []report.Assertion {
	if v.Removal.Stays {
		return nil
	}
	return one(require(!v.Removal.PackageLeft, "uninstall.package.files", "The package's files are gone",
		"node_modules/%s is still in the profile", v.Subject.Name))
}
