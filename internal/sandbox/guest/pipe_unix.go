//go:build unix

package guest

import "os"

// outputPipe returns a pipe whose reading end takes deadlines.
func outputPipe() (read, write *os.File, err error) { return os.Pipe() }
