package check

// conductChecks are about what a plugin opens to others, and what it costs.
var conductChecks = []Check{}
