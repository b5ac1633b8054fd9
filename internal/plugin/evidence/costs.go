package evidence

// Cost is what a host uses.
type Cost struct{}
