package export

import (
	"bytes"
	"fmt"
	"math/bits"
	"regexp"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/testkit"
)

// answers matches what gives each thing away, in text or by a disk's colour.
var answers = map[draw.Blank]*regexp.Regexp{
	draw.BlankDisks: regexp.MustCompile(`holds disk|is empty|name="(disk|origin|target|marker|way) `),
	draw.BlankMoves: regexp.MustCompile(`(?i)disk \d(:| from)|>[ABC]→[ABC]<|name="(arrow|origin|marker|way) `),
	draw.BlankCalls: regexp.MustCompile(`hanoi\([12]|[12],[ABC],|\d disks? (aside|back)`),
}

func TestAWorksheetHoldsNoAnswers(t *testing.T) {
	t.Parallel()
	for blank, answer := range answers {
		for _, view := range allViews {
			if view == draw.Growth || blank == draw.BlankCalls && view != draw.Recursion && view != draw.CallTree {
				continue
			}
			key := Options{Picture: draw.Options{View: view}, Steps: span(t, "5")}
			sheet := Options{Picture: draw.Options{View: view, Blank: blank}, Steps: span(t, "5")}
			texts := func(o Options) []string {
				return []string{string(written(t, SVG, solved(t, 3), o)), partsOf(t, written(t, PPTX, solved(t, 3), o))["ppt/slides/slide1.xml"]}
			}
			for i, text := range texts(sheet) {
				what := fmt.Sprintf("%s with %s blank", view, content.BlankNames[bits.TrailingZeros(uint(blank))])
				testkit.Equal(t, what+": the answer on the worksheet", answer.FindString(text), "")
				testkit.Matches(t, what+": the key", texts(key)[i], answer.String())
				testkit.Contains(t, what+": the worksheet", text, "5 of 7")
			}
		}
	}
}

func TestAWorksheetOnPaperHasItsSizeAndNumbersItsSteps(t *testing.T) {
	t.Parallel()
	for paper, want := range map[draw.Paper]string{"": "595.28 x 841.89", draw.Letter: "612 x 792", draw.A4Landscape: "841.89 x 595.28"} {
		t.Run(fmt.Sprint(paper), func(t *testing.T) {
			o := Options{Picture: draw.Options{Paper: paper, Blank: draw.BlankDisks | draw.BlankMoves}, Steps: span(t, "2-7"), Sheet: true}
			file := written(t, PDF, solved(t, 3), o)
			text := string(testkit.Output(t, file, "pdftotext", "-", "-"))
			info := string(testkit.Output(t, file, "pdfinfo", "-"))
			testkit.Lacks(t, "the text", text, "→")
			testkit.Equal(t, "the numbered steps", len(matches(`(Move \d of 7)`, text)), 6)
			testkit.Contains(t, "pdfinfo", info, want)
		})
	}
}

func TestAWorksheetWithNothingToFillInIsRefused(t *testing.T) {
	t.Parallel()
	o := Options{Picture: draw.Options{Blank: draw.BlankMoves, Hide: draw.Caption}, Steps: span(t, "5")}
	var file bytes.Buffer
	testkit.Fails(t, Write(t.Context(), &file, SVG, solved(t, 3), o), "nothing to fill in")
	testkit.Equal(t, "the bytes written", file.Len(), 0)
}
