package raster

import (
	"image/color"
	"math"

	"example.com/hanoi/internal/draw/scene"
)

// Clear is the index of a palette's transparent colour.
const Clear = 0

const (
	maxColors = 256

	// finestStep is the least colour distance between the blends of two inks.
	// It gives black on white ten steps: more cannot be seen, and cost bytes.
	// If the blends do not all fit in the palette, the step grows.
	finestStep = 76
)

// Palette holds the inks of a style's edges exactly, and blends between them.
type Palette struct {
	// Colors has the commonest edges first: a frame that needs only the start
	// of the palette takes shorter LZW codes.
	Colors color.Palette

	rgba []color.RGBA
	inks []uint8 // the index of each ink

	masks masks // shared by all painters with this palette
}

// NewPalette makes the palette for a style of fewer than 256 distinct colours.
func NewPalette(style *scene.Style) *Palette {
	p := &Palette{}
	for step := float64(finestStep); len(p.rgba) == 0 || len(p.rgba) > maxColors; step *= 1.25 {
		p.choose(style, step)
	}
	for _, c := range p.rgba {
		p.Colors = append(p.Colors, c)
	}
	for _, c := range style.Colors {
		index, _ := p.nearest(c.Light)
		p.inks = append(p.inks, uint8(index))
	}
	return p
}

func (p *Palette) choose(style *scene.Style, step float64) {
	p.rgba = []color.RGBA{Clear: {}}
	add := func(c color.RGBA, tolerance float64) {
		if _, distance := p.nearest(c); distance > tolerance {
			p.rgba = append(p.rgba, c)
		}
	}
	add(style.Colors[scene.Background].Light, 0)
	for _, edge := range style.Edges {
		top := style.Colors[edge.Top].Light
		under := style.Colors[edge.Under].Light
		add(under, 0)
		add(top, 0)
		steps := int(math.Ceil(math.Sqrt(float64(squaredDistance(top, under))) / step))
		for i := 1; i < steps; i++ {
			add(blend(top, under, uint8(255*i/steps)), step/3)
		}
	}
}

// nearest returns the closest opaque colour.
func (p *Palette) nearest(c color.RGBA) (index int, distance float64) {
	best := math.MaxInt
	for i := Clear + 1; i < len(p.rgba); i++ {
		if d := squaredDistance(c, p.rgba[i]); d < best {
			index = i
			best = d
		}
	}
	return index, math.Sqrt(float64(best))
}

// squaredDistance weighs the channels roughly as the eye does.
func squaredDistance(a, b color.RGBA) int {
	r := int(a.R) - int(b.R)
	g := int(a.G) - int(b.G)
	bl := int(a.B) - int(b.B)
	return 3*r*r + 4*g*g + 2*bl*bl
}
