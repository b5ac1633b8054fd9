// Package set treats short slices as sets.
package set

import (
	"cmp"
	"slices"
)

// Union returns the members of all the sets, sorted, each once.
func Union[T cmp.Ordered](sets ...[]T) []T {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(sets...))))
}

// Minus returns a copy without some members, in the same order.
func Minus[T comparable](members []T, drop ...T) []T {
	return slices.DeleteFunc(slices.Clone(members), func(member T) bool { return slices.Contains(drop, member) })
}

// Overlap says whether two sets share a member.
func Overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(member T) bool { return slices.Contains(b, member) })
}
