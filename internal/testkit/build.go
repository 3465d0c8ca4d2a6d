package testkit

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// RunWithProgram builds hanoi without cgo, puts it on the PATH, and runs the tests.
func RunWithProgram(m *testing.M) {
	folder, err := os.MkdirTemp("", "hanoi-test-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	build := exec.Command("go", "build", "-o", folder, ".")
	build.Dir = Path(".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	build.Stderr = os.Stderr
	// One test runs the program as another user.
	if err := errors.Join(build.Run(), os.Chmod(folder, 0o755), os.Setenv("PATH", folder+string(filepath.ListSeparator)+os.Getenv("PATH"))); err != nil {
		log.Panic(err)
	}
	m.Run()
}
