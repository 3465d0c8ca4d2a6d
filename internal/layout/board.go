package layout

import (
	"math"
	"slices"
	"strconv"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
	"example.com/hanoi/solve"
)

// Heights in disk pitches.
const (
	pegSpare  = 0.7 // of a peg, above a full tower
	clearance = 0.3 // between a peg's tip and a crossing disk
)

// board is the pegs and the disks.
type board struct {
	*Layout
	base                rect
	column              float64 // from one peg to the next
	pegWidth, pegTop    float64
	flightBottom        float64 // the lowest edge of what crosses
	pitch, gap          float64 // from one disk to the next, and the slit between
	narrowest, widest   float64
	labelArea, roleArea rect
	labelSize, roleSize float64
	numberSize          float64 // 0 if numbers are not drawn
}

func (l *Layout) newBoard(area rect) *board {
	b := &board{Layout: l, column: area.w / float64(l.puzzle.Pegs)}
	if size := min(l.px(28), math.Floor(b.column*0.8)); l.options.shows(Labels) && size >= minTextSize {
		roleSize := min(l.px(20), math.Floor(b.column/2.7))
		if l.view.showsCalls && roleSize >= minTextSize {
			b.roleSize, b.roleArea = roleSize, area.cutBottom(roleSize*1.4)
		}
		b.labelSize, b.labelArea = size, area.cutBottom(size*1.35)
		area.cutBottom(size * 0.25)
	}
	b.base = area.cutBottom(l.px(12))
	b.fitHeights(area)
	b.fitWidths(area)
	smallest := max(minTextSize+1, l.px(smallText))
	digits := float64(len(strconv.Itoa(l.puzzle.Disks)))
	largest := math.Floor(min((b.pitch-b.gap)/(capHeight+0.22), b.narrowest/0.8, b.widest/(0.6*digits+1)))
	if l.options.shows(Numbers) && largest >= smallest {
		b.numberSize = clamp(math.Round(b.pitch*0.5), smallest, largest)
	}
	return b
}

// fitHeights divides the room above the base among the pegs and the flight
// path. If disks would have to be too fat to fill it, the board is centred.
func (b *board) fitHeights(area rect) {
	disks, block := float64(b.puzzle.Disks), float64(b.calls.tallestBlock)
	b.pitch = min(area.h/(disks+pegSpare+clearance+block), b.column*clamp(0.14*area.h/b.column, 0.21, 0.48))
	if b.pitch >= 4 {
		b.pitch, b.gap = math.Floor(b.pitch), max(1, math.Round(b.pitch*0.055))
	}
	lift := max(1, math.Floor(b.pitch*clearance))
	air := block*b.pitch + lift
	pegHeight := math.Floor(min(area.h-air, max(max(disks+pegSpare, 5)*b.pitch*1.25, 0.6*area.h)))
	unused := math.Floor((area.h - air - pegHeight) / 2)
	b.base.y, b.labelArea.y, b.roleArea.y = b.base.y-unused, b.labelArea.y-unused, b.roleArea.y-unused
	b.pegTop = b.base.y - max(pegHeight, disks*b.pitch)
	b.flightBottom = b.pegTop - min(lift, b.pegTop-area.y-block*b.pitch)
}

func (b *board) fitWidths(area rect) {
	b.widest = min(b.column*0.92, area.h*2.2)
	b.narrowest = clamp(1.3*b.pitch, b.widest*max(0.13, 0.44-0.025*float64(b.puzzle.Disks)), b.widest*0.42)
	if b.puzzle.Disks <= 2 {
		b.widest *= 0.5 + 0.15*float64(b.puzzle.Disks)
	}
	b.pegWidth = min(b.px(12), b.narrowest/2.5)
	if b.pegWidth >= 2 {
		b.pegWidth = 2 * math.Floor(b.pegWidth/2)
	}
}

func (b *board) pegX(peg solve.Peg) float64 {
	return math.Round(b.base.x + b.column*(float64(peg-'A')+0.5))
}

// slot returns where a disk rests on a peg with level disks under it.
func (b *board) slot(disk int, peg solve.Peg, level int) rect {
	step := (b.widest - b.narrowest) / max(1, float64(b.puzzle.Disks-1))
	half := (b.widest - step*float64(b.puzzle.Disks-disk)) / 2
	if step >= 4 {
		half = math.Round(half)
	}
	return rect{b.pegX(peg) - half, b.base.y - b.pitch*float64(level+1), 2 * half, b.pitch - b.gap}
}

func (b *board) radius() float64 { return (b.pitch - b.gap) * 0.36 }

func (b *board) inks() []scene.Edge {
	edges := drawnOn(scene.Background, inkPeg, inkText, inkMuted, inkFaintRim)
	for disk := 1; disk <= b.puzzle.Disks; disk++ {
		edges = append(edges, diskEdges(disk)...)
	}
	if b.solution.Fault() != nil {
		edges = slices.Concat(edges, drawnOn(scene.Background, inkAlert), drawnOn(inkAlert, inkOnAlert))
	}
	for disk := 1; disk <= b.puzzle.Disks && b.view.showsCalls; disk++ {
		dimmed := diskInk(disk, diskDimFill)
		edges = slices.Concat(edges, drawnOn(scene.Background, dimmed), drawnOn(dimmed, diskInk(disk, diskDimNumber)))
	}
	return edges
}

func (b *board) draw(out sceneBuilder, f Frame) {
	var running *solve.Call
	if stack := f.Board.Stack; b.view.showsCalls && len(stack) > 0 {
		running = stack[len(stack)-1].Call
	}
	b.drawPegs(out, running)
	flight := b.newFlight(f)
	if running != nil {
		b.drawGhosts(out, running, f.Board.Position, flight)
	}
	for disk := 1; disk <= b.puzzle.Disks; disk++ {
		dimmed := running != nil && (disk < running.Smallest || disk > largestDisk(running))
		b.drawDisk(out, disk, flight.place(disk), dimmed)
	}
	if f.Board.Kind == solve.Refused && f.Flight >= Crossed {
		b.markFault(out, flight)
	}
}

func (b *board) drawPegs(out sceneBuilder, running *solve.Call) {
	for i := range b.puzzle.Pegs {
		peg := solve.Peg('A' + i)
		x := b.pegX(peg)
		out.member(0).named("peg").box(i, rect{x - b.pegWidth/2, b.pegTop, b.pegWidth, b.base.midY() - b.pegTop}, b.pegWidth/2, inkPeg)
		out.member(1).named("peg label").text(2*i, b.pegName(peg), x, b.labelArea.midY(), textStyle{typeset.Bold, b.labelSize, inkText, scene.Middle})
		if running != nil {
			out.member(1).named("peg label").text(2*i+1, b.role(running, peg), x, b.roleArea.midY(), textStyle{typeset.Mono, b.roleSize, inkMuted, scene.Middle})
		}
	}
	out.member(0).named("peg").box(solve.MaxPegs, b.base, b.base.h/2, inkPeg)
}

func (b *board) drawDisk(out sceneBuilder, disk int, place rect, dimmed bool) {
	fill, number, rim := diskInk(disk, diskFill), diskInk(disk, diskNumber), diskInk(disk, diskRim)
	if dimmed {
		fill, number, rim = diskInk(disk, diskDimFill), diskInk(disk, diskDimNumber), inkFaintRim
	}
	out.member(3).named("disk").box(3*disk, place, b.radius(), fill)
	if b.rimmed[disk] {
		out.member(3).named("disk").rim(3*disk+1, place, b.radius(), rim, min(b.px(2), max(1, math.Floor(place.h/10))), 0)
	}
	out.member(3).named("disk").text(3*disk+2, strconv.Itoa(disk), place.midX(), place.midY(), textStyle{typeset.Bold, b.numberSize, number, scene.Middle})
}
