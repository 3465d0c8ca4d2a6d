package listing

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

type file struct{ name, text string }

// asText returns the file under a name that gives no language.
func (f file) asText() file { return file{"h.txt", f.text} }

// within returns the file with other text before and after its own.
func (f file) within(before, after string) file { return file{f.name, before + f.text + after} }

// These are right functions. Each has its move on line 4, but Pascal on line 5.
var (
	inC = file{"h.c", `void h(int n, char a, char b, char c) {
  if (n == 0) return;
  h(n - 1, a, c, b);
  move(a, c);
  h(n - 1, b, a, c);
}`}
	inJavaScript = file{"h.js", `function h(n, a, b, c) {
  if (n === 0) return;
  h(n - 1, a, c, b);
  move(a, c);
  h(n - 1, b, a, c);
}`}
	inPHP = file{"h.php", `function h($n, $a, $b, $c) {
  if ($n == 0) return;
  h($n - 1, $a, $c, $b);
  move($a, $c);
  h($n - 1, $b, $a, $c);
}`}
	inPython = file{"h.py", `def h(n, a, b, c):
  if n == 0: return
  h(n - 1, a, c, b)
  move(a, c)
  h(n - 1, b, a, c)
`}
	inRuby = file{"h.rb", `def h(n, a, b, c)
  return if n == 0
  h(n - 1, a, c, b)
  move(a, c)
  h(n - 1, b, a, c)
end`}
	inLua = file{"h.lua", `function h(n, a, b, c)
  if n == 0 then return end
  h(n - 1, a, c, b)
  move(a, c)
  h(n - 1, b, a, c)
end`}
	inPascal = file{"h.pas", `procedure h(n: integer; a, b, c: char);
begin
  if n > 0 then begin
    h(n - 1, a, c, b);
    move(a, c);
    h(n - 1, b, a, c)
  end
end;`}
)

const right = "right: h(3, A, B, C)"

// variant is a function with some texts replaced everywhere, and the start of its verdict.
type variant struct {
	source    file
	oldAndNew []string
	want      string
}

func checkVerdicts(t *testing.T, variants map[string]variant) {
	t.Helper()
	t.Parallel()
	for name, v := range variants {
		t.Run(name, func(t *testing.T) {
			for pair := range slices.Chunk(v.oldAndNew, 2) {
				testkit.Contains(t, "the function", v.source.text, pair[0])
				v.source.text = strings.ReplaceAll(v.source.text, pair[0], pair[1])
			}
			var verdict string
			switch l, err := Read(v.source.name, v.source.text); {
			case err != nil:
				verdict = "refused: " + err.Error()
			case l.Dispute != nil:
				verdict = "drawn, but disputed: " + l.Dispute.Error()
			case l.Bug(nil) != nil:
				verdict = "wrong: " + l.Bug(nil).Error()
			default:
				verdict = "right: " + firstCallOf(l)
			}
			testkit.Contains(t, "the verdict", verdict, v.want)
		})
	}
}

func TestASingleEqualsSignComparesOnlyWhereItCannotAssign(t *testing.T) {
	const assigns = "refused: line 2: in this language the = changes n"
	checkVerdicts(t, map[string]variant{
		"C":                        {inC, []string{"==", "="}, assigns},
		"C, in a longer test":      {inC, []string{"n == 0", "n < 0 || (n = 0)"}, assigns},
		"C, to a peg":              {inC, []string{"  move", "  if (a = b) puts(\"\");\n  move"}, "refused: line 4: in this language the = changes a"},
		"C, to a local":            {inC, []string{"if (n == 0)", "int m = n; if (m = 0)"}, "refused: line 2: in this language the = changes m"},
		"JavaScript":               {inJavaScript, []string{"===", "="}, assigns},
		"an arrow function":        {inJavaScript, []string{"===", "=", "function h(n, a, b, c)", "h = (n, a, b, c) =>"}, assigns},
		"a method":                 {inJavaScript, []string{"===", "=", "function ", "", "  h(", "  this.h("}, assigns},
		"PHP":                      {inPHP, []string{"==", "="}, assigns},
		"Ruby":                     {inRuby, []string{"==", "="}, assigns},
		"Pascal":                   {inPascal, []string{"if n > 0 then begin", "if (n = 0) then else begin"}, right},
		"Python":                   {inPython, []string{"==", "="}, right},
		"Lua":                      {inLua, []string{"==", "="}, right},
		"an extension in capitals": {file{"H.C", inC.text}, []string{"==", "="}, assigns},
		"pseudocode like C":        {inC.asText(), []string{"==", "="}, right},
		"pseudocode like Ruby":     {inRuby.asText(), []string{"==", "="}, right},
		"braces, no parentheses":   {inJavaScript, []string{"(n === 0) return;", "n = 0 { return }"}, right},
	})
}

func TestANegationIsReadOnlyIfItsGroupingIsKnownOrMakesNoDifference(t *testing.T) {
	const unclear = "refused: line 2: cannot tell whether "
	const recursiveCase = "h(n - 1, a, c, b);\n  move(a, c);\n  h(n - 1, b, a, c);"
	checkVerdicts(t, map[string]variant{
		"C":                  {inC, []string{"n == 0", "!n == 1"}, unclear + "! applies"},
		"C++":                {inC, []string{"n == 0", "not n == 1"}, unclear + "not applies"},
		"C, alone":           {inC, []string{"n == 0", "!n"}, right},
		"C, in parentheses":  {inC, []string{"n == 0", "!(n > 0)"}, right},
		"C, before an or":    {inC, []string{"n == 0", "!n || n < 0"}, right},
		"C, where all agree": {inC, []string{"n == 0) return;", "!n == 0) {", recursiveCase, recursiveCase + "}"}, right},
		"JavaScript":         {inJavaScript, []string{"n === 0", "!n !== 0"}, unclear},
		"Python":             {inPython, []string{"n == 0", "not n >= 1"}, right},
		"Lua":                {inLua, []string{"n == 0", "not n ~= 0"}, unclear},
		"Lua, where 0 holds": {inLua, []string{"n == 0", "not n"}, "refused: line 2: cannot tell when this holds"},
	})
}

func TestCodeAndCommentsAreToldApartInEachLanguage(t *testing.T) {
	checkVerdicts(t, map[string]variant{
		"a quote before <?php":           {inPHP.within("<p>A 5\" disk</p>\n<?php\n", "\n?>"), nil, right},
		"a quote between two tags":       {inPHP.within("<?php $k = 0 ?><p>5\"</p><?PHP\n", ""), nil, right},
		"a quote after a comment's ?>":   {inPHP.within("<?php // top ?>\n5\"\n<?php\n", ""), nil, right},
		"a function in the page":         {inPHP.within("<pre>\n", "</pre><?php ?>"), nil, "refused: cannot find the function"},
		"a move in the page":             {inPHP.within("<?php ", ""), []string{"move($a, $c);", "?><li><?= $a ?> to <?= $c ?></li><?php"}, right},
		"a private method":               {inJavaScript, []string{"move", "this.#move"}, right},
		"private pegs":                   {inJavaScript, []string{"move(a, c)", "this.#pegs[c].push(this.#pegs[a].pop())"}, right},
		"a comment after a dot":          {inPython, []string{"move(a, c)", "move(a, c)\n  x = 1.# move(c, b)"}, right},
		"a length in Lua":                {inLua, []string{"move(a, c)", "print(#moves, a, c)"}, right},
		"a hash comment, like Lua":       {inLua, []string{"c, b)", "c, b) #from a to b"}, right},
		"a comment in Lua":               {inLua, []string{"  move", "  --print(a, b)\n  move"}, right},
		"a long comment in Lua":          {inLua, []string{"  move", "  --[[\n  print(a, b)\n  ]]\n  move"}, right},
		"only a comment in Lua":          {inLua, []string{"move", "--move"}, "wrong: line 5: nothing before this call moves a disk"},
		"a character in Pascal":          {inPascal, []string{"move(a, c)", "write(#9, a, c)"}, right},
		"braces in Pascal":               {inPascal, []string{"move(a, c);", "{ move(a, b); } move(a, c);"}, right},
		"stars in Pascal":                {inPascal, []string{"move(a, c);", "(* move(a, b); *) move(a, c);"}, right},
		"Pascal in a comment":            {inC.within("/* procedure h(n: integer);\nbegin */\n", ""), nil, right},
		"a comment in Basic":             {inPython, []string{"  move", "  ' from a to b\n  move"}, right},
		"a comment in MATLAB":            {inLua, []string{"c, b)", "c, b) % from a to b"}, right},
		"a comment in place of the move": {inLua.asText(), []string{"move", "--move"}, "refused: line 4: cannot tell whether this is a move or a comment"},
		"a star in an expression":        {inJavaScript, []string{"  move(a, c);", "  s = s.replace(/\\/*/, '');\n  move(a, c); /* done */"}, right},
		"a star in a class":              {inJavaScript, []string{"  move(a, c);", "  r = /[/*]/;\n  move(c, b); /* once more */\n  move(a, c);"}, "wrong: line 5: this is one move too many"},
		"slashes in one":                 {inJavaScript, []string{"move(a, c);", "r = /\\//; move(a, c);"}, right},
		"a comment after one":            {inJavaScript, []string{"move(a, c);", "r = /x/; /* move(a, b);\n */ move(a, c);"}, right},
		"a comment after a half":         {inJavaScript, []string{"move(a, c);", "x = y / 2; // move(a, c);"}, "wrong: "},
	})
}

func TestATextOfNoKnownLanguageIsTakenInAnotherDialectOnlyIfItIsRightThere(t *testing.T) {
	const noMove = "wrong: line 5: nothing before this call moves a disk"
	numbered := []string{"  if n == 0: return", "Step 1: if n = 0 then return", "  h(", "Step 2: h(", "  move", "Step 3: move"}
	checkVerdicts(t, map[string]variant{
		"a division in Python":         {inPython.asText(), []string{"move(a, c)", "move(2 // 1, a, c)"}, right},
		"a long comment in Lua":        {inLua.asText(), []string{"  move", "  --[[\n  print(a, b)\n  ]]\n  move"}, right},
		"braces in Pascal":             {inPascal.asText(), []string{"move(a, c);", "{ move(a, b); } move(a, c);"}, right},
		"a directive in Pascal":        {inPascal.asText(), []string{"move(a, c);", "{$IFDEF DEBUG} log(a, b); {$ENDIF} move(a, c);"}, right},
		"numbered steps":               {inPython.asText(), numbered, right},
		"wrong numbered steps":         {inPython.asText(), append(numbered, "b, a, c)", "b, c, a)"), "refused: cannot find the function"},
		"slashes before the only move": {inPython.asText(), []string{"  move(a, c)", "  x = y // move(a, c)"}, noMove},
		"a decrement":                  {inPython.asText(), []string{"  move", "  n--\n  move"}, "refused: line 4: this changes n"},
		"a percent sign before it":     {inLua.asText(), []string{"  move", "  % move"}, noMove},
		"#if 0 around it":              {inC.asText(), []string{"  move(a, c);", "#if 0\nmove(a, c);\n#endif"}, "wrong: line 7"},
	})
}

func TestAKeywordOfAnotherLanguageIsAName(t *testing.T) {
	pegs := func(a, c, move string) []string {
		return []string{"move(a, c)", move, "a,", a + ",", "c,", c + ",", "c)", c + ")"}
	}
	checkVerdicts(t, map[string]variant{
		"a function called go":   {inPython, []string{"h(", "go("}, "right: go(3, A, B, C)"},
		"a function called Loop": {inC, []string{"h(", "Loop("}, "right: Loop(3, A, B, C)"},
		"a helper called go":     {inPython, []string{"move(", "go("}, right},
		"begin and end":          {inPython, pegs("begin", "end", "disk = begin.pop()\n  end.append(disk)"), right},
		"begin first":            {inPython, pegs("begin", "end", "begin.give(end)"), right},
		"begin in a procedure":   {inJavaScript, append(pegs("begin", "end", "move(begin, end)"), "function", "procedure", ") {", ");\n{"), right},
		"front and back":         {inPython, pegs("front", "back", "move(front, back)"), right},
		"entry and exit":         {inC, pegs("entry", "exit", "cout << entry << exit"), right},
		"a goroutine":            {inC, []string{"move(a, c)", "go move(a, c)"}, "refused: line 4: cannot follow 'go'"},
		"a loop":                 {inC, []string{"move(a, c)", "while (a, c) x()"}, "refused: line 4: cannot follow 'while'"},
	})
}

func TestAVariableAfterAFunctionIsNoPartOfIt(t *testing.T) {
	for _, after := range []string{"begin = 'A'", "end = 'C'", "begin, end = 'AC'"} {
		testkit.Equal(t, "the function before "+after, mustRead(t, inPython.text+after).Text()+"\n", inPython.text)
	}
}

func TestACallInAConditionIsNoDefinition(t *testing.T) {
	variants := map[string]variant{}
	for _, source := range []string{
		"if len(a) > 0 {\n  x = len(b)\n}",
		"} else if x := 1; len(a) > x {\n  x = len(b)\n}",
		"if x &&\n  len(a) > 0 {\n  x = len(b)\n}",
		"for i in range(n):\n  for j in range(i):\n    x()",
		"while len(a) > 0:\n  print(len(a))",
	} {
		variants[source] = variant{file{"h.go", source}, nil, "refused: cannot find the function"}
	}
	variants["a function that is returned"] = variant{inJavaScript.within("return ", ""), nil, right}
	variants["a function that an if assigns"] = variant{inJavaScript, []string{"function h", "if (!h) h = function "}, right}
	checkVerdicts(t, variants)
}

func TestAMoveForNoDisksIsAMoveInEachWayOfNamingItsDisk(t *testing.T) {
	const want = "wrong: line 2: this makes 0 disks the base case, but the base case moves a disk"
	moving := func(base, usual string) []string {
		return []string{"move(a, c)", usual, "return", "{ " + base + "; return; }"}
	}
	checkVerdicts(t, map[string]variant{
		"a verb":       {inC, moving(`printf("Disk 1: %c %c", a, c)`, `printf("Disk %2d: %c %c", n, a, c)`), want},
		"a conversion": {inC, moving(`say("Disk 1: " + a + c)`, `say("Disk " + to_string(n) + ": " + a + c)`), want},
		"a field":      {inC, moving(`say("Disk 1:", a, c)`, `say(f"Disk {n}:", a, c)`), want},
	})
}

func TestAFixInPascalComparesAsPascalDoes(t *testing.T) {
	l, err := Read(inPascal.name, strings.Replace(inPascal.text, "if n > 0 then begin", "if n < 2 then\n  else begin", 1))
	testkit.OK(t, err)
	testkit.Equal(t, "the new line", l.Fix.Line.Text, "if n = 0 then")
}
