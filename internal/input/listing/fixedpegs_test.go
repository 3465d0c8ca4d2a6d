package listing

import "testing"

func TestAStatementWithFixedPegsIsNeverPassedOver(t *testing.T) {
	const fixed = "refused: line 2: this names a fixed peg"
	variants := map[string]variant{}
	// Without the statement, the function is right.
	for statement, want := range map[string]string{
		`print("Move from A to C")`:         fixed,
		`print("Move from A to C using B")`: fixed,
		`print("AC")`:                       fixed,
		`print("Move A -->", c)`:            fixed,
		`show("A", "C")`:                    fixed,
		`show(A, C)`:                        fixed,
		`print("left, then right")`:         fixed,
		`move(1, 3)`:                        fixed,
		`move("x", "z")`:                    fixed,
		`move("C", "C")`:                    fixed,
		`move(a, 3)`:                        fixed,
		`move(a, a)`:                        "refused: line 2: this names a twice",

		`print(A, B, C)`:                    right,
		`print("A:", A, "B:", B, "C:", C)`:  right,
		`print("A call for no disks")`:      right,
		`print("Take a disk from", a)`:      right,
		`print("%C %A" % (x, y))`:           right,
		`goto_xy(1, 3)`:                     right,
		`assert x, "A and C must not meet"`: right,
	} {
		source := inPython.within("", "h(3, 'left', 'middle', 'right')")
		variants[statement] = variant{source, []string{"return", statement + "; return"}, want}
	}
	checkVerdicts(t, variants)
}

func TestNoMoveIsCalledMissingBesideAStatementThatIsNotUnderstood(t *testing.T) {
	const (
		unknown = "refused: line 4: cannot tell whether this moves a disk"
		missing = "wrong: line 5: nothing before this call moves a disk"
	)
	instead := func(statement string) []string { return []string{"move(a, c)", statement} }
	checkVerdicts(t, map[string]variant{
		"a print":                  {inPython, instead(`print("from the first peg to the last")`), unknown},
		"a call":                   {inC, instead("next_move()"), unknown},
		"a call in an assignment":  {inC, instead("ok = next_move()"), unknown},
		"a text that is kept":      {inJavaScript, instead("log += 'one to three'"), unknown},
		"a macro":                  {file{"h.rs", inC.text}, instead("step!()"), unknown},
		"a call without arguments": {inRuby, instead("next_move"), unknown},
		"a sentence":               {inPython.asText(), instead("move the largest disk"), unknown},
		"in the base case":         {inPython, []string{"0: return", "1: return step()"}, "refused: line 2: cannot tell whether this moves"},
		"a counter":                {inPython, instead("count += 1"), missing},
		"a declaration":            {inC, instead("int unused"), missing},
		"pass":                     {inPython, instead("pass"), missing},
		"a log beside another bug": {inPython, []string{"  h(n - 1, a", "  print('down')\n  h(n, a"}, "wrong: line 4: this call does not pass"},
		"an empty value":           {file{"h.r", inC.text}, []string{"0) return", "1) return(invisible())"}, "wrong: line 2: this makes one disk"},
	})
}
