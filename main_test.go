package main

import (
	"errors"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/hanoi/internal/testkit"
)

func TestMain(m *testing.M) { testkit.RunWithProgram(m) }

// TestScripts runs the real program. In a script, "exits N ARGS" runs hanoi
// and expects an exit code; "refuses ARGS" also expects a short error, no
// output and no new file.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("DATA", testkit.Path("testdata"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) { exits(ts, args[0], args[1:]) },
			"refuses": func(ts *testscript.TestScript, _ bool, args []string) {
				before := testkit.Tree(t, ts.MkAbs("."))
				exits(ts, "2", args)
				said := ts.ReadFile("stderr")
				if ts.ReadFile("stdout") != "" || !strings.HasPrefix(said, "hanoi: ") || strings.Count(said, "\n") > 2 {
					ts.Fatalf("that is no short error on standard error alone")
				}
				if after := testkit.Tree(t, ts.MkAbs(".")); after != before {
					ts.Fatalf("it left %s", after)
				}
			},
		},
	})
}

func exits(ts *testscript.TestScript, want string, args []string) {
	code := 0
	err := ts.Exec("hanoi", args...)
	if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != want {
		ts.Fatalf("the exit code is %d, want %s", code, want)
	}
}
