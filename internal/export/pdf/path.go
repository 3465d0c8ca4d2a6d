package pdf

import (
	"math"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

// path collects the operators of a path, with two decimals. fpdf's own path
// methods write five, and since fpdf holds all pages in memory, that doubles
// what a long document needs.
type path struct {
	operators []byte
	height    float64 // of the page, whose y points up
	x, y      float64
}

func (p *path) add(operator string, points ...float64) {
	for i, value := range points {
		if i%2 == 1 {
			value = p.height - value
		}
		p.operators = append(strconv.AppendFloat(p.operators, math.Round(value*100)/100, 'f', -1, 64), ' ')
	}
	p.operators = append(append(p.operators, operator...), ' ')
	p.x, p.y = points[len(points)-2], points[len(points)-1]
}

func (p *path) MoveTo(x, y float64)                  { p.add("m", x, y) }
func (p *path) LineTo(x, y float64)                  { p.add("l", x, y) }
func (p *path) CubicTo(x1, y1, x2, y2, x, y float64) { p.add("c", x1, y1, x2, y2, x, y) }

func (p *path) ClosePath() { p.operators = append(p.operators, "h "...) }

// QuadraticTo raises the curve to a cubic, the only kind that PDF has.
func (p *path) QuadraticTo(x1, y1, x, y float64) {
	p.CubicTo((p.x+2*x1)/3, (p.y+2*y1)/3, (x+2*x1)/3, (y+2*y1)/3, x, y)
}

// roundedBox starts where an SVG rect does and runs the same way round, so that
// its dashes fall in the same places.
func (p *path) roundedBox(left, top, w, h, r float64) {
	right, bottom := left+w, top+h
	corner := func(cornerX, cornerY, x, y float64) {
		const k = 4 * (math.Sqrt2 - 1) / 3 // makes a cubic a quarter circle
		p.CubicTo(p.x+k*(cornerX-p.x), p.y+k*(cornerY-p.y), x+k*(cornerX-x), y+k*(cornerY-y), x, y)
	}
	p.MoveTo(left+r, top)
	p.LineTo(right-r, top)
	corner(right, top, right, top+r)
	p.LineTo(right, bottom-r)
	corner(right, bottom, right-r, bottom)
	p.LineTo(left+r, bottom)
	corner(left, bottom, left, bottom-r)
	p.LineTo(left, top+r)
	corner(left, top, left+r, top)
	p.ClosePath()
}

// The operators that end a path.
const (
	fill   = "f"
	stroke = "S"
)

func (p *path) paint(page *fpdf.Fpdf, operator string) {
	page.RawWriteStr(string(p.operators) + operator)
	p.operators = p.operators[:0]
}
