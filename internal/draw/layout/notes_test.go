package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestWhatHasNoRoomIsNamedInANote(t *testing.T) {
	t.Parallel()
	long := strings.Fields("Kathmandu1 Kathmandu2 Kathmandu3 Kathmandu4 Kathmandu5 Kathmandu6 Kathmandu7 Kathmandu8")
	for want, l := range map[string]*Layout{
		"the call tree":   laidOut(t, solve.Puzzle{}, Options{View: Recursion, Width: 640, Height: 360, Title: strings.Repeat("Hanoi ", 40)}),
		"the caption":     compared(t, Options{View: CallTree, Width: 400, Height: 300}, 3, 4),
		"the pegs' names": laidOut(t, solve.Puzzle{Pegs: 8}, Options{PegLabels: long, Width: 250, Height: 200}),
	} {
		t.Run(want, func(t *testing.T) {
			if notes := strings.Join(l.noteTexts(), "\n"); !strings.Contains(notes, want) {
				t.Errorf("the notes %q do not name %s", notes, want)
			}
		})
	}
	for _, view := range Views() {
		t.Run(string(view), func(t *testing.T) {
			if notes := laidOut(t, solve.Puzzle{}, Options{View: view}).noteTexts(); len(notes) > 0 {
				t.Errorf("the default %s view has the notes %q", view, notes)
			}
		})
	}
}

func TestALowWideCanvasKeepsTheCallTree(t *testing.T) {
	t.Parallel()
	l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: Recursion, Width: 800, Height: 360, Title: strings.Repeat("Hanoi ", 40)})
	if notes := l.noteTexts(); len(notes) > 0 {
		t.Errorf("it has the notes %q", notes)
	}
}

// What a slide shows is on any other canvas too, or a note says that something is not.
func TestNothingVanishesInSilence(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		l := anyLayout(t, anySide(t, "width"), anySide(t, "height"))
		o := l.options
		o.Width, o.Height = 1280, 720
		slide, err := New(o, l.Solution())
		if err != nil {
			t.Fatal(err)
		}
		drawn := stillScene(l, 1)
		whole := stillScene(slide, 1)
		for _, name := range []string{"title", "caption", "peg label", "disk", "code", "stack", "call tree", "call", "sum", "digit", "note"} {
			isGone := len(texts(named(drawn, name))) == 0 && len(texts(named(whole, name))) > 0
			if isGone && !slices.ContainsFunc(l.noteTexts(), func(note string) bool { return strings.Contains(note, "canvas") }) {
				t.Fatalf("the %s has lost its text, and the notes are %q", name, l.noteTexts())
			}
		}
	})
}

func TestASolvedBoardOfAComparisonDoesNotFlyAgain(t *testing.T) {
	t.Parallel()
	l := compared(t, Options{}, 2, 3)
	f := l.StillAt(solve.CountOf(5))
	resting := fills(l.Scene(f), "disk")
	f.Flight = 0.5
	flying := fills(l.Scene(f), "disk")
	testkit.Same(t, "the disks of the solved board", flying[:2], resting[:2])
	testkit.Equal(t, "whether the other board stands still", slices.Equal(resting[2:], flying[2:]), false)
}

func TestTheHeadingsOfAComparisonAreNotCalledItsTitle(t *testing.T) {
	t.Parallel()
	l := compared(t, Options{Width: 300, Height: 450}, 2, 3, 4, 5)
	notes := strings.Join(l.noteTexts(), "\n")
	testkit.Contains(t, "the notes", notes, "each board's heading")
	testkit.Lacks(t, "the notes", notes, "title")
}

func TestTheStartKeepsItsCounterBesideTheLongerCaption(t *testing.T) {
	t.Parallel()
	for width := 240; width <= 400; width += 40 {
		l := laidOut(t, solve.Puzzle{Disks: 3}, Options{Width: width, Height: 480})
		testkit.Same(t, fmt.Sprint("the counter at a width of ", width), texts(named(stillScene(l, 0), "counter")), []string{"Move 0 of 7"})
	}
}
