package raster

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"example.com/hanoi/internal/draw/scene"
)

// Canvas paints scenes of one size and style in true colour. The zero Canvas
// is ready to use. It is not safe for concurrent use.
type Canvas struct {
	masks  masks
	shown  *scene.Scene
	pixels *image.RGBA
}

// Paint returns the picture of a scene, which the next call overwrites.
func (c *Canvas) Paint(s *scene.Scene) *image.RGBA {
	pixels, _ := c.Repaint(s)
	return pixels
}

// WritePNG writes the picture of a scene. The file has no place for the label.
func (c *Canvas) WritePNG(w io.Writer, s *scene.Scene, _ scene.Label) error {
	return png.Encode(w, c.Paint(s))
}

// Repaint is Paint, and also returns the areas that it painted: only those
// that differ from the scene before.
func (c *Canvas) Repaint(s *scene.Scene) (*image.RGBA, []image.Rectangle) {
	if c.pixels == nil {
		c.pixels = image.NewRGBA(s.Canvas())
	}
	areas := scene.Changes(c.shown, s)
	c.shown = s
	background := s.Colors[scene.Background].Light
	if s.Transparent {
		background = color.RGBA{}
	}
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			fill(c.row(y, area.Min.X, area.Max.X), background)
		}
		c.masks.paint(c, s, area)
	}
	return c.pixels, areas
}

func (c *Canvas) row(y, left, right int) []byte {
	return c.pixels.Pix[c.pixels.PixOffset(left, y):c.pixels.PixOffset(right, y)]
}

func (c *Canvas) stamp(m mask, at image.Point, clip image.Rectangle, ink scene.Ink) {
	top := c.shown.Colors[ink].Light
	opacity := 0xff
	if t := c.shown.Colors[ink].Translucent; t.A > 0 {
		top = color.RGBA{t.R, t.G, t.B, 0xff}
		opacity = int(t.A)
	}
	for _, s := range m {
		y, left, right := s.clipped(at, clip)
		if left >= right {
			continue
		}
		row := c.row(y, left, right)
		alpha := uint8(int(s.alpha) * opacity / 0xff)
		if alpha == 0xff {
			fill(row, top)
			continue
		}
		for ; len(row) > 0; row = row[4:] {
			fill(row[:4], blend(top, color.RGBA{row[0], row[1], row[2], row[3]}, alpha))
		}
	}
}

func fill(row []byte, c color.RGBA) {
	row[0], row[1], row[2], row[3] = c.R, c.G, c.B, c.A
	repeat(row, 4)
}

// blend lays top over under, with an opacity of alpha/255.
func blend(top, under color.RGBA, alpha uint8) color.RGBA {
	mix := func(t, u uint8) uint8 { return uint8((int(t)*int(alpha) + int(u)*int(255-alpha) + 127) / 255) }
	return color.RGBA{mix(top.R, under.R), mix(top.G, under.G), mix(top.B, under.B), mix(top.A, under.A)}
}
