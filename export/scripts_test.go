package export

import (
	"regexp"
	"slices"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestNamesThatRunRightToLeftKeepTheirOrderInALine(t *testing.T) {
	t.Parallel()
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
				t.Errorf("%s: %q is drawn in another order, want %v", look.View, shape.Text, written)
			}
			seen += len(written) / 2
		}
	}
	slide := partsOf(t, written(t, PPTX, solved(t, 2), Options{Picture: draw.Options{PegLabels: look.PegLabels}}))["ppt/slides/slide3.xml"]
	testkit.AtLeast(t, "the lines with two names", seen, 10)
	testkit.Contains(t, "the slide", slide, "\u200e\u202bא\u202c\u200e → \u200e\u202bג\u202c\u200e")
	testkit.Lacks(t, "the slide, with its title and alt text", slide, "\u2068")
}

func TestOutlinedWordsOfAPDFCanBeSearched(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	for lang, want := range map[string]string{"ja": "呼び出しスタック", "ko": "호출 스택", "zh": "调用栈"} {
		t.Run(lang, func(t *testing.T) {
			file := written(t, PDF, solved(t, 1), Options{Picture: draw.Options{Lang: lang, View: draw.Recursion}})
			text := string(testkit.Output(t, file, "pdftotext", "-", "-"))
			testkit.Contains(t, "the text", text, want)
			testkit.Contains(t, "the text", text, "hanoi(1, A, B, C)")
		})
	}
}

func TestTheStackNamesSpreadOutDisksInThePicturesLanguage(t *testing.T) {
	t.Parallel()
	start, err := solve.ParsePosition("A=3 B=2,1")
	testkit.OK(t, err)
	solution, err := solve.Solve(solve.Puzzle{Start: start})
	testkit.OK(t, err)
	_, stack := shapesOf(lastPage(t, Options{Picture: draw.Options{Lang: "es", View: draw.Recursion}}, solution), "stack")
	if !slices.Contains(stack, "shift(3, inicio, C)") {
		t.Errorf("the stack says %q, want %q among them", stack, "shift(3, inicio, C)")
	}
}
