package evidence

// Scripted is what the scenario's requests and slash commands gave.
type Scripted struct{}
