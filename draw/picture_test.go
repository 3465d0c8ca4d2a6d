package draw

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavuserif"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func picture(t testing.TB, p solve.Puzzle, o Options) *Picture {
	t.Helper()
	solution, err := solve.Solve(p)
	testkit.OK(t, err)
	drawn, err := New(solution, o)
	testkit.OK(t, err)
	return drawn
}

func svgOf(t *testing.T, p *Picture, step uint64) []byte {
	t.Helper()
	var file bytes.Buffer
	testkit.OK(t, p.SVG(&file, solve.CountOf(step)))
	return file.Bytes()
}

func TestGoldens(t *testing.T) {
	t.Parallel()
	golden := func(name string, p *Picture, step uint64) {
		t.Run(name, func(t *testing.T) {
			var file bytes.Buffer
			testkit.OK(t, png.Encode(&file, p.Image(solve.CountOf(step))))
			testkit.Golden(t, "testdata/golden/"+name+".png", file.Bytes())
			testkit.Golden(t, "testdata/golden/"+name+".svg", svgOf(t, p, step))
		})
	}
	for _, view := range []View{Towers, Recursion} {
		for _, theme := range []Theme{Light, Dark, Print} {
			golden(fmt.Sprint(view, "-", theme), picture(t, solve.Puzzle{}, Options{View: view, Theme: theme}), 6)
		}
		// Only an SVG can follow the reader, so the PNG would repeat the light one.
		testkit.Golden(t, fmt.Sprint("testdata/golden/", view, "-auto.svg"), svgOf(t, picture(t, solve.Puzzle{}, Options{View: view, Theme: Auto}), 6))
	}
	golden("tree", picture(t, solve.Puzzle{Disks: 3}, Options{View: CallTree}), 5)
	golden("growth", picture(t, solve.Puzzle{Disks: 6}, Options{View: Growth}), 40)
	golden("tree-large", picture(t, solve.Puzzle{Disks: 20}, Options{View: CallTree, Theme: Dark}), 300_001)
	golden("graph", picture(t, solve.Puzzle{Disks: 3, Rule: solve.Cyclic}, Options{View: Graph}), 9)
	golden("binary", picture(t, solve.Puzzle{}, Options{View: Binary, Width: 540, Height: 960}), 6)
	golden("towers-64", picture(t, solve.Puzzle{Disks: 64}, Options{Width: 960}), 0x9e3779b97f4a7c15)
	golden("recursion-tall", picture(t, solve.Puzzle{Disks: 10}, Options{View: Recursion, Width: 540, Height: 960, Code: "go"}), 300)
	golden("recursion-depth", picture(t, solve.Puzzle{Disks: 8}, Options{View: Recursion, Width: 960, Depth: 1}), 127)
	golden("recursion-pegs", picture(t, solve.Puzzle{Disks: 6, Pegs: 4}, Options{View: Recursion, Width: 960}), 8)

	verdict, err := solve.Check(t.Context(), strings.NewReader("A->C\nA->C"), solve.Puzzle{Disks: 3})
	testkit.OK(t, err)
	illegal, err := New(verdict.Solution, Options{Width: 960})
	testkit.OK(t, err)
	golden("illegal", illegal, 2)
}

func TestText(t *testing.T) {
	t.Parallel()
	text := func(p solve.Puzzle, steps string) []byte {
		solution, err := solve.Solve(p)
		testkit.OK(t, err)
		span, err := solve.ParseSpan(steps)
		testkit.OK(t, err)
		var out bytes.Buffer
		testkit.OK(t, Text(t.Context(), &out, solution, span))
		return out.Bytes()
	}
	for _, disks := range []int{2, 4} {
		t.Run(fmt.Sprint(disks), func(t *testing.T) {
			want, err := os.ReadFile(fmt.Sprintf("../testdata/expected/text-%d.txt", disks))
			testkit.OK(t, err)
			if got := text(solve.Puzzle{Disks: disks}, "all"); !bytes.Equal(got, want) {
				t.Errorf("%d disks:\n%s", disks, got)
			}
		})
	}
	testkit.Golden(t, "testdata/golden/text-11-disks-4-pegs.txt", text(solve.Puzzle{Disks: 11, Pegs: 4}, "31-33"))
}

func TestLibrsvgDrawsWhatThePNGShows(t *testing.T) {
	t.Parallel()
	testkit.NeedViewerFonts(t)
	testkit.NeedFonts(t, testkit.ChineseFont)
	serif, err := ParseFont(dejavuserif.TTF)
	testkit.OK(t, err)
	for name, o := range map[string]Options{
		"towers":      {},
		"recursion":   {View: Recursion, Theme: Dark, Code: "python"},
		"print":       {View: Recursion, Theme: Print, Width: 800, Height: 1100},
		"graph":       {View: Graph},
		"binary":      {View: Binary},
		"tree":        {View: CallTree, OutlineText: true},
		"auto":        {Theme: Auto},
		"transparent": {Background: color.Transparent},
		"chinese":     {Lang: "zh", View: Recursion, OutlineText: true},
		"scripts":     {Title: "برج هانوي 3 Ханойская башня 汉诺塔", OutlineText: true},
		"own font":    {Font: serif},
	} {
		t.Run(name, func(t *testing.T) {
			p := picture(t, solve.Puzzle{}, o)
			file := svgOf(t, p, 6)
			testkit.LooksLike(t, name, testkit.DecodePNG(t, testkit.Output(t, file, "rsvg-convert")), p.Image(solve.CountOf(6)))
			if outlined := o.OutlineText || o.Font != nil; bytes.Contains(file, []byte("<text")) == outlined {
				t.Errorf("%s: text elements do not follow OutlineText", name)
			}
			if risky := regexp.MustCompile(`rgba\(|var\(|transparent|dominant-baseline|style="[^d]`).Find(file); risky != nil {
				t.Errorf("%s: PowerPoint or librsvg misdraws %s", name, risky)
			}
		})
	}
}

// A fault in a small shape is lost in a comparison of whole pictures.
func TestEveryBoxHasThePixelsThatLibrsvgGivesIt(t *testing.T) {
	t.Parallel()
	for _, view := range layout.Views() {
		p := picture(t, solve.Puzzle{Disks: 7}, Options{View: View(view), OutlineText: true})
		theirs := testkit.DecodePNG(t, testkit.Output(t, svgOf(t, p, 6), "rsvg-convert"))
		ours := p.Image(solve.CountOf(6))
		drawn := p.layout.Scene(p.layout.StillAt(solve.CountOf(6)))
		for _, shape := range drawn.Shapes {
			if shape.Kind != scene.Box || shape.Dash > 0 { // the two spread dashes differently
				continue
			}
			if off := testkit.MeanDifference(theirs, ours.SubImage(drawn.Bounds(&shape))); off > 6 {
				t.Fatalf("%s: the %s at %v differs by %.1f, want at most 6", view, shape.Name, drawn.Bounds(&shape), off)
			}
		}
	}
}

func TestTheComparisonWithViewersSeesOneWrongDigit(t *testing.T) {
	t.Parallel()
	titled := func(title string) image.Image {
		return picture(t, solve.Puzzle{}, Options{Title: title}).Image(solve.Count{})
	}
	if testkit.Unlike(titled("Move 6"), titled("Move 8")) == nil {
		t.Error("6 passes for 8")
	}
}

func TestTitleStaysText(t *testing.T) {
	t.Parallel()
	p := picture(t, solve.Puzzle{Disks: 2}, Options{Title: "<b a=\"'\">&amp;\x00\x1b]]>\n{n} \xff"})
	var parsed struct {
		Title string   `xml:"title"`
		Desc  string   `xml:"desc"`
		Texts []string `xml:"text"`
	}
	testkit.OK(t, xml.Unmarshal(svgOf(t, p, 2), &parsed))
	want := "<b a=\"'\">&amp; ]]> 2 \uFFFD"
	testkit.Equal(t, "the title", parsed.Title, want)
	testkit.Equal(t, "the drawn title", parsed.Texts[0], want)
	if want := "Move 2 of 3: disk 2 from A to C. Peg A is empty. Peg B holds disk 1. Peg C holds disk 2."; parsed.Desc != want {
		t.Errorf("the description is %q, want %v", parsed.Desc, want)
	}
}

func TestMissingGlyphIsNamed(t *testing.T) {
	t.Parallel()
	solution, err := solve.Solve(solve.Puzzle{})
	testkit.OK(t, err)
	_, err = New(solution, Options{Title: "a\U0010FFF0"})
	testkit.Fails(t, err, "U+10FFF0")
	testkit.Fails(t, err, "--font")
}

func TestChineseLeavesNoEnglishWord(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	spread, _ := solve.ParsePosition("A=3 B=2,1")
	code := regexp.MustCompile(`(hanoi|stewart|cyclic|adjacent|shift)|\[[A-H]*\]`)
	for _, puzzle := range []solve.Puzzle{{Disks: 9}, {Pegs: 5}, {Rule: solve.Cyclic}, {Rule: solve.Adjacent}, {Start: spread}} {
		t.Run(fmt.Sprintf("%d disks %d pegs %s", puzzle.Disks, puzzle.Pegs, puzzle.Rule), func(t *testing.T) {
			for _, view := range []View{Towers, Recursion} {
				s := picture(t, puzzle, Options{Lang: "zh", View: view}).laidOut()
				solution, _ := solve.Solve(puzzle)
				for event := range solution.Events(solve.Count{}, 0) {
					for _, shape := range s.Scene(content.Still(&event)).Shapes {
						if word := regexpWord.FindString(code.ReplaceAllString(shape.Text, "")); word != "" {
							t.Fatalf("%q in %q, want %v", word, shape.Text, "")
						}
					}
				}
			}
		})
	}
}

var regexpWord = regexp.MustCompile(`[A-Za-z]{2,}`)

func TestZeroAndNilValuesAreErrors(t *testing.T) {
	t.Parallel()
	solution, err := solve.Solve(solve.Puzzle{})
	testkit.OK(t, err)
	_, newErr := New(&solve.Solution{}, Options{})
	_, checkErr := solve.Check(t.Context(), nil, solve.Puzzle{})
	var noContext context.Context
	_, contextErr := solve.Check(noContext, strings.NewReader("A->C"), solve.Puzzle{})
	for name, err := range map[string]error{
		"Check in no context": contextErr, "Text in no context": Text(noContext, io.Discard, solution, solve.Span{}),
		"Text of nil": Text(t.Context(), io.Discard, nil, solve.Span{}), "Text of zero": Text(t.Context(), io.Discard, &solve.Solution{}, solve.Span{}),
		"Text to nil": Text(t.Context(), nil, solution, solve.Span{}), "New of zero": newErr, "Check of nil": checkErr,
		"zero Picture": new(Picture).SVG(io.Discard, solve.Count{}), "SVG to nil": picture(t, solve.Puzzle{}, Options{}).SVG(nil, solve.Count{}),
	} {
		t.Run(name, func(t *testing.T) {
			if err == nil {
				t.Errorf("%s is no error", name)
			}
		})
	}
	if !new(Picture).Image(solve.Count{}).Rect.Empty() {
		t.Error("a zero Picture has an image")
	}
}

func TestACutTitleGetsANote(t *testing.T) {
	t.Parallel()
	for length, notes := range map[int]int{1500: 0, 2500: 1} {
		t.Run(fmt.Sprint(length), func(t *testing.T) {
			if got := picture(t, solve.Puzzle{}, Options{Width: 1280, Height: 8192, Title: strings.Repeat("tower ", length/6)}).laidOut().Problems(); len(got) != notes {
				t.Errorf("%d characters: %v", length, got)
			}
		})
	}
}
