package layout

import (
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// stillsOf returns the stills of some steps.
func stillsOf(l *Layout, steps ...uint64) (frames []content.Frame) {
	for _, step := range steps {
		frames = append(frames, l.StillAt(solve.CountOf(step)))
	}
	return frames
}

func TestADescriptionSaysWhatItsFigureTeaches(t *testing.T) {
	t.Parallel()
	two := solve.Puzzle{Disks: 2}
	for name, c := range map[string]struct {
		puzzle  solve.Puzzle
		options Options
		steps   []uint64
		want    string
	}{
		"a tree's calls": {two, Options{View: CallTree}, []uint64{3},
			"The steps of hanoi(2, A, B, C): hanoi(1, A, C, B), disk 2 from A to C, hanoi(1, B, A, C). The steps of hanoi(1, A, C, B): disk 1 from A to B."},
		"a tree's moves":     {two, Options{View: CallTree}, []uint64{0}, "The moves are: A to B, A to C, B to C."},
		"a tall tree's root": {solve.Puzzle{Disks: 64}, Options{View: CallTree}, []uint64{0}, "disk 64 from A to C, hanoi(63, B, A, C).$"},
		"a graph's size":     {two, Options{View: Graph}, []uint64{0}, "Graph: 9 positions"},
		"a graph's side":     {two, Options{View: Graph}, []uint64{0}, "straight along one side, from the corner “all on A”"},
		"a graph's way":      {two, Options{View: Graph}, []uint64{2}, "The positions so far: AA, AB, CB."},
		"a winding way":      {solve.Puzzle{Disks: 1, Rule: solve.Adjacent}, Options{View: Graph}, []uint64{2}, "legal move. The positions so far: A, B, C."},
		"a sheet's middle":   {two, Options{}, []uint64{0, 1, 2, 3}, "is empty. Move 1 of 3: disk 1 from A to B. Move 2 of 3: disk 2 from A to C. Move 3"},
		"the key idea":       {solve.Puzzle{Disks: 3}, Options{Depth: 1}, []uint64{0, 3, 4, 7}, "2. Move the largest. Move 4 of 7: disk 3 from A to C."},
	} {
		t.Run(name, func(t *testing.T) {
			l := laidOut(t, c.puzzle, c.options)
			testkit.Contains(t, "the description", l.Describe(stillsOf(l, c.steps...)...)+"$", c.want)
		})
	}
}

func TestAWorksheetsDescriptionGivesNothingAway(t *testing.T) {
	t.Parallel()
	for _, view := range []View{Towers, CallTree, Graph} {
		t.Run(string(view), func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{Disks: 2}, Options{View: view, Blank: content.BlankMoves | content.BlankDisks})
			description := l.Describe(stillsOf(l, 0, 1, 2, 3)...)
			for _, answer := range []string{"to B", "B to", "AB"} {
				testkit.Lacks(t, "the description", description, answer)
			}
		})
	}
}
