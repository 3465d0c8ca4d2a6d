package export

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestNamesThatRunRightToLeftKeepTheirOrderInALine(t *testing.T) {
	look := draw.Options{PegLabels: []string{"א", "ב 2", "ג"}}
	seen := 0
	for _, look.View = range []draw.View{draw.Towers, draw.Recursion, draw.CallTree} {
		page := lastPage(t, Options{Picture: look, Steps: span(t, "1")}, solved(t, 2))
		for _, shape := range page.Shapes {
			var written, drawn []*typeset.Outline
			for _, letter := range regexp.MustCompile(`\p{Hebrew}`).FindAllString(shape.Text, -1) {
				written = append(written, page.Fonts.Line(letter, shape.Font).Glyphs[0].Outline)
			}
			for _, glyph := range page.Fonts.Line(shape.Text, shape.Font).Glyphs {
				if slices.Contains(written, glyph.Outline) {
					drawn = append(drawn, glyph.Outline)
				}
			}
			if !slices.Equal(drawn, written) {
				t.Errorf("%s: %q is drawn in another order", look.View, shape.Text)
			}
			seen += len(written) / 2
		}
	}
	slide := partsOf(t, written(t, PPTX, solved(t, 2), Options{Picture: draw.Options{PegLabels: look.PegLabels}}))["ppt/slides/slide3.xml"]
	if seen < 10 || !strings.Contains(slide, "א\u200e → \u200eג") {
		t.Errorf("%d lines have two names, or the slide has no marks of direction", seen)
	}
}

func TestOutlinedWordsOfAPDFCanBeSearched(t *testing.T) {
	testkit.NeedFonts(t, testkit.ChineseFont)
	for lang, want := range map[string]string{"ja": "呼び出しスタック", "ko": "호출 스택", "zh": "调用栈"} {
		file := written(t, PDF, solved(t, 1), Options{Picture: draw.Options{Lang: lang, View: draw.Recursion}})
		if text := string(testkit.Output(t, file, "pdftotext", "-", "-")); !strings.Contains(text, want) || !strings.Contains(text, "hanoi(1, A, B, C)") {
			t.Errorf("%s: the text is\n%s", lang, text)
		}
	}
}

func TestTheStackNamesSpreadOutDisksInThePicturesLanguage(t *testing.T) {
	start, err := solve.ParsePosition("A=3 B=2,1")
	testkit.OK(t, err)
	solution, err := solve.Solve(solve.Puzzle{Start: start})
	testkit.OK(t, err)
	_, stack := shapesOf(lastPage(t, Options{Picture: draw.Options{Lang: "es", View: draw.Recursion}}, solution), "stack")
	if !slices.Contains(stack, "shift(3, inicio, C)") {
		t.Errorf("the stack says %q", stack)
	}
}
