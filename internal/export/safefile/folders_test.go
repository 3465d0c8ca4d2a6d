package safefile

import (
	"io/fs"
	"strings"
	"syscall"
	"testing"
)

func TestAFileThatWindowsHoldsOpenIsRefusedWithAHint(t *testing.T) {
	shared := &fs.PathError{Op: "open", Path: "a.pptx", Err: syscall.Errno(32)}
	if err := whyNotReplaced(shared, "windows"); err == nil || !strings.Contains(err.Error(), "close it") {
		t.Errorf("on Windows: %v", err)
	}
	if err := whyNotReplaced(shared, "linux"); err != nil {
		t.Errorf("elsewhere, where the number means something else: %v", err)
	}
}
