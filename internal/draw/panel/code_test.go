package panel

import (
	"slices"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
)

// codeIn returns the code that lies level with an area. Its rows are joined with nothing between them.
func codeIn(picture *scene.Scene, area geometry.Rect) (code string) {
	for _, text := range shapesOf(picture, "code", scene.Text) {
		if middle := extent(text).MidY(); area.Y < middle && middle < area.Bottom() {
			code += text.Text
		}
	}
	return code
}

func plainLine(text string, index int, isFix bool) content.CodeLine {
	line := listing.Line{Text: text, Kinds: slices.Repeat([]listing.Kind{listing.Code}, len(text))}
	return content.CodeLine{Line: line, Index: index, IsFix: isFix}
}

func TestAFixOutlinesAndMarksItsLines(t *testing.T) {
	spec := content.CodeSpec{Lines: []content.CodeLine{
		plainLine("one", 0, false), plainLine("two", 1, false), plainLine("fix", 1, true), plainLine("three", 2, false),
	}}
	code := NewCode(scale, spec, slide(), 20)
	second := listing.LineRange{First: 1, Last: 1}
	for name, c := range map[string]struct {
		fix  *listing.Fix
		want map[string]string // the badge and the outlined code, by the name of the outline
	}{
		"no fix":     {nil, map[string]string{}},
		"a new text": {&listing.Fix{Wrong: second}, map[string]string{"line to fix": "!two", "fixed line": "fix"}},
		"a reason":   {&listing.Fix{Wrong: second, Reason: "why"}, map[string]string{"line to fix": "!twofix"}},
		"a gap":      {&listing.Fix{Wrong: listing.NoLines, Reason: "why", MarksAGap: true}, map[string]string{"missing line": "+fix"}},
	} {
		t.Run(name, func(t *testing.T) {
			picture := drawn(code, &content.Content{Code: content.CodeLines{Running: listing.NoLines, Calling: listing.NoLines, Fix: c.fix}})
			got := map[string]string{}
			for _, outline := range []string{"line to fix", "fixed line", "missing line"} {
				if boxes := shapesOf(picture, outline, scene.Box); len(boxes) > 0 {
					got[outline] = textsOf(shapesOf(picture, outline, scene.Text)) + codeIn(picture, extent(boxes[0]))
					testkit.Near(t, "the middle of the badge", extent(boxes[1]).MidY(), extent(boxes[0]).MidY(), 1)
				}
			}
			testkit.Same(t, "the outlines", got, c.want)
			testkit.Equal(t, "whether the fix's row shows", codeIn(picture, slide()) == "onetwofixthree", c.fix != nil)
		})
	}
}

func TestCodeFitsTheSizeThatItAsksFor(t *testing.T) {
	s := subjectOf(t, 3)
	spec := s.CodeSpec(content.OmitNothing)
	width := CodeWidth(scale, spec, 20)
	area := geometry.XYWH(40, 40, width, CodeHeights(scale, spec, 20, width).Tight)
	code := NewCode(scale, spec, area, 20)
	testkit.Equal(t, "the rows", len(code.rows), len(spec.Lines))
	testkit.AtLeast(t, "the height of a row", code.pitch, 20)
	for _, text := range shapesOf(drawn(code, atStep(s, 1)), "code", scene.Text) {
		testkit.Equal(t, "whether the panel holds "+text.Text, holds(area, extent(text)), true)
	}
	testkit.Above(t, "the height of a narrower panel", CodeHeights(scale, spec, 20, width*0.7).Tight, area.H)
}

func TestUnlitCodeHasNoHighlight(t *testing.T) {
	s := subjectOf(t, 3)
	picture := drawn(NewCode(scale, s.CodeSpec(content.OmitNothing), slide(), 20).Unlit(), atStep(s, 4))
	testkit.Equal(t, "the highlights", len(inInk(picture.Shapes, theme.Lit)), 0)
}

func TestEachCaseOutlinesItsLinesAndHasItsLabelBesideThem(t *testing.T) {
	s := subjectOf(t, 3)
	room := slide()
	labels := room.CutRight(CasesWidth(scale, s.CodeCases(), 20))
	code := NewCode(scale, s.CodeSpec(content.OmitNothing), room, 20)
	listed := drawn(code, atStep(s, 0))
	picture := drawn(NewCases(code, s.CodeCases(), 20), nil)

	outlines := shapesOf(picture, "case", scene.Box)
	testkit.Lacks(t, "the base case", codeIn(listed, extent(outlines[0])), "hanoi")
	testkit.Matches(t, "the recursive case", codeIn(listed, extent(outlines[1])), `^hanoi\(.*move\(.*hanoi\(`)

	texts := shapesOf(picture, "case", scene.Text)
	testkit.Equal(t, "the labels", textsOf(texts), "Base case|n = 1|Recursive case|n > 1")
	for i, text := range texts {
		testkit.Equal(t, "whether the labels' room holds "+text.Text, holds(labels, extent(text)), true)
		testkit.Near(t, "the baseline of "+text.Text, text.Y, extent(outlines[i/2]).MidY(), 2*text.Size)
		if i > 0 {
			testkit.Above(t, "the top of "+text.Text, extent(text).Y, texts[i-1].Y)
		}
	}
}
