package geometry

import (
	"math"

	"example.com/hanoi/internal/draw/scene"
)

// XY returns a point.
func XY(x, y float64) scene.Point { return scene.Point{X: x, Y: y} }

// Distance returns the length of the straight line from a to b.
func Distance(a, b scene.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// Between returns the point that lies the fraction t of the way from a to b.
func Between(a, b scene.Point, t float64) scene.Point { return XY(a.X+(b.X-a.X)*t, a.Y+(b.Y-a.Y)*t) }

// Polyline returns the straight lines from each point to the next.
func Polyline(first scene.Point, rest ...scene.Point) *scene.PathBuilder {
	var path scene.PathBuilder
	path.MoveTo(first)
	for _, point := range rest {
		path.LineTo(point)
	}
	return &path
}

// Polygon is a Polyline that returns to its first point.
func Polygon(first scene.Point, rest ...scene.Point) *scene.PathBuilder {
	path := Polyline(first, rest...)
	path.Close()
	return path
}

// QuarterEllipse continues a path from its last point to an end, bending toward a corner.
func QuarterEllipse(path *scene.PathBuilder, last, corner, end scene.Point) {
	path.CubicTo(Between(last, corner, scene.CircleBulge), Between(end, corner, scene.CircleBulge), end)
}
