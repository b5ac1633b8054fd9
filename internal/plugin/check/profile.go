package check

import (
	"maps"
	"reflect"
	"slices"

	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
)

func check(holds bool, id, passed, failed string, values ...any) report.Assertion {
	if holds {
		return report.Assertion{ID: id, Status: report.StatusPassed, Message: passed}
	}
	return report.Fail(id, failed, values...)
}

// Installed judges the profile after `dsh plugin add`, which itself checks nothing.
func Installed(profile dsh.Profile, name string) []report.Assertion {
	_, listed := profile.Dependencies[name]
	return []report.Assertion{
		check(listed, "install.manifest.dependency", "The profile depends on the plugin", "%s is not among the profile's dependencies", name),
		check(slices.Contains(profile.Bundles, name), "install.manifest.bundle", "The profile loads the plugin's bundle",
			"%s is installed, but the host will never load it: its package.json has no dsh.bundle.patch, so it did not join dsh.profile.bundles", name),
	}
}

// Removed judges the profile after `dsh plugin remove`. It must be the control's again, but for
// other fields that the install had set already: those are pnpm's.
func Removed(control, installed, profile dsh.Profile, name string, filesLeft bool) []report.Assertion {
	differing := func(a, b []string) []string { return slices.Concat(without(a, b), without(b, a)) }
	dependencies := differing(slices.Sorted(maps.Keys(profile.Dependencies)), slices.Sorted(maps.Keys(control.Dependencies)))
	bundles := differing(profile.Bundles, control.Bundles)
	fields := slices.Concat(slices.Collect(maps.Keys(profile.Others)), slices.Collect(maps.Keys(control.Others)))
	slices.Sort(fields)
	fields = slices.DeleteFunc(slices.Compact(fields), func(field string) bool {
		return reflect.DeepEqual(profile.Others[field], control.Others[field]) || reflect.DeepEqual(profile.Others[field], installed.Others[field])
	})
	return []report.Assertion{
		check(len(dependencies) == 0, "uninstall.manifest.dependency", "The profile's dependencies are as before", "The profile's dependencies now differ by %s", List(dependencies)),
		check(len(bundles) == 0, "uninstall.manifest.bundle", "The profile's bundles are as before", "The profile's bundles now differ by %s", List(bundles)),
		check(len(fields) == 0, "uninstall.manifest.fields", "The profile's other fields are as before", "The profile's package.json now differs in %s", List(fields)),
		check(!filesLeft, "uninstall.package.files", "The package's files are gone", "node_modules/%s is still in the profile", name),
	}
}
