package gifstream

import (
	"image"

	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
)

// eraser plans the erasing in a GIF with a transparent background.
//
// A GIF frame cannot make a pixel transparent. The only way to erase is for the frame before
// to cover the pixel and ask to be disposed of, which clears its whole rectangle. The next
// frame must then repaint all of that rectangle, so the rectangles keep growing. To stop
// that, a frame is split in two. The first part paints and stays. The second part is short,
// covers only what must be erased, and is disposed of.
type eraser struct {
	spareFrames   int // This many frames may still be split.
	painter       *raster.Indexed
	before, after image.Paletted
}

// vanishing returns the rectangle around the pixels that one scene paints and the next
// leaves transparent. The scenes differ only in the changes.
func (e *eraser) vanishing(before, after *scene.Scene, changes []image.Rectangle) (all image.Rectangle) {
	for _, area := range changes {
		resize(&e.before, area)
		resize(&e.after, area)
		e.painter.Paint(&e.before, before, area)
		e.painter.Paint(&e.after, after, area)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			left, right := vanishingInRow(raster.Row(&e.before, y, area.Min.X, area.Max.X), raster.Row(&e.after, y, area.Min.X, area.Max.X))
			all = all.Union(image.Rect(area.Min.X+left, y, area.Min.X+right, y+1))
		}
	}
	return all
}

// vanishingInRow returns the stretch from the first to the last pixel that becomes
// transparent. It is empty if no pixel does.
func vanishingInRow(before, after []byte) (left, right int) {
	stays := func(x int) bool { return before[x] == raster.Clear || after[x] != raster.Clear }
	left, right = equalPrefix(before, after), len(before)
	for left < right && stays(left) {
		left++
	}
	for left < right && stays(right-1) {
		right--
	}
	return left, right
}

// takeSpareFrame reports whether a frame that has a delay should be split, and counts the
// added frame if so. Unsplit, the frame would clear all that it painted, and not only erase.
func (e *eraser) takeSpareFrame(delay int, painted, erase image.Rectangle) bool {
	const pixelsOfAFrame = 4000 // Repainting this many pixels takes about the bytes of an added frame.
	canSplit := e.spareFrames > 0 && delay >= 2*MinDelay
	isWorthIt := pixels(painted.Union(erase))-pixels(erase) > pixelsOfAFrame
	if canSplit && isWorthIt {
		e.spareFrames--
	}
	return canSplit && isWorthIt
}
