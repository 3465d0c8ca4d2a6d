package e2e

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	_ "example.com/hanoi/internal/command" // so that a change to the program reruns these tests
	"example.com/hanoi/internal/testkit"
)

func TestMain(m *testing.M) { testkit.RunWithProgram(m) }

// process is a command in a folder, with its output kept.
type process struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
}

func command(t *testing.T, folder, program string, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(t.Context(), testkit.Need(t, program), args...)}
	p.Dir = folder
	p.Stdout = &p.stdout
	p.Stderr = &p.stderr
	return p
}

// finish runs the process, or waits for it if it is started, and returns its exit code.
func (p *process) finish(t *testing.T) int {
	t.Helper()
	if p.Process == nil {
		testkit.OK(t, p.Start())
	}
	if err := p.Wait(); !errors.As(err, new(*exec.ExitError)) {
		testkit.OK(t, err)
	}
	return p.ProcessState.ExitCode()
}

func (p *process) succeeds(t *testing.T) string {
	t.Helper()
	if code := p.finish(t); code != 0 {
		t.Fatalf("%q exits with %d:\n%s, want 0", p.Args, code, &p.stderr)
	}
	return p.stdout.String()
}

// fails expects an exit code, and an error of one line that has some text.
func (p *process) fails(t *testing.T, code int, text string) {
	t.Helper()
	got := p.finish(t)
	line := strings.Join(p.Args, " ")
	testkit.Equal(t, line+": the exit code", got, code)
	testkit.Contains(t, line+": the error", p.stderr.String(), text)
	testkit.Equal(t, line+": the lines of the error", strings.Count(p.stderr.String(), "\n"), 1)
}

func write(t *testing.T, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	testkit.OK(t, os.WriteFile(path, []byte(content), 0o755))
	return path
}

func expectTree(t *testing.T, folder, want string) {
	t.Helper()
	if got := testkit.Tree(t, folder); got != want {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}
