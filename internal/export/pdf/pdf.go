// Package pdf writes scenes as the vector pages of a PDF.
package pdf

import (
	"context"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// pointsPerPixel makes 1280x720 the size of a PowerPoint slide.
const pointsPerPixel = 0.75

// A fixed date makes equal input give equal bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// document is a PDF in the making.
type document struct {
	*fpdf.Fpdf
	path     path
	scale    float64                  // points to a pixel
	families map[*typeset.Face]string // empty for a face that cannot be embedded
	forms    map[*typeset.Outline]*glyphForm
}

// Write writes a document of at least one page.
func Write(ctx context.Context, w io.Writer, content scene.Document) error {
	var d *document
	for page := range content.Pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		if d == nil {
			d = newDocument(page.Scene, content.Title, content.Paper)
		}
		d.page(page.Scene)
		if page.Label.Bookmark != "" {
			d.bookmark(page.Scene, page.Label.Bookmark)
		}
	}
	d.readingFonts(d.Close) // which subsets them
	return d.Output(w)
}

// readingFonts runs a method of fpdf that reads a font's tables. It trusts them,
// and panics on a bad one; that becomes the document's error.
func (d *document) readingFonts(method func()) {
	defer func() {
		if problem := recover(); problem != nil {
			d.SetErrorf("cannot embed a font in the PDF (%v); name another with --font", problem)
		}
	}()
	method()
}

func newDocument(first *scene.Scene, title string, paper scene.Paper) *document {
	d := &document{scale: pointsPerPixel, families: map[*typeset.Face]string{}, forms: map[*typeset.Outline]*glyphForm{}}
	size := fpdf.SizeType{Wd: float64(first.Width) * d.scale, Ht: float64(first.Height) * d.scale}
	if paper.Width > 0 {
		d.scale = paper.Width / float64(first.Width)
		size = fpdf.SizeType{Wd: paper.Width, Ht: paper.Height}
	}
	d.Fpdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: size})
	d.path = path{scale: d.scale, height: size.Ht}
	d.SetAutoPageBreak(false, 0)
	d.SetLineCapStyle("round")
	d.SetLineJoinStyle("round")
	d.SetCatalogSort(true)
	d.SetCreationDate(fixedDate)
	d.SetModificationDate(fixedDate)
	d.SetTitle(basicPlane(title), true)
	d.SetCreator("hanoi", true)
	d.SetLang(first.Lang)
	d.SetDisplayMode("fullpage", "single")
	return d
}

func (d *document) page(s *scene.Scene) {
	d.AddPage()
	if !s.Transparent {
		d.shape(s, s.Backdrop())
	}
	for i := range s.Shapes {
		d.shape(s, &s.Shapes[i])
	}
}

// bookmark lists the current page in the outline. The library encodes the text as Unicode only
// while an embedded font is set.
func (d *document) bookmark(s *scene.Scene, text string) {
	if space := s.Fonts.Line(" ", typeset.Mono).Glyphs[0]; d.isText(space) {
		d.SetFont(d.families[space.Face], "", 0)
	}
	d.Bookmark(basicPlane(text), 0, 0)
}

func (d *document) shape(s *scene.Scene, shape *scene.Shape) {
	if shape.Kind == scene.Text {
		d.text(s, shape)
		return
	}
	shape.Trace(&d.path)
	d.paintPath(s, shape)
}

func rgb(s *scene.Scene, ink scene.Ink) (r, g, b int) {
	c := s.Colors[ink].Light
	return int(c.R), int(c.G), int(c.B)
}

// paintPath fills or strokes the path that was traced for a shape.
func (d *document) paintPath(s *scene.Scene, shape *scene.Shape) {
	if shape.Stroke == 0 {
		d.SetFillColor(rgb(s, shape.Ink))
		d.path.paint(d.Fpdf, fill)
		return
	}
	d.SetDrawColor(rgb(s, shape.Ink))
	d.SetLineWidth(shape.Stroke * d.scale)
	if shape.Dash > 0 {
		d.SetLineCapStyle("butt")
		d.SetDashPattern([]float64{shape.Dash * d.scale}, 0)
		defer d.SetLineCapStyle("round")
		defer d.SetDashPattern(nil, 0)
	}
	d.path.paint(d.Fpdf, stroke)
}
