package listing

import "testing"

// as returns the file under another extension.
func (f file) as(extension string) file { return file{"h" + extension, f.text} }

func TestACallMustPassAsManyArgumentsAsItsLanguageAsks(t *testing.T) {
	const (
		tooMany = "refused: line 5: this call has too many arguments: it passes 5, and h takes 4"
		tooFew  = "refused: line 3: this call has too few arguments: it passes 4, and h takes 5"
	)
	extra := []string{"b, a, c)", "b, a, c, 0)"}
	declaring := func(parameter string) []string { return []string{"b, c)", "b, c, " + parameter + ")"} }
	checkVerdicts(t, map[string]variant{
		"Python":                {inPython, extra, tooMany},
		"Ruby":                  {inRuby, extra, tooMany},
		"C":                     {inC, extra, tooMany},
		"TypeScript":            {inJavaScript.as(".ts"), extra, tooMany},
		"pseudocode":            {inPython.asText(), extra, tooMany},
		"JavaScript":            {inJavaScript, extra, right},
		"Lua":                   {inLua, extra, right},
		"PHP":                   {inPHP, []string{"$a, $c);\n}", "$a, $c, 0);\n}"}, right},
		"a last comma":          {inPython, []string{"b, a, c)", "b, a, c,)"}, right},
		"*args":                 {inPython, append(declaring("*rest"), "b, a, c)", "b, a, c, 0, 1)"), right},
		"...rest":               {inJavaScript.as(".ts"), append(declaring("...rest"), "b, a, c)", "b, a, c, 0, 1)"), right},
		"too few in Python":     {inPython, declaring("depth"), tooFew},
		"too few in C":          {inC, []string{"char c)", "char c, int depth)"}, tooFew},
		"too few in JavaScript": {inJavaScript, declaring("depth"), right},
		"too few in pseudocode": {inPython.asText(), declaring("depth"), right},
		"a channel":             {inC.as(".go"), []string{"char c)", "char c, out chan<- Move, depth int)", "c, b)", "c, b, out, 1)", "a, c);\n}", "a, c, out, 1);\n}"}, right},
		"a default":             {inPython, declaring("*, depth=0"), right},
		"a default in Ruby":     {inRuby, declaring("depth: 0, &block"), right},
		"an optional one":       {inJavaScript.as(".ts"), declaring("depth?: number"), right},
		"one in a prototype":    {inC.within("void h(int, char, char, char, int = 0);\n", ""), []string{"char c)", "char c, int depth)"}, right},
	})
}

func TestAnArgumentHasANameOnlyAsItsLanguageWritesIt(t *testing.T) {
	const unordered = "refused: line 5: cannot tell which parameter gets each argument"
	passing := func(arguments string) []string { return []string{"b, a, c)", arguments + ")"} }
	equals, colons := passing("b=a, a=b, c=c"), passing("b: a, a: b, c: c")
	inSwift := file{"h.swift", `func h(_ n: Int, from a: Int, via b: Int, to c: Int) {
  if n == 0 { return }
  h(n - 1, from: a, via: c, to: b)
  move(a, c)
  h(n - 1, from: b, via: a, to: c)
}`}
	checkVerdicts(t, map[string]variant{
		"Python":                {inPython, equals, right},
		"Kotlin":                {inC.as(".kt"), equals, right},
		"C#":                    {inC.as(".cs"), colons, right},
		"pseudocode":            {inPython.asText(), colons, right},
		"Swift":                 {inSwift, nil, right},
		"Ruby's keywords":       {inRuby, []string{"a, b, c)", "a:, b:, c:)", "a, c, b)", "a: a, c: b, b: c)", "b, a, c)", "b: a, a: b, c: c)"}, right},
		"JavaScript":            {inJavaScript, equals, "refused: line 5: in this language the = changes b, and names no parameter"},
		"= in Ruby":             {inRuby, equals, "refused: line 5: in this language the = changes b"},
		"= in Lua":              {inLua, equals, "refused: line 5: this language does not name an argument with ="},
		"a colon in Python":     {inPython, colons, "refused: line 5: this language does not name an argument with :"},
		"no keywords in Ruby":   {inRuby, colons, "refused: line 5: h has no parameter that takes an argument with the name b"},
		"an unknown name":       {inPython, passing("b, a, to=c"), "refused: line 5: h has no parameter that takes an argument with the name to"},
		"two values for one":    {inPython, passing("b, a, c, c=c"), unordered},
		"Swift, out of order":   {inSwift, []string{"from: b, via: a", "via: b, from: a"}, unordered},
		"a harmless assignment": {inJavaScript, []string{"b, c)", "b, c, k)", "b, a, c)", "b, a, c, k = k + 1)"}, right},
		"a name that ** takes":  {inPython, append([]string{"b, c)", "b, c, **options)"}, passing("b, a, c, quiet=True")...), right},
	})
}

func TestAChainOfChoicesNeedsItsOwnLanguagesWord(t *testing.T) {
	checkVerdicts(t, map[string]variant{
		"elif in Ruby":      {inRuby, []string{"return if n == 0", "if n < 0\nelif n == 0\nreturn\nend"}, "refused: line 3: in this language elif starts no branch; write elsif"},
		"elsif in Ruby":     {inRuby, []string{"return if n == 0", "if n < 0\nelsif n == 0\nreturn\nend"}, right},
		"elif in Lua":       {inLua, []string{"if n == 0", "if n < 0 then elif n == 0"}, "write elseif"},
		"else if in Python": {inPython, []string{"if n == 0", "if n < 0: pass\n  else if n == 0"}, "else if starts no branch; write elif"},
		"elif in C":         {inC, []string{"if (n == 0)", "if (n < 0) {} elif (n == 0)"}, "write else if"},
		"both in PHP":       {inPHP, []string{"if ($n == 0)", "if ($n < 0) {} elseif ($n > 70) {} ELSE IF ($n == 0)"}, right},
		"any in pseudocode": {inPython.asText(), []string{"if n == 0", "if n < 0: pass\n  elsif n == 0"}, right},
	})
}
