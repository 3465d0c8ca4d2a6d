package raster

import (
	"image/png"
	"io"

	"example.com/hanoi/internal/draw/scene"
)

// PNGs writes scenes of one size and style as PNG files, and keeps its buffers
// from one to the next. It is not safe for concurrent use.
type PNGs struct {
	canvas Canvas
	pool   bufferPool
}

// Write writes one scene. The file has no place for the label.
func (p *PNGs) Write(w io.Writer, s *scene.Scene, _ scene.Label) error {
	encoder := png.Encoder{BufferPool: &p.pool}
	return encoder.Encode(w, p.canvas.Paint(s))
}

// bufferPool is a png.EncoderBufferPool of one buffer.
type bufferPool struct{ buffer *png.EncoderBuffer }

func (p *bufferPool) Get() *png.EncoderBuffer       { return p.buffer }
func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.buffer = buffer }
