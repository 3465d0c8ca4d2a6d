package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// callByCall returns the frame of every event.
func callByCall(l *Layout) (frames []content.Frame) {
	for event := range l.Solution().Events(solve.Count{}, l.options.Depth) {
		event.Stack = slices.Clone(event.Stack)
		frames = append(frames, content.Frame{Event: &event, Flight: 1, Marked: true, CallByCall: true})
	}
	return frames
}

// codeIn returns the lines of code that lie in a box.
func codeIn(drawn *scene.Scene, area scene.Shape) (lines []string) {
	for runs := range drawn.Lines {
		if first := runs[0]; first.Name == "code" && first.Kind == scene.Text && first.Y > area.Y && first.Y < area.Y+area.H {
			lines = append(lines, strings.Join(texts(runs), ""))
		}
	}
	return lines
}

func TestACallMarksItsLineAndTheStackSaysWhatEachCallDoes(t *testing.T) {
	t.Parallel()
	l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: Recursion})
	frames := callByCall(l)
	for i, want := range map[int]string{
		1:  "hanoi(n, from, via, to): | hanoi(n-1, from, to, via) | hanoi(3, A, B, C), 2 disks aside, hanoi(2, A, C, B)",
		10: "move(from, to) |  | hanoi(3, A, B, C), move disk 3",
		11: "hanoi(n, from, via, to): | hanoi(n-1, via, from, to) | hanoi(3, A, B, C), 2 disks back, hanoi(2, B, A, C)",
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			drawn := l.Scene(frames[i])
			calling := []string{""}
			if marks := named(drawn, "calling line"); len(marks) > 0 {
				calling = codeIn(drawn, marks[0])
			}
			got := fmt.Sprint(codeIn(drawn, fills(drawn, "code")[1])[0], " | ", calling[0], " | ", strings.Join(texts(named(drawn, "stack"))[1:], ", "))
			if got != want {
				t.Errorf("event %d shows %s, want %v", i, got, want)
			}
		})
	}
	for i, f := range frames {
		if solved := len(named(l.Scene(f), "solved")) > 0; solved != (i == len(frames)-1) {
			t.Errorf("event %d says solved: %v", i, solved)
		}
	}
}

func TestFourDisksHaveLargeCodeAndStackInEveryLanguage(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	for _, lang := range language.Names() {
		t.Run(lang, func(t *testing.T) {
			for _, code := range listing.Names() {
				l := laidOut(t, solve.Puzzle{}, Options{View: Recursion, Lang: lang, Code: code})
				drawn := stillScene(l, 5)
				shapes := slices.Concat(named(drawn, "code"), named(drawn, "stack"))
				if slices.ContainsFunc(shapes, func(s scene.Shape) bool { return s.Kind == scene.Text && s.Size < 20 }) {
					t.Errorf("%s, %s: some text is under 20 px", lang, code)
				}
				lines := len(codeIn(drawn, fills(drawn, "code")[0])) + len(texts(named(drawn, "stack")))
				testkit.Equal(t, code+": the texts shown", lines, len(l.subject.CodeSpec(content.OmitNothing).Lines)+1+2*4)
				testkit.Equal(t, code+": whether code is folded", slices.Contains(texts(shapes), "…"), false)
			}
		})
	}
}

// A phrase that had no room would shrink below 16 px, or be left out.
func TestNoLanguageOverflowsItsPlace(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	illegal, err := solve.Check(t.Context(), strings.NewReader("disk 1: A->C\ndisk 3: A->B"), solve.Puzzle{Disks: 3})
	testkit.OK(t, err)
	spread, _ := solve.ParsePosition("A=3 B=2,1")
	solutions := []*solve.Solution{illegal.Solution}
	for _, p := range []solve.Puzzle{{Disks: 3}, {Disks: 64}, {Pegs: 4}, {Disks: 2, Rule: solve.Adjacent}, {Start: spread}} {
		solution, err := solve.Solve(p)
		testkit.OK(t, err)
		solutions = append(solutions, solution)
	}
	for _, view := range Views() {
		t.Run(string(view), func(t *testing.T) {
			for i, solution := range solutions {
				o := Options{View: view, Depth: i % 2}
				english, err := New(o, solution)
				if err != nil {
					continue // this view does not draw that puzzle
				}
				for _, o.Lang = range language.Names() {
					l, err := New(o, solution)
					testkit.OK(t, err)
					for _, step := range []solve.Count{{}, solve.CountOf(2), solution.Len()} {
						drawn := l.Scene(l.StillAt(step))
						inEnglish := english.Scene(english.StillAt(step))
						if err := checkLegible(drawn); err != nil {
							t.Errorf("%s, %s, puzzle %d: %v", o.Lang, view, i, err)
						}
						for _, name := range []string{"caption", "solved", "note", "stack", "sum", "code"} {
							if len(texts(named(drawn, name))) == 0 && len(texts(named(inEnglish, name))) > 0 {
								t.Errorf("%s, %s, puzzle %d: the %s is missing", o.Lang, view, i, name)
							}
						}
					}
				}
			}
		})
	}
}

func TestACoursesFunctionAndLabelsAreUsedEverywhere(t *testing.T) {
	t.Parallel()
	own, err := listing.Read("", string(testkit.Read(t, testkit.Path("testdata/listings/zero.py"))))
	testkit.OK(t, err)
	o := Options{View: Recursion, Listing: own, PegLabels: []string{"Src", "Запас", "هدف"}}
	l := laidOut(t, solve.Puzzle{Disks: 3}, o)
	frames := callByCall(l)
	if len(frames) != 15+7+15 {
		t.Fatalf("there are %d events, want %v", len(frames), 15+7+15)
	}
	drawn := l.Scene(frames[3])
	testkit.OK(t, checkLegible(drawn))
	for name, want := range map[string]string{
		"peg label": "Src source Запас target هدف spare", "caption": "Call solve(0, Src, Запас, هدف)",
		"stack": "solve(0, Src, Запас, هدف) nothing to move", "call tree": "solve(3, Src, هدف, Запас)", "code": `print(source, "->", target)`,
	} {
		t.Run(name, func(t *testing.T) {
			if got := typeset.WithoutIsolates(strings.Join(texts(named(drawn, name)), " ")); !strings.Contains(got, want) {
				t.Errorf("the %s is %q, want %q in it", name, got, want)
			}
		})
	}
	o.View = CallTree
	o.PegLabels = nil
	calls := texts(named(stillScene(laidOut(t, solve.Puzzle{Disks: 2}, o), 1), "call"))
	testkit.Equal(t, "the calls of the tree", len(calls), 7)
	testkit.Equal(t, "the third call", calls[2], "solve(0, A, C, B)")
}

func TestALongFunctionWrapsAndFoldsAroundItsRunningLine(t *testing.T) {
	t.Parallel()
	source := "def h(n, a, b, c):\n if n == 0: return\n" + strings.Repeat(" pass\n", 60) + " h(n - 1, a, c, b)\n print(a, c, '" +
		strings.Repeat("word ", 40) + "')\n" + strings.Repeat(" pass\n", 60) + " h(n - 1, b, a, c)"
	own, err := listing.Read("", source)
	testkit.OK(t, err)
	l := laidOut(t, solve.Puzzle{Disks: 2}, Options{View: Recursion, Listing: own})
	for _, f := range callByCall(l) {
		drawn := l.Scene(f)
		testkit.OK(t, checkLegible(drawn))
		if f.IsMove() && strings.Count(strings.Join(codeIn(drawn, fills(drawn, "code")[1]), ""), "word") != 40 {
			t.Errorf("the lit lines are %q", codeIn(drawn, fills(drawn, "code")[1]))
		}
		if f.Kind == solve.Called && len(f.Stack) > 1 && len(named(drawn, "calling line")) == 0 {
			t.Error("the calling line is out of view")
		}
	}
}

func TestLabelsFitOrAreRefused(t *testing.T) {
	t.Parallel()
	solution, err := solve.Solve(solve.Puzzle{})
	testkit.OK(t, err)
	for _, view := range Views() {
		t.Run(string(view), func(t *testing.T) {
			var refused []int
			for length := 2; length <= 40; length += 2 {
				name := strings.Repeat("Wi ", 14)[:length-1]
				l, err := New(Options{View: view, PegLabels: []string{name + "1", name + "2", name + "3"}}, solution)
				if err != nil {
					refused = append(refused, length)
					if !strings.Contains(err.Error(), "too long") {
						t.Error(err)
					}
					continue
				}
				for _, step := range []uint64{0, 5, 15} {
					if err := checkLegible(stillScene(l, step)); err != nil {
						t.Errorf("%s, %d characters: %v", view, length, err)
					}
				}
			}
			if view == Recursion {
				testkit.Above(t, "the lengths that are refused", len(refused), 0)
				testkit.AtLeast(t, "the shortest length that is refused", refused[0], 10)
			}
		})
	}
}
