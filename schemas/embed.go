// Package schemas holds the published JSON Schemas.
package schemas

import _ "embed"

// Scenario is the schema of dsh-testkit.yaml. The scenario reader is driven by it.
//
//go:embed scenario-v1.json
var Scenario string
