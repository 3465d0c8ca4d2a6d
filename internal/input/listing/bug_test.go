package listing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

const rightFunction = `def h(n, a, b, c):
    if n == 1:
        print(a, c)
        return
    h(n - 1, a, c, b)
    print(a, '->', c)
    h(n - 1, b, a, c)
`

// changed returns the right function with some texts replaced, each once.
func changed(t *testing.T, oldAndNew ...string) string {
	t.Helper()
	source := rightFunction
	for pair := range slices.Chunk(oldAndNew, 2) {
		testkit.Contains(t, "the function", source, pair[0])
		source = strings.Replace(source, pair[0], pair[1], 1)
	}
	return source
}

func mustRead(t *testing.T, source string) *Listing {
	t.Helper()
	l, err := Read("", source)
	testkit.OK(t, err)
	return l
}

const (
	baseCase   = "    if n == 1:\n        print(a, c)\n        return\n"
	firstLine  = "    h(n - 1, a, c, b)\n"
	moveLine   = "    print(a, '->', c)\n"
	secondLine = "    h(n - 1, b, a, c)\n"
)

func TestOneMistakeIsNamedWithItsLineAndItsNewText(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ old, with, message, newLine string }{
		"the first call's pegs": {"a, c, b)", "a, b, c)",
			"line 5: this call does not move the smaller disks aside, from a to b; with 2 disks, move 2 is illegal", "h(n - 1, a, c, b)"},
		"the second call's pegs": {"b, a, c)", "b, c, a)  # back",
			"line 7: this call does not move the smaller disks back on top, from b to c", "h(n - 1, b, a, c)"},
		"named arguments": {"b, a, c)", "c=a, b=c, a=b)", "line 7: this call does not move", "h(n - 1, c=c, b=a, a=b)"},
		"the same count": {"n - 1, a", "n, a",
			"line 5: this call does not pass one disk fewer, n - 1; with 2 disks it never stops", "h(n - 1, a, c, b)"},
		"count and pegs":        {"n - 1, b, a", "n - 2, a, b", "line 7: this call does not pass n - 1, and does not move", "h(n - 1, b, a, c)"},
		"a call over two lines": {"b, a, c)", "b,\n c, a)", "line 7: this call does not move", ""},
		"the move's target":     {"a, '->', c", "a, '->', b", "line 6: this does not move a disk from a to c", "print(a, '->', c)"},
		"a move backwards":      {"a, '->', c", "f'Move a disk from {c} to {a}'", "line 6: this does not move", "print(f'Move a disk from {a} to {c}')"},
		"to before from":        {"a, '->', c", "'to', a, 'from', c", "line 6: this does not move", "print('to', c, 'from', a)"},
		"a push backwards":      {"print(a, '->', c)", "a.append(c.pop())", "line 6: this does not move", "c.append(a.pop())"},
		"a take and a put":      {moveLine, "    d = a.pop()\n    b.append(d)\n", "line 6: this does not move", ""},
		"the base case's move":  {"print(a, c)", "print(a, b)", "line 3: this does not move", "print(a, c)"},
		"the middle call":       {"print(a, '->', c)", "h(1, a, c, b)", "line 6: this call does not move a disk from a to c", "h(1, a, b, c)"},
		"the middle count":      {"print(a, '->', c)", "h(0, a, b, c)", "line 6: this call stands for the move", "h(1, a, b, c)"},
		"the disk's name":       {"a, '->', c", "'Move disk 1', a, '->', c", "line 6: this names a disk that is not the one that moves", ""},
		"no move":               {moveLine, "", "line 6: nothing before this call moves a disk from a to c; with 2 disks it ends with the puzzle unsolved", ""},
		"two moves":             {moveLine, moveLine + moveLine, "line 7: this is one move too many", ""},
		"no first call":         {firstLine, "", "line 6: h calls itself only here", ""},
		"no second call":        {secondLine, "", "line 5: h calls itself only here", ""},
		"three calls":           {secondLine, secondLine + secondLine, "line 8: this is one call too many", ""},
		"the move first":        {firstLine + moveLine, moveLine + firstLine, "line 5: this moves a disk, but not between the two calls", ""},
		"the move last":         {moveLine + secondLine, secondLine + moveLine, "line 7: this moves a disk, but not between the two calls", ""},
		"swapped calls":         {firstLine + moveLine + secondLine, secondLine + moveLine + firstLine, "line 5: the calls are in the wrong order", ""},
		"a move for no disk":    {"n == 1", "n == 0", "line 2: this makes 0 disks the base case, but the base case moves a disk", "if n == 1:"},
		"no move for one disk":  {"print(a, c)", "pass", "line 2: this makes one disk the base case, but the base case moves nothing", "if n == 0:"},
		"a rare count":          {"n == 1", "(n == 1 or n == 9)", "; with 9 disks", "if (n == 1):"},
		"a trailing condition":  {baseCase, "    return unless n > 1\n", "line 2: this makes one disk the base case", "return unless n > 0"},
		"no base case":          {baseCase, "", "line 2: h has no base case: it still calls itself when n is 0; with 1 disk it never stops", ""},
		"no return":             {"        return\n", "", "line 2: the base case does not return", ""},
		"an early return":       {"h(n - 1, a", "return h(n - 1, a", "line 5: this returns too early", "h(n - 1, a, c, b)"},
		"a return outside":      {"        return\n", "    return\n", "line 4: this return is outside the base case", ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := mustRead(t, changed(t, c.old, c.with))
			testkit.Equal(t, "the first call", firstCallOf(l), "h(3, A, B, C)")
			testkit.Fails(t, l.Bug(nil), c.message)
			testkit.Fails(t, l.Bug(nil), fmt.Sprintf("line %d: ", l.Fix.Number))
			testkit.Equal(t, "the new line", l.Fix.Line.Text, c.newLine)
		})
	}
}

func TestANewLineIsInTheFunctionsOwnLanguage(t *testing.T) {
	t.Parallel()
	const php = "function h($n, $a, $c) {\n if ($n === 0) return;\n $b = 6 - $a - $c;\n h($n - 1, $a, $b);\n echo \"$a to $c\";\n h($n - 1, $b, $c);\n}"
	for right, wrong := range map[string]string{
		"if ($n === 0) return;": "if ($n === 1) return;",
		"h($n - 1, $b, $c);":    "h($n, $a, $c);",
		`echo "$a to $c";`:      `echo "$a to $b";`,
	} {
		t.Run(wrong, func(t *testing.T) {
			testkit.Equal(t, "the new line", mustRead(t, strings.Replace(php, right, wrong, 1)).Fix.Line.Text, right)
		})
	}
}

func TestTwoMistakesBlameNoLine(t *testing.T) {
	l := mustRead(t, changed(t, "n - 1, a", "n - 2, a", "n - 1, b", "n - 2, b"))
	testkit.Equal(t, "the first call", firstCallOf(l), "h(3, A, B, C)")
	testkit.Fails(t, l.Bug(nil), "h is not a right solution: with 2 disks")
	testkit.Equal(t, "the fix", l.Fix, nil)
}

// With this mistake, one edit repairs the function whether b or c is its target.
func TestTheFilesFirstCallBreaksATie(t *testing.T) {
	t.Parallel()
	source := changed(t, baseCase, "    if n == 0: return\n", "a, '->', c", "a, '->', b")
	for lastLine, want := range map[string]struct{ call, message string }{
		"":                                  {"h(3, A, C, B)", "h is not a right solution"},
		"h(3, one, two, three)":             {"h(3, A, C, B)", "h is not a right solution"},
		"h(3, 'A', 'B', 'C')":               {"h(3, A, B, C)", "line 4"},
		"h(3, 'a', 'c', 'b')":               {"h(3, A, C, B)", "line 5"},
		"h(3, 1, 2, 3)":                     {"h(3, A, B, C)", "line 4"},
		"h(3, 0, 1, 2)":                     {"h(3, A, B, C)", "line 4"},
		"h(3, 'source', 'spare', 'target')": {"h(3, A, B, C)", "line 4"},
		"h(3, c='C', b='B', a='A')":         {"h(3, A, B, C)", "line 4"},
	} {
		t.Run(lastLine, func(t *testing.T) {
			l := mustRead(t, source+lastLine)
			testkit.Equal(t, "the first call", firstCallOf(l), want.call)
			testkit.Fails(t, l.Bug(nil), want.message)
		})
	}
}

func TestAFirstCallToTheMiddlePegDoesNotChangeTheRoles(t *testing.T) {
	source := changed(t, "n, a, b, c", "n, a, c, b", "a, c, b)\n", "a, b, c)\n", "n - 1, b, a, c", "n, b, c, a")
	testkit.Fails(t, mustRead(t, source+"h(3, 'A', 'B', 'C')").Bug(nil), "line 7: this call does not pass one disk fewer")
}

// The second call is wrong, so the fourth move takes disk 1 where the function means disk 3.
func TestAMoveThatNamesItsDiskMustMoveThatDisk(t *testing.T) {
	t.Parallel()
	const (
		named   = "move 4 is illegal: disk 3 is not on top of peg A; disk 1 is"
		unnamed = "move 5 is illegal: disk 2 cannot go on disk 1 on peg C"
	)
	for move, want := range map[string]string{
		`print(f"Move disk {n} from {a} to {c}")`:         named,
		`print(f"{n:2d}: {a} -> {c}")`:                    named,
		`print("disk", n, "from", a, "to", c)`:            named,
		`print("disk " + str(n) + ": " + a + " -> " + c)`: named,
		`print("disk " + n + ": " + a + " -> " + c)`:      named,
		`printf("disk %d from %c to %c", n, a, c)`:        named,
		`cout << n << a << c`:                             named,
		`print(n - 1, a, c)`:                              named,
		`print n, a, c`:                                   named,
		`print(" " * n, a, c)`:                            unnamed,
		`print(indent(n), a, c)`:                          unnamed,
		`print(names[n], a, c)`:                           unnamed,
		`print(4 - n, a, c)`:                              unnamed,
		`print(step + n, a, c)`:                           unnamed,
		`print(n * 2, a, c)`:                              unnamed,
		`print("Move 1 disk from", a, "to", c)`:           unnamed,
		`print(f"{names[n]} of {count} from {a} to {c}")`: unnamed,
	} {
		t.Run(move, func(t *testing.T) {
			l := mustRead(t, changed(t, "print(a, c)", move, "print(a, '->', c)", move, "b, a, c)", "b, c, a)"))
			testkit.Fails(t, l.Bug(puzzles.Solve(t, solve.Puzzle{Disks: 3})), want)
		})
	}
}

func TestOnlyAWrongDiskNameCanBeIgnored(t *testing.T) {
	misnamed := mustRead(t, changed(t, "print(a, c)", "print(n, a, c)", "print(a, '->', c)", "h(1, a, b, c)"))
	testkit.Fails(t, misnamed.Bug(nil), "move 2 is illegal: disk 1 is not on top of peg A")
	right := misnamed.IgnoringDiskNames()
	testkit.OK(t, right.Bug(nil))
	testkit.Equal(t, "the fix", right.Fix, nil)
	followed, err := right.Follow(puzzles.Solve(t, solve.Puzzle{Disks: 3}))
	testkit.OK(t, err)
	testkit.Equal(t, "the outcome", outcome(followed), "")

	testkit.Fails(t, mustRead(t, changed(t, "a, c, b)", "a, b, c)")).IgnoringDiskNames().Bug(nil), "line 5")
}

func TestABugIsToldForThePuzzleThatWasAskedFor(t *testing.T) {
	l := mustRead(t, changed(t, "a, c, b)", "a, b, c)"))
	testkit.Fails(t, l.Bug(nil), "with 2 disks")
	testkit.Fails(t, l.Bug(puzzles.Solve(t, solve.Puzzle{Disks: 4})), "with 4 disks")
}

func TestAFunctionMayDeclineTallTowers(t *testing.T) {
	t.Parallel()
	for _, guard := range []string{"if n > 3: return", "if n >= 4: raise ValueError(n)"} {
		t.Run(guard, func(t *testing.T) {
			l := mustRead(t, changed(t, "if n == 1", guard+"\n    if n == 1"))
			testkit.OK(t, l.Bug(nil))
			_, err := l.Follow(puzzles.Solve(t, solve.Puzzle{Disks: 3}))
			testkit.OK(t, err)
			_, err = l.Follow(puzzles.Solve(t, solve.Puzzle{Disks: 4}))
			testkit.Fails(t, err, "h declines more than 3 disks")
		})
	}
	testkit.Fails(t, mustRead(t, changed(t, "if n == 1", "if n > 2: return\n    if n == 1")).Bug(nil), "with 3 disks")
}

func TestDisksCountFromZeroOnlyIfADiskZeroIsPrinted(t *testing.T) {
	named := []string{"print(a, c)", "print(n, a, c)", "print(a, '->', c)", "print(n, a, c)"}
	three := puzzles.Solve(t, solve.Puzzle{Disks: 3})
	testkit.Fails(t, mustRead(t, changed(t, append(named, "n == 1", "n == 0")...)).Bug(three), "move 8 is illegal")
	testkit.Fails(t, mustRead(t, changed(t, append(named, "        return\n", "")...)).Bug(three), "never stops")
}

func TestAFixWithoutANewTextGivesItsReasonAtItsPlace(t *testing.T) {
	t.Parallel()
	// The lines count from 1, and a wrong line of 0 is none.
	type shown struct {
		reason               string
		wrong, under, indent int
	}
	for name, c := range map[string]struct {
		old, with string
		want      shown
	}{
		"no base case":     {baseCase, "", shown{"fix.base_case", 0, 1, 4}},
		"no return":        {"        return\n", "", shown{"fix.return", 0, 3, 8}},
		"a return outside": {"        return\n", "    return\n", shown{"fix.return", 4, 3, 8}},
		"no first call":    {firstLine, "", shown{"fix.call", 0, 4, 4}},
		"no second call":   {secondLine, "", shown{"fix.call", 0, 6, 4}},
		"no move":          {moveLine, "", shown{"fix.move", 0, 5, 4}},
		"the move first":   {firstLine + moveLine, moveLine + firstLine, shown{"fix.move", 5, 6, 4}},
		"the move last":    {moveLine + secondLine, secondLine + moveLine, shown{"fix.move", 7, 5, 4}},
		"swapped calls":    {firstLine + moveLine + secondLine, secondLine + moveLine + firstLine, shown{"fix.order", 5, 5, 4}},
		"two moves":        {moveLine, moveLine + moveLine, shown{"fix.extra", 7, 7, 4}},
		"a bare return":    {moveLine, moveLine + "    return\n", shown{"fix.early_return", 7, 7, 4}},
		"the disk's name":  {"a, '->', c", "'Move disk 1', a, '->', c", shown{"fix.disk", 6, 6, 4}},
		"a long call":      {"b, a, c)", "b,\n      c, a)", shown{"fix.arguments", 7, 8, 4}},
		"a long move":      {"'->', c)", "\n      '->', b)", shown{"fix.pegs", 6, 7, 4}},
		"a long condition": {"n == 1", "(n ==\n      0)", shown{"fix.condition", 2, 3, 4}},
	} {
		t.Run(name, func(t *testing.T) {
			fix := mustRead(t, changed(t, c.old, c.with)).Fix
			testkit.Equal(t, "the fix", shown{fix.Reason, fix.Wrong.First + 1, fix.Under + 1, fix.Line.Indent}, c.want)
			testkit.Differs(t, "the words", language.Builtin(language.English).Say(fix.Reason), "")
		})
	}
}
