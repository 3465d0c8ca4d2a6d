package listing

import "testing"

func TestAFunctionNeverStopsOnlyIfEachStatementOnTheWayIsUnderstood(t *testing.T) {
	const (
		unknown  = "refused: line 2: cannot tell whether this ends the call or the program"
		noReturn = "wrong: line 2: the base case does not return, so the code after it runs too; with 1 disk it never stops"
	)
	instead := func(statement string) []string { return []string{"return", statement} }
	withoutBase := func(old, with string) []string { return []string{"  if n == 0: return\n", "", old, with} }
	checkVerdicts(t, map[string]variant{
		"a helper":                {inPython, instead("give_up()"), unknown},
		"one that seems to print": {inPython, instead("print_and_quit('done')"), unknown},
		"one in an assignment":    {inC, instead("k = finish()"), unknown},
		"one in a condition":      {inC, instead("if (finish()) k++"), unknown},
		"a macro":                 {inC, instead("QUIT"), unknown},
		"a word":                  {inPython.asText(), instead("stop"), "refused: line 2: cannot tell whether these words end the call"},
		"a sentence":              {inPython.asText(), withoutBase("  h(n - 1, a", "  give up on no disks\n  h(n - 1, a"), unknown},
		"a helper after the move": {inPython, []string{"0: return", "1: move(a, c); give_up()"}, unknown},
		"a helper before a call":  {inPython, withoutBase("  h(n - 1, a", "  check()\n  h(n - 1, a"), unknown},
		"in a call that ends":     {inPython, []string{"return", "check(); return", "n - 1, b", "n, b", "  move(a, c)\n", ""}, unknown},

		"a print":                 {inPython, instead("print('done')"), noReturn},
		"a print in R":            {file{"h.r", inC.text}, instead("cat('done')"), noReturn},
		"a print in Rust":         {file{"h.rs", inC.text}, instead(`println!("done")`), noReturn},
		"a stream":                {inC, instead("std::cout << std::endl"), noReturn},
		"a counter":               {inC, instead("stats.calls++"), noReturn},
		"pass":                    {inPython, instead("pass"), noReturn},
		"a move":                  {inPython, []string{"0: return", "1: move(a, c)"}, noReturn},
		"a method's own call":     {inPython, withoutBase("  h(", "  self.h("), "h has no base case"},
		"a helper after the call": {inPython, withoutBase("  move", "  check()\n  move"), "h has no base case"},
		"a helper, and no loop":   {inPython, []string{"  if", "  check()\n  if", "b, a, c", "b, c, a"}, "wrong: line 6: this call does not move"},
	})
}
