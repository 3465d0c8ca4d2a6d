package raster

import (
	"image"

	"example.com/hanoi/internal/draw/scene"
)

// coverageLevels is how finely an edge's coverage is told apart.
const coverageLevels = 32

// Indexed paints parts of scenes straight in a palette's colours, with no
// dithering. It is not safe for concurrent use.
type Indexed struct {
	palette *Palette
	blends  []*blendTable // by ink
	target  *image.Paletted
}

// blendTable remembers which colour one ink makes, for each colour under it and
// each coverage. It holds the palette index plus one, so that 0 is "not known yet".
type blendTable [maxColors][coverageLevels]uint16

// NewIndexed returns a painter for the style that the palette was made for.
func NewIndexed(palette *Palette) *Indexed {
	return &Indexed{palette: palette, blends: make([]*blendTable, len(palette.inks))}
}

// Paint paints an area of a scene, which must lie within the target.
func (p *Indexed) Paint(target *image.Paletted, s *scene.Scene, area image.Rectangle) {
	if area.Empty() {
		return
	}
	p.target = target
	background := p.palette.inks[scene.Background]
	if s.Transparent {
		background = Clear
	}
	first := Row(target, area.Min.Y, area.Min.X, area.Max.X)
	first[0] = background
	repeat(first, 1)
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(Row(target, y, area.Min.X, area.Max.X), first)
	}
	p.palette.masks.paint(p, s, area)
}

// Row returns the pixels of row y from left up to right.
func Row(m *image.Paletted, y, left, right int) []byte {
	return m.Pix[m.PixOffset(left, y):m.PixOffset(right, y)]
}

func (p *Indexed) stamp(m mask, at image.Point, clip image.Rectangle, ink scene.Ink) {
	if p.blends[ink] == nil {
		p.blends[ink] = new(blendTable)
	}
	top := p.palette.inks[ink]
	blends := p.blends[ink]
	for _, s := range m {
		y, left, right := s.clipped(at, clip)
		if left >= right {
			continue
		}
		row := Row(p.target, y, left, right)
		if s.alpha == 0xff {
			row[0] = top
			repeat(row, 1)
			continue
		}
		level := (int(s.alpha)*(coverageLevels-1) + 127) / 255
		for x, under := range row {
			if blends[under][level] == 0 {
				blends[under][level] = uint16(p.blend(top, under, level)) + 1
			}
			row[x] = uint8(blends[under][level] - 1)
		}
	}
}

// blend returns the palette's nearest colour to top laid partly over under. A
// clear pixel blends as if it had the background's colour, and stays clear if
// the blend is still nearest to that colour.
func (p *Indexed) blend(top, under uint8, level int) uint8 {
	base := under
	if under == Clear {
		base = p.palette.inks[scene.Background]
	}
	index, _ := p.palette.nearest(blend(p.palette.rgba[top], p.palette.rgba[base], uint8(level*255/(coverageLevels-1))))
	if uint8(index) == base {
		return under
	}
	return uint8(index)
}
