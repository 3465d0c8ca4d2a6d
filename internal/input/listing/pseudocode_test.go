package listing

import "testing"

func TestPseudocodeWhoseBlocksAreInDoubtGetsNoVerdict(t *testing.T) {
	text := file{"h.txt", `h(n, a, b, c)
  if n = 1 then
    move a to c
  else
    h(n - 1, a, c, b)
    move a to c
    h(n - 1, b, a, c)
  end if`}
	const unclear = "cannot tell the blocks"
	inBraces := file{"h.txt", "h(n, a, b, c) {\n  if n > 0 then\n    h(n - 1, a, c, b)\n    move a to c\n    h(n - 1, b, a, c)\n}"}
	checkVerdicts(t, map[string]variant{
		"clear blocks":                 {text, nil, right},
		"clear blocks, and wrong":      {text, []string{"b, a, c", "b, c, a"}, "wrong: line 7: this call does not move"},
		"no indentation":               {text, []string{"\n    ", "\n  ", "= 1 then\n  move a to c\n  else", "> 0 then"}, "refused: line 6: " + unclear},
		"nor an end if":                {text, []string{"\n    ", "\n  ", "= 1 then\n  move a to c\n  else", "> 0 then", "end if", ""}, "refused: line 2: " + unclear},
		"a call outside, before end":   {text, []string{"    h(n - 1, b", "  h(n - 1, b"}, "refused: line 8: " + unclear},
		"otherwise":                    {text, []string{"else", "otherwise:", "end if", ""}, "refused: line 4: " + unclear},
		"another word for else":        {text, []string{"else", "sinon", "end if", ""}, "refused: line 5: " + unclear},
		"a call on the line of else":   {text, []string{"else\n   ", "else", "end if", ""}, "refused: line 5: " + unclear},
		"a block without its braces":   {inBraces, nil, "refused: line 4: " + unclear},
		"end as a base case":           {inPython.asText(), []string{"return", "end"}, "refused: line 2: cannot tell whether these words end the call"},
		"a move, and then stop":        {inPython.asText(), []string{"return", "return\n  if n = 1 then move a to c, stop"}, "refused: line 3: cannot tell whether these words"},
		"a print in words":             {inPython.asText(), []string{"return", "print done"}, "wrong: line 2: the base case does not return"},
		"otherwise, and right anyway":  {inPython.asText(), []string{"\n  h(n - 1, a", "\n  otherwise\n    h(n - 1, a"}, right},
		"a flat log in a right one":    {text, []string{"  if n", "  if loud then\n  print('call')\n  end if\n  if n"}, right},
		"a base case without a return": {text, []string{"  else\n", "  end if\n", "    h(", "  h(", "b)\n    move", "b)\n  move", "c)\n  end if", "c)"}, "the base case does not return"},
	})
}
