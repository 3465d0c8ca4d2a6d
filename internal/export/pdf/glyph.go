package pdf

import (
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"example.com/hanoi/internal/draw/typeset"
)

// formSize is the size at which glyphs are stored, in units to the em.
const formSize = 100

// glyphForm is an outlined glyph that the file stores once, as a form XObject. It
// sets no colour, so it takes the page's. fpdf's own templates do set one, and
// hash their content each time they are used.
type glyphForm struct {
	fpdf.Template // nil: fpdf calls only the methods below to write a form

	id        string
	size      fpdf.SizeType
	operators []byte
}

func (g *glyphForm) ID() string                             { return g.id }
func (g *glyphForm) Size() (fpdf.PointType, fpdf.SizeType)  { return fpdf.PointType{}, g.size }
func (g *glyphForm) Bytes() []byte                          { return g.operators }
func (g *glyphForm) Images() map[string]*fpdf.ImageInfoType { return nil }
func (g *glyphForm) Templates() []fpdf.Template             { return nil }

// formMargin is around a glyph's ink, in ems. A form clips what it draws.
const formMargin = 0.05

// outline draws a glyph with its origin at x, y and size points to the em.
func (d *document) outline(glyph *typeset.Outline, x, y, size float64) {
	left, top := glyph.Ink.Left-formMargin, glyph.Ink.Top-formMargin
	width, height := glyph.Ink.Right+formMargin-left, glyph.Ink.Bottom+formMargin-top
	form := d.forms[glyph]
	if form == nil {
		traced := path{scale: 1, height: height * formSize}
		glyph.Trace(&traced, -left*formSize, -top*formSize, formSize)
		form = &glyphForm{
			id: strconv.Itoa(len(d.forms)), size: fpdf.SizeType{Wd: width * formSize, Ht: height * formSize},
			operators: append(traced.operators, fill...),
		}
		d.forms[glyph] = form
	}
	corner := fpdf.PointType{X: x + left*size, Y: y + top*size}
	d.UseTemplateScaled(form, corner, fpdf.SizeType{Wd: width * size, Ht: height * size})
}
