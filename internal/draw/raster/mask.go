// Package raster paints scenes as pixels. gg draws each box, path and glyph once,
// as a mask; a canvas then stamps the masks in true colour or in a palette's.
package raster

import (
	"image"
	"math"
	"sort"
	"sync"

	"github.com/fogleman/gg"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

const (
	// Glyphs are placed to a quarter of a pixel across, and whole pixels down.
	subpixels = 4

	// maxRuns bounds a mask cache to about 8 MB.
	maxRuns = 1 << 20
)

// pixelRun is a run of pixels in a row with equal coverage.
type pixelRun struct {
	y, left, right int16
	alpha          uint8
}

// mask is a shape's coverage, from the top row down.
type mask []pixelRun

type glyphKey struct {
	outline *typeset.Outline
	size    float64
	shift   int // in subpixels
}

// masks draws and remembers masks. The zero value is ready to use, and safe for
// concurrent use.
type masks struct {
	shapes maskCache[scene.Shape] // boxes and paths, without ink or whole pixels of place
	glyphs maskCache[glyphKey]
}

type maskCache[K comparable] struct {
	mu    sync.Mutex
	masks map[K]mask
	runs  int
}

// get calls draw if it has no mask for a key yet. A full cache is emptied.
func (c *maskCache[K]) get(key K, draw func() mask) mask {
	c.mu.Lock()
	drawn, known := c.masks[key]
	c.mu.Unlock()
	if known {
		return drawn
	}
	drawn = draw()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.masks == nil || c.runs > maxRuns {
		c.masks = map[K]mask{}
		c.runs = 0
	}
	const entryRuns = 32 // a map entry is as large as that many runs
	c.masks[key] = drawn
	c.runs = c.runs + len(drawn) + entryRuns
	return drawn
}

// surface is a canvas that masks are stamped on.
type surface interface {
	stamp(m mask, at image.Point, clip image.Rectangle, ink scene.Ink)
}

// paint stamps a scene's shapes on a surface, inside clip.
func (m *masks) paint(onto surface, s *scene.Scene, clip image.Rectangle) {
	for i := range s.Shapes {
		shape := &s.Shapes[i]
		bounds := s.Bounds(shape)
		if !bounds.Overlaps(clip) {
			continue
		}
		switch shape.Kind {
		case scene.Box, scene.Path:
			onto.stamp(m.shape(shape, bounds).rowsIn(bounds.Min, clip), bounds.Min, clip, shape.Ink)
		case scene.Text:
			m.stampText(onto, s, shape, clip.Intersect(bounds))
		}
	}
}

func (m *masks) stampText(onto surface, s *scene.Scene, text *scene.Shape, clip image.Rectangle) {
	// Only the fraction of a pixel is rounded, so that a text has the same
	// pixels wherever it is moved by whole ones.
	left, top := math.Floor(text.X), math.Floor(text.Y)
	local := *text
	local.X -= left
	line, x := s.Line(&local)
	for _, glyph := range line.Glyphs {
		across := math.Round((x+glyph.X*text.Size)*subpixels) / subpixels
		whole := math.Floor(across)
		at := image.Pt(int(left+whole), int(top+math.Round(text.Y-top+glyph.Y*text.Size)))
		key := glyphKey{glyph.Outline, text.Size, int((across - whole) * subpixels)}
		onto.stamp(m.glyph(key), at, clip, text.Ink)
	}
}

// shape returns the mask of a box or path. The mask's origin is the top left corner of bounds.
func (m *masks) shape(shape *scene.Shape, bounds image.Rectangle) mask {
	local := shape.Appearance()
	local.Ink = 0
	local.X, local.Y = shape.X-float64(bounds.Min.X), shape.Y-float64(bounds.Min.Y)
	return m.shapes.get(local, func() mask {
		return drawMask(bounds.Sub(bounds.Min), func(dc *gg.Context) { drawShape(dc, &local) })
	})
}

func drawShape(dc *gg.Context, shape *scene.Shape) {
	// gg's own DrawRoundedRectangle cuts a small corner into pieces so short that its
	// stroker drops them all, and the box comes out slanted.
	shape.Trace(dc)
	if shape.Stroke == 0 {
		dc.Fill()
		return
	}
	if shape.Dash > 0 {
		dc.SetDash(shape.Dash, shape.Dash)
		dc.SetLineCapButt()
	}
	dc.SetLineWidth(shape.Stroke)
	dc.Stroke()
}

// rowsIn returns the runs that lie between clip's top and bottom when the
// mask is stamped at a point.
func (m mask) rowsIn(at image.Point, clip image.Rectangle) mask {
	firstFrom := func(y int) int { return sort.Search(len(m), func(i int) bool { return at.Y+int(m[i].y) >= y }) }
	return m[firstFrom(clip.Min.Y):firstFrom(clip.Max.Y)]
}

func (m *masks) glyph(key glyphKey) mask {
	if key.outline.IsBlank() {
		return nil
	}
	return m.glyphs.get(key, func() mask {
		ink := key.outline.Ink
		size := key.size
		x := float64(key.shift) / subpixels
		bounds := scene.Enclose(x+ink.Left*size, ink.Top*size, x+ink.Right*size, ink.Bottom*size)
		return drawMask(bounds, func(dc *gg.Context) {
			key.outline.Trace(dc, x, 0, size)
			dc.Fill()
		})
	})
}

// drawMask lets gg paint within bounds, and returns the coverage.
func drawMask(bounds image.Rectangle, paint func(*gg.Context)) mask {
	pixels := image.NewRGBA(bounds.Sub(bounds.Min))
	dc := gg.NewContextForRGBA(pixels)
	dc.Translate(float64(-bounds.Min.X), float64(-bounds.Min.Y))
	dc.SetRGB(1, 1, 1)
	paint(dc)

	var drawn mask
	width := bounds.Dx()
	for y := range bounds.Dy() {
		row := pixels.Pix[y*pixels.Stride:]
		for left, right := 0, 0; left < width; left = right {
			alpha := row[4*left+3]
			for right < width && row[4*right+3] == alpha {
				right++
			}
			if alpha != 0 {
				drawn = append(drawn, pixelRun{int16(bounds.Min.Y + y), int16(bounds.Min.X + left), int16(bounds.Min.X + right), alpha})
			}
		}
	}
	return drawn
}

// clipped returns the pixelRun's place on a canvas. It is outside clip if left >= right.
func (s pixelRun) clipped(at image.Point, clip image.Rectangle) (y, left, right int) {
	y = at.Y + int(s.y)
	if y < clip.Min.Y || y >= clip.Max.Y {
		return 0, 0, 0
	}
	return y, max(at.X+int(s.left), clip.Min.X), min(at.X+int(s.right), clip.Max.X)
}

// repeat fills row with its first n bytes.
func repeat(row []byte, n int) {
	for n < len(row) {
		n += copy(row[n:], row[:n])
	}
}
