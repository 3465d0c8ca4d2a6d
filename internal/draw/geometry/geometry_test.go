package geometry

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

var style = scenes.NewStyle()

func shapesOf(add func(Builder)) []scene.Shape {
	return scene.Build(1000, 1000, style, nil, func(g scene.Group) { add(Builder{g, style}) }).Shapes
}

func TestCuttingTakesWholePixelsOffAnArea(t *testing.T) {
	area := XYWH(10, 20, 100, 50)
	testkit.Equal(t, "the top strip", area.CutTop(4.6), XYWH(10, 20, 100, 5))
	testkit.Equal(t, "the bottom strip", area.CutBottom(10), XYWH(10, 60, 100, 10))
	testkit.Equal(t, "the right strip", area.CutRight(30), XYWH(80, 25, 30, 35))
	testkit.Equal(t, "the rest", area, XYWH(10, 25, 70, 35))
}

func TestAGridHasEqualCellsRowByRow(t *testing.T) {
	want := []Rect{{0, 0, 45, 20}, {55, 0, 45, 20}, {0, 30, 45, 20}, {55, 30, 45, 20}}
	testkit.Same(t, "the cells", XYWH(0, 0, 101, 50).Grid(2, 2, 10), want)
}

func TestTextThatWouldBeTooSmallHasNoSize(t *testing.T) {
	scale := Scale{Unit: 1, Fonts: style.Fonts}
	testkit.Equal(t, "16.9 px on a slide", scale.Legible(16.9), 16)
	testkit.Equal(t, "15.9 px on a slide", scale.Legible(15.9), 0)
	testkit.Equal(t, "the smallest text on a tiny canvas", Scale{Unit: 0.1}.SmallestText(), MinTextSize)
	testkit.Equal(t, "ten letters of code in 130 px", scale.Fitting(40, 130, typeset.Mono, "x", "0123456789"), 21)
}

func TestNothingIsAddedForWhatCannotBeSeen(t *testing.T) {
	shapes := shapesOf(func(out Builder) {
		out.Box(0, XYWH(0, 0, 0, 10), 0, scenes.Red)
		out.Text(1, "", 0, 0, Regular(20, scenes.Red))
		out.Text(2, "tiny", 0, 0, Regular(7, scenes.Red))
		out.Fill(3, new(scene.PathBuilder), scenes.Red)
	})
	testkit.Same(t, "the shapes", shapes, nil)
}

func TestAParagraphKeepsAllItsWordsWithinItsArea(t *testing.T) {
	const text = "Move the tower from the first peg to the last peg"
	area := XYWH(100, 100, 250, 80)
	var lines []string
	for _, shape := range shapesOf(func(out Builder) { out.Paragraph(text, area, 2, 16, Bold(30, scenes.Red)) }) {
		lines = append(lines, shape.Text)
		testkit.Equal(t, shape.Text+" is in the area", style.Bounds(&shape).In(scene.Enclose(99, 100, 351, 180)), true)
	}
	testkit.Equal(t, "the lines", len(lines), 2)
	testkit.Equal(t, "the words", strings.Join(lines, " "), text)
}

func TestRunsOfOneStyleAreJoinedAndNoRunStartsWithASpace(t *testing.T) {
	plain := Mono(20, scenes.Red)
	runs := []Run{{"def", plain}, {" ", plain}, {"h", MonoBold(20, scenes.Red)}, {" (n)", plain}}
	var texts []string
	for _, shape := range shapesOf(func(out Builder) { out.Runs(runs, 0, 0) }) {
		texts = append(texts, shape.Text)
	}
	testkit.Same(t, "the runs", texts, []string{"def ", "h ", "(n)"})
}
