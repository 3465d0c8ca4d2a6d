package layout

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// legalMoves finds every move between positions by search. A position is the peg
// of each disk, the largest first.
func legalMoves(disks int, rule solve.Rule) map[[2]string]bool {
	forbidden := map[solve.Rule]string{solve.Adjacent: "AC CA", solve.Cyclic: "BA CB AC"}[rule]
	moves := map[[2]string]bool{}
	seen := map[string]bool{}
	for queue := []string{strings.Repeat("A", disks)}; len(queue) > 0; queue = queue[1:] {
		position := queue[0]
		for _, pair := range strings.Fields("AB AC BA BC CA CB") {
			top := strings.LastIndexByte(position, pair[0])
			if top < 0 || strings.LastIndexByte(position, pair[1]) > top || strings.Contains(forbidden, pair) {
				continue
			}
			next := position[:top] + pair[1:] + position[top+1:]
			moves[[2]string{min(position, next), max(position, next)}] = true
			if !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return moves
}

// lines is a pen that notes straight lines.
type lines struct {
	at    scene.Point
	drawn [][2]scene.Point
}

func (l *lines) MoveTo(x, y float64) { l.at = scene.Point{X: x, Y: y} }
func (l *lines) LineTo(x, y float64) {
	l.drawn = append(l.drawn, [2]scene.Point{l.at, {X: x, Y: y}})
	l.MoveTo(x, y)
}
func (l *lines) QuadraticTo(_, _, x, y float64)   { l.MoveTo(x, y) }
func (l *lines) CubicTo(_, _, _, _, x, y float64) { l.MoveTo(x, y) }
func (l *lines) ClosePath()                       {}

func linesOf(shape scene.Shape) [][2]scene.Point {
	var pen lines
	shape.Segments.Trace(&pen, shape.X, shape.Y, 1)
	return pen.drawn
}

func TestTheGraphsLinesAreTheLegalMoves(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, rule := range []solve.Rule{solve.Any, solve.Adjacent, solve.Cyclic} {
		t.Run(fmt.Sprint(rule), func(t *testing.T) {
			for disks := 1; disks <= 6; disks++ {
				// A point is named after the position at which the marker stands on it.
				names := map[[2]int]string{}
				key := func(p scene.Point) [2]int { return [2]int{int(math.Round(p.X + 0.001)), int(math.Round(p.Y + 0.001))} }
				l := laidOut(t, solve.Puzzle{Disks: disks, Rule: rule}, Options{View: Graph})
				tour := laidOut(t, solve.Puzzle{Disks: disks, Rule: solve.Adjacent}, Options{View: Graph}) // it visits every position
				for step := range tour.Solution().Len().Lo + 1 {
					f := tour.StillAt(solve.CountOf(step))
					name := ""
					for disk := disks; disk >= 1; disk-- {
						peg, _ := f.Position.Locate(disk)
						name += string(rune(peg))
					}
					marker := box(named(tour.Scene(f), "marker")[0])
					names[key(geometry.XY(marker.MidX(), marker.MidY()))] = name
				}
				if len(names) != int(math.Pow(3, float64(disks))) {
					t.Fatalf("%d disks have %d distinct points, want %v", disks, len(names), int(math.Pow(3, float64(disks))))
				}
				want := legalMoves(disks, rule)
				drawn := linesOf(named(stillScene(l, 0), "edge")[0])
				for _, line := range drawn {
					a, b := names[key(line[0])], names[key(line[1])]
					testkit.Equal(t, fmt.Sprintf("whether %q to %q is a legal move", a, b), want[[2]string{min(a, b), max(a, b)}], true)
					testkit.Near(t, "a line's length", geometry.Distance(line[0], line[1]), geometry.Distance(drawn[0][0], drawn[0][1]), 0.01)
					delete(want, [2]string{min(a, b), max(a, b)})
				}
				if len(want) > 0 {
					t.Errorf("%s, %d disks: %d moves have no line, want at most 0", rule, disks, len(want))
				}
			}
		})
	}
}

func TestTheGraphShowsTheWaySoFar(t *testing.T) {
	t.Parallel()
	detour, err := solve.Check(t.Context(), strings.NewReader("A->C\nC->B\nA->C\nB->C"), solve.Puzzle{})
	testkit.OK(t, err)
	l, err := New(Options{View: Graph}, detour.Solution)
	testkit.OK(t, err)
	for step, position := range []string{"AA", "AC", "AB", "CB", "CC"} {
		t.Run(position, func(t *testing.T) {
			drawn := stillScene(l, uint64(step))
			var colours []scene.Ink
			for _, shape := range named(drawn, "way") {
				if shape.Ink == theme.Disk(1).Fill || shape.Ink == theme.Disk(2).Fill {
					colours = append(colours, shape.Ink)
				}
			}
			one := theme.Disk(1).Fill
			two := theme.Disk(2).Fill
			testkit.Equal(t, fmt.Sprint("the marker at step ", step), texts(named(drawn, "marker"))[0], position)
			testkit.Same(t, fmt.Sprint("the way's inks at step ", step), colours, []scene.Ink{one, one, two, one}[:step])
		})
	}
	// With many disks the classic way still runs straight down one side.
	l = laidOut(t, solve.Puzzle{Disks: 64}, Options{View: Graph})
	drawn := l.Scene(l.StillAt(l.Solution().Len()))
	for _, shape := range named(drawn, "way") {
		line := linesOf(shape)[0]
		testkit.Above(t, "the x of a line's end", line[1].X, line[0].X)
		testkit.Above(t, "the y of a line's end", line[1].Y, line[0].Y)
	}
	testkit.Equal(t, "the shapes of the way", len(named(drawn, "way")), 2*63)
	testkit.Has(t, "the note", texts(named(drawn, "note")), "Each point stands for 3⁵⁸ positions")
}

func TestTheTreeIsThatOfAPlainRecursiveFunction(t *testing.T) {
	t.Parallel()
	const disks = 3
	var (
		calls, moves []string
		depths       []int
		hanoi        func(n int, from, via, to string)
	)
	hanoi = func(n int, from, via, to string) {
		if n > 0 {
			hanoi(n-1, from, to, via)
			calls = append(calls, fmt.Sprintf("hanoi(%d, %s, %s, %s)", n, from, via, to))
			depths = append(depths, disks-n)
			moves = append(moves, strconv.Itoa(len(calls)), from+"→"+to)
			hanoi(n-1, via, from, to)
		}
	}
	hanoi(disks, "A", "B", "C")

	drawn := stillScene(laidOut(t, solve.Puzzle{Disks: disks}, Options{View: CallTree}), 5)
	var nodes []scene.Shape
	var rows []float64
	for _, shape := range named(drawn, "call") {
		if shape.Kind == scene.Text {
			nodes = append(nodes, shape)
			rows = append(rows, shape.Y)
		}
	}
	slices.SortFunc(nodes, func(a, b scene.Shape) int { return int(a.X - b.X) })
	slices.Sort(rows)
	rows = slices.Compact(rows)
	testkit.Same(t, "the calls from left to right", texts(nodes), calls)
	testkit.Same(t, "the moves from left to right", texts(named(drawn, "move")), moves)
	var lit []string
	for i, node := range nodes {
		if node.Y != rows[depths[i]] {
			t.Errorf("%s is in the wrong row, want %v", node.Text, rows[depths[i]])
		}
		if node.Font.IsBold() {
			lit = append(lit, node.Text)
		}
	}
	if want := []string{"hanoi(3, A, B, C)", "hanoi(1, B, C, A)", "hanoi(2, B, A, C)"}; !slices.Equal(lit, want) {
		t.Errorf("the lit calls are %q, want %v", lit, want)
	}
	if sums := texts(named(drawn, "sum")); !slices.Equal(sums, []string{"1", "+ 2", "+ 4", "= 2³ − 1", "= 7", "Moves on this level:"}) {
		t.Errorf("the sum is %q, want %v", sums, []string{"1", "+ 2", "+ 4", "= 2³ − 1", "= 7", "Moves on this level:"})
	}
	if boards := len(fills(drawn, "disk")); boards != 7*disks {
		t.Errorf("the small boards have %d disks, want %v", boards, 7*disks)
	}
}

func TestALargeTreeStandsStillAndItsTrianglesFill(t *testing.T) {
	t.Parallel()
	l := laidOut(t, solve.Puzzle{Disks: 10}, Options{View: CallTree})
	places := func(step uint64) (list []string) {
		for _, shape := range named(stillScene(l, step), "call") {
			if shape.Kind == scene.Text {
				list = append(list, fmt.Sprint(shape.Text, shape.X, shape.Y))
			}
		}
		return list
	}
	testkit.Equal(t, "the calls", len(places(0)), 15)
	testkit.Same(t, "the calls at step 300", places(300), places(0))
	testkit.Same(t, "the calls at the end", places(1023), places(0))
	// Move 300 is the 44th of the third triangle's 127.
	filled := slices.DeleteFunc(named(stillScene(l, 300), "triangle"), func(s scene.Shape) bool { return s.Kind != scene.Path || s.Stroke > 0 })
	testkit.Equal(t, "the filled triangles", len(filled), 3)
	testkit.Near(t, "the width of the third", filled[2].W, filled[0].W*44/127, 1.5)
	if sum := strings.Join(texts(named(stillScene(l, 300), "sum")), " "); sum != "1 + 2 + 4 + 8 × 127 = 2¹⁰ − 1 = 1,023 Moves on this level:" {
		t.Errorf("the sum is %s, want %v", sum, "1 + 2 + 4 + 8 × 127 = 2¹⁰ − 1 = 1,023 Moves on this level:")
	}
}

func TestALargeTreeHasFewShapes(t *testing.T) {
	t.Parallel()
	for _, p := range []solve.Puzzle{{Disks: 7}, {Disks: 8}, {Disks: 64}, {Disks: 5, Rule: solve.Adjacent}, {Disks: 30, Pegs: 4}} {
		t.Run(fmt.Sprintf("%d disks %d pegs %s", p.Disks, p.Pegs, p.Rule), func(t *testing.T) {
			l := laidOut(t, p, Options{View: CallTree})
			for step := uint64(1); step < 100; step += 7 {
				drawn := stillScene(l, step)
				testkit.AtMost(t, fmt.Sprint("the shapes at step ", step), len(drawn.Shapes), 400)
				testkit.AtLeast(t, fmt.Sprint("the calls at step ", step), len(texts(named(drawn, "call"))), 4)
			}
		})
	}
	if sum := texts(named(stillScene(laidOut(t, solve.Puzzle{Disks: 3, Rule: solve.Cyclic}, Options{View: CallTree}), 1), "sum")); !slices.Equal(sum, []string{"21 moves"}) {
		t.Errorf("the cyclic solver's sum is %q, want %v", sum, []string{"21 moves"})
	}
}

func TestTheLitDigitIsTheDiskThatMoved(t *testing.T) {
	t.Parallel()
	for base, rule := range map[int]solve.Rule{2: solve.Any, 3: solve.Adjacent} {
		t.Run(fmt.Sprint(base), func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{Disks: 5, Rule: rule}, Options{View: Binary})
			for step := uint64(1); step <= l.Solution().Len().Lo; step++ {
				drawn := stillScene(l, step)
				before := stillScene(l, step-1)
				shown := texts(named(drawn, "digit"))
				slices.Reverse(shown) // disk 1 is drawn first
				if want := fmt.Sprintf("%05s", strconv.FormatUint(step, base)); strings.Join(shown, "") != want {
					t.Fatalf("step %d shows %s, want %s", step, shown, want)
				}
				for i, digit := range fills(drawn, "digit") {
					disk := fills(drawn, "disk")[i]
					moved := disk.X != fills(before, "disk")[i].X
					testkit.Equal(t, fmt.Sprintf("whether digit %d is lit at step %d", i+1, step), digit.Ink == disk.Ink, moved)
					if base == 2 {
						testkit.Equal(t, fmt.Sprintf("whether disk %d moves at step %d", i+1, step), moved, i == bits.TrailingZeros64(step))
					}
				}
			}
		})
	}
	for disks := 1; disks <= solve.MaxDisks; disks++ {
		for _, o := range []Options{{View: Binary}, {View: Binary, Width: 720, Height: 1280}} {
			if shown := len(texts(named(stillScene(laidOut(t, solve.Puzzle{Disks: disks}, o), 1), "digit"))); shown != disks {
				t.Errorf("%d disks have %d digits at %dx%d", disks, shown, o.Width, o.Height)
			}
		}
	}
}

func TestEachRowOfTheGrowthIsTheOneAboveTwiceAroundOneMove(t *testing.T) {
	t.Parallel()
	l := laidOut(t, solve.Puzzle{Disks: 6}, Options{View: Growth})
	rowsAt := func(step uint64) (rows [][]scene.Ink) {
		bottom := 0.0
		for _, mark := range fills(stillScene(l, step), "row") {
			if box(mark).Bottom() != bottom {
				rows = append(rows, nil)
				bottom = box(mark).Bottom()
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], mark.Ink)
		}
		return rows
	}
	var above []scene.Ink
	for i, row := range rowsAt(63) {
		if want := slices.Concat(above, []scene.Ink{theme.Disk(i + 1).Fill}, above); !slices.Equal(row, want) {
			t.Errorf("row %d is %v, want %v", i+1, row, want)
		}
		above = row
	}
	for i, row := range rowsAt(10) {
		if filled := len(slices.DeleteFunc(row, func(ink scene.Ink) bool { return ink == theme.Track })); filled != min(10, 2<<i-1) {
			t.Errorf("after 10 moves, row %d has %d, want %v", i+1, filled, min(10, 2<<i-1))
		}
	}
	testkit.Equal(t, "the marks of the last row", len(above), 63)
	testkit.Matches(t, "the counts", strings.Join(texts(named(stillScene(l, 63), "count")), " "), `6 disks 31 \+ 1 \+ 31 = 63$`)
	if said := texts(named(stillScene(laidOut(t, solve.Puzzle{Disks: 64}, Options{View: Growth}), 0), "count")); said[len(said)-1] != "2⁶⁴−1" {
		t.Errorf("for 64 disks it says %q, want %v", said, "2⁶⁴−1")
	}
}
