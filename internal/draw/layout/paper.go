package layout

import (
	"math"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
)

// Paper is the name of a size of paper.
type Paper string

// The papers.
const (
	A4              Paper = "a4"
	A4Landscape     Paper = "a4-landscape"
	Letter          Paper = "letter"
	LetterLandscape Paper = "letter-landscape"
)

// Papers are in the order that the help lists them.
var Papers = []Paper{A4, A4Landscape, Letter, LetterLandscape}

var paperSizes = map[Paper]scene.Paper{
	A4: {Width: 595.28, Height: 841.89}, A4Landscape: {Width: 841.89, Height: 595.28},
	Letter: {Width: 612, Height: 792}, LetterLandscape: {Width: 792, Height: 612},
}

// canvas returns the paper's size at 150 pixels to the inch.
func (p Paper) canvas() geometry.Rect {
	const pixelsPerPoint = 150.0 / 72
	size := paperSizes[p]
	return geometry.Rect{W: math.Round(size.Width * pixelsPerPoint), H: math.Round(size.Height * pixelsPerPoint)}
}

// handwritingOn returns how many pixels make at least 7 mm when a canvas is printed to fill A4.
func handwritingOn(canvas geometry.Rect) float64 {
	// These are in millimetres.
	const (
		height    = 7.3 // It allows for the box's rim.
		longSide  = 297
		shortSide = 210
	)
	return math.Ceil(height * max(max(canvas.W, canvas.H)/longSide, min(canvas.W, canvas.H)/shortSide))
}

// Paper returns the size to print the picture at, which is zero unless the user chose a paper.
func (p *picture) Paper() scene.Paper { return paperSizes[p.options.Paper] }
