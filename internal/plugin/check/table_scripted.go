package check

// scriptedChecks are about the scenario's requests, slash commands and steps on the page.
var scriptedChecks []Check
