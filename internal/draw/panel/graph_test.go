package panel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
)

func TestTheGraphColoursTheMovesThatAreMadeAndDashesTheRest(t *testing.T) {
	s := subjectOf(t, 2)
	picture := drawn(NewGraph(scale, s.GraphSpec(), slide(), slide()), atStep(s, 2))
	way := shapesOf(picture, "way", scene.Path)
	testkit.Equal(t, "the moves of disk 1", len(inInk(way, theme.Disk(1).Fill)), 1)
	testkit.Equal(t, "the moves of disk 2", len(inInk(way, theme.Disk(2).Fill)), 1)
	rest := inInk(way, theme.Muted)
	testkit.Equal(t, "the moves to come", len(rest), 1)
	testkit.Above(t, "the dash of that move", rest[0].Dash, 0)

	positions := shapesOf(picture, "position", scene.Text)
	testkit.Equal(t, "the positions besides the marker's", len(positions), 8)
	testkit.Equal(t, "the visited positions", textsOf(inInk(positions, theme.Text)), "AA|AB")
}

func TestEveryLegalMoveJoinsAdjacentPointsOfTheGraph(t *testing.T) {
	graph := NewGraph(scale, subjectOf(t, 3).GraphSpec(), slide(), slide())
	testkit.Equal(t, "the positions", len(graph.vertices), 27)
	moves := 0
	for _, from := range graph.vertices {
		for _, to := range graph.neighbours(from) {
			moves++
			length := geometry.Distance(graph.point(from), graph.point(to))
			testkit.Near(t, "the line from "+graph.label(from)+" to "+graph.label(to), length, graph.spacing, 0.1)
		}
	}
	testkit.Equal(t, "the moves: three from each position, but two from a corner", moves, 27*3-3)
}

func TestAGraphWithoutLabelsNamesEachCornerBesideIt(t *testing.T) {
	s := subjectOf(t, 5)
	graph := NewGraph(scale, s.GraphSpec(), slide(), slide())
	names := shapesOf(drawn(graph, atStep(s, 0)), "corner", scene.Text)
	testkit.Same(t, "the names", strings.Split(textsOf(names), "|"), s.GraphSpec().Corners)
	for peg, name := range names {
		corner := graph.point(vertex(slices.Repeat([]byte{byte(peg)}, maxGraphDisks)))
		near := extent(name).Inset(-40, -40)
		testkit.Equal(t, fmt.Sprint("whether ", name.Text, " is near its corner"), holds(near, circle(corner, 0)), true)
		testkit.Equal(t, fmt.Sprint("whether ", name.Text, " covers the marker"), overlap(extent(name), circle(corner, graph.markerRadius())), false)
	}
}
