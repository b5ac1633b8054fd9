package toolchain

// Keep lets the workshop's folders outlast this process, unless it is closed.
func (w *Workshop) Keep() { w.scratch.Keep() }
