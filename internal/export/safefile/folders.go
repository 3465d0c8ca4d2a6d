package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
)

// Folders makes the folders of targets, and can remove those that stayed empty.
// It is not safe for concurrent use.
type Folders struct {
	ready map[string]bool
	made  []string
}

// Prepare makes a target's folder, and checks that the target can be written.
func (f *Folders) Prepare(t Target) error {
	if t.IsStream() {
		return nil
	}
	if t.existing != nil {
		// A rename would pass over a file's write protection.
		file, err := os.OpenFile(t.Path, os.O_WRONLY, 0)
		if err == nil {
			_ = file.Close() // nothing was written
		}
		if err := whyNotReplaced(err, runtime.GOOS); err != nil {
			return err
		}
	}
	folder := filepath.Dir(t.Path)
	if f.ready[folder] {
		return nil
	}
	if err := f.make(folder); err != nil {
		return reason(err)
	}
	probe, err := createTemporary(folder)
	if err != nil {
		return reason(err)
	}
	if f.ready == nil {
		f.ready = map[string]bool{}
	}
	f.ready[folder] = true
	return reason(cmp.Or(probe.Close(), os.Remove(probe.Name())))
}

// Windows gives these errors for a file that another program has open.
const (
	errorAccessDenied     = syscall.Errno(5) // A rename gets this if that program shares writing.
	errorSharingViolation = syscall.Errno(32)
)

var errOpenElsewhere = errors.New("it is open in another program; close it there")

// whyNotReplaced takes the error of opening a file for writing. It returns an error if the same
// cause forbids replacing the file, and otherwise nil.
func whyNotReplaced(openErr error, system string) error {
	switch {
	case errors.Is(openErr, fs.ErrPermission):
		return reason(openErr)
	case system == "windows" && errors.Is(openErr, errorSharingViolation):
		return errOpenElsewhere
	}
	return nil
}

// whyNotRenamed explains the error of a rename. Prepare has checked the permissions by then.
func whyNotRenamed(err error, system string) error {
	if system == "windows" && (errors.Is(err, errorAccessDenied) || errors.Is(err, errorSharingViolation)) {
		return errOpenElsewhere
	}
	return err
}

func (f *Folders) make(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(folder) == folder {
		return err
	}
	if err := f.make(filepath.Dir(folder)); err != nil {
		return err
	}
	switch err := os.Mkdir(folder, 0o777); {
	case err == nil:
		f.made = append(f.made, folder)
	case !errors.Is(err, fs.ErrExist):
		return err
	}
	return nil
}

// RemoveEmpty removes the folders that Prepare made, unless they hold something.
func (f *Folders) RemoveEmpty() {
	for _, folder := range slices.Backward(f.made) {
		_ = os.Remove(folder) // fails for one that is not empty
	}
}
