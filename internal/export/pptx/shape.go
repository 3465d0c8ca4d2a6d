package pptx

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// percent is the format's unit for fractions: 100,000 is the whole.
const percent = 100_000

// monoFamily is on Windows and macOS, and as wide as the embedded font.
const monoFamily = "Courier New"

// A text's box reaches this far over and under its baseline, in ems. The figures are Arial's.
// They serve for code too, since Impress gives a line the same height in every font.
const (
	ascent  = 0.92
	descent = 0.23
)

// shapeWriter spells out the shapes of one slide.
type shapeWriter struct {
	strings.Builder
	deck    *deck
	scene   *scene.Scene
	lastID  int
	motions []motion
}

func hexColor(s *scene.Scene, ink scene.Ink) string {
	c := s.Colors[ink].Light
	return fmt.Sprintf("%02X%02X%02X", c.R, c.G, c.B)
}

// shape writes a path, the runs of a text, or boxes that are painted alike.
func (w *shapeWriter) shape(line []scene.Shape) {
	s := &line[0]
	emu := w.deck.emu
	x, y, width, height := w.bounds(line)
	w.lastID++
	fmt.Fprintf(&w.Builder, `<p:sp><p:nvSpPr><p:cNvPr id="%d" name="%s %s"/><p:cNvSpPr txBox="%d"/><p:nvPr/></p:nvSpPr>`,
		w.lastID, html.EscapeString(s.Name), s.ID, flag(s.Kind == scene.Text))
	fmt.Fprintf(&w.Builder, `<p:spPr><a:xfrm><a:off x="%d" y="%d"/>`, emu(x), emu(y))
	fmt.Fprintf(&w.Builder, `<a:ext cx="%d" cy="%d"/></a:xfrm>`, emu(width), emu(height))
	switch {
	case s.Kind == scene.Text:
		w.text(line)
	case s.Kind == scene.Box && len(line) == 1:
		w.box(s)
	default:
		w.outlines(line)
	}
	w.WriteString("</p:sp>\n")
}

// bounds returns the rectangle that a slide stores as a shape's place and size.
func (w *shapeWriter) bounds(line []scene.Shape) (x, y, width, height float64) {
	switch s := &line[0]; s.Kind {
	case scene.Box:
		if len(line) > 1 {
			return w.boundsOfAll(slices.Collect(slices.Chunk(line, 1)))
		}
		x, y, width, height, _ = s.Outline()
		return x, y, width, height
	case scene.Path: // a straight line has no width or no height, and viewers divide by both
		return s.X, s.Y, max(1, s.W), max(1, s.H)
	default:
		_, x = w.scene.Line(s)
		last, lastX := w.scene.Line(&line[len(line)-1])
		return x, s.Y - ascent*s.Size, lastX + last.Width*s.Size - x, (ascent + descent) * s.Size
	}
}

func (w *shapeWriter) boundsOfAll(lines [][]scene.Shape) (x, y, width, height float64) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, line := range lines {
		x, y, width, height := w.bounds(line)
		left = min(left, x)
		top = min(top, y)
		right = max(right, x+width)
		bottom = max(bottom, y+height)
	}
	return left, top, right - left, bottom - top
}

func flag(isSet bool) int {
	if isSet {
		return 1
	}
	return 0
}

func (w *shapeWriter) fill(ink scene.Ink) {
	fmt.Fprintf(&w.Builder, `<a:solidFill><a:srgbClr val="%s"/></a:solidFill>`, hexColor(w.scene, ink))
}

// paint fills or strokes a box or path, and ends its properties.
func (w *shapeWriter) paint(s *scene.Shape) {
	switch {
	case s.Stroke == 0:
		w.fill(s.Ink)
		w.WriteString(`<a:ln><a:noFill/></a:ln>`)
	case s.Dash == 0:
		fmt.Fprintf(&w.Builder, `<a:noFill/><a:ln w="%d" cap="rnd">`, w.deck.emu(s.Stroke))
		w.fill(s.Ink)
		w.WriteString(`<a:round/></a:ln>`)
	default:
		fmt.Fprintf(&w.Builder, `<a:noFill/><a:ln w="%d" cap="flat">`, w.deck.emu(s.Stroke))
		w.fill(s.Ink)
		fmt.Fprintf(&w.Builder, `<a:custDash><a:ds d="%.0f" sp="%.0[1]f"/></a:custDash><a:round/></a:ln>`, percent*s.Dash/s.Stroke)
	}
	// PowerPoint is reported to offer a repair if a shape has no text body.
	w.WriteString(`</p:spPr><p:txBody><a:bodyPr/><a:p/></p:txBody>`)
}

func (w *shapeWriter) box(s *scene.Shape) {
	_, _, width, height, radius := s.Outline()
	fmt.Fprintf(&w.Builder, `<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val %.0f"/></a:avLst></a:prstGeom>`, percent*radius/min(width, height))
	w.paint(s)
}

func (w *shapeWriter) outlines(shapes []scene.Shape) {
	x, y, width, height := w.bounds(shapes)
	fmt.Fprintf(&w.Builder, `<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst><a:path w="%d" h="%d">`,
		w.deck.emu(width), w.deck.emu(height))
	for i := range shapes {
		shapes[i].Trace(pen{w, x, y})
	}
	w.WriteString(`</a:path></a:pathLst></a:custGeom>`)
	w.paint(&shapes[0])
}

var alignments = map[scene.Anchor]string{scene.Start: "l", scene.Middle: "ctr", scene.End: "r"}

func (w *shapeWriter) text(runs []scene.Shape) {
	w.WriteString(`<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/></p:spPr>`)
	w.WriteString(`<p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr><a:lstStyle/>`)
	fmt.Fprintf(&w.Builder, `<a:p><a:pPr algn="%s"/>`, alignments[runs[0].Anchor])
	for i := range runs {
		w.run(&runs[i])
	}
	w.WriteString(`</a:p></p:txBody>`)
}

func (w *shapeWriter) run(s *scene.Shape) {
	const smallestSize, largestSize = 100, 400_000 // in hundredths of a point
	size := min(max(math.Round(100*s.Size*w.deck.scale/emuPerPoint), smallestSize), largestSize)
	fmt.Fprintf(&w.Builder, `<a:r><a:rPr lang="%s" sz="%.0f" b="%d" kern="1" noProof="1">`, w.scene.Lang, size, flag(s.Font.IsBold()))
	w.fill(s.Ink)
	if s.Font.IsMono() {
		// The pitch makes a viewer without that font pick another of fixed width.
		w.WriteString(`<a:latin typeface="` + monoFamily + `" pitchFamily="49"/>`)
	} else {
		fmt.Fprintf(&w.Builder, `<a:latin typeface="%s"/>`, html.EscapeString(w.deck.SansFamily))
	}
	if own := w.scene.Fonts.OwnFamily(); own != "" { // for East Asian and for complex scripts
		fmt.Fprintf(&w.Builder, `<a:ea typeface="%s"/><a:cs typeface="%[1]s"/>`, html.EscapeString(own))
	}
	text := typeset.WithEmbeddings(w.scene.InReadingOrder(s))
	fmt.Fprintf(&w.Builder, `</a:rPr><a:t>%s</a:t></a:r>`, html.EscapeString(text))
}

// pen writes the segments of a path, in EMU from the corner of its frame.
type pen struct {
	w         *shapeWriter
	left, top float64
}

func (p pen) MoveTo(x, y float64)                  { p.segment("moveTo", x, y) }
func (p pen) LineTo(x, y float64)                  { p.segment("lnTo", x, y) }
func (p pen) QuadraticTo(x1, y1, x, y float64)     { p.segment("quadBezTo", x1, y1, x, y) }
func (p pen) CubicTo(x1, y1, x2, y2, x, y float64) { p.segment("cubicBezTo", x1, y1, x2, y2, x, y) }
func (p pen) ClosePath()                           { p.w.WriteString(`<a:close/>`) }

func (p pen) segment(element string, coordinates ...float64) {
	fmt.Fprintf(&p.w.Builder, "<a:%s>", element)
	for i := 0; i < len(coordinates); i += 2 {
		x, y := coordinates[i]-p.left, coordinates[i+1]-p.top
		fmt.Fprintf(&p.w.Builder, `<a:pt x="%d" y="%d"/>`, p.w.deck.emu(x), p.w.deck.emu(y))
	}
	fmt.Fprintf(&p.w.Builder, "</a:%s>", element)
}
