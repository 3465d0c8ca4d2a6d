package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func sample(t *testing.T, name string) string {
	return string(testkit.Read(t, testkit.Path("testdata/listings/"+name)))
}

func withCode(t *testing.T, source string, o Options) *Layout {
	t.Helper()
	var err error
	o.Listing, err = listing.Read("", source)
	testkit.OK(t, err)
	return laidOut(t, solve.Puzzle{Disks: 3}, o)
}

// codeText returns the code that stands in an area, or all of it, without its spaces.
func codeText(drawn *scene.Scene, marks ...scene.Shape) string {
	var text strings.Builder
	for _, shape := range named(drawn, "code") {
		if len(marks) == 0 || shape.Y > marks[0].Y && shape.Y < box(marks[0]).Bottom() {
			text.WriteString(strings.ReplaceAll(shape.Text, " ", ""))
		}
	}
	return text.String()
}

func TestWhatMattersOfTheCodeIsAlwaysInViewAndStaysPut(t *testing.T) {
	t.Parallel()
	source := sample(t, "forms/long-comments.py")
	lines := strings.Split(strings.ReplaceAll(source, " ", ""), "\n")
	for _, size := range [][2]int{{1280, 720}, {640, 360}, {640, 720}, {1000, 900}, {1280, 500}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			l := withCode(t, source, Options{View: Recursion, Title: "The trace", Width: size[0], Height: size[1]})
			var first string
			for i, f := range callByCall(l) {
				drawn := l.Scene(f)
				places := ""
				for _, line := range []int{1, 11, 12, 19, 21, 22, 23} {
					if !strings.Contains(codeText(drawn), lines[line-1]) {
						t.Fatalf("%v: line %d is not in %s, want %q in it", size, line, codeText(drawn), lines[line-1])
					}
				}
				for _, shape := range named(drawn, "code") {
					if shape.Kind == scene.Text {
						places += fmt.Sprint(shape.X, shape.Y)
					}
				}
				if i == 0 {
					first = places
				} else if places != first {
					t.Fatalf("%v: the lines move at event %d, want %v", size, i, first)
				}
			}
		})
	}
}

func TestTheCodeGivesWayInOrder(t *testing.T) {
	t.Parallel()
	source := sample(t, "forms/long-comments.py")
	order := []string{"empty lines", "comments", "folded", "call tree"}
	seen := map[int]bool{}
	for height := 1100; height < 2600; height += 25 {
		notes := strings.Join(withCode(t, source, Options{View: Recursion, Title: strings.Repeat("The trace ", 12), Width: 660, Height: height}).noteTexts(), "")
		kept := slices.IndexFunc(order, func(what string) bool { return !strings.Contains(notes, what) })
		if kept >= 0 && slices.ContainsFunc(order[kept:], func(what string) bool { return strings.Contains(notes, what) }) {
			t.Errorf("%d px high: %s", height, notes)
		}
		seen[kept] = true
	}
	if len(seen) < 4 {
		t.Errorf("only these were the first to be kept: %v", seen)
	}
}

func TestCommentsAreMutedOrLeftOutAndTheNameIsBold(t *testing.T) {
	t.Parallel()
	source := strings.Replace(sample(t, "forms/gbk-comment.c"), "report(old, fresh);", "report(old, fresh); // one", 1)
	l := withCode(t, strings.Replace(source, "idle, old, fresh);", "idle, old, fresh); // \U0010FFFD", 1), Options{View: Recursion})
	var bold, muted []string
	for _, shape := range named(stillScene(l, 0), "code") {
		if shape.Font.IsBold() {
			bold = append(bold, shape.Text)
		} else if shape.Ink == theme.MutedOnPanel {
			muted = append(muted, shape.Text)
		}
	}
	testkit.Same(t, "the bold texts", bold, []string{"restack", "restack", "restack"})
	testkit.Same(t, "the muted texts", muted, []string{"// one"})
	testkit.Contains(t, "the notes", strings.Join(l.noteTexts(), ""), "lines 2, 3, 5")
	testkit.Lacks(t, "the code", codeText(stillScene(l, 0)), "\uFFFD")
}

func TestAnEmptyCallLightsTheLineThatReturns(t *testing.T) {
	t.Parallel()
	l := withCode(t, sample(t, "zero.py"), Options{View: Recursion})
	drawn := l.Scene(callByCall(l)[3])
	if lit := codeText(drawn, fills(drawn, "code")[1]); lit != "return" {
		t.Errorf("%q is lit, want %v", lit, "return")
	}
}

func TestAWrongFunctionIsDrawnUpToItsFault(t *testing.T) {
	t.Parallel()

	for _, c := range []struct{ old, with, says, lit, faulty string }{
		{"a, c, b", "a, b, c", "Illegal: disk 2 cannot go on disk 1 on peg C", "move(a,c)", "h(n-1,a,b,c)"},
		{"move(a, c)", "move(b, c)", "Illegal: peg B is empty", "move(b,c)", "move(b,c)"},
		{"n == 0", "n == 1", "Not solved", "move(a,c)", "ifn==1:return"},
		{"n - 1, a", "n + 1, a", "The calls never stop", "defh(n,a,b,c):", "h(n+1,a,c,b)"},
	} {
		for _, view := range []View{Recursion, CallTree} {
			l := withCode(t, strings.Replace(plainFunction, c.old, c.with, 1), Options{View: view})
			for _, f := range callByCall(l) {
				testkit.OK(t, checkTidy(l.Scene(f)))
			}
			drawn := stillScene(l, 99)
			if said := texts(slices.Concat(named(drawn, "caption"), named(drawn, "not solved"))); said[len(said)-1] != c.says {
				t.Errorf("%s, %s: it says %q, want %v", c.with, view, said, c.says)
			}
			if view == Recursion {
				lit := codeText(drawn, fills(drawn, "code")[1])
				faulty := codeText(drawn, named(drawn, "line to fix")...)
				testkit.Equal(t, c.with+": the lit line", lit, c.lit)
				testkit.Equal(t, c.with+": the marked line", faulty, c.faulty)
			}
		}
	}
}

const plainFunction = "def h(n, a, b, c):\n if n == 0: return\n h(n - 1, a, c, b)\n move(a, c)\n h(n - 1, b, a, c)\n"

func TestTheFaultyLineAndItsFixAreShownOnlyAtTheLastStop(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ old, with, fixed, says string }{
		"an illegal move": {"b, a, c", "b, c, a", "h(n-1,b,a,c)", "Line 5 should be: h(n - 1, b, a, c)."},
		"not solved":      {"n == 0", "n == 1", "ifn==0:return", "Not solved. Line 2 should be: if n == 0: return."},
		"no end":          {"n - 1, a", "n, a", "h(n-1,a,c,b)", "never stop. Line 3 should be"},
		"two moves":       {" move(a, c)\n", " move(a, c)\n move(a, c)\n", "", "The line to fix is line 5. Under line 5: this is one too many."},
	} {
		t.Run(name, func(t *testing.T) {
			l := withCode(t, strings.Replace(plainFunction, c.old, c.with, 1), Options{View: Recursion})
			frames := callByCall(l)
			for _, f := range frames[:len(frames)-1] {
				testkit.Equal(t, "the marks before the end", len(named(l.Scene(f), "line to fix"))+len(named(l.Scene(f), "fixed line")), 0)
				testkit.Lacks(t, "a headline before the end", strings.ToLower(l.Headline(f)), "line")
			}
			last := frames[len(frames)-1]
			drawn := l.Scene(last)
			testkit.Above(t, "the marks of the faulty line", len(named(drawn, "line to fix")), 0)
			testkit.Contains(t, "the last headline", l.Headline(last), c.says)
			if c.fixed != "" {
				testkit.Equal(t, "the new line", codeText(drawn, named(drawn, "fixed line")[0]), c.fixed)
				testkit.Lacks(t, "the code before the end", codeText(l.Scene(frames[0])), c.fixed)
			}
		})
	}
}

func TestWhatIsMissingIsSaidAtItsPlaceAndNoLineIsMarkedAsWrong(t *testing.T) {
	t.Parallel()
	older, err := language.Parse(string(testkit.Read(t, testkit.Path("testdata/released/language-1.toml"))))
	testkit.OK(t, err)
	for name, c := range map[string]struct {
		options Options
		want    string
	}{
		"English":       {Options{View: Recursion}, "abasecaseismissinghere"},
		"German":        {Options{View: Recursion, Lang: "de"}, "hierfehlteinBasisfall"},
		"an older file": {Options{View: Recursion, Language: older}, "abasecaseismissinghere"},
	} {
		t.Run(name, func(t *testing.T) {
			l := withCode(t, strings.Replace(plainFunction, " if n == 0: return\n", "", 1), c.options)
			frames := callByCall(l)
			last := l.Scene(frames[len(frames)-1])
			testkit.Equal(t, "the marks of a wrong line", len(named(last, "line to fix")), 0)
			testkit.Equal(t, "the words in the ring", codeText(last, named(last, "missing line")[0]), c.want)
			testkit.Lacks(t, "the code before the end", codeText(l.Scene(frames[0])), c.want)
		})
	}
}

func TestTheCallsOfAFunctionWithNoMoveDoNotOverlap(t *testing.T) {
	t.Parallel()
	for view, name := range map[View]string{Recursion: "call tree", CallTree: "call"} {
		t.Run(string(view), func(t *testing.T) {
			l := withCode(t, strings.Replace(plainFunction, " move(a, c)\n", "", 1), Options{View: view})
			var labels []scene.Shape
			for _, shape := range named(stillScene(l, 0), name) {
				if strings.Contains(shape.Text, "A") {
					labels = append(labels, shape)
				}
			}
			testkit.Equal(t, "the calls", len(labels), 1<<(l.subject.Disks()+1)-1)
			testkit.OK(t, checkTidy(stillScene(l, 0)))
		})
	}
}

func TestThePlayheadGoesFromLeftToRightAndCrossesNoLabel(t *testing.T) {
	t.Parallel()
	for name, source := range map[string]string{
		"a right function": plainFunction,
		"no move":          strings.Replace(plainFunction, " move(a, c)\n", "", 1),
		"one call":         strings.Replace(plainFunction, " h(n - 1, a, c, b)", " return h(n - 1, a, c, b)", 1),
	} {
		t.Run(name, func(t *testing.T) {
			l := withCode(t, source, Options{View: Recursion})
			var places []float64
			for i, f := range callByCall(l) {
				drawn := l.Scene(f)
				line := ink(drawn, &named(drawn, "playhead")[0])
				places = append(places, line.MidX())
				for _, label := range named(drawn, "call tree") {
					if label.Text != "" && overlap(line, ink(drawn, &label)) {
						t.Errorf("at event %d it crosses %q", i, label.Text)
					}
				}
			}
			firstCall := fills(l.Scene(callByCall(l)[1]), "call tree")[0]
			testkit.Near(t, "its first place", places[0], firstCall.X, 1)
			testkit.Near(t, "its last place", places[len(places)-1], firstCall.X+firstCall.W, 1)
			testkit.Same(t, "its places", places, slices.Sorted(slices.Values(places)))
		})
	}
}

func TestAnEndlessStackShowsTheCountGoPastZero(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{1280, 720}, {800, 800}, {720, 1280}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			source := string(testkit.Read(t, testkit.Path("testdata/listings/diagnoses/NoReturn.java")))
			l := withCode(t, source, Options{View: Recursion, Width: size[0], Height: size[1]})
			stack := strings.Join(texts(named(stillScene(l, 99), "stack")), " ")
			testkit.Matches(t, "the stack", stack, `hanoi\(1, .*hanoi\(0, .*hanoi\(-1, `)
		})
	}
}

func TestACharacterThatNoFontHasBecomesAPlaceholder(t *testing.T) {
	t.Parallel()
	l := withCode(t, strings.Replace(plainFunction, "move(a, c)", "print(a, 'to \U0010FFFD', c)", 1), Options{View: Recursion})
	testkit.Contains(t, "the code", codeText(stillScene(l, 0)), "print(a,'to□',c)")
	testkit.Contains(t, "the notes", strings.Join(l.noteTexts(), ""), "line 4")
}
