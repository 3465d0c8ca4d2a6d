package board

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
)

// This file has what a board shows besides pegs and disks.

// Below this pitch, in pixels, an outline for each disk is a blur of dashes.
const minOutlinePitch = 12

// drawOutlines draws dashes around the places of a run of disks, but for those that
// are taken. Thin disks that lie on each other share one outline.
func (b *Board) drawOutlines(out geometry.Builder, o content.Outlines, isTaken func(disk int, at content.Place) bool) {
	last := len(o.Places) - 1
	isTower := last > 0 && o.Places[0] == content.Place{Peg: o.Places[last].Peg, Level: o.Places[last].Level + last}
	if isTower && b.pitch < minOutlinePitch {
		top, bottom := b.slot(o.Smallest, o.Places[0]), b.slot(o.Smallest+last, o.Places[last])
		floor := bottom.Bottom() - b.scale.Px(1)
		sides := geometry.Polygon(geometry.XY(top.X, top.Y), geometry.XY(top.Right(), top.Y),
			geometry.XY(bottom.Right(), floor), geometry.XY(bottom.X, floor))
		out.Line(0, sides, theme.Muted, b.scale.Px(2), b.scale.Px(5))
		return
	}
	stroke := geometry.Clamp(math.Round(b.pitch/14), 1, b.scale.Px(3))
	for i, place := range o.Places {
		disk, ink := o.Smallest+i, theme.Muted
		if o.AreOfACall {
			ink = theme.Disk(disk).Line
		}
		if !isTaken(disk, place) {
			out.Rim(disk, b.slot(disk, place), b.radius(), ink, stroke, 2*stroke+b.scale.Px(2))
		}
	}
}

func (b *Board) drawTargets(out geometry.Builder, state *content.Board) {
	b.drawOutlines(out, state.Targets, func(disk int, at content.Place) bool {
		return state.Disks[disk-1].Place == at && !state.Flight.Holds(disk)
	})
}

func (b *Board) drawOrigins(out geometry.Builder, origins content.Outlines) {
	b.drawOutlines(out, origins, func(int, content.Place) bool { return false })
}

// arch is the shape of an arrow.
type arch struct {
	start, end scene.Point // of the shaft
	top        float64
	stroke     float64
	head       float64 // its length
}

func (a arch) fits() bool { return a.top < min(a.start.Y, a.end.Y) }

// arch leads from the tip of one peg to what is on top of another, at a y.
func (b *Board) arch(arrow content.Arrow, onto float64) arch {
	height := min(b.headroom, b.column*0.36, b.scale.Px(96))
	stroke := geometry.Clamp(math.Round(min(height/8, b.column/52)), 1, b.scale.Px(6))
	head, tip := min(4*stroke, height/3), min(b.pegTop-2*stroke, onto-stroke)
	if arrow.IsIllegal {
		height = b.headroom
	}
	start, end := geometry.XY(b.pegX(arrow.From), b.pegTop-2.5*stroke), geometry.XY(b.pegX(arrow.To), tip-head)
	return arch{start, end, b.pegTop - height + 2*stroke, stroke, head}
}

func (b *Board) drawArrow(out geometry.Builder, state *content.Board, disks []geometry.Rect) {
	if state.Arrow == (content.Arrow{}) {
		return
	}
	ink, onto := theme.Text, b.pegTop
	if state.Arrow.IsIllegal {
		ink = theme.Alert
	}
	if state.Flight.IsStopped {
		onto = disks[state.Flight.Largest-1].Y
	}
	a := b.arch(state.Arrow, onto)
	if !a.fits() {
		return
	}
	shaft, summit := geometry.Polyline(a.start), geometry.XY((a.start.X+a.end.X)/2, a.top)
	geometry.QuarterEllipse(shaft, a.start, geometry.XY(a.start.X, a.top), summit)
	geometry.QuarterEllipse(shaft, summit, geometry.XY(a.end.X, a.top), a.end)
	out.Line(0, shaft, ink, a.stroke, 0)
	x, y, half := a.end.X, a.end.Y, 0.62*a.head
	out.Fill(1, geometry.Polygon(geometry.XY(x, y+a.head), geometry.XY(x-half, y), geometry.XY(x+half, y)), ink)
}

// drawBrace marks a block that has landed with its size, such as n−1.
func (b *Board) drawBrace(out geometry.Builder, brace content.Brace, disks []geometry.Rect) {
	if brace.Label == "" || b.braceSize == 0 {
		return
	}
	top, bottom := disks[brace.Smallest-1], disks[brace.Largest-1]
	left, width := bottom.Right()+braceGap*b.braceSize, braceWidth*b.braceSize
	spine, middle := left+width/2, (top.Y+bottom.Bottom())/2
	curl := min(width/2, (middle-top.Y)/2)
	var path scene.PathBuilder
	for _, end := range []float64{top.Y + 1, bottom.Bottom() - 1} {
		inward := math.Copysign(curl, middle-end)
		start, bend := geometry.XY(left, end), geometry.XY(spine, middle-inward)
		path.MoveTo(start)
		geometry.QuarterEllipse(&path, start, geometry.XY(spine, end), geometry.XY(spine, end+inward))
		path.LineTo(bend)
		geometry.QuarterEllipse(&path, bend, geometry.XY(spine, middle), geometry.XY(left+width, middle))
	}
	out.Line(0, &path, theme.Text, max(1, math.Round(b.braceSize/10)), 0)
	// The label of a thin block on the base is raised, to keep it off the base.
	labelY := min(middle, b.base.Y-b.braceSize*0.6)
	out.Text(1, brace.Label, math.Round(left+width+braceGap*b.braceSize), labelY, geometry.Bold(b.braceSize, theme.Text))
}

// drawFault rings the disks of an illegal move, and crosses out its peg.
func (b *Board) drawFault(out geometry.Builder, fault content.Fault, disks []geometry.Rect) {
	if fault.Peg == 0 {
		return
	}
	for i, disk := range fault.Disks {
		if disk >= 1 && disk <= len(disks) {
			out.Rim(i, disks[disk-1], b.radius(), theme.Alert, b.scale.Px(4), 0)
		}
	}
	side := 2 * math.Floor(min(geometry.Clamp(b.pitch*pegSpare, b.scale.Px(22), b.scale.Px(44)), b.column)/2)
	badge := geometry.XYWH(b.pegX(fault.Peg)-side/2, b.pegTop, side, side)
	out.Box(2, badge, side/2, theme.Alert)
	out.TextIn(3, "×", badge, geometry.Bold(math.Floor(side*0.9), theme.OnAlert).Centred())
}
