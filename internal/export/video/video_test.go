package video

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"example.com/hanoi/internal/testkit"
)

// Windows searches the current folder unasked. Other systems do so if the PATH names it.
func TestAnFFmpegInTheCurrentFolderIsNotCalledMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", ".")
	testkit.Fails(t, Check(), "install it")
	for _, name := range []string{"ffmpeg", "ffmpeg.exe"} {
		testkit.OK(t, os.WriteFile(name, nil, 0o755))
	}
	testkit.Fails(t, Check(), "is in the current folder")
}

func TestTheAdviceNamesTheVariableThatEachSystemReads(t *testing.T) {
	testkit.Equal(t, "on Windows", temporaryFolderVariable("windows"), "TMP")
	testkit.Equal(t, "on macOS", temporaryFolderVariable("darwin"), "TMPDIR")
}

func TestAnFFmpegThatCannotOpenItsOutputIsToldWhichVariableMovesIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for ffmpeg is a shell script")
	}
	for name, script := range map[string]string{
		"it says so":          `for last; do :; done; echo "$last: No such file or directory" >&2; exit 1`,
		"it writes elsewhere": "exit 0",
	} {
		t.Run(name, func(t *testing.T) {
			tools := t.TempDir()
			t.Setenv("PATH", tools)
			testkit.OK(t, os.WriteFile(filepath.Join(tools, "ffmpeg"), []byte("#!/bin/sh\n"+script), 0o755))
			testkit.Fails(t, Write(t.Context(), io.Discard, "mp4", 64, 64, 25, func(func(RepeatedScene) bool) {}), "set TMPDIR")
		})
	}
}
