package listing

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestABlockEndsWhereItsLanguageSays(t *testing.T) {
	const noBaseCase = "wrong: line 3: this if has no begin and end"
	withoutBlock := []string{"then begin", "then", "  end\n", ""}
	checkVerdicts(t, map[string]variant{
		"Pascal without begin and end": {inPascal, withoutBlock, noBaseCase},
		"Pascal with an empty branch":  {inPascal, []string{"then begin", "then; begin"}, "wrong: line 3: the ; ends this if"},
		"Pascal's exit":                {inPascal, []string{"n > 0 then begin", "n = 1 then exit; begin"}, "wrong: line 3: this makes one disk"},
		"Pascal's halt":                {inPascal, []string{"n > 0 then begin", "n = 1 then halt; begin"}, "refused: line 3: this ends the whole program"},
		"Pascal's inner procedure":     {inPascal, []string{"char);\n", "char);\nprocedure log; begin k := 1 end;\n"}, right},
		"Pascal's forward declaration": {inPascal.within("procedure h(n: integer; a, b, c: char); forward;\n", ""), nil, right},
		"Pascal's dec":                 {inPascal, []string{"move(a, c);", "move(a, c); dec(n);"}, "refused: line 5: this changes n"},
		"Pascal without its last end":  {inPascal, []string{"end;", ""}, "over a body that runs from begin to end"},
		"Lua on one line":              {inLua, []string{"\n", " "}, right},
		"Lua's two moves on one line":  {inLua, []string{"move(a, c)", "move(a, c) move(a, c)"}, "wrong: line 4: this is one move too many"},
		"Lua's value after a return":   {inLua, []string{"return end", "return\nelse", "  h(n - 1, b, a, c)", "  return\n  h(n - 1, b, a, c) end"}, right},
		"Lua's elseif":                 {inLua, []string{"return end", "return elseif n == 1 then move(a, c) return end"}, right},
		"Lua's method":                 {inLua, []string{"h(", "self:h(", "function self:", "function Game:"}, right},
		"Ruby's ; after a condition":   {inRuby, []string{"return if n == 0", "if n == 0; return; end"}, right},
		"Ruby's block":                 {inRuby, []string{"  move", "  3.times do |i|\nk += i\nend\n  move"}, right},
		"Ruby's loop in another def":   {inRuby.within("class Game\ndef wait\nwhile busy do\nk += 1\nend\nend\n", "\nend"), nil, right},
		"Ruby's condition after end":   {inRuby, []string{"return if n == 0", "if n == 0\nreturn\nend if k"}, "refused"},
		"Ruby's here document":         {inRuby.within("<<~OLD\n"+inRuby.text+"\nOLD\n", ""), []string{"\n  h(n - 1, b, a, c)\nend\nOLD", "\nOLD"}, right},
		"PHP's endif":                  {inPHP, []string{"== 0) return;", "== 1): move($a, $c); return; endif;"}, right},
		"R without braces":             {file{"h.r", inC.text}, []string{"void h(int n, char a, char b, char c)", "h <- function(n, a, b, c) if (n > 0)", "if (n == 0) return;", ""}, right},
		"R's return that is no call":   {file{"h.r", inC.text}, nil, "refused: line 2: in this language a return without parentheses"},
		"R's arrow":                    {file{"h.r", inC.text}, []string{"return;", "return()", "move(a, c)", "move(a, c); n <- n + 1"}, "refused: line 4: this changes n"},
		"Kotlin's expression":          {file{"h.kt", inC.text}, []string{"char c) {\n  if (n == 0) return;", "char c): Unit =\nif (n == 0) Unit else {"}, right},
		"C's value after a return":     {inC, []string{"0) return;", "0) return"}, "wrong: "},
		"Go's tests in parentheses":    {file{"h.go", inC.text}, []string{"(n == 0) return;", "(n == 0) || (n < 0) { return }"}, right},
		"a return in an unknown block": {inC, []string{"if (n == 0) return;", "synchronized (k) { if (n == 0) return; }"}, "refused: line 2: cannot tell when this returns"},
	})
}

func TestABlockThatIsNotAsIndentedIsBlamedOnItsKeyword(t *testing.T) {
	t.Parallel()
	const (
		head  = "void h(int n, char a, char b, char c) {\n"
		calls = "    h(n - 1, a, c, b);\n    move(a, c);\n    h(n - 1, b, a, c);\n"
	)
	outside := strings.ReplaceAll(calls, "    ", "  ")
	// The lines count from 1.
	type shown struct {
		wrong, under int
		fix          string // the new text, or the reason
	}
	for name, c := range map[string]struct {
		body, message string
		want          shown
	}{
		"a stray semicolon":    {"  if (n == 0);\n    return;\n" + outside, "line 2: the ; ends this if", shown{2, 2, "if (n == 0)"}},
		"one before a block":   {"  if (n > 0); {\n" + outside + "  }\n", "line 2: the ; ends this if", shown{2, 2, "if (n > 0) {"}},
		"one, and no braces":   {"  if (n > 0);\n" + calls, "line 2: the ; ends this if", shown{2, 5, "fix.braces"}},
		"no braces":            {"  if (n > 0)\n" + calls, "line 2: this if has no braces", shown{2, 5, "fix.braces"}},
		"none, and no indents": {"  if (n == 1)\n  move(a, c);\n  return;\n" + outside, "line 2: this if has no braces", shown{2, 4, "fix.braces"}},
		"none after else":      {"  if (n == 1) move(a, c);\n  else\n" + calls, "line 3: this else has no braces", shown{3, 6, "fix.braces"}},
		"none after else if":   {"  if (n < 0) return;\n  else if (n > 0)\n" + calls, "line 3: this if has no braces", shown{3, 6, "fix.braces"}},
		"an early brace":       {"  if (n == 0) {\n  }\n    return;\n" + outside, "line 2: the block of this if must end after line 4", shown{2, 4, "fix.block"}},
		"a late brace":         {"  if (n == 0) {\n    return;\n" + outside + "  }\n", "line 2: the block of this if must end after line 3", shown{2, 3, "fix.block"}},
		"no room for a return": {"  if (n == 1)\n    move(a, c);\n" + outside, "line 2: the base case does not return", shown{0, 3, "fix.return_in_block"}},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := Read("h.c", head+c.body+"}")
			testkit.OK(t, err)
			testkit.Fails(t, l.Bug(nil), c.message)
			testkit.Equal(t, "the fix", shown{l.Fix.Wrong.First + 1, l.Fix.Under + 1, l.Fix.Reason + l.Fix.Line.Text}, c.want)
		})
	}
}

func TestAWrongFunctionWithAChainOfChoicesIsBlamedLikeAnyOther(t *testing.T) {
	const wrongCall = "this call does not move the smaller disks back"
	chain := func(old, with string) []string { return []string{old, with, "b, a, c)", "b, c, a)"} }
	checkVerdicts(t, map[string]variant{
		"C":    {inC, chain("if (n == 0) return;", "if (n < 0) return; else if (n == 0) { k++; return; }"), wrongCall},
		"Lua":  {inLua, chain("if n == 0 then", "if n < 0 then return elseif n == 0 then k = 1"), wrongCall},
		"Ruby": {inRuby, []string{"return if n == 0", "if n < 0\nreturn\nelsif n == 0\nend"}, "wrong: line 2: this condition"},
		"an empty else": {inC, []string{"return;", "return; else if (n == 1) { move(a, c); } else {}", "h(n - 1, a, c, b);", ""},
			"wrong: h is not a right solution"},
		"a late end of the chain": {inC, []string{"if (n == 0) return;", "if (n < 0) {} else if (n == 0) { return;", "\n}", "\n}\n}"},
			"wrong: line 2: the block of this if must end after line 2"},
	})
}

func TestABaseCaseIsCalledMissingOnlyIfThereIsNone(t *testing.T) {
	const withElse = "def h(n, a, b, c):\n  if n == 1:\n    move(a, c)\n  else:\n    h(n - 1, a, c, b)\n    move(a, c)\n    h(n - 1, b, a, c)\n"
	const lastCallOutside = "wrong: line 4: the block of this else must end after line 7"
	outside := []string{"    h(n - 1, b", "  h(n - 1, b"}
	checkVerdicts(t, map[string]variant{
		"Python":            {file{"h.py", withElse}, outside, lastCallOutside},
		"pseudocode":        {file{"h.txt", withElse}, outside, lastCallOutside},
		"C, without indent": {inC, []string{"== 0) return;\n  h(n - 1, a, c, b);\n  move(a, c);", "> 0) {\n  h(n - 1, a, c, b);\n  move(a, c);\n  }"}, "wrong: line 2: the block of this if"},
		"one call guarded":  {inPython, []string{"== 0: return\n ", "> 1:"}, "wrong: h is not a right solution"},
		"only a guard":      {inPython, []string{"== 0: return", "> 20: raise ValueError"}, "h has no base case"},
	})
}
