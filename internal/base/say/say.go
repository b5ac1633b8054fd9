// Package say builds the sentences that people read. They are English wherever they are stored or passed on, so ids, JSON
// and what the model reads never change with the language. Local translates them as they are shown.
package say

import "fmt"

// Sprintf is fmt.Sprintf for a sentence. The format is a constant, and the key of its translation.
func Sprintf(format string, values ...any) string { return fmt.Sprintf(format, values...) }

// Errorf is fmt.Errorf for an error that a person may read.
func Errorf(format string, values ...any) error { return fmt.Errorf(format, values...) }

// Local returns a constant, or what Sprintf or Errorf made, in the user's language. Any other text stays as it is.
func Local(text string) string { return text }

// Localf is Local(Sprintf(…)).
func Localf(format string, values ...any) string { return Local(Sprintf(format, values...)) }
