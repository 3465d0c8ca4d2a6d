// Package layout divides a canvas into regions, once, and turns any frame of a
// solution into a scene. What a picture says comes from package content, and the
// regions are in packages board and panel. It knows nothing of time or files.
package layout

import (
	"slices"
	"sync/atomic"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/board"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// Layout is a picture on one canvas. It is safe for concurrent use.
type Layout struct {
	*picture
	settings
	scale   geometry.Scale
	subject *content.Subject

	regions regions
	board   *board.Board // nil if no region is one
	cells   []cell       // the boards of a comparison
	notes   geometry.Notes

	hasCaption bool

	mostShapes atomic.Int64 // in the largest scene so far
}

// region is a part of the picture whose place is fixed.
type region interface {
	Draw(geometry.Builder, *content.Content)
	Omissions() geometry.Notes
}

// regions is a list of regions that acts as one region.
type regions []region

func (list regions) Draw(out geometry.Builder, c *content.Content) {
	for i, r := range list {
		r.Draw(out.Member(i), c)
	}
}

func (list regions) Omissions() (notes geometry.Notes) {
	for _, r := range list {
		notes.Add(r.Omissions())
	}
	return notes
}

// settings are what sets one canvas of a picture apart from another.
type settings struct {
	framing content.Framing
	canvas  geometry.Rect
	unit    float64 // real pixels to a design pixel
	title   string  // empty for no title

	handwriting, leastText float64 // see geometry.Scale

	animates    bool // whether the disks need room to fly
	isInColumn  bool // a figure in a page, which has its own margins
	isHandedOut bool // a sheet or on paper, where a worksheet gets the code and a line for a name
}

// margin returns the margin at each side of the canvas, in design pixels.
func (s *settings) margin() float64 {
	if s.framing.IsCell || s.isInColumn {
		return 24
	}
	return 48
}

// titleSize returns the size of the title, in design pixels.
func (s *settings) titleSize() float64 {
	if s.framing.IsCell {
		return 32
	}
	return 36
}

// New lays out a solution, or several side by side. A comparison takes the frames of its
// longest solution. New fails on a bad option, and if no font can draw some character.
func New(options Options, solutions ...*solve.Solution) (*Layout, error) {
	p, err := newPicture(options, solutions)
	if err != nil {
		return nil, err
	}
	canvas := geometry.Rect{W: float64(p.options.Width), H: float64(p.options.Height)}
	framing := content.Framing{
		Hide: p.options.Hide, Blank: p.options.Blank, IsOverview: p.options.IsOverview,
		ShortMoves: p.view.hasShortMoves, ShowsGrowth: p.view.showsGrowth, ShowsDigits: p.view.showsDigits,
		ShowsFunction: p.options.ShowsFunction, NamesCounter: p.options.NamesCounter, NamesCases: p.options.NamesCases,
	}
	s := settings{
		framing: framing, canvas: canvas, unit: p.unitFor(canvas, framing.IsCell), title: p.shownTitle(),
		handwriting: handwritingOn(canvas), animates: !p.options.IsStill, isHandedOut: p.options.Paper != "",
	}
	if p.options.ColumnHeight > 0 {
		return p.arrangeInColumn(s)
	}
	return p.arrange(s)
}

// arrange lays out the whole picture on a canvas.
func (p *picture) arrange(s settings) (*Layout, error) {
	if len(p.subjects) > 1 {
		return p.arrangeComparison(s)
	}
	return p.arrangeView(p.longest, s)
}

func (p *picture) arrangeView(subject *content.Subject, s settings) (*Layout, error) {
	l := p.emptyLayout(subject, s)
	p.view.arrange(l)
	return l, l.checkNames()
}

// emptyLayout returns a canvas without regions.
func (p *picture) emptyLayout(subject *content.Subject, s settings) *Layout {
	scale := geometry.Scale{Unit: s.unit, Fonts: p.style.Fonts, Handwriting: s.handwriting, LeastText: s.leastText}
	return &Layout{picture: p, settings: s, scale: scale, subject: subject.Framed(s.framing)}
}

// add puts regions over those that the layout has. It skips a nil region.
func (l *Layout) add(added ...region) {
	for _, r := range added {
		if r != nil {
			l.regions = append(l.regions, r)
			l.notes.Add(r.Omissions())
		}
	}
}

// checkNames fails if the user's names for the pegs have no room where shorter names would fit.
func (l *Layout) checkNames() error {
	name := typeset.WithoutIsolates(l.subject.WidestPegName())
	where := l.notes.LongNames
	if where == "" || len([]rune(name)) <= 2 || l.px(geometry.SmallText) < geometry.MinTextSize {
		return nil
	}
	return advice.Problemf(advice.LongNames, "--labels: %q is too long to be read %s", name, where)
}

func (l *Layout) px(length float64) float64 { return l.scale.Px(length) }

// Scene builds the shapes of a frame.
func (l *Layout) Scene(f content.Frame) *scene.Scene {
	return l.build(nil, func(out geometry.Builder) { l.addShapes(out, f) })
}

// build writes the shapes over a buffer, which may be nil.
func (l *Layout) build(buffer []scene.Shape, addShapes func(geometry.Builder)) *scene.Scene {
	expected := l.mostShapes.Load()
	built := scene.Build(int(l.canvas.W), int(l.canvas.H), l.style, slices.Grow(buffer[:0], int(expected)), func(g scene.Group) {
		addShapes(geometry.Builder{Group: g, Style: l.style})
	})
	l.mostShapes.Store(max(expected, int64(len(built.Shapes))))
	return built
}

func (l *Layout) addShapes(out geometry.Builder, f content.Frame) {
	l.regions.Draw(out, l.subject.At(f))
	for i, cell := range l.cells {
		cell.drawFramed(out.Member(len(l.regions)+i), l.frameOf(cell, f))
	}
}

// Problems tells what the canvas had no room for, and what cannot be drawn.
func (l *Layout) Problems() (problems []*advice.Problem) {
	for _, remark := range distinct(l.notes.Remarks) {
		problems = append(problems, &advice.Problem{Text: remark})
	}
	if len(l.notes.LeftOut) > 0 {
		problems = append(problems, advice.Problemf(advice.NoRoom, "the canvas has no room for %s", wording.OrList(distinct(l.notes.LeftOut))))
	}
	return problems
}

// LeavesOut reports whether the canvas has no room for something.
func (l *Layout) LeavesOut() bool { return len(l.notes.LeftOut) > 0 }

func distinct(texts []string) (once []string) {
	for _, text := range texts {
		if !slices.Contains(once, text) {
			once = append(once, text)
		}
	}
	return once
}

// HasCaption reports whether the picture says in words what happens in a frame.
func (l *Layout) HasCaption() bool {
	return l.hasCaption || len(l.cells) > 0 && l.cells[0].HasCaption()
}

// HasFlights reports whether the picture has a board on which disks can fly.
func (l *Layout) HasFlights() bool {
	return l.board != nil || len(l.cells) > 0 && l.cells[0].HasFlights()
}

// FlightLength returns the length of a move's flight as a share of the longest that
// the picture can have. It is 0 if nothing flies.
func (l *Layout) FlightLength(e *solve.Event) (share float64) {
	if l.board != nil {
		return l.board.FlightLength(l.subject.FlightOf(e))
	}
	for _, cell := range l.cells {
		if own := l.frameOf(cell, content.Frame{Event: e}); !own.IsOver {
			share = max(share, cell.FlightLength(own.Event))
		}
	}
	return share
}
