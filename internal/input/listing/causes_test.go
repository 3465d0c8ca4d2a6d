package listing

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// Each of these functions may well be right, so none may be called wrong.
func TestAFunctionThatIsNotWhollyUnderstoodIsRefused(t *testing.T) {
	t.Parallel()
	const move = "print(a, '->', c)"
	stopsAtZero := func(oldAndNew ...string) []string {
		return append([]string{baseCase, "    if n == 0: return\n"}, oldAndNew...)
	}
	for name, c := range map[string]struct {
		changes []string
		want    string
	}{
		"the target first":      {[]string{"print(a, c)", "put(c, a)", move, "put(c, a)"}, "line 6: cannot tell which way"},
		"and a wrong count":     {[]string{"print(a, c)", "put(c, a)", move, "put(c, a)", "n - 1, b", "n, b"}, "line 6: cannot tell which way"},
		"a log of the call":     {[]string{"if n", "print('from', a, 'to', c)\n    if n"}, "line 2: cannot tell whether this is a move, or only a log"},
		"a log and a call":      {[]string{"if n", "print('from', a, 'to', c)\n    if n", move, "h(1, a, b, c)"}, "line 2: cannot tell whether this is a move, or only a log"},
		"a log for no disks":    {stopsAtZero("return", "print('none from', a, 'to', c); return"), "line 2: cannot tell whether this is a move, or only a log"},
		"a move by its number":  {[]string{move, "carry(n)"}, "line 6: cannot tell whether this moves a disk"},
		"a move with the spare": {[]string{move, "print(a, c, 'not', b)"}, "line 6: cannot tell whether this moves a disk"},
		"pegs inside a string":  {[]string{move, `print("%(a)s %(c)s" % locals())`}, "line 6: cannot tell whether this moves a disk"},
		"other names for pegs":  {stopsAtZero(firstLine, "    x = a\n    y = c\n"+firstLine, move, "print(x, y)"), "line 3: cannot tell whether this moves a disk"},
		"a message":             {stopsAtZero(firstLine, "    text = a + c\n"+firstLine, move, "print(text)"), "line 3: cannot tell whether this assignment makes a move"},
		"a lambda":              {stopsAtZero(firstLine, "    later(lambda: go_on(a, c))\n"+firstLine, move, "run()"), "line 3: cannot tell when this move is made"},
		"an inner function":     {stopsAtZero(firstLine, "    def say():\n        print(a, c)\n"+firstLine, move, "say()"), "line 3: cannot follow a function that is defined inside h"},
		"kept results": {stopsAtZero(firstLine+moveLine+secondLine, "    x = h(n - 1, a, c, b)\n    y = h(n - 1, b, a, c)\n    return x + [(a, c)] + y\n"),
			"line 5: cannot tell in which order the moves end up"},
		"a list from its end":     {stopsAtZero(firstLine+moveLine+secondLine, secondLine+"    all.insert(0, (a, c))\n"+firstLine), "line 4: cannot tell in which order the moves end up"},
		"named fields":            {stopsAtZero(move, `print("{x} -> {y}".format(y=c, x=a))`), "line 4: cannot tell in which order this format"},
		"a move in a condition":   {[]string{move, "if carry(a, c): pass"}, "line 6: cannot tell what this condition does with the pegs"},
		"a move in an argument":   {[]string{"a, b, c):", "a, b, c, x=''):", moveLine, "", "b, a, c)", "b, a, c, a + c)"}, "line 6: cannot tell what becomes of the pegs"},
		"a move under a flag":     {[]string{move, "if quiet: print(a, c)\n    else: print(a, c)"}, "line 6: cannot tell when this holds"},
		"an end of the program":   {[]string{move, "exit(1)"}, "line 6: this ends the whole program"},
		"a call without brackets": {[]string{"h(n - 1, b, a, c)", "h n - 1, b, a, c"}, "line 7: the arguments of h are not in parentheses"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read("", changed(t, c.changes...))
			testkit.Fails(t, err, c.want)
		})
	}
}

func TestARefusalNamesItsCauseAndItsLine(t *testing.T) {
	t.Parallel()
	const second = "h(n - 1, b"
	for name, c := range map[string]struct{ old, with, want string }{
		"a far base case":      {"n == 1", "n == -1000", "its calls go too deep"},
		"a remainder":          {"n == 1", "n % 2", "line 2: cannot tell when this holds"},
		"a flag":               {"n == 1", "done", "line 2: cannot tell when this holds"},
		"a product":            {second, "h(n * 1, b", "line 7: cannot tell how many disks"},
		"a division":           {second, "m = n // 2\n    h(m, b", "line 8: cannot tell how many disks"},
		"a decrement":          {second, "h(n--, b", "line 7: the -- in this call changes n"},
		"a fixed peg":          {"b, a, c)", "b, a, 'C')", "line 7: cannot tell which peg 'C' is"},
		"an unknown peg":       {"b, a, c)", "b, a, cc)", "line 7: cannot tell which peg cc is"},
		"a missing comma":      {"b, a, c)", "b a, c)", "line 7: this call has too few arguments: it passes 3, and h takes 4"},
		"a sum":                {"b, a, c)", "6 - c, a, c)", "line 7: cannot tell which peg 6 - c is"},
		"a changed count":      {second, "n -= 1\n    " + second, "line 7: this changes n"},
		"a count in a print":   {second, "print(n--)\n    " + second, "line 7: this changes n"},
		"changed pegs":         {second, "a, b, c = b, c, a\n    " + second, "line 7: this changes a"},
		"a changed local":      {second, "m = n - 1\n    m -= 1\n    h(m, b", "line 8: this changes m"},
		"a local set again":    {second, "m = n - 1\n    m = m - 1\n    h(m, b", "line 8: this changes m"},
		"a peg with no value":  {second, "m =;\n    h(n - 1, m", "line 8: cannot tell which peg m is, since its assignment has no value"},
		"a loop":               {second, "for i in a:\n        " + second, "line 7: cannot follow 'for'"},
		"a short circuit":      {second, "ok and " + second, "line 7: cannot tell when this runs"},
		"a call within a call": {"b, a, c)", "b, a, c, h(n - 1, a, c, b))", "line 7: one call of h is an argument of another"},
		"tabs and spaces":      {"        return", "\treturn", "line 4: the indentation mixes tabs and spaces"},
		"a cache":              {"def", "@cache\ndef", "line 2: h is cached"},
		"no recursion":         {"def h", "def g", "cannot find the function"},
		"a large file":         {"def", strings.Repeat("\n", MaxBytes) + "def", "larger than 64 KiB"},
		"a long function":      {moveLine, moveLine + strings.Repeat("    pass\n", maxLines), "longer than 200 lines"},
		"many calls":           {secondLine, strings.Repeat(secondLine, maxCalls), "more than 16 places"},
		"many parameters":      {"a, b, c):", "a, b, c, d, e, f, g, i, j, k):", "more than 10 parameters"},
		"open comments":        {"def", strings.Repeat("/* ", 2000) + "\ndef", "too many open comments"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read("h.py", changed(t, c.old, c.with))
			testkit.Fails(t, err, c.want)
		})
	}
}

// expectedResults returns the cells of each row of the table in a folder of listings, without its heading.
func expectedResults(t *testing.T, folder string) (rows [][]string) {
	table := strings.TrimSpace(string(testkit.Read(t, filepath.Join(folder, "expected.tsv"))))
	for _, row := range strings.Split(table, "\n")[1:] {
		rows = append(rows, strings.Split(row, "\t"))
	}
	return rows
}

func TestTheSampleListingsGetAnAcceptableResult(t *testing.T) {
	t.Parallel()
	folder := testkit.Path("testdata/listings/diagnoses")
	for _, cells := range expectedResults(t, folder) {
		file, exits, call, lines, illegal, cause := cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
		t.Run(file, func(t *testing.T) {
			l, problem := Read(file, string(testkit.Read(t, filepath.Join(folder, file))))
			exit := "2"
			if problem == nil {
				testkit.Equal(t, "the first call", firstCallOf(l), call)
				exit = "0"
				if problem = l.Bug(puzzles.Solve(t, solve.Puzzle{Disks: 3})); problem != nil {
					exit = "1"
				}
			}
			testkit.Has(t, "the acceptable exit codes", strings.Split(exits, " or "), exit)
			if problem == nil {
				return
			}
			testkit.Fails(t, problem, cause)
			if lines != "" {
				line := "none"
				if match := regexp.MustCompile(`^line (\d+):`).FindStringSubmatch(problem.Error()); match != nil {
					line = match[1]
				}
				testkit.Has(t, "the acceptable lines", strings.Split(lines, " or "), line)
			}
			if illegal != "" {
				testkit.Fails(t, problem, "move "+illegal+" is illegal")
			}
		})
	}
}

func TestPseudocodeIsReadOrToldWhatTheReaderLacks(t *testing.T) {
	const unknownChoice = "refused: line 2: cannot tell whether this is a condition"
	text := file{"h.txt", "procedure h(n, a, b, c)\n  if n > 0 then\n    h(n - 1, a, c, b)\n    move(a, c)\n    h(n - 1, b, a, c)\n  end if"}
	checkVerdicts(t, map[string]variant{
		"a comma before then":      {text, []string{"if n > 0 then", "IF n > 0, THEN"}, right},
		"the same, with braces":    {inC.asText(), []string{"0) return", "0), then return"}, right},
		"≠":                        {text, []string{">", "≠"}, right},
		"≥":                        {text, []string{"> 0", "≥ 1"}, right},
		"≤":                        {inC.asText(), []string{"==", "≤"}, right},
		"another word for if":      {text, []string{"if n > 0 then", "si n > 0 alors"}, unknownChoice},
		"the same, in parentheses": {text, []string{"if n > 0 then", "wenn (n > 0)"}, unknownChoice},
		"the same, with =":         {inPython.asText(), []string{"if n == 0: return", "si n = 0 alors retourner"}, unknownChoice},
		"wrong numbered steps":     {text, []string{"  if n > 0 then", "  1. if n > 1"}, "refused: line 2: cannot tell the blocks of numbered steps"},
		"a colon after then":       {text, []string{"then", "THEN:"}, right},
		"a typeset minus sign":     {text, []string{"n - 1", "n − 1"}, right},
		"a dash for it":            {text, []string{"n - 1", "n – 1"}, right},
		"a helper called swap":     {text, []string{"move", "swap"}, "refused: line 4: cannot tell whether swap changes"},
		"an else out of line":      {text, []string{"end if", "x()\n  else y()"}, "refused: line 7: cannot tell which if"},
	})
}

func TestTheListingsThatInviteAGuessGetAnAcceptableResult(t *testing.T) {
	t.Parallel()
	folder := testkit.Path("testdata/listings/guesses")
	for _, cells := range expectedResults(t, folder) {
		name, exits, call, untrue := cells[0], cells[1], cells[2], cells[3]
		t.Run(name, func(t *testing.T) {
			l, problem := Read(name, string(testkit.Read(t, filepath.Join(folder, name))))
			exit := "2"
			if problem == nil && l.Dispute == nil {
				testkit.Contains(t, "the first call", firstCallOf(l), call)
				exit = "0"
				if problem = l.Bug(nil); problem != nil {
					exit = "1"
				}
			}
			testkit.Has(t, "the acceptable exit codes", strings.Split(exits, " or "), exit)
			if problem != nil && untrue != "" {
				testkit.Lacks(t, "the message", problem.Error(), untrue)
			}
		})
	}
}
