package raster

import (
	"image/png"
	"io"

	"example.com/hanoi/internal/draw/scene"
)

// PNGs writes scenes of one size and style as PNG files, and keeps its canvas
// from one to the next. It is not safe for concurrent use.
type PNGs struct{ canvas Canvas }

// Write writes one scene. The file has no place for the label.
func (p *PNGs) Write(w io.Writer, s *scene.Scene, _ scene.Label) error {
	return png.Encode(w, p.canvas.Paint(s))
}
