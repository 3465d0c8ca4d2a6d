//go:build !unix

package safefile

import (
	"errors"
	"os"
)

// Only Unix has names for a process's open streams.
func openDescriptor(int) (*os.File, error) { return nil, errors.ErrUnsupported }
