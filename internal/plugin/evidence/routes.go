package evidence

// Routed is what a host's routes gave another site.
type Routed struct{}
