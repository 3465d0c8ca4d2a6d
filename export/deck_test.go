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
					t.Errorf("%s has no relationship %s", name, id)
				}
			}
		}
		for _, name := range slices.Concat(typed, reached) {
			if parts[name] == "" {
				t.Errorf("%s is named, but missing", name)
			}
		}
		for name := range parts {
			if needsBoth := path.Ext(name) == ".xml" && name[0] != '['; needsBoth && (!slices.Contains(typed, name) || !slices.Contains(reached, name)) {
				t.Errorf("%s has no content type, or nothing leads to it", name)
			}
		}
	}
}

func TestSlidesHaveATitleAndAltTextAndStandAlone(t *testing.T) {
	font, err := draw.ParseFont(dejavuserif.TTF)
	testkit.OK(t, err)
	alone := partsOf(t, written(t, PPTX, solved(t, 2), Options{Picture: draw.Options{View: draw.Recursion, Font: font}}))["ppt/slides/slide4.xml"]
	families := slices.Compact(slices.Sorted(slices.Values(matches(`<a:latin typeface="([^"]+)"`, alone))))
	if strings.Contains(alone, "schemeClr") || !slices.Equal(families, []string{"Courier New", "DejaVu Serif"}) {
		t.Errorf("the slide takes a colour from the theme, or has the fonts %q", families)
	}
	parts := partsOf(t, written(t, PPTX, solved(t, 2), Options{}))
	slide := parts["ppt/slides/slide3.xml"]
	if got := matches(`<a:t>(.*?)</a:t>`, slide); got[0] != "Move 2 of 3: disk 2 from A to C." || !slices.Contains(got, "Disk 2: A → C") {
		t.Errorf("the texts are %q", got)
	}
	if got := matches(`descr="([^"]+)"`, slide); !strings.HasSuffix(got[0], "Peg B holds disk 1. Peg C holds disk 2.") {
		t.Errorf("the alt text is %q", got)
	}
}

func TestSlidesAreListedInTheOrderOfTheirSteps(t *testing.T) {
	parts := partsOf(t, written(t, PPTX, solved(t, 4), Options{}))
	ids := matches(`<p:sldId [^>]*r:id="([^"]+)"`, parts["ppt/presentation.xml"])
	for step, id := range ids[1:] {
		target := matches(`Id="`+id+`"[^>]*Target="([^"]+)"`, parts["ppt/_rels/presentation.xml.rels"])[0]
		slide := parts[path.Join("ppt", strings.TrimPrefix(target, "/ppt/"))]
		if want := fmt.Sprintf("Move %d of 15:", step+1); len(ids) != 16 || !strings.Contains(slide, want) {
			t.Errorf("slide %d of %d does not say %q", step+2, len(ids), want)
		}
	}
}

func TestTheMarksOfASlideAreAFewShapes(t *testing.T) {
	slide := partsOf(t, written(t, PPTX, solved(t, 7), Options{}))["ppt/slides/slide100.xml"]
	shapes := strings.Count(slide, `name="progress`)
	outlines := strings.Count(slide, "<a:close/>")
	if shapes > 2*7+2 || outlines < 127 {
		t.Errorf("127 marks are %d shapes with %d outlines", shapes, outlines)
	}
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
	size := func(o Options) []string {
		return matches(`(<p:sldSz[^>]*>)`, partsOf(t, written(t, PPTX, solved(t, 3), o))["ppt/presentation.xml"])
	}
	if sheet := size(Options{Sheet: true}); !slices.Equal(sheet, size(Options{})) {
		t.Errorf("it is %s", sheet)
	}
}
