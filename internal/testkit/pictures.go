package testkit

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"
)

// DecodePNG decodes a file's content.
func DecodePNG(t testing.TB, file []byte) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	OK(t, err)
	return decoded
}

// RGBA returns a picture's pixels, on a clear canvas of the given bounds.
func RGBA(m image.Image, bounds image.Rectangle) *image.RGBA {
	pixels := image.NewRGBA(bounds)
	draw.Draw(pixels, bounds, m, bounds.Min, draw.Src)
	return pixels
}

func distance(a, b []byte) (most int) {
	for i := range 4 {
		most = max(most, int(a[i])-int(b[i]), int(b[i])-int(a[i]))
	}
	return most
}

// Differences counts the pixels in which a channel differs by more than a
// tolerance, and marks them in red.
func Differences(got, want image.Image, tolerance int) (count int, marked *image.RGBA) {
	bounds := got.Bounds().Union(want.Bounds())
	marked = RGBA(got, bounds)
	wanted := RGBA(want, bounds)
	for i := 0; i < len(marked.Pix); i += 4 {
		if distance(marked.Pix[i:], wanted.Pix[i:]) > tolerance {
			count++
			copy(marked.Pix[i:], []byte{255, 0, 0, 255})
		}
	}
	return count, marked
}

// MeanDifference is how far two pictures' pixels are apart on average, from 0 to 255.
func MeanDifference(got, want image.Image) float64 {
	a := RGBA(got, want.Bounds()).Pix
	b := RGBA(want, want.Bounds()).Pix
	sum := 0
	for i := 0; i < len(a); i += 4 {
		sum += distance(a[i:], b[i:])
	}
	return float64(4*sum) / float64(len(a))
}

// LooksLike fails a test if another program drew something other than our picture.
func LooksLike(t testing.TB, what string, got, want image.Image) {
	t.Helper()
	if err := Unlike(got, want); err != nil {
		t.Errorf("%s: %v", what, err)
	}
}

// Unlike says how two pictures differ to the eye. Programs smooth edges
// differently, so it compares the mean colours of small tiles: a wrong digit
// counts, and a softer one does not.
func Unlike(got, want image.Image) error { return UnlikeInTiles(got, want, 6) }

// UnlikeInTiles is Unlike with tiles of a given side, in pixels.
func UnlikeInTiles(got, want image.Image, tile int) error {
	const tolerance = 64
	if got.Bounds() != want.Bounds() {
		return fmt.Errorf("the size is %v, want %v", got.Bounds(), want.Bounds())
	}
	a, b := RGBA(got, want.Bounds()), RGBA(want, want.Bounds())
	for top := 0; top+tile <= a.Rect.Dy(); top += tile / 2 {
		for left := 0; left+tile <= a.Rect.Dx(); left += tile / 2 {
			var sums [4]int
			for y := top; y < top+tile; y++ {
				for i := a.PixOffset(left, y); i < a.PixOffset(left+tile, y); i++ {
					sums[i%4] += int(a.Pix[i]) - int(b.Pix[i])
				}
			}
			for _, sum := range sums {
				if max(sum, -sum) > tolerance*tile*tile {
					return fmt.Errorf("differs by %d near %d,%d", sum/tile/tile, left, top)
				}
			}
		}
	}
	if mean := MeanDifference(a, b); mean > 4 {
		return fmt.Errorf("differs by %.1f on average", mean)
	}
	return nil
}

// GIFPlayer composites a GIF as a viewer does.
type GIFPlayer struct {
	*gif.GIF
	canvas *image.RGBA
	shown  int
}

// PlayGIF decodes a file's content.
func PlayGIF(t testing.TB, file []byte) *GIFPlayer {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	OK(t, err)
	return &GIFPlayer{GIF: decoded, canvas: image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))}
}

// Next shows one more frame, looping without a reset. The next call overwrites the result.
func (p *GIFPlayer) Next() *image.RGBA {
	if last := (p.shown - 1) % len(p.Image); p.shown > 0 && p.Disposal[last] == gif.DisposalBackground {
		draw.Draw(p.canvas, p.Image[last].Rect, image.NewUniform(color.Transparent), image.Point{}, draw.Src)
	}
	frame := p.Image[p.shown%len(p.Image)]
	draw.Draw(p.canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
	p.shown++
	return p.canvas
}

// Hundredths returns the length of one play.
func (p *GIFPlayer) Hundredths() (total int) {
	for _, delay := range p.Delay {
		total += delay
	}
	return total
}
