//go:build !unix

package depcache

import "errors"

// Works says whether this system can tell that a script has changed a file. On Windows a program can set all of a file's times.
const Works = false

func stampOf(string) (string, int64, error) { return "", 0, errors.ErrUnsupported }
