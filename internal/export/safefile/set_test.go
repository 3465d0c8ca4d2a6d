package safefile

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestNoNameIsBothAFileAndAFolder(t *testing.T) {
	folder := t.TempDir()
	file, inner := filepath.Join(folder, "a.pdf"), filepath.Join(folder, "a.pdf", "figures", "1.svg")
	for name, order := range map[string][2]string{"the file first": {file, inner}, "the folder first": {inner, file}} {
		t.Run(name, func(t *testing.T) {
			set := NewSet(nil)
			testkit.OK(t, set.Add(&File{Name: order[0]}))
			testkit.Fails(t, set.Add(&File{Name: order[1]}), "a.pdf would be both a file and the folder")
		})
	}
}

func TestARenameOverAnOpenFileGetsAHintOnWindows(t *testing.T) {
	for _, number := range []syscall.Errno{errorAccessDenied, errorSharingViolation} {
		err := &os.LinkError{Op: "rename", Err: number}
		testkit.Fails(t, whyNotRenamed(err, "windows"), "close it")
		testkit.Fails(t, whyNotRenamed(err, "linux"), "rename")
	}
}
