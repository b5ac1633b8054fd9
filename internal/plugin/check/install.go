package check

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
	"github.com/dsh-cordon/cordon/internal/base/set"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

// outOfReach names the hosts that only the sandbox kept from a package manager.
func (v View) outOfReach() []Reached {
	return unexpected(reachedIn(v.Phase, evidence.Install), nil, slices.Concat(v.Scenario.Allow.Hosts, v.Reachable, v.Subject.Hosts))
}

func unreachable(refused []Reached, fault *evidence.Fault) report.Assertion {
	words, _, _ := strings.Cut(fault.Cause, "\n")
	return report.Unable("install.reach", "A dependency comes from %s, which the sandbox can't reach: %s", targets(refused), words)
}

func installed(v View) (assertions []report.Assertion) {
	const id = "install.outcome"
	fault, done := v.FaultIn(evidence.Install), v.Installation
	switch refused := v.outOfReach(); {
	case fault == nil:
	case fault.Kind == evidence.Refusal && len(refused) > 0:
		return one(unreachable(refused, fault))
	case dsh.SkippedBuilds(fault.Cause) != "":
		const words = "`dsh plugin add` failed: pnpm blocks the install scripts of %s, and stops until the user approves them. " +
			"Ship what they build instead"
		return one(report.Fail(id, words, dsh.SkippedBuilds(fault.Cause)))
	case done.ByteOrderMark:
		const words = "`dsh plugin add` failed: its package.json starts with a byte order mark (BOM), which the host can't read; " +
			"save it as plain UTF-8"
		return one(report.Fail(id, words))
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
	return one(require(done.Found == done.Version, "version", say.Sprintf("Version %s is installed", done.Version),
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
