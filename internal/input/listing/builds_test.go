package listing

import (
	"fmt"
	"strings"
	"testing"
)

func moving(lines string) []string { return []string{"  move(a, c);", lines} }

var wrongInC = file{"h.c", strings.ReplaceAll(inC.text, "b, a, c", "b, c, a")}

func TestAKnownTestChoosesItsBranchWhateverTheOutcome(t *testing.T) {
	inCSharp := file{"h.cs", inC.text}
	inSwift := file{"h.swift", inC.text}
	checkVerdicts(t, map[string]variant{
		"#if 0":                      {inC, moving("#if 0\nmove(a, b);\n#endif\nmove(a, c);"), right},
		"#if 0 with a remark":        {inC, moving("#if 0 // off by default\nmove(a, b);\n#endif\nmove(a, c);"), right},
		"#if 0 around the only move": {inC, moving("#if 0\nmove(a, c);\n#endif"), "wrong: line 7: nothing before this call"},
		"#if 0 around a directive":   {inC, moving("#if 0\n#ifndef X\nmove(a, c);\n#endif\n#endif"), "wrong: line 9"},
		"#if 0 around a right one":   {wrongInC.within("#if 0\n"+inC.text+"\n#endif\n", ""), nil, "wrong: line 13"},
		"#else after #if 0":          {inC, moving("#if 0\nmove(a, b);\n#else\nmove(a, c);\n#endif"), right},
		"#elif":                      {inC, moving("#if 0\nmove(a, b);\n#elif 1\nmove(a, c);\n#elif 1\nmove(c, b);\n#endif"), right},
		"#if true":                   {inC, moving("#if true\nmove(a, c);\n#else\nmove(a, b);\n#endif"), right},
		"#if 1 before a right #else": {inC, moving("#if 1\nput(a, '->', b);\n#else\nmove(a, c);\n#endif\n"), "wrong: "},
		"#if (!0)":                   {inC, moving("#if (!0)\n#else\nmove(a, c);\n#endif"), "wrong: line 8"},
		"#if false in C#":            {inCSharp, moving("#if false\nmove(a, c);\n#endif"), "wrong: line 7"},
		"#elseif in Swift":           {inSwift, moving("#if false\n#elseif true\n#else\nmove(a, c);\n#endif"), "wrong: line 9"},
		"Pascal":                     {inPascal, []string{"move(a, c);", "{$IF FALSE} move(a, c); {$IFEND}"}, "wrong: line 6"},
		"comments in Python":         {inPython, []string{"  move(a, c)", "  #if 0\n  move(a, c)\n  #endif"}, right},
		"comments in PHP":            {inPHP, []string{"  if", "  # if done\n  if", "  move", "  # else\n  move", "\n}", "\n  # endif\n}"}, right},
	})
}

func TestAVerdictNeedsNoOtherChoiceOfBranchesToHaveTheOpposite(t *testing.T) {
	disputed := func(line int) string {
		return fmt.Sprintf("drawn, but disputed: line %d: cannot tell which code under this directive is compiled", line)
	}
	guarded := func(f file) file { return f.within("#ifndef H\n#define H\n", "\n#endif") }
	logs := func(count int) (lines string) {
		for i := range count {
			lines += fmt.Sprintf("#ifdef LOG%d\ncount++;\n#endif\n", i)
		}
		return lines
	}
	checkVerdicts(t, map[string]variant{
		"the only move":                  {inC, moving("#ifdef __linux__\nmove(a, c);\n#endif"), disputed(4)},
		"the #else":                      {inC, moving("#if SHOW\n#elif X\n#else\nmove(a, c);\n#endif"), "drawn, but disputed"},
		"the second of two switches":     {inC, moving(logs(1) + "#if SHOW\nmove(a, c);\n#endif"), disputed(7)},
		"right with one switch alone":    {inC, moving("#if A\nmove(a, c);\n#endif\n#if B\nmove(c, a);\n#endif"), "drawn, but disputed"},
		"a disk's name":                  {inC, moving("#if LEVEL > 1\nmove(n + 1, a, c);\n#else\nmove(n, a, c);\n#endif"), disputed(4)},
		"a right one beside a wrong one": {inC.within("#ifdef SOLUTION\n", "\n#else\n"+wrongInC.text+"\n#endif"), nil, disputed(1)},
		"one subject in two tests":       {inC, moving("#ifdef X\nmove(a, c);\n#endif\n#if !defined(X)\nmove(a, c);\n#endif"), right},
		"a log that is not understood":   {inC, moving("# if defined(DEBUG) // why\nlog(a, b, c);\n# endif\nmove(a, c);"), right},
		"right in a header":              {guarded(inC), nil, right},
		"wrong in a header":              {guarded(wrongInC), nil, "wrong: line 7"},
		"wrong in every build":           {wrongInC, moving(logs(2) + "move(a, c);"), "wrong: line 11"},
		"a move that is not understood":  {inC, moving("#ifdef X\nmove(a, b, c);\n#endif"), "refused: line 5"},
		"many switches outside":          {wrongInC.within(logs(9), ""), nil, "wrong: line 32"},
		"too many switches, and wrong":   {wrongInC, moving(logs(6) + "move(a, c);"), "refused: line 19: cannot tell which code"},
		"too many switches, and right":   {inC, moving(logs(6) + "move(a, c);"), disputed(19)},
	})
}

func TestWrongBuildsGetAVerdictOnlyIfAllMakeTheSameMoves(t *testing.T) {
	choice := func(test, other string) []string {
		return []string{"  h(n - 1, b, a, c);", test + "\nh(n - 1, a, b, c);\n#else\n" + other + "\n#endif"}
	}
	differ := func(line int) string {
		return fmt.Sprintf("refused: line %d: cannot tell which code under this directive is compiled, and the function makes other calls", line)
	}
	const endless = "h(n, b, a, c);"
	checkVerdicts(t, map[string]variant{
		"nothing is defined":         {inC, choice("#ifdef OLD", endless), differ(5)},
		"the file defines it":        {inC.within("#define OLD\n", ""), choice("#ifdef OLD", endless), differ(6)},
		"after a harmless directive": {inC, choice("#ifdef LOG\nk++;\n#endif\n#if V == 2", endless), differ(8)},
		"a move on one platform":     {wrongInC, moving("#ifdef __linux__\nmove(a, c);\n#endif"), differ(4)},
		"no calls in one":            {wrongInC, []string{"  h(n - 1, a", "#ifdef ALL\n  h(n - 1, a", "\n}", "\n#endif\n}"}, differ(3)},
		"one is not followed":        {inC, choice("#ifdef OLD", "h(n - 1, b, a, 'C');"), "refused: line 8"},
		"the same in other words":    {wrongInC, moving("#ifdef _WIN32\nshow(a, c);\n#else\nmove(a, c);\n#endif"), "wrong: line 9"},
		"a guard that is not met":    {wrongInC, []string{"  if", "#ifdef SAFE\nif (n < 0) abort();\n#endif\n  if"}, "wrong: line 8"},
		"a header guard":             {wrongInC.within("#ifndef H\n", "\n#endif"), nil, "wrong: line 6"},
	})
}
