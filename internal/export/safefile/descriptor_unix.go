//go:build unix

package safefile

import (
	"os"

	"golang.org/x/sys/unix"
)

// openDescriptor returns another handle on a stream that the process has open. It
// shares the stream's place, so it writes after what is already there.
func openDescriptor(number int) (*os.File, error) {
	copied, err := unix.FcntlInt(uintptr(number), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(copied), "stream"), nil
}
