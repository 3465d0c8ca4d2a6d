package gifstream

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"

	"example.com/hanoi/internal/draw/raster"
)

// patchEncoder paints and compresses patches on one goroutine. It keeps its buffers
// from patch to patch.
type patchEncoder struct {
	palette            color.Palette
	painter            *raster.Indexed
	before, after, out image.Paletted
}

// resize makes m cover r, with pixels of any value.
func resize(m *image.Paletted, r image.Rectangle) {
	m.Pix = slices.Grow(m.Pix[:0], pixels(r))[:pixels(r)]
	m.Rect = r
	m.Stride = r.Dx()
}

func (e *patchEncoder) encode(p *patch) {
	var highest uint8
	if p.before == nil {
		resize(&e.out, p.bounds)
		e.painter.Paint(&e.out, p.after, p.bounds)
		highest = slices.Max(e.out.Pix)
	} else {
		highest = e.difference(p)
	}
	// A shorter palette gives shorter LZW codes.
	e.out.Palette = e.palette[:max(2, int(highest)+1)]
	p.offset = e.out.Rect.Min.Sub(p.bounds.Min)
	p.block, p.err = encodeBlock(&e.out)
}

// difference leaves in e.out the smallest image that turns the patch's first scene into its
// second scene. It returns the highest palette index in that image.
func (e *patchEncoder) difference(p *patch) (highest uint8) {
	resize(&e.before, p.bounds)
	resize(&e.after, p.bounds)
	for _, area := range p.areas {
		e.painter.Paint(&e.before, p.before, area)
		e.painter.Paint(&e.after, p.after, area)
	}
	for y := p.cleared.Min.Y; y < p.cleared.Max.Y; y++ {
		clear(raster.Row(&e.before, y, p.cleared.Min.X, p.cleared.Max.X))
	}
	for i, area := range p.areas {
		p.areas[i] = e.changedPart(area)
	}
	changed := union(p.areas)
	if p.isDisposed {
		changed = p.bounds
	}
	if changed.Empty() {
		changed = image.Rectangle{p.bounds.Min, p.bounds.Min.Add(image.Pt(1, 1))}
	}
	resize(&e.out, changed)
	clear(e.out.Pix) // to raster.Clear
	for _, area := range p.areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			row := func(m *image.Paletted) []byte { return raster.Row(m, y, area.Min.X, area.Max.X) }
			highest = max(highest, differenceRow(row(&e.out), row(&e.before), row(&e.after)))
		}
	}
	return highest
}

// changedPart returns the rectangle around the pixels of an area that differ.
func (e *patchEncoder) changedPart(area image.Rectangle) image.Rectangle {
	left := area.Dx()
	right := 0
	top := area.Max.Y
	bottom := area.Min.Y
	for y := area.Min.Y; y < area.Max.Y; y++ {
		before := raster.Row(&e.before, y, area.Min.X, area.Max.X)
		after := raster.Row(&e.after, y, area.Min.X, area.Max.X)
		if bytes.Equal(before, after) {
			continue
		}
		top, bottom = min(top, y), y+1
		left = equalPrefix(before[:left], after[:left])
		if !bytes.Equal(before[right:], after[right:]) {
			for right = len(after); before[right-1] == after[right-1]; {
				right--
			}
		}
	}
	if top >= bottom {
		return image.Rectangle{}
	}
	return image.Rect(area.Min.X+left, top, area.Min.X+right, bottom)
}

// differenceRow copies the pixels that changed into out, which starts transparent. It also copies
// an unchanged stretch of one colour, since that compresses better as part of the runs around it.
func differenceRow(out, before, after []byte) (highest uint8) {
	for x := 0; x < len(after); {
		same := equalPrefix(before[x:], after[x:])
		end := x + same
		isOneColor := same > 0 && equalPrefix(after[x+1:end], after[x:end-1]) == same-1
		if isOneColor {
			copy(out[x:end], after[x:end])
			highest = max(highest, after[x])
		}
		for x = end; x < len(after) && before[x] != after[x]; x++ {
			out[x] = after[x]
			highest = max(highest, after[x])
		}
	}
	return highest
}

// equalPrefix returns how many bytes at the start of two rows of one length are equal.
func equalPrefix(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if differing := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differing != 0 {
			return n + bits.TrailingZeros64(differing)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
