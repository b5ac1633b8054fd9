package dsh

import (
	"errors"
	"slices"

	"github.com/tailscale/hujson"
)

// The lists of a profile's package.json. After every `dsh plugin` command, older hosts select each bundle under
// dependencies anew. So a plugin that is to stay off goes under optionalDependencies, which pnpm keeps installed and
// the host ignores.
const (
	selectable = "dependencies"
	resting    = "optionalDependencies"
)

// Manifest is a profile's package.json under edit. What an edit doesn't touch stays byte for byte.
type Manifest struct {
	tree hujson.Value
	top  *hujson.Object
}

// EditManifest reads a profile's package.json. It drops the comments and trailing commas that the host can't read.
func EditManifest(data []byte) (*Manifest, error) {
	tree, err := hujson.Parse(slices.Clone(data))
	if err != nil {
		return nil, err
	}
	tree.Standardize()
	top, isObject := tree.Value.(*hujson.Object)
	if !isObject {
		return nil, errors.New("the profile's package.json is not an object")
	}
	return &Manifest{tree, top}, nil
}

// Bytes is the file's new content.
func (m *Manifest) Bytes() []byte { return m.tree.Pack() }

// Source is where pnpm takes a package from, whether it is on or off, and empty if the profile doesn't list it.
func (m *Manifest) Source(name string) string {
	for _, list := range []string{selectable, resting} {
		if packages, at := m.find(list, name); at >= 0 {
			return textOf(packages.Members[at].Value)
		}
	}
	return ""
}

// SwitchedOff lists the packages that are kept installed, but are no dependency that the host looks at.
func (m *Manifest) SwitchedOff() (names []string) {
	if packages := m.list(resting); packages != nil {
		for _, member := range packages.Members {
			names = append(names, textOf(member.Name))
		}
	}
	return names
}

// SwitchOff keeps the host from loading a plugin, which stays installed.
func (m *Manifest) SwitchOff(name string) {
	if bundles := m.bundles(); bundles != nil {
		for at := indexOf(bundles, name); at >= 0; at = indexOf(bundles, name) {
			if at+1 < len(bundles.Elements) {
				bundles.Elements[at+1].BeforeExtra = bundles.Elements[at].BeforeExtra
			}
			bundles.Elements = slices.Delete(bundles.Elements, at, at+1)
		}
	}
	if packages, at := m.find(selectable, name); at >= 0 {
		m.put(resting, name, textOf(packages.Members[at].Value))
		m.take(selectable, name)
	}
}

// Forget takes a package that is switched off out of the list, so that pnpm doesn't bring it back.
func (m *Manifest) Forget(name string) { m.take(resting, name) }

// Remember undoes Forget.
func (m *Manifest) Remember(name, source string) { m.put(resting, name, source) }

// SwitchOn undoes SwitchOff. order lists the bundles as they are to follow each other; one that isn't there is not selected.
func (m *Manifest) SwitchOn(name string, order []string) {
	if packages, at := m.find(resting, name); at >= 0 {
		m.put(selectable, name, textOf(packages.Members[at].Value))
		m.take(resting, name)
	}
	bundles, rank := m.bundles(), slices.Index(order, name)
	if bundles == nil || rank < 0 || indexOf(bundles, name) >= 0 {
		return
	}
	at, element := 0, hujson.Value{Value: hujson.String(name)}
	for _, earlier := range order[:rank] {
		at = max(at, indexOf(bundles, earlier)+1)
	}
	if count := len(bundles.Elements); count > 0 {
		element.BeforeExtra = bundles.Elements[count-1].BeforeExtra
	}
	bundles.Elements = slices.Insert(bundles.Elements, at, element)
}

func textOf(value hujson.Value) string {
	literal, _ := value.Value.(hujson.Literal)
	return literal.String()
}

func indexOf(list *hujson.Array, name string) int {
	return slices.IndexFunc(list.Elements, func(element hujson.Value) bool { return textOf(element) == name })
}

func memberOf(object *hujson.Object, name string) int {
	if object == nil {
		return -1
	}
	return slices.IndexFunc(object.Members, func(member hujson.ObjectMember) bool { return textOf(member.Name) == name })
}

func (m *Manifest) bundles() (list *hujson.Array) {
	if found := m.tree.Find("/dsh/profile/bundles"); found != nil {
		if list, _ = found.Value.(*hujson.Array); list != nil {
			for i := range list.Elements {
				list.Elements[i].AfterExtra = nil // on a last element, it would be written as a comma
			}
		}
	}
	return list
}

func (m *Manifest) list(name string) (packages *hujson.Object) {
	if at := memberOf(m.top, name); at >= 0 {
		packages, _ = m.top.Members[at].Value.Value.(*hujson.Object)
	}
	return packages
}

func (m *Manifest) find(list, name string) (*hujson.Object, int) {
	return m.list(list), memberOf(m.list(list), name)
}

func (m *Manifest) take(list, name string) {
	packages, at := m.find(list, name)
	if at < 0 {
		return
	}
	if deleteMember(packages, at); len(packages.Members) == 0 && list == resting {
		deleteMember(m.top, memberOf(m.top, list))
	}
}

func deleteMember(object *hujson.Object, at int) {
	if object.Members = slices.Delete(object.Members, at, at+1); len(object.Members) == 0 {
		object.AfterExtra = nil
	} else {
		object.Members[len(object.Members)-1].Value.AfterExtra = nil
	}
}

// put lists a package, with the file's own line ends and indentation.
func (m *Manifest) put(list, name, source string) {
	var outer hujson.Extra
	if len(m.top.Members) > 0 {
		outer = m.top.Members[0].Name.BeforeExtra
	}
	member := func(before hujson.Extra, name string, value hujson.ValueTrimmed) hujson.ObjectMember {
		return hujson.ObjectMember{
			Name:  hujson.Value{BeforeExtra: before, Value: hujson.String(name)},
			Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: value},
		}
	}
	packages, at := m.find(list, name)
	if packages == nil {
		if unusable := memberOf(m.top, list); unusable >= 0 {
			deleteMember(m.top, unusable)
		}
		packages = &hujson.Object{}
		m.top.Members = slices.Insert(m.top.Members, memberOf(m.top, selectable)+1, member(outer, list, packages))
	}
	if at >= 0 {
		packages.Members[at].Value.Value = hujson.String(source)
		return
	}
	indent := outer[slices.Index(outer, '\n')+1:]
	packages.Members = append(packages.Members, member(slices.Concat(outer, indent), name, hujson.String(source)))
	packages.AfterExtra = outer
}
