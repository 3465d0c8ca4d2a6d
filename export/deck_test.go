package export

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavuserif"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/testkit"
)

// partsOf returns the parts of a deck by name.
func partsOf(t *testing.T, deck []byte) map[string]string {
	archive, err := zip.NewReader(bytes.NewReader(deck), int64(len(deck)))
	testkit.OK(t, err)
	parts := map[string]string{}
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		testkit.OK(t, err)
		parts[file.Name] = string(content)
	}
	return parts
}

func matches(expression, text string) (found []string) {
	for _, match := range regexp.MustCompile(expression).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEveryPartThatADeckNamesExists(t *testing.T) {
	t.Parallel()
	for _, o := range []Options{{Picture: draw.Options{Title: `<a href="x">&`}}, {Sheet: true}} {
		parts := partsOf(t, written(t, PPTX, solved(t, 5), o))
		typed := matches(`PartName="/([^"]+)"`, parts["[Content_Types].xml"])
		reached := []string{}
		for name, content := range parts {
			testkit.OK(t, xml.Unmarshal([]byte(content), new(struct{})))
			for _, target := range matches(`Target="([^"]+)"`, content) {
				reached = append(reached, path.Join(path.Dir(path.Dir(name)), target))
			}
			for _, id := range matches(`r:id="([^"]+)"`, content) {
				if !strings.Contains(parts[path.Join(path.Dir(name), "_rels", path.Base(name)+".rels")], `Id="`+id+`"`) {
					t.Errorf("%s has no relationship %s, want %q in it", name, id, `Id="`+id+`"`)
				}
			}
		}
		for _, name := range slices.Concat(typed, reached) {
			if parts[name] == "" {
				t.Errorf("%s is named, but missing", name)
			}
		}
		for name := range parts {
			if path.Ext(name) == ".xml" && name != "[Content_Types].xml" {
				testkit.Has(t, "the parts with a content type", typed, name)
				testkit.Has(t, "the parts that a relationship leads to", reached, name)
			}
		}
	}
}

func TestSlidesHaveATitleAndAltTextAndStandAlone(t *testing.T) {
	t.Parallel()
	font, err := draw.ParseFont(dejavuserif.TTF)
	testkit.OK(t, err)
	alone := partsOf(t, written(t, PPTX, solved(t, 2), Options{Picture: draw.Options{View: draw.Recursion, Font: font}}))["ppt/slides/slide4.xml"]
	families := slices.Compact(slices.Sorted(slices.Values(matches(`<a:latin typeface="([^"]+)"`, alone))))
	testkit.Lacks(t, "the slide", alone, "schemeClr")
	testkit.Same(t, "the fonts", families, []string{"Courier New", "DejaVu Serif"})
	parts := partsOf(t, written(t, PPTX, solved(t, 2), Options{}))
	slide := parts["ppt/slides/slide3.xml"]
	texts := matches(`<a:t>(.*?)</a:t>`, slide)
	testkit.Equal(t, "the title", texts[0], "Move 2 of 3: disk 2 from A to C.")
	testkit.Has(t, "the texts", texts, "Disk 2: A → C")
	if got := matches(`descr="([^"]+)"`, slide); !strings.HasSuffix(got[0], "Peg B holds disk 1. Peg C holds disk 2.") {
		t.Errorf("the alt text is %q, want %q at its end", got, "Peg B holds disk 1. Peg C holds disk 2.")
	}
}

func TestSlidesAreListedInTheOrderOfTheirSteps(t *testing.T) {
	t.Parallel()
	parts := partsOf(t, written(t, PPTX, solved(t, 4), Options{}))
	ids := matches(`<p:sldId [^>]*r:id="([^"]+)"`, parts["ppt/presentation.xml"])
	for step, id := range ids[1:] {
		target := matches(`Id="`+id+`"[^>]*Target="([^"]+)"`, parts["ppt/_rels/presentation.xml.rels"])[0]
		slide := parts[path.Join("ppt", strings.TrimPrefix(target, "/ppt/"))]
		testkit.Equal(t, "the slides", len(ids), 16)
		testkit.Contains(t, fmt.Sprint("slide ", step+2), slide, fmt.Sprintf("Move %d of 15:", step+1))
	}
}

func TestTheMarksOfASlideAreAFewShapes(t *testing.T) {
	t.Parallel()
	slide := partsOf(t, written(t, PPTX, solved(t, 7), Options{}))["ppt/slides/slide100.xml"]
	shapes := strings.Count(slide, `name="progress`)
	outlines := strings.Count(slide, "<a:close/>")
	testkit.AtMost(t, "the shapes of 127 marks", shapes, 2*7+2)
	testkit.AtLeast(t, "the outlines of 127 marks", outlines, 127)
}

func TestImpressShowsADeckAsThePNGs(t *testing.T) {
	t.Parallel()
	testkit.NeedViewerFonts(t)
	looks := []draw.Options{ // not the binary view, whose large digits are in another font on a slide
		{}, {View: draw.Recursion, Theme: draw.Dark}, {View: draw.CallTree}, {View: draw.Graph, Theme: draw.Print}, {Width: 720, Height: 1280},
		{View: draw.Growth},
	}
	folder := t.TempDir()
	arguments := []string{"-env:UserInstallation=" + fileURL(filepath.Join(folder, "profile")), "--headless", "--convert-to", "pdf", "--outdir", folder}
	for i, look := range looks {
		arguments = append(arguments, saved(t, strconv.Itoa(i)+".pptx", written(t, PPTX, solved(t, 3), Options{Picture: look})))
	}
	testkit.Output(t, nil, "soffice", arguments...)
	for i, look := range looks {
		pdf := testkit.Read(t, filepath.Join(folder, strconv.Itoa(i)+".pdf"))
		for _, step := range []uint64{0, 5, 7} {
			want := stillOf(t, solved(t, 3), look, step)
			page := strconv.FormatUint(step+1, 10)
			got := testkit.Output(t, pdf, "pdftocairo", "-png", "-singlefile", "-f", page, "-l", page,
				"-scale-to-x", strconv.Itoa(want.Rect.Dx()), "-scale-to-y", strconv.Itoa(want.Rect.Dy()), "-", "-")
			// Impress spreads dashes, and places text, up to a pixel or two differently.
			if err := testkit.UnlikeInTiles(testkit.DecodePNG(t, got), want, 16); err != nil {
				t.Errorf("%s, slide %s: %v", look.View, page, err)
			}
		}
	}
}

func TestASheetInADeckIsAsWideAsItsOtherSlides(t *testing.T) {
	t.Parallel()
	size := func(o Options) []string {
		return matches(`(<p:sldSz[^>]*>)`, partsOf(t, written(t, PPTX, solved(t, 3), o))["ppt/presentation.xml"])
	}
	if sheet := size(Options{Sheet: true}); !slices.Equal(sheet, size(Options{})) {
		t.Errorf("it is %s, want %v", sheet, size(Options{}))
	}
}
