package layout

import (
	"math"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// This file has what a board shows besides pegs and disks.

// Below this pitch, in pixels, an outline for each disk is a blur of dashes.
const minOutlinePitch = 12

// drawOutlines draws dashes around the places of a run of disks. Thin disks that
// lie on each other share one outline.
func (b *board) drawOutlines(out sceneBuilder, smallest, largest int, place func(disk int) (rect, bool), ink func(disk int) scene.Ink) {
	top, _ := place(smallest)
	bottom, _ := place(largest)
	isOneTower := math.Abs(bottom.y-top.y-float64(largest-smallest)*b.pitch) < 0.01 && math.Abs(bottom.midX()-top.midX()) < 0.01
	if b.pitch < minOutlinePitch && smallest < largest && isOneTower {
		var sides scene.PathBuilder
		sides.MoveTo(scene.Point{X: top.x, Y: top.y})
		sides.LineTo(scene.Point{X: top.right(), Y: top.y})
		sides.LineTo(scene.Point{X: bottom.right(), Y: bottom.bottom() - b.px(1)})
		sides.LineTo(scene.Point{X: bottom.x, Y: bottom.bottom() - b.px(1)})
		sides.Close()
		out.line(0, &sides, theme.Muted, b.px(2), b.px(5))
		return
	}
	stroke := clamp(math.Round(b.pitch/14), 1, b.px(3))
	for disk := smallest; disk <= largest; disk++ {
		if slot, shown := place(disk); shown {
			out.rim(disk, slot, b.radius(), ink(disk), stroke, 2*stroke+b.px(2))
		}
	}
}

func mutedInk(int) scene.Ink { return theme.Muted }

// drawTargets outlines where disks must end up: at the start all of them, and
// later those of the running call.
func (b *board) drawTargets(out sceneBuilder, f Frame, call *solve.Call, air airborne) {
	target := func(disk int) rect { return b.slotIn(&b.puzzle.Goal, disk) }
	smallest, largest, ink := 1, b.puzzle.Disks, mutedInk
	switch {
	case f.Kind == solve.Started && b.options.shows(Goal):
	case f.Kind == solve.Started || call == nil || call.Disks == 0:
		return
	default:
		smallest, largest = call.Smallest, largestDisk(call)
		ink = func(disk int) scene.Ink { return theme.Disk(disk).Line }
		if call.To != 0 {
			under := 0
			for _, disk := range f.Position.Stack(call.To) {
				if disk > largest {
					under++
				}
			}
			target = func(disk int) rect { return b.slot(disk, call.To, under+largest-disk) }
		}
	}
	b.drawOutlines(out, smallest, largest, func(disk int) (rect, bool) {
		place := target(disk)
		return place, air.carries(disk) || place != b.slotIn(&f.Position, disk)
	}, ink)
}

func (b *board) marksMove(f Frame) bool {
	return f.Marked && f.IsMove() && b.options.shows(Arrow) && !f.hides(BlankMoves)
}

// drawOrigins outlines where the disks of a move were.
func (b *board) drawOrigins(out sceneBuilder, f Frame) {
	if b.marksMove(f) && b.leavesPeg(f.Event) {
		smallest, largest := movingDisks(f.Event)
		b.drawOutlines(out, smallest, largest, func(disk int) (rect, bool) { return b.origin(f.Event, disk), true }, mutedInk)
	}
}

// drawArrow draws an arch from the tip of one peg to the tip of another.
func (b *board) drawArrow(out sceneBuilder, f Frame, air airborne) {
	from, to := f.Move.From, f.Move.To
	if !b.marksMove(f) || from == to || int(max(from, to)-'A') >= b.puzzle.Pegs {
		return
	}
	height := min(b.headroom, b.column*0.36, b.px(96))
	stroke := clamp(math.Round(min(height/8, b.column/52)), 1, b.px(6))
	head := min(4*stroke, height/3)
	start := scene.Point{X: b.pegX(from), Y: b.pegTop - 2.5*stroke}
	tip, ink := scene.Point{X: b.pegX(to), Y: b.pegTop - 2*stroke}, theme.Text
	if f.Kind == solve.Refused {
		ink, height = theme.Alert, b.headroom
		if air.carries(f.Move.Disk) {
			tip.Y = air.moved(f.Move.Disk, b.slotIn(&f.Position, f.Move.Disk)).y - stroke
		}
	}
	end, top := scene.Point{X: tip.X, Y: tip.Y - head}, b.pegTop-height+2*stroke
	if top >= min(start.Y, end.Y) {
		return // the canvas is too small for an arrow
	}
	var arch, point scene.PathBuilder
	summit := scene.Point{X: (start.X + end.X) / 2, Y: top}
	arch.MoveTo(start)
	quarterEllipse(&arch, start, scene.Point{X: start.X, Y: top}, summit)
	quarterEllipse(&arch, summit, scene.Point{X: end.X, Y: top}, end)
	out.line(0, &arch, ink, stroke, 0)
	point.MoveTo(tip)
	point.LineTo(scene.Point{X: tip.X - 0.62*head, Y: end.Y})
	point.LineTo(scene.Point{X: tip.X + 0.62*head, Y: end.Y})
	point.Close()
	out.fill(1, &point, ink)
}

// quarterEllipse continues a path from its last point to an end, bending toward a corner.
func quarterEllipse(path *scene.PathBuilder, last, corner, end scene.Point) {
	const bulge = 4 * (math.Sqrt2 - 1) / 3 // makes a Bézier curve a quarter circle
	path.CubicTo(between(last, corner, bulge), between(end, corner, bulge), end)
}

// The parts of the room beside a block, in ems of its label.
const braceGap, braceWidth = 0.25, 0.6

// reserveBrace decides whether blocks get a brace. It returns the room that one
// needs between two towers, and makes the same room right of the last.
func (b *board) reserveBrace(area *rect) float64 {
	if b.calls.blocks == 0 {
		return 0
	}
	label := b.width(b.blockFormula(b.calls.smallestBlock, ""), typeset.Bold)
	ems, column := 3*braceGap+braceWidth+label, area.w/float64(b.puzzle.Pegs)
	size := min(b.px(26), math.Floor(0.32*column/ems))
	if size = max(size, b.smallestText()); size*ems > column/2 {
		return 0
	}
	b.braceSize = size
	area.cutRight(size * ems / 2)
	return size * ems
}

// drawBrace marks a block that has landed with its size, such as n−1.
func (b *board) drawBrace(out sceneBuilder, f Frame) {
	if f.Kind != solve.Moved || f.Call == nil || f.Flight < 1 || b.braceSize == 0 {
		return
	}
	smallest, largest := movingDisks(f.Event)
	top, bottom := b.slotIn(&f.Position, smallest), b.slotIn(&f.Position, largest)
	left, width := bottom.right()+braceGap*b.braceSize, braceWidth*b.braceSize
	spine, middle := left+width/2, (top.y+bottom.bottom())/2
	curl := min(width/2, (middle-top.y)/2)
	var brace scene.PathBuilder
	for _, end := range []float64{top.y + 1, bottom.bottom() - 1} {
		inward := math.Copysign(curl, middle-end)
		start, bend := scene.Point{X: left, Y: end}, scene.Point{X: spine, Y: middle - inward}
		brace.MoveTo(start)
		quarterEllipse(&brace, start, scene.Point{X: spine, Y: end}, scene.Point{X: spine, Y: end + inward})
		brace.LineTo(bend)
		quarterEllipse(&brace, bend, scene.Point{X: spine, Y: middle}, scene.Point{X: left + width, Y: middle})
	}
	out.line(0, &brace, theme.Text, max(1, math.Round(b.braceSize/10)), 0)
	// The label of a thin block on the base is raised, to keep it off the base.
	labelY := min(middle, b.base.y-b.braceSize*0.6)
	style := textStyle{typeset.Bold, b.braceSize, theme.Text, scene.Start}
	out.text(1, b.blockFormula(f.Call.Disks, ""), math.Round(left+width+braceGap*b.braceSize), labelY, style)
}

// drawFault rings the disks of an illegal move, and crosses out its peg.
func (b *board) drawFault(out sceneBuilder, f Frame, air airborne) {
	if f.Kind != solve.Refused || f.Flight < 1 {
		return
	}
	fault := b.solution.Fault()
	for i, disk := range []int{fault.Move.Disk, fault.Other} {
		if disk >= 1 && disk <= b.puzzle.Disks {
			out.rim(i, air.moved(disk, b.slotIn(&f.Position, disk)), b.radius(), theme.Alert, b.px(4), 0)
		}
	}
	peg := fault.Move.From
	if b.leavesPeg(f.Event) {
		peg = fault.Move.To
	}
	peg = min(peg, solve.Peg('A'+b.puzzle.Pegs-1))
	side := 2 * math.Floor(min(clamp(b.pitch*pegSpare, b.px(22), b.px(44)), b.column)/2)
	badge := rect{b.pegX(peg) - side/2, b.pegTop, side, side}
	out.box(2, badge, side/2, theme.Alert)
	out.text(3, "×", badge.midX(), badge.midY(), textStyle{typeset.Bold, math.Floor(side * 0.9), theme.OnAlert, scene.Middle})
}
