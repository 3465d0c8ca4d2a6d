// Package safefile writes a file whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/term"
)

// maxLinks is how many symbolic links are followed, as on Linux.
const maxLinks = 40

// Target is where a name leads.
type Target struct {
	// Path is absolute and free of symbolic links, so that two names of one
	// file are equal.
	Path string

	existing fs.FileInfo // nil if there is no file yet

	// descriptor is the number of the open stream that the name stands for, such
	// as 1 for /dev/stdout. It is nil for any other name.
	descriptor *int
}

// resolver finds targets. It remembers folders, since a sequence has many
// files in one. It is not safe for concurrent use.
type resolver struct {
	folders map[string]string
}

// resolve follows a name's symbolic links, even to a file that does not exist
// yet. It fails if no file could be made there.
func (r *resolver) resolve(name string) (Target, error) {
	for range maxLinks {
		folder, base := filepath.Split(name)
		folder, err := r.folder(folder)
		if err != nil {
			return Target{}, err
		}
		path := filepath.Join(folder, base)
		if number, isStream := descriptorAt(folder, base); isStream {
			info, err := os.Stat(path)
			return Target{Path: path, existing: info, descriptor: &number}, reason(err)
		}
		info, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return Target{Path: path}, nil
		case err != nil:
			return Target{}, reason(err)
		case info.IsDir():
			return Target{}, errors.New("it is a folder")
		case info.Mode()&fs.ModeSymlink == 0:
			return Target{Path: path, existing: info}, nil
		}
		// Another process's link in /proc can lead to a pipe that has no name.
		if info, err := os.Stat(path); err == nil && info.Mode()&streamModes != 0 && strings.HasPrefix(folder, "/proc/") {
			return Target{Path: path, existing: info}, nil
		}
		name, err = os.Readlink(path)
		if err != nil {
			return Target{}, reason(err)
		}
		if !filepath.IsAbs(name) && !os.IsPathSeparator(name[0]) {
			name = folder + string(filepath.Separator) + name
		}
	}
	return Target{}, errors.New("too many symbolic links")
}

// descriptorAt reports whether a name in a resolved folder is one of the process's
// open streams, and which.
func descriptorAt(folder, base string) (number int, isStream bool) {
	number, err := strconv.Atoi(base)
	return number, err == nil && (folder == "/dev/fd" || folder == fmt.Sprintf("/proc/%d/fd", os.Getpid()))
}

// absolute returns a name in full. On Unix it keeps any "..", which must be taken
// after the links before it. Windows drops those first itself, and has names such
// as \a and C:a that only it can complete.
func absolute(name string) (string, error) {
	if runtime.GOOS == "windows" {
		return filepath.Abs(name)
	}
	if filepath.IsAbs(name) {
		return name, nil
	}
	here, err := os.Getwd()
	return here + string(filepath.Separator) + name, err
}

// folder resolves as much of a folder as exists.
func (r *resolver) folder(name string) (string, error) {
	if resolved, known := r.folders[name]; known {
		return resolved, nil
	}
	full, err := absolute(name)
	if err != nil {
		return "", reason(err)
	}
	resolved, err := filepath.EvalSymlinks(full)
	if parent := filepath.Dir(filepath.Clean(full)); errors.Is(err, fs.ErrNotExist) && parent != filepath.Clean(full) {
		resolved, err = r.folder(parent)
		resolved = filepath.Join(resolved, filepath.Base(filepath.Clean(full)))
	}
	if errors.Is(err, syscall.ENOTDIR) {
		return "", fmt.Errorf("%s is not a folder", filepath.Clean(name))
	}
	if err != nil {
		return "", reason(err)
	}
	if r.folders == nil {
		r.folders = map[string]string{}
	}
	r.folders[name] = resolved
	return resolved, nil
}

// streamModes leaves out ModeIrregular, which Windows reports for a file in OneDrive.
const streamModes = fs.ModeNamedPipe | fs.ModeDevice | fs.ModeCharDevice | fs.ModeSocket

// IsStream reports whether the target is an open stream, a pipe, a device or a
// socket. Those are written to, and not replaced.
func (t Target) IsStream() bool {
	return t.descriptor != nil || t.existing != nil && t.existing.Mode()&streamModes != 0
}

func (t Target) openStream() (*os.File, error) {
	if t.descriptor != nil {
		return openDescriptor(*t.descriptor)
	}
	return os.OpenFile(t.Path, os.O_WRONLY, 0)
}

// IsTerminal reports whether the target is a terminal.
func (t Target) IsTerminal() bool {
	if t.existing == nil || t.existing.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	device, err := t.openStream()
	if err != nil {
		return false
	}
	defer func() { _ = device.Close() }()
	return term.IsTerminal(int(device.Fd()))
}

// Is reports whether the target is a given file.
func (t Target) Is(file fs.FileInfo) bool { return t.existing != nil && os.SameFile(t.existing, file) }

// reason drops the path from an error: it may be a temporary one, and the
// caller knows the name that the user gave.
func reason(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
