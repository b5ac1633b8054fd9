package check

import (
	"regexp"
	"strings"
)

var placeholder = regexp.MustCompile(`\.(<.*|\*)$`)

// stem is the part that all the ids of a row start with.
func stem(id string) string { return placeholder.ReplaceAllString(id, "") }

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
