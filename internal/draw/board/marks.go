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

// towerOutline returns one outline for a run of thin disks that lie on each other,
// and nil for any other run.
func (b *Board) towerOutline(o content.Outlines) *scene.PathBuilder {
	last := len(o.Places) - 1
	isTower := last > 0 && o.Places[0] == content.Place{Peg: o.Places[last].Peg, Level: o.Places[last].Level + last}
	if !isTower || b.pitch >= minOutlinePitch {
		return nil
	}
	top, bottom := b.slot(o.Smallest, o.Places[0]), b.slot(o.Smallest+last, o.Places[last])
	floor := bottom.Bottom() - b.scale.Px(1)
	return geometry.Polygon(geometry.XY(top.X, top.Y), geometry.XY(top.Right(), top.Y),
		geometry.XY(bottom.Right(), floor), geometry.XY(bottom.X, floor))
}

// drawTargets draws dashed outlines where disks must go; dashes mean nothing else on a board.
// An outline lies under the disks, unless a larger disk rests there and would hide it.
func (b *Board) drawTargets(under, over geometry.Builder, state *content.Board) {
	if tower := b.towerOutline(state.Targets); tower != nil {
		under.Line(0, tower, theme.Muted, b.scale.Px(2), b.scale.Px(5))
		return
	}
	stroke := geometry.Clamp(math.Round(b.pitch/14), 1, b.scale.Px(3))
	for i, place := range state.Targets.Places {
		disk := state.Targets.Smallest + i
		out := under
		area := b.slot(disk, place)
		ink := theme.Muted
		if state.Targets.BelongToCall {
			ink = theme.Disk(disk).Line
		}
		resting := state.DiskAt(place)
		if resting > disk {
			out = over
			area = area.Inset(0, stroke)
			ink = theme.Disk(resting).Number
		}
		if resting != disk {
			out.Rim(disk, area, b.radius(), ink, stroke, 2*stroke+b.scale.Px(2))
		}
	}
}

// drawOrigins draws a thin, unbroken line where the disks of a move were.
func (b *Board) drawOrigins(out geometry.Builder, origins content.Outlines) {
	if tower := b.towerOutline(origins); tower != nil {
		out.Line(0, tower, theme.Line, b.scale.Px(1.5), 0)
		return
	}
	for i, place := range origins.Places {
		out.Rim(i, b.slot(origins.Smallest+i, place), b.radius(), theme.Line, b.scale.Px(1.5), 0)
	}
}

// arch is the shape of an arrow.
type arch struct {
	start, end scene.Point // of the curve
	top        float64
	stroke     float64
	stem, head float64 // their lengths; the stem runs straight from the curve into the head
}

func (a arch) fits() bool { return a.top < min(a.start.Y, a.end.Y) }

// arch returns an arrow from the tip of one peg to another peg. It ends above the y onto,
// which is the top of that peg or of a disk that hangs over it.
func (b *Board) arch(arrow content.Arrow, onto float64) arch {
	height := min(b.headroom, b.column*0.36, b.scale.Px(96))
	stroke := geometry.Clamp(math.Round(min(height/8, b.column/52)), 1, b.scale.Px(6))
	head := min(4*stroke, height/4)
	tip := min(b.pegTop-2*stroke, onto-stroke)
	if arrow.IsIllegal {
		height = b.headroom
	}
	top := b.pegTop - height + stroke
	stem := head * 0.6
	start := geometry.XY(b.pegX(arrow.From), b.pegTop-2.5*stroke)
	end := geometry.XY(b.pegX(arrow.To), tip-head-stem)
	return arch{start, end, top, stroke, stem, head}
}

func (b *Board) drawArrow(out geometry.Builder, state *content.Board, disks []geometry.Rect) {
	if state.Arrow == (content.Arrow{}) {
		return
	}
	ink := theme.Text
	onto := b.pegTop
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
	// Round corners turn the shaft upright before it ends, as one flat ellipse would not.
	turn := math.Copysign(min(math.Abs(a.end.X-a.start.X)/2, 1.6*(a.start.Y-a.top)), a.end.X-a.start.X)
	x := a.end.X
	y := a.end.Y + a.stem
	half := 0.62 * a.head
	shaft := geometry.Polyline(a.start)
	geometry.QuarterEllipse(shaft, a.start, geometry.XY(a.start.X, a.top), geometry.XY(a.start.X+turn, a.top))
	shaft.LineTo(geometry.XY(x-turn, a.top))
	geometry.QuarterEllipse(shaft, geometry.XY(x-turn, a.top), geometry.XY(x, a.top), a.end)
	shaft.LineTo(geometry.XY(x, y))
	out.Line(0, shaft, ink, a.stroke, 0)
	out.Fill(1, geometry.Polygon(geometry.XY(x, y+a.head), geometry.XY(x-half, y), geometry.XY(x+half, y)), ink)
}

// drawBrace marks a block that has landed with its size, such as n−1.
func (b *Board) drawBrace(out geometry.Builder, brace content.Brace, disks []geometry.Rect) {
	if brace.Label == "" || b.braceSize == 0 {
		return
	}
	top, bottom := disks[brace.Smallest-1], disks[brace.Largest-1]
	left := bottom.Right() + braceGap*b.braceSize
	width := braceWidth * b.braceSize
	spine := left + width/2
	middle := (top.Y + bottom.Bottom()) / 2
	curl := min(width/2, (middle-top.Y)/2)
	var path scene.PathBuilder
	for _, end := range []float64{top.Y + 1, bottom.Bottom() - 1} {
		inward := math.Copysign(curl, middle-end)
		start := geometry.XY(left, end)
		bend := geometry.XY(spine, middle-inward)
		path.MoveTo(start)
		geometry.QuarterEllipse(&path, start, geometry.XY(spine, end), geometry.XY(spine, end+inward))
		path.LineTo(bend)
		geometry.QuarterEllipse(&path, bend, geometry.XY(spine, middle), geometry.XY(left+width, middle))
	}
	out.Line(0, &path, theme.Text, max(1, math.Round(b.braceSize/10)), 0)
	// The label of a thin block on the base is raised, to keep it off the base.
	labelY := min(middle, b.base.Y-b.braceSize*0.6)
	labelX := math.Round(left + width + braceGap*b.braceSize)
	out.Text(1, brace.Label, labelX, labelY, geometry.Bold(b.braceSize, theme.Text))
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
