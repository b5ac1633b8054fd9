package transfer

// OnStep has hook run after each change that an export makes to the disk, until the returned function is called.
func OnStep(hook func()) func() {
	afterStep = hook
	return func() { afterStep = func() {} }
}
