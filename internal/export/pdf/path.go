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
	scale     float64 // from the pen's lengths to the page's
	height    float64 // of the page, whose y points up
	x, y      float64
}

func (p *path) add(operator string, points ...float64) {
	for i, value := range points {
		value *= p.scale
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

// The operators that end a path.
const (
	fill   = "f"
	stroke = "S"
)

func (p *path) paint(page *fpdf.Fpdf, operator string) {
	page.RawWriteStr(string(p.operators) + operator)
	p.operators = p.operators[:0]
}
