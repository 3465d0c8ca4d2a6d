package draw

import (
	"errors"
	"image"
	"io"

	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/solve"
)

// Picture draws the steps of one solution. It is safe for concurrent use.
type Picture struct{ layout *layout.Layout }

// New lays out a picture. It fails on a bad option, and if no font can draw
// some character of its text.
func New(solution *solve.Solution, options Options) (*Picture, error) {
	var converted layout.Options
	options.Apply(&converted)
	l, err := layout.New(converted, solution)
	if err != nil {
		return nil, err
	}
	return &Picture{l}, nil
}

// laidOut returns nil for a picture that [New] did not make.
func (p *Picture) laidOut() *layout.Layout {
	if p == nil {
		return nil
	}
	return p.layout
}

// Image draws a step. A step past the last counts as the last. A Picture that
// [New] did not make gives an empty image.
func (p *Picture) Image(step solve.Count) *image.RGBA {
	l := p.laidOut()
	if l == nil {
		return new(image.RGBA)
	}
	return new(raster.Canvas).Paint(l.Scene(l.StillAt(step)))
}

// SVG writes a step as an SVG document. A step past the last counts as the last.
func (p *Picture) SVG(w io.Writer, step solve.Count) error {
	l := p.laidOut()
	switch {
	case l == nil:
		return errors.New("the picture is empty; make one with draw.New")
	case w == nil:
		return errors.New("there is no writer to draw to")
	}
	frame := l.StillAt(step)
	label := scene.Label{Title: l.Title(), Description: l.Describe(frame)}
	return svg.Write(w, l.Scene(frame), label)
}
