package text

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Width is the number of columns that a terminal gives to a line. A Chinese character takes two, and a colour none.
func Width(s string) int {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return len(s)
	}
	return uniseg.StringWidth(colour().ReplaceAllString(s, ""))
}

// Pad adds spaces to s until it has a width.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(0, width-Width(s))) }

// Fit cuts a line to at most width columns and marks the cut.
func Fit(s string, width int) string {
	for clusters := uniseg.NewGraphemes(s); clusters.Next(); {
		if width -= clusters.Width(); width < 0 {
			start, _ := clusters.Positions()
			return s[:start] + "…"
		}
	}
	return s
}

// Columns lines up rows by the width of their cells, where a tabwriter would count characters.
// The last cell of a row widens no column.
func Columns(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i := 0; i < len(row)-1; i++ {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(row[i]))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			if i < len(row)-1 {
				cell = Pad(cell, widths[i]+2)
			}
			line += cell
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}
