package video

import (
	"os"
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
