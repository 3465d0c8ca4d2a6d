package layout

import (
	"math"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

const (
	// Text smaller than this many pixels is left out.
	minTextSize = 8

	// smallText is the size of the smallest text, in design pixels.
	smallText = 16

	// capHeight is the height of capitals and digits, in ems.
	capHeight = 0.71
)

// sceneBuilder adds shapes to a group of a scene. The first argument of each
// method is the shape's number in the group: it sets the painting order, and
// must be the same for the same thing in every frame.
type sceneBuilder struct {
	group scene.Group
	fonts *typeset.Fonts
}

// member returns a builder for a group inside this one.
func (b sceneBuilder) member(number int) sceneBuilder {
	return sceneBuilder{b.group.Member(number), b.fonts}
}

// named returns a builder whose shapes say what they are part of.
func (b sceneBuilder) named(name string) sceneBuilder {
	return sceneBuilder{b.group.Named(name), b.fonts}
}

// annotation returns a builder for shapes that only explain a still picture.
func (b sceneBuilder) annotation() sceneBuilder { return sceneBuilder{b.group.AsAnnotation(), b.fonts} }

// place draws a region inside this group, with its origin at an area's corner.
func (b sceneBuilder) place(number int, area rect, inner region, f Frame) {
	inner.draw(sceneBuilder{b.group.Member(number).MovedBy(area.x, area.y), b.fonts}, f)
}

func (b sceneBuilder) box(number int, r rect, radius float64, ink scene.Ink) {
	b.rim(number, r, radius, ink, 0, 0)
}

// rim adds a line along the inside of a box. With a dash of 0 it is solid.
func (b sceneBuilder) rim(number int, r rect, radius float64, ink scene.Ink, stroke, dash float64) {
	if r.w > 0 && r.h > 0 {
		b.group.Add(number, scene.Shape{
			Kind: scene.Box, Ink: ink, X: r.x, Y: r.y, W: r.w, H: r.h,
			Radius: radius, Stroke: min(stroke, r.w/3, r.h/3), Dash: dash,
		})
	}
}

// fill adds the inside of a path.
func (b sceneBuilder) fill(number int, path *scene.PathBuilder, ink scene.Ink) {
	b.line(number, path, ink, 0, 0)
}

// line adds a line along a path. With a dash of 0 it is solid.
func (b sceneBuilder) line(number int, path *scene.PathBuilder, ink scene.Ink, stroke, dash float64) {
	if !path.IsEmpty() {
		shape := path.Shape(ink)
		shape.Stroke, shape.Dash = stroke, dash
		b.group.Add(number, shape)
	}
}

// textStyle is how a text is set. Its size is in pixels.
type textStyle struct {
	font   typeset.Style
	size   float64
	ink    scene.Ink
	anchor scene.Anchor
}

// text adds a line whose capitals are centred on midY.
func (b sceneBuilder) text(number int, text string, x, midY float64, style textStyle) {
	if text != "" && style.size >= minTextSize {
		b.group.Add(number, scene.Shape{
			Kind: scene.Text, Ink: style.ink, X: x, Y: math.Round(midY + style.size*capHeight/2),
			Text: text, Font: style.font, Size: style.size, Anchor: style.anchor,
		})
	}
}

// fittedText adds a line at its anchor's side of an area, smaller if need be.
func (b sceneBuilder) fittedText(number int, text string, area rect, style textStyle) {
	style.size = min(style.size, math.Floor(area.w/b.fonts.Line(text, style.font).Width))
	b.text(number, text, area.x+area.w*float64(style.anchor), area.midY(), style)
}

// paragraph adds a text in the middle of an area's height, on at most some
// lines. It shrinks if need be: first down to the smallest size, at which it
// still wraps, and then further.
func (b sceneBuilder) paragraph(text string, area rect, mostLines int, smallest float64, style textStyle) {
	lines := []string{text}
	for ; mostLines > 1; style.size-- {
		lines, _ = b.fonts.Wrap(text, style.font, area.w/style.size)
		if len(lines) <= mostLines {
			break
		}
		if style.size <= smallest {
			lines = append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], " "))
			break
		}
	}
	pitch := min(math.Ceil(style.size*1.35), math.Floor(area.h/float64(len(lines))))
	area = area.inset(0, (area.h-pitch*float64(len(lines)))/2)
	for i, line := range lines {
		b.fittedText(i, line, area.cutTop(pitch), style)
	}
}

// legibleText is fittedText for a text that is left out rather than made smaller
// than the smallest size.
func (b sceneBuilder) legibleText(number int, text string, area rect, smallest float64, style textStyle) {
	if min(style.size, area.w/b.fonts.Line(text, style.font).Width) >= smallest {
		b.fittedText(number, text, area, style)
	}
}

// note adds a text at the top of an area, on as many lines as it needs. It is left
// out if it does not fit at the smallest size.
func (b sceneBuilder) note(text string, area rect, smallest float64, style textStyle) {
	for ; style.size >= smallest && area.w > style.size; style.size-- {
		lines, _ := b.fonts.Wrap(text, style.font, area.w/style.size)
		if pitch := math.Ceil(style.size * 1.3); pitch*float64(len(lines)) <= area.h {
			for i, line := range lines {
				b.fittedText(i, line, area.cutTop(pitch), style)
			}
			return
		}
	}
}
