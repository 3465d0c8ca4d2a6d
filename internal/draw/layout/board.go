package layout

import (
	"math"
	"slices"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// Heights, in disk pitches.
const (
	pegSpare  = 0.6  // of a peg, above a full tower
	leastLift = 1.25 // from a peg's tip to a crossing disk; less makes a sharp corner
)

// The board's groups of shapes, in painting order.
const (
	groupPegs = iota
	groupPegLabels
	groupTargets
	groupOrigins
	groupDisks
	groupArrow
	groupBrace
	groupFault
)

// board is the pegs and the disks.
type board struct {
	*Layout
	base                rect
	column              float64 // from one peg to the next
	pegWidth, pegTop    float64
	headroom            float64 // free over the pegs
	lift                float64 // how far a flying disk rises over the pegs
	pitch, gap          float64 // from one disk to the next, and the slit between
	narrowest, widest   float64 // disks
	labelArea, roleArea rect
	labelSize, roleSize float64 // 0 if they are not drawn
	numberSize          float64 // on the disks; 0 if they are not drawn
	braceSize           float64 // of the text beside a block; 0 if it is not drawn
}

func (l *Layout) newBoard(area rect) *board {
	b := &board{Layout: l}
	braceRoom := b.reserveBrace(&area)
	b.column = area.w / float64(l.puzzle.Pegs)
	b.placeLabels(&area)
	b.base = area.cutBottom(l.px(12))
	b.fitHeights(area)
	b.fitWidths(area, braceRoom)
	b.fitNumbers()
	return b
}

// scaleDisks is the tower that the disks are sized for. In a comparison it is the
// tallest, so that a disk has one size on every board.
func (b *board) scaleDisks() int { return b.tallest.puzzle.Disks }

func (b *board) placeLabels(area *rect) {
	if !b.options.shows(Labels) {
		return
	}
	const share = 0.92 // of a column
	widest := max(1.15, b.width(b.pegName(b.widestPeg()), typeset.Bold))
	size := min(b.px(28), math.Floor(b.column*share/widest))
	if size < b.smallestText() {
		b.refuseLabels("under the pegs")
	}
	if size < minTextSize {
		return
	}
	if b.view.showsCalls {
		widestRole := 2.5 // ems; short names are not made larger than "from" would be
		for _, role := range []string{b.listing.From, b.listing.Via, b.listing.To} {
			widestRole = max(widestRole, b.width(role, typeset.Mono))
		}
		if roleSize := min(b.px(20), math.Floor(b.column*share/widestRole)); roleSize >= b.smallestText() {
			b.roleSize, b.roleArea = roleSize, area.cutBottom(roleSize*1.4)
		}
	}
	b.labelSize, b.labelArea = size, area.cutBottom(size*1.35)
	area.cutBottom(size * 0.25)
}

// fitHeights divides the room above the base between the pegs and the headroom.
// If disks would have to be too fat to fill it, the board is centred.
func (b *board) fitHeights(area rect) {
	// In pitches: a peg, and what must have room to fly over it.
	peg, flying, lift := float64(b.scaleDisks())+pegSpare, float64(b.calls.tallestBlock), leastLift
	liftShare := 0.14 // of the height, so that many thin disks still leave room for an arrow
	if !b.animates {
		flying, lift, liftShare = 0, 0, 0.22
		if b.solution.Fault() != nil {
			flying = 1 // an illegal move hangs over its peg
		}
	}
	fattest := b.column * clamp(0.14*area.h/b.column, 0.21, 0.4)
	b.pitch = min(area.h/(peg+flying+lift), area.h*(1-liftShare)/(peg+flying), fattest)
	if b.pitch >= 4 {
		b.pitch, b.gap = math.Floor(b.pitch), max(1, math.Round(b.pitch*0.055))
	}
	b.lift = max(lift*b.pitch, min(liftShare*area.h, b.column/2))
	b.headroom = flying*b.pitch + b.lift
	pegHeight := min(area.h-b.headroom, max(peg, 4)*b.pitch*1.2)
	unused := math.Floor((area.h - b.headroom - pegHeight) / 2)
	b.base.y, b.labelArea.y, b.roleArea.y = b.base.y-unused, b.labelArea.y-unused, b.roleArea.y-unused
	b.pegTop = b.base.y - max(math.Floor(pegHeight), float64(b.scaleDisks())*b.pitch)
}

func (b *board) fitWidths(area rect, braceRoom float64) {
	disks := float64(b.scaleDisks())
	b.widest = min(b.column*0.92, b.column-braceRoom, area.h*2.2)
	b.narrowest = clamp(1.3*b.pitch, b.widest*max(0.13, 0.44-0.025*disks), b.widest*0.42)
	if disks <= 2 {
		b.widest *= 0.5 + 0.15*disks
	}
	b.pegWidth = min(b.px(12), b.narrowest/2.5)
	if b.pegWidth >= 2 {
		b.pegWidth = 2 * math.Floor(b.pegWidth/2)
	}
}

// fitNumbers sizes the disks' numbers, which are left out if they would be small.
func (b *board) fitNumbers() {
	digits := float64(len(strconv.Itoa(b.scaleDisks())))
	byHeight := (b.pitch - b.gap) / (capHeight + 0.22)
	largest := math.Floor(min(byHeight, b.narrowest/0.8, b.widest/(0.6*digits+1)))
	if smallest := max(minTextSize+1, b.smallestText()); b.options.shows(Numbers) && largest >= smallest {
		b.numberSize = clamp(math.Round(b.pitch*0.5), smallest, largest)
	}
}

func (b *board) pegX(peg solve.Peg) float64 {
	return math.Round(b.base.x + b.column*(float64(peg-'A')+0.5))
}

// slot returns where a disk rests on a peg with level disks under it.
func (b *board) slot(disk int, peg solve.Peg, level int) rect {
	step := (b.widest - b.narrowest) / max(1, float64(b.scaleDisks()-1))
	half := (b.widest - step*float64(b.scaleDisks()-disk)) / 2
	if step >= 4 {
		half = math.Round(half)
	}
	return rect{b.pegX(peg) - half, b.base.y - b.pitch*float64(level+1), 2 * half, b.pitch - b.gap}
}

// slotIn returns where a disk rests in a position.
func (b *board) slotIn(position *solve.Position, disk int) rect {
	peg, level := position.Locate(disk)
	return b.slot(disk, peg, level)
}

func (b *board) radius() float64 { return (b.pitch - b.gap) * 0.36 }

func (b *board) draw(out sceneBuilder, f Frame) {
	// The board is seen as the running call sees it, if the view shows calls.
	var call *solve.Call
	if b.view.showsCalls && !f.hides(BlankCalls) {
		call = f.running()
	}
	b.drawPegs(out, call)
	air := b.inAir(f)
	if !f.hides(BlankDisks) {
		b.drawTargets(out.member(groupTargets).named("target"), f, call, air)
		b.drawOrigins(out.member(groupOrigins).named("origin").annotation(), f)
		disks := out.member(groupDisks).named("disk")
		for disk := 1; disk <= b.puzzle.Disks; disk++ {
			isOtherCalls := call != nil && (disk < call.Smallest || disk > largestDisk(call))
			b.drawDisk(disks.member(disk), disk, air.moved(disk, b.slotIn(&f.Position, disk)), isOtherCalls)
		}
	}
	b.drawArrow(out.member(groupArrow).named("arrow").annotation(), f, air)
	if !f.hides(BlankDisks) {
		b.drawBrace(out.member(groupBrace).named("brace"), f)
		b.drawFault(out.member(groupFault).named("fault"), f, air)
	}
}

func (b *board) drawPegs(out sceneBuilder, call *solve.Call) {
	pegs, labels := out.member(groupPegs).named("peg"), out.member(groupPegLabels).named("peg label")
	for i := range b.puzzle.Pegs {
		x := b.pegX(solve.Peg('A' + i))
		pegs.box(i, rect{x - b.pegWidth/2, b.pegTop, b.pegWidth, b.base.midY() - b.pegTop}, b.pegWidth/2, theme.Peg)
	}
	pegs.box(solve.MaxPegs, b.base, b.base.h/2, theme.Peg)
	for i := range b.puzzle.Pegs {
		peg := solve.Peg('A' + i)
		labels.text(2*i, b.pegName(peg), b.pegX(peg), b.labelArea.midY(), textStyle{typeset.Bold, b.labelSize, theme.Text, scene.Middle})
		if call != nil {
			labels.text(2*i+1, b.role(call, peg), b.pegX(peg), b.roleArea.midY(), textStyle{typeset.Mono, b.roleSize, theme.Muted, scene.Middle})
		}
	}
}

// role returns what a peg is to a call, in the words of the listing.
func (b *board) role(call *solve.Call, peg solve.Peg) string {
	switch {
	case peg == call.From:
		return b.listing.From
	case peg == call.To:
		return b.listing.To
	case slices.Contains([]byte(call.Via), byte(peg)):
		return b.listing.Via
	default:
		return ""
	}
}

// drawDisk gives a dimmed disk a rim, since its fill is close to the background.
func (b *board) drawDisk(out sceneBuilder, disk int, place rect, dimmed bool) {
	fill, number, rim := theme.Disk(disk).Fill, theme.Disk(disk).Number, theme.Disk(disk).Rim
	if dimmed {
		fill, number, rim = theme.Disk(disk).DimFill, theme.Disk(disk).DimNumber, theme.Disk(disk).Line
	}
	out.box(0, place, b.radius(), fill)
	if stroke := min(b.px(2), max(1, math.Floor(place.h/10))); dimmed {
		out.rim(1, place, b.radius(), rim, math.Ceil(stroke/2), 0)
	} else if theme.Disk(disk).HasRim(b.style) {
		out.rim(1, place, b.radius(), rim, stroke, 0)
	}
	out.text(2, strconv.Itoa(disk), place.midX(), place.midY(), textStyle{typeset.Bold, b.numberSize, number, scene.Middle})
}
