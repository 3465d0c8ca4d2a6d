//go:build unix

package safefile

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"example.com/hanoi/internal/testkit"
)

func modeOf(t *testing.T, name string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(name)
	testkit.OK(t, err)
	return info.Mode()
}

func TestAReplacedFileKeepsItsPermissionsAndANewOneFollowsTheUmask(t *testing.T) {
	inNewFolder(t, "old.gif")
	defer unix.Umask(unix.Umask(0o027))
	testkit.OK(t, os.Chmod("old.gif", 0o604))
	replace(t, "old.gif")
	replace(t, "new.gif")
	testkit.Equal(t, "the replaced file", modeOf(t, "old.gif"), 0o604)
	testkit.Equal(t, "the new file", modeOf(t, "new.gif"), 0o640)
}

// asOrdinaryUser gives up the rights of root, which may write anywhere, until the test ends.
func asOrdinaryUser(t *testing.T) {
	t.Helper()
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	testkit.OK(t, os.Chmod("..", 0o755))
	testkit.OK(t, os.Chmod(".", 0o777))
	testkit.OK(t, syscall.Seteuid(nobody))
	t.Cleanup(func() { testkit.OK(t, syscall.Seteuid(0)) })
}

func TestAWriteProtectedPlaceIsRefusedBeforeAnyWork(t *testing.T) {
	inNewFolder(t, "protected.gif", "closed/writable.gif")
	testkit.OK(t, os.Chmod("protected.gif", 0o444))
	testkit.OK(t, os.Chmod("closed/writable.gif", 0o666))
	testkit.OK(t, os.Chmod("closed", 0o555))
	t.Cleanup(func() { testkit.OK(t, os.Chmod("closed", 0o755)) })
	asOrdinaryUser(t)
	testkit.OK(t, added(t, "allowed.gif").Prepare(new(Folders)))
	for _, name := range []string{"protected.gif", "closed/writable.gif", "closed/new.gif", "closed/new/a.gif"} {
		testkit.Fails(t, added(t, name).Prepare(new(Folders)), "cannot write "+name+": permission denied")
	}
}

func TestASymbolicLinkIsFollowedAndStays(t *testing.T) {
	for name, c := range map[string]struct{ leadsTo, written string }{
		"to a file":          {"../real/old.gif", "real/old.gif"},
		"to no file yet":     {"../real/new.gif", "real/new.gif"},
		"to another link":    {"../second", "real/old.gif"},
		"by its whole path":  {"/real/old.gif", "real/old.gif"},
		"out of a link's ..": {"../deep/../old.gif", "real/old.gif"},
	} {
		t.Run(name, func(t *testing.T) {
			inNewFolder(t, "real/old.gif", "real/inner/other", "links/other")
			testkit.OK(t, os.Symlink("real/old.gif", "second"))
			testkit.OK(t, os.Symlink("real/inner", "deep"))
			if filepath.IsAbs(c.leadsTo) {
				here, err := os.Getwd()
				testkit.OK(t, err)
				c.leadsTo = here + c.leadsTo
			}
			testkit.OK(t, os.Symlink(c.leadsTo, "links/a.gif"))
			replace(t, "links/a.gif")
			testkit.Equal(t, "the file behind the link", textOf(t, c.written), "new")
			testkit.Equal(t, "the link", modeOf(t, "links/a.gif").Type(), fs.ModeSymlink)
		})
	}
}

func TestALoopOfLinksIsAnError(t *testing.T) {
	inNewFolder(t)
	testkit.OK(t, os.Symlink("a.gif", "a.gif"))
	testkit.Fails(t, added(t, "a.gif").Prepare(new(Folders)), "too many symbolic links")
}

func TestAnotherHardLinkKeepsTheOldContent(t *testing.T) {
	inNewFolder(t, "a.gif")
	testkit.OK(t, os.Link("a.gif", "backup.gif"))
	replace(t, "a.gif")
	testkit.Equal(t, "the other link", textOf(t, "backup.gif"), "old")
}

func TestALinkCannotHideThatTwoNamesAreOneFile(t *testing.T) {
	inNewFolder(t, "real/input.txt")
	testkit.OK(t, os.Symlink("real", "alias"))
	input, err := os.Stat("real/input.txt")
	testkit.OK(t, err)
	set := NewSet([]fs.FileInfo{input})
	testkit.OK(t, set.Add(&File{Name: "real/a.gif"}))
	testkit.Fails(t, set.Add(&File{Name: "alias/a.gif"}), "two outputs")
	testkit.Fails(t, set.Add(&File{Name: "alias/input.txt"}), "also an input")
}

// namedPipe makes the pipe a.gif, and returns its reading end.
func namedPipe(t *testing.T) *os.File {
	t.Helper()
	inNewFolder(t)
	testkit.OK(t, unix.Mkfifo("a.gif", 0o666))
	reader, err := os.OpenFile("a.gif", os.O_RDONLY|unix.O_NONBLOCK, 0)
	testkit.OK(t, err)
	t.Cleanup(func() { _ = reader.Close() }) // The test may have closed it.
	return reader
}

func TestAPipeIsWrittenToAndNotReplaced(t *testing.T) {
	reader := namedPipe(t)
	replace(t, "a.gif")
	read, err := io.ReadAll(reader)
	testkit.OK(t, err)
	testkit.Equal(t, "what the reader gets", string(read), "new")
	testkit.Equal(t, "the pipe", modeOf(t, "a.gif").Type(), fs.ModeNamedPipe)
}

func TestAReaderThatLeftIsToldApartFromOtherErrors(t *testing.T) {
	reader := namedPipe(t)
	_, err := prepared(t, "a.gif").Write(t.Context(), func(w io.Writer) error {
		testkit.OK(t, reader.Close())
		return writeNew(w)
	})
	testkit.Equal(t, "a closed pipe", IsClosedPipe(err), true)
	testkit.Equal(t, "a full disk", IsClosedPipe(syscall.ENOSPC), false)
	testkit.Equal(t, "Windows's number for a closed pipe", IsClosedPipe(syscall.Errno(109)), false)
}

func TestAnInterruptionEndsAWriteThatWaitsForItsReader(t *testing.T) {
	reader := namedPipe(t)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := prepared(t, "a.gif").Write(ctx, func(w io.Writer) error {
		go func() {
			_, _ = reader.Read(make([]byte, 1)) // It only waits until the write has begun.
			cancel()
		}()
		_, err := w.Write(make([]byte, 4<<20))
		return err
	})
	testkit.Fails(t, err, "cannot write a.gif")
}

func TestAnOpenStreamIsWrittenAfterWhatItHolds(t *testing.T) {
	inNewFolder(t)
	stream, err := os.Create("log")
	testkit.OK(t, err)
	_, err = stream.WriteString("before ")
	testkit.OK(t, err)
	replace(t, fmt.Sprint("/dev/fd/", stream.Fd()))
	_, err = stream.WriteString(" after")
	testkit.OK(t, err)
	testkit.OK(t, stream.Close())
	testkit.Equal(t, "the stream", textOf(t, "log"), "before new after")
}

func TestAFileWithANumberForANameIsNoStream(t *testing.T) {
	inNewFolder(t)
	replace(t, "1")
	testkit.Equal(t, "the file", textOf(t, "1"), "new")
}

func TestATerminalIsRecognised(t *testing.T) {
	inNewFolder(t, "old.gif")
	controller, terminal, err := pty.Open()
	testkit.OK(t, err)
	t.Cleanup(func() {
		testkit.OK(t, terminal.Close())
		testkit.OK(t, controller.Close())
	})
	for name, want := range map[string]bool{terminal.Name(): true, os.DevNull: false, "old.gif": false, "new.gif": false} {
		testkit.Equal(t, name, added(t, name).IsTerminal(), want)
	}
	testkit.Equal(t, "a terminal as the writer", (&File{Writer: terminal}).IsTerminal(), true)
	testkit.Equal(t, "another writer", (&File{Writer: io.Discard}).IsTerminal(), false)
}

func TestANewFolderFollowsTheUmask(t *testing.T) {
	inNewFolder(t)
	defer unix.Umask(unix.Umask(0o002))
	file := prepared(t, "a/b/c.gif")
	testkit.Equal(t, "the outer folder", modeOf(t, "a").Perm(), 0o775)
	testkit.Equal(t, "the inner folder", modeOf(t, "a/b").Perm(), 0o775)

	testkit.OK(t, os.Remove("a/b"))
	_, err := file.Write(t.Context(), writeNew)
	testkit.OK(t, err)
	testkit.Equal(t, "a folder that was made again", modeOf(t, "a/b").Perm(), 0o775)
}
