package gifstream

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"math/bits"
)

// image/gif writes only whole files. A frame's block is cut from a file that
// holds it alone, which gives the bytes that one call for all frames would.
const (
	screenBytes = 13 // the signature and the screen descriptor
	trailer     = 0x3b

	// Offsets in a block: a graphic control extension, then an image descriptor.
	flagsAt       = 3
	delayAt       = 4
	leftAt        = 9
	topAt         = 11
	disposalShift = 2
)

// encodeHeader returns all that comes before the first frame.
func encodeHeader(canvas image.Rectangle, palette color.Palette, plays int) ([]byte, error) {
	loopCount := plays - 1
	if plays <= 1 {
		loopCount = -plays // image/gif: 0 is forever, and -1 once
	}
	// image/gif writes the loop count only for two frames or more.
	dot := image.NewPaletted(image.Rect(0, 0, 1, 1), palette)
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{dot, dot}, Delay: []int{0, 0}, LoopCount: loopCount, BackgroundIndex: 0,
		Config: image.Config{ColorModel: palette, Width: canvas.Dx(), Height: canvas.Dy()},
	})
	if err != nil {
		return nil, err
	}
	block, err := encodeBlock(dot)
	if err != nil {
		return nil, err
	}
	return file.Bytes()[:file.Len()-2*len(block)-1], nil
}

// encodeBlock encodes an image whose palette is the start of the global one.
func encodeBlock(m *image.Paletted) ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{m}, Delay: []int{0},
		Config: image.Config{ColorModel: m.Palette, Width: m.Rect.Max.X, Height: m.Rect.Max.Y},
	})
	if err != nil {
		return nil, err
	}
	tableBytes := 3 << max(1, bits.Len(uint(len(m.Palette)-1)))
	return bytes.Clone(file.Bytes()[screenBytes+tableBytes : file.Len()-1]), nil
}

// appendBlock appends the patch's block with this frame's place, time and disposal.
func (p placement) appendBlock(to []byte) []byte {
	to = append(to, p.patch.block...)
	block := to[len(to)-len(p.patch.block):]
	disposal := byte(gif.DisposalNone)
	if p.patch.isDisposed {
		disposal = gif.DisposalBackground
	}
	block[flagsAt] |= disposal << disposalShift
	at := p.at.Add(p.patch.offset)
	binary.LittleEndian.PutUint16(block[delayAt:], uint16(p.delay))
	binary.LittleEndian.PutUint16(block[leftAt:], uint16(at.X))
	binary.LittleEndian.PutUint16(block[topAt:], uint16(at.Y))
	return to
}
