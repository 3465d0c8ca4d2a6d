// Package layout turns the frames of a solution into scenes. It divides a canvas
// into regions once, and each region then draws its part of any frame. It knows
// nothing of time or files.
//
// Sizes are designed for a canvas of 1280 by 720. A "design pixel" is a pixel
// of that canvas, and [Layout.px] converts it to the pixels of the real one.
package layout

import (
	"fmt"
	"math"
	"slices"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/solve"
)

// Layout is a canvas divided into regions. It is safe for concurrent use.
type Layout struct {
	*config
	medium
	canvas  rect
	unit    float64 // real pixels to a design pixel
	regions []region
	notes   []string
	refusal error // why the picture cannot be drawn on this canvas
}

// region is a part of the picture whose place is fixed.
type region interface {
	draw(sceneBuilder, Frame)
}

// medium is what a picture is laid out for: a slide, or a cell of a sheet.
type medium struct {
	margin float64 // at the sides, in design pixels

	// When the unit falls below foldBelow, text shrinks more slowly than the
	// canvas does, and panels fold to make up for it.
	foldBelow float64

	animates bool // so the disks need room to fly
	isCell   bool // one of several on a canvas, so its text is large for its size
}

var (
	slide     = medium{margin: 56, foldBelow: 0.625, animates: true}
	sheetCell = medium{margin: 26, foldBelow: 1, isCell: true}
)

// New lays out a solution. It fails on a bad option, and if no font can draw
// some character of the text.
func New(solution *solve.Solution, options Options) (*Layout, error) {
	c, err := newConfig(solution, options)
	if err != nil {
		return nil, err
	}
	l := &Layout{config: c, medium: slide, canvas: rect{w: float64(c.options.Width), h: float64(c.options.Height)}}
	return l, l.finish()
}

// finish arranges a layout that is not inside another.
func (l *Layout) finish() error {
	l.arrange()
	return l.refusal
}

func (l *Layout) arrange() { l.setRegions(l.view.arrange(l)...) }

func (l *Layout) setRegions(regions ...region) {
	l.regions = slices.DeleteFunc(regions, func(r region) bool { return r == nil })
}

// Scene lays out a frame.
func (l *Layout) Scene(f Frame) *scene.Scene {
	return l.build(func(b sceneBuilder) { l.draw(b, f) })
}

func (l *Layout) build(draw func(sceneBuilder)) *scene.Scene {
	return scene.Build(int(l.canvas.w), int(l.canvas.h), l.style, func(g scene.Group) { draw(sceneBuilder{g, l.style.Fonts}) })
}

// draw makes a whole layout a region, which another layout can hold.
func (l *Layout) draw(b sceneBuilder, f Frame) {
	for i, r := range l.regions {
		r.draw(b.member(i), f)
	}
}

// ShowsCalls reports whether calls and returns change the picture.
func (l *Layout) ShowsCalls() bool { return l.view.showsCalls }

// Solution returns the solution whose events the frames hold.
func (l *Layout) Solution() *solve.Solution { return l.solution }

// Disks returns the disk count, or the counts of a comparison, as text.
func (l *Layout) Disks() string { return l.disksText }

// Words returns the picture's language.
func (l *Layout) Words() *language.Language { return l.words }

// Title names the picture, even if the title is hidden.
func (l *Layout) Title() string { return l.fullTitle() }

// Notes tells what the canvas had no room for.
func (l *Layout) Notes() []string { return l.notes }

// px converts design pixels to whole real ones, which keeps edges crisp.
func (l *Layout) px(length float64) float64 { return max(1, math.Round(length*l.unit)) }

// smallestText is the size below which text is hard to read on this canvas.
func (l *Layout) smallestText() float64 { return max(minTextSize, l.px(smallText)) }

// legible returns a text size, or 0 to leave the text out if that is too small.
func (l *Layout) legible(size float64) float64 {
	if size = math.Floor(size); size < l.smallestText() {
		return 0
	}
	return size
}

// refuseLabels is called when a text with pegs' names has no room. That is an
// error for names that the user chose, since shorter ones would fit.
func (l *Layout) refuseLabels(where string) {
	name := l.pegName(l.widestPeg())
	if len([]rune(name)) > 2 && l.px(smallText) >= minTextSize {
		l.refusal = fmt.Errorf("--labels: %q is too long to be read %s; use shorter names, or a larger --size", name, where)
	}
}

// Picture is the underlying type of draw.Picture. Package export converts a
// draw.Picture to it in order to reach the layout, which other modules cannot.
type Picture struct{ layout *Layout }

// Wrap returns the picture of a layout.
func Wrap(l *Layout) *Picture { return &Picture{l} }

// Layout returns the picture's layout, or nil for a nil or zero picture.
func (p *Picture) Layout() *Layout {
	if p == nil {
		return nil
	}
	return p.layout
}
