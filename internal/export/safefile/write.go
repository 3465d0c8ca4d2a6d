package safefile

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
)

// Write lets fill write a temporary file beside the target, which takes the
// target's place only if all went well. A file keeps its permissions, and a
// new one gets the usual ones.
func (t Target) Write(ctx context.Context, fill func(io.Writer) error) error {
	if t.IsStream() {
		return t.writeThrough(ctx, fill)
	}
	file, err := createTemporary(filepath.Dir(t.Path))
	if err != nil {
		return reason(err)
	}
	// On cancelling, remove it at once, since the process may end before fill returns. Windows
	// cannot remove a file that is open.
	defer context.AfterFunc(ctx, func() { _, _ = file.Close(), os.Remove(file.Name()) })()
	if t.existing != nil {
		_ = file.Chmod(t.existing.Mode().Perm()) // not every file system has permissions
	}
	err = cmp.Or(fill(file), file.Close())
	return reason(renameOrRemove(file.Name(), t.Path, cmp.Or(ctx.Err(), err)))
}

// renameOrRemove puts a temporary file in place, unless writing it failed.
func renameOrRemove(temporary, path string, err error) error {
	if err == nil {
		err = whyNotRenamed(os.Rename(temporary, path), runtime.GOOS)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to tell
	}
	return err
}

// createTemporary makes the folder again if it is gone. Another run may have made
// it too, and removed it on failing while it was still empty.
func createTemporary(folder string) (file *os.File, err error) {
	const attempts = 3
	name := filepath.Join(folder, ".hanoi-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	// O_NONBLOCK means nothing to a regular file. Without it, package os sets and clears it in four system calls.
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL | syscall.O_NONBLOCK
	for range attempts {
		file, err = os.OpenFile(name, flags, 0o666)
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
		_ = os.MkdirAll(folder, 0o777) // if it fails, so does the next attempt
	}
	return file, err
}

func (t Target) writeThrough(ctx context.Context, fill func(io.Writer) error) error {
	file, err := t.openStream()
	if err != nil {
		return reason(err)
	}
	// Closing ends a write that waits for a pipe's reader.
	defer context.AfterFunc(ctx, func() { _ = file.Close() })()
	return reason(cmp.Or(fill(file), file.Close()))
}

// IsClosedPipe reports whether an error means that a pipe's reader has gone.
func IsClosedPipe(err error) bool {
	// Windows has its own numbers for it.
	const (
		errorBrokenPipe = syscall.Errno(109)
		errorNoData     = syscall.Errno(232)
	)
	if runtime.GOOS == "windows" && (errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData)) {
		return true
	}
	return errors.Is(err, syscall.EPIPE)
}
