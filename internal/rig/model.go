package rig

// ModelURL is the scripted model's address inside.
func (r *Rig) ModelURL() string { return r.modelURL }
