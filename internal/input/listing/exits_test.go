package listing

import (
	"slices"
	"strings"
	"testing"
)

func TestAStatementThatEndsTheProgramIsRefusedOnlyIfItIsReached(t *testing.T) {
	const (
		ends   = "refused: line 2: this ends the whole program"
		mayEnd = "refused: line 2: cannot tell whether this ends the whole program"
	)
	variants := map[string]variant{}
	for _, c := range []struct {
		source          file
		statement, want string
	}{
		{inPython, "raise ValueError", ends},
		{inPython, "sys.exit(0)", ends},
		{inPython, "quit()", ends},
		{inPython, "exit", mayEnd},
		{inPython.asText(), "raise ValueError", mayEnd},
		{inPython.asText(), "exit(0)", ends},
		{inC, "exit(0)", ends},
		{inC, "std::abort()", ends},
		{inJavaScript, "throw new Error()", ends},
		{inPHP, "DIE", ends},
		{inPHP, "exit", ends},
		{inRuby, "abort 'no disks'", ends},
		{inLua, "error('no disks')", ends},
		{file{"h.r", inC.text}, "stop('no disks')", ends},
		{file{"h.rs", inC.text}, "unreachable!()", ends},
		{file{"h.cs", inC.text}, "Environment.Exit(0)", ends},
		{file{"h.go", inC.text}, `log.Fatal("no disks")`, ends},
	} {
		name := c.source.name + " " + c.statement
		variants[name] = variant{c.source, []string{"return", c.statement}, c.want}
		variants[name+", never reached"] = variant{c.source.withGuard("< 0", c.statement), nil, right}
		variants[name+", for tall towers"] = variant{c.source.withGuard("> 20", c.statement), nil, right}
	}
	checkVerdicts(t, variants)
}

// withGuard returns the function with a copy of its base case before that case, with another test and statement.
func (f file) withGuard(test, statement string) file {
	lines := strings.Split(strings.ReplaceAll(f.text, "return", "return()"), "\n")
	guard := strings.NewReplacer("=== 0", test, "== 0", test, "return()", statement).Replace(lines[1])
	return file{f.name, strings.Join(slices.Insert(lines, 1, guard), "\n")}
}

func TestANameOfAnExitIsNoExitInAnotherUse(t *testing.T) {
	before := func(statement string) []string { return []string{"  move", "  " + statement + "\n  move"} }
	checkVerdicts(t, map[string]variant{
		"a method":             {inPython, before("window.quit()"), right},
		"a log":                {inLua, before("log.error('deep')"), right},
		"a variable":           {inRuby, before("abort = false"), right},
		"another language's":   {inPython, before("stop(clock)"), right},
		"exit in pseudocode":   {inPython.asText(), []string{"return", "exit"}, right},
		"exit sub":             {inPython.asText(), []string{"return", "Exit Sub"}, right},
		"under an unknown if":  {inPHP, before("if (++$k > 3) die();"), "refused: line 4: cannot tell when this holds"},
		"after an unknown or":  {inPHP, before("++$k < 3 or die();"), "refused: line 4: cannot tell when this runs"},
		"after an else's move": {inPython, []string{"0: return", "1: move(a, c); quit()\n  if n == 1: return"}, "this ends the whole program"},
	})
}

func TestAnAssertionThatFailsIsRefused(t *testing.T) {
	const fails = "refused: line 2: this check fails when n is 0"
	first := func(statement string) []string { return []string{"  if", "  " + statement + "\n  if"} }
	checkVerdicts(t, map[string]variant{
		"Python":       {inPython, first("assert n > 0, 'no disks'"), fails},
		"C":            {inC, first("assert(n >= 1);"), fails},
		"Rust":         {file{"h.rs", inC.text}, first(`assert!(n > 0, "no disks");`), fails},
		"Rust, true":   {file{"h.rs", inC.text}, first("assert!(n >= 0);"), right},
		"true":         {inPython, first("assert n >= 0"), right},
		"a tall tower": {inPython, first("assert n <= 20"), right},
	})
}
