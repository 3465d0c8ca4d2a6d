package pptx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

// part returns one part of a document's deck, which must be well-formed XML.
func part(t *testing.T, document scene.Document, name string) string {
	t.Helper()
	var file bytes.Buffer
	testkit.OK(t, Write(t.Context(), &file, document))
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	testkit.OK(t, err)
	content, err := fs.ReadFile(archive, name)
	testkit.OK(t, err)
	testkit.OK(t, xml.Unmarshal(content, new(struct{})))
	return string(content)
}

const firstSlide = "ppt/slides/slide1.xml"

func TestASlideHasTheScenesProportionsOrThePapersSize(t *testing.T) {
	document := scenes.Document(scenes.Of(scenes.NewStyle()), scenes.Of(scenes.NewStyle()))
	presentation := part(t, document, "ppt/presentation.xml")
	testkit.Contains(t, "the presentation", presentation, `<p:sldSz cx="12192000" cy="6096000"`)
	testkit.Equal(t, "the slides", strings.Count(presentation, "<p:sldId "), 2)
	document.Paper = scene.Paper{Width: 720, Height: 360}
	testkit.Contains(t, "on ten by five inches", part(t, document, "ppt/presentation.xml"), `<p:sldSz cx="9144000" cy="4572000"`)
}

func TestShapesKeepTheirPlaceColourAndText(t *testing.T) {
	slide := part(t, scenes.Document(scenes.Of(scenes.NewStyle(), scenes.Square(100, 50), scenes.Text("a < b"))), firstSlide)
	testkit.Contains(t, "the square", slide, `<a:off x="6096000" y="3048000"/><a:ext cx="1219200" cy="1219200"/>`)
	testkit.Contains(t, "the square", slide, `<a:srgbClr val="C80000"/>`)
	testkit.Contains(t, "the text", slide, "<a:t>a &lt; b</a:t>")
	testkit.Contains(t, "the text, of a fifth of 480 points", slide, `sz="9600"`)
}

func TestCodeAndOtherTextOnOneBaselineGetBoxesAtOneHeight(t *testing.T) {
	top := func(style typeset.Style) string {
		text := scenes.Text("hanoi")
		text.Font = style
		slide := part(t, scenes.Document(scenes.Of(scenes.NewStyle(), text)), firstSlide)
		return regexp.MustCompile(`txBox="1".*?<a:off x="\d+" y="(\d+)"`).FindStringSubmatch(slide)[1]
	}
	testkit.Equal(t, "the top of the code's box", top(typeset.Mono), top(typeset.Regular))
}

func TestAMotionEndsWhereItsShapeIs(t *testing.T) {
	document := scenes.Document(scene.Build(scenes.Width, scenes.Height, scenes.NewStyle(), nil, func(g scene.Group) {
		g.Member(1).AsParts().Add(0, scenes.Square(100, 50))
		g.AddMotion(1, 1, []scene.Point{{X: -100, Y: 25}, {}})
	}))
	testkit.Lacks(t, "a slide with no time for motion", part(t, document, firstSlide), "animMotion")
	document.MotionTime = 600 * time.Millisecond
	slide := part(t, document, firstSlide)
	testkit.Contains(t, "the slide", slide, `path="M -0.50000 0.25000 L 0.00000 0.00000 E"`)
	testkit.Contains(t, "the slide", slide, `dur="600"`)
}

func TestAVeryNarrowSlideIsRefused(t *testing.T) {
	testkit.OK(t, CheckSize(64*56, 64))
	testkit.Fails(t, CheckSize(64, 64*56+1), "at most 56 times")
}

func TestEachSlideHasAnIDOfItsOwn(t *testing.T) {
	empty := scenes.Of(scenes.NewStyle())
	presentation := part(t, scenes.Document(empty, empty, empty), "ppt/presentation.xml")
	ids := regexp.MustCompile(`<p:sldId id="\d+"`).FindAllString(presentation, -1)
	testkit.Equal(t, "the distinct IDs", len(slices.Compact(slices.Sorted(slices.Values(ids)))), 3)
}
