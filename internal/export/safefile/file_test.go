package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/hanoi/internal/testkit"
)

var errBroken = errors.New("the painter broke")

// inNewFolder makes an empty folder the current one, and puts files with the text "old" in it.
func inNewFolder(t *testing.T, names ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range names {
		testkit.OK(t, os.MkdirAll(filepath.Dir(name), 0o777))
		testkit.OK(t, os.WriteFile(name, []byte("old"), 0o666))
	}
}

// added returns the file of a name, which is the only one in its set.
func added(t *testing.T, name string) *File {
	t.Helper()
	f := &File{Name: name}
	testkit.OK(t, NewSet(nil).Add(f))
	return f
}

func prepared(t *testing.T, name string) *File {
	t.Helper()
	f := added(t, name)
	testkit.OK(t, f.Prepare(new(Folders)))
	return f
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// replace takes a name through every stage, and writes the text "new" to it.
func replace(t *testing.T, name string) {
	t.Helper()
	_, err := prepared(t, name).Write(t.Context(), writeNew)
	testkit.OK(t, err)
}

func textOf(t *testing.T, name string) string {
	t.Helper()
	return string(testkit.Read(t, name))
}

func TestAFileIsWrittenWithItsFoldersAndNothingElse(t *testing.T) {
	inNewFolder(t)
	size, err := prepared(t, "a/b/c.gif").Write(t.Context(), func(w io.Writer) error { return errors.Join(writeNew(w), writeNew(w)) })
	testkit.OK(t, err)
	testkit.Equal(t, "the content", textOf(t, "a/b/c.gif"), "newnew")
	testkit.Equal(t, "the size", size, 6)
	testkit.Equal(t, "the folder", testkit.Tree(t, "."), "a a/b a/b/c.gif")
}

func TestTheOldFileStaysUntilTheNewOneIsWhole(t *testing.T) {
	inNewFolder(t, "a.gif")
	_, err := prepared(t, "a.gif").Write(t.Context(), func(w io.Writer) error {
		err := writeNew(w)
		testkit.Equal(t, "the content meanwhile", textOf(t, "a.gif"), "old")
		return err
	})
	testkit.OK(t, err)
	testkit.Equal(t, "the content afterwards", textOf(t, "a.gif"), "new")
}

func TestAFailedWriteLeavesTheFolderAsItWas(t *testing.T) {
	for _, name := range []string{"old.gif", "new.gif"} {
		t.Run(name, func(t *testing.T) {
			inNewFolder(t, "old.gif")
			_, err := prepared(t, name).Write(t.Context(), func(w io.Writer) error { return errors.Join(writeNew(w), errBroken) })
			testkit.Fails(t, err, "cannot write "+name+": the painter broke")
			testkit.Equal(t, "the folder", testkit.Tree(t, "."), "old.gif")
			testkit.Equal(t, "the old file", textOf(t, "old.gif"), "old")
		})
	}
}

func TestAnInterruptedWriteIsRemovedBeforeThePainterReturns(t *testing.T) {
	inNewFolder(t, "a.gif")
	ctx, cancel := context.WithCancel(t.Context())
	_, err := prepared(t, "a.gif").Write(ctx, func(w io.Writer) error {
		testkit.OK(t, writeNew(w))
		cancel()
		testkit.Fails(t, writeNew(w), "canceled")
		names := func() int {
			entries, err := os.ReadDir(".")
			testkit.OK(t, err)
			return len(entries)
		}
		for deadline := time.Now().Add(5 * time.Second); names() > 1 && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		testkit.Equal(t, "the files meanwhile", names(), 1)
		return nil // Even a painter that ignores the error must not replace the file.
	})
	testkit.Fails(t, err, "canceled")
	testkit.Equal(t, "the old file", textOf(t, "a.gif"), "old")
}

func TestNothingIsPaintedAfterAnInterruption(t *testing.T) {
	inNewFolder(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := prepared(t, "a.gif").Write(ctx, func(io.Writer) error { return errBroken })
	testkit.Fails(t, err, "canceled")
}

func TestAFailedRenameNamesNoTemporaryFileAndLeavesNone(t *testing.T) {
	inNewFolder(t)
	_, err := prepared(t, "a.gif").Write(t.Context(), func(io.Writer) error { return os.MkdirAll("a.gif/inner", 0o777) })
	testkit.Fails(t, err, "cannot write a.gif")
	testkit.Lacks(t, "the error", err.Error(), ".tmp")
	testkit.Equal(t, "the folder", testkit.Tree(t, "."), "a.gif a.gif/inner")
}

func TestAFolderThatAnotherRunRemovedIsMadeAgain(t *testing.T) {
	inNewFolder(t)
	f := prepared(t, "out/a.gif")
	testkit.OK(t, os.Remove("out"))
	_, err := f.Write(t.Context(), writeNew)
	testkit.OK(t, err)
	testkit.Equal(t, "the content", textOf(t, "out/a.gif"), "new")
}

func TestOnlyTheEmptyFoldersThatWeMadeAreRemoved(t *testing.T) {
	inNewFolder(t)
	testkit.OK(t, os.Mkdir("theirs", 0o777))
	var folders Folders
	for _, name := range []string{"theirs/a.gif", "empty/inner/a.gif", "used/a.gif", "used/b.gif"} {
		testkit.OK(t, added(t, name).Prepare(&folders))
	}
	replace(t, "used/a.gif")
	folders.RemoveEmpty()
	testkit.Equal(t, "the folder", testkit.Tree(t, "."), "theirs used used/a.gif")
}

func TestANameThatLeadsNowhereFailsBeforeAnyWork(t *testing.T) {
	for name, want := range map[string]string{
		"folder":            "cannot write folder: it is a folder",
		"folder/file/a.gif": "is not a folder",
	} {
		t.Run(name, func(t *testing.T) {
			inNewFolder(t, "folder/file")
			testkit.Fails(t, added(t, name).Prepare(new(Folders)), want)
		})
	}
}

func TestACallersWriterGetsTheBytesAndNoFileIsMade(t *testing.T) {
	inNewFolder(t)
	var out strings.Builder
	f := &File{Name: "standard output", Writer: &out}
	testkit.OK(t, NewSet(nil).Add(f))
	testkit.OK(t, f.Prepare(new(Folders)))
	_, err := f.Write(t.Context(), writeNew)
	testkit.OK(t, err)
	testkit.Equal(t, "the bytes", out.String(), "new")
	testkit.Equal(t, "the folder", testkit.Tree(t, "."), "")
}

func TestAWriterWithoutANameReturnsItsErrorAsItIs(t *testing.T) {
	_, err := (&File{Writer: io.Discard}).Write(t.Context(), func(io.Writer) error { return errBroken })
	testkit.Equal(t, "the error", err, errBroken)
}

func TestAnInterruptedFileIsClosedBeforeItIsRemoved(t *testing.T) {
	inNewFolder(t)
	ctx, cancel := context.WithCancel(t.Context())
	err := Target{Path: "a.gif"}.Write(ctx, func(w io.Writer) error {
		cancel()
		for deadline := time.Now().Add(5 * time.Second); testkit.Tree(t, ".") != "" && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		testkit.Fails(t, writeNew(w), "closed")
		return nil
	})
	testkit.Fails(t, err, "canceled")
}
