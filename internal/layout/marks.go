package layout

import (
	"math"
	"strings"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
	"example.com/hanoi/solve"
)

// Below this pitch, in pixels, a ghost for each disk is a blur of dashes.
const minGhostPitch = 12

// role returns what a peg is to the running call.
func (b *board) role(call *solve.Call, peg solve.Peg) string {
	switch {
	case peg == call.From:
		return b.listing.From
	case peg == call.To:
		return b.listing.To
	case strings.IndexByte(call.Via, byte(peg)) >= 0:
		return b.listing.Via
	default:
		return ""
	}
}

// drawGhosts outlines where the running call's disks must end up.
func (b *board) drawGhosts(out sceneBuilder, call *solve.Call, position solve.Position, f flight) {
	largest, floor := largestDisk(call), 0
	for _, disk := range position.Stack(call.To) {
		if disk > largest {
			floor++
		}
	}
	target := func(disk int) rect {
		if call.To == 0 {
			peg, level := b.puzzle.Goal.Locate(disk)
			return b.slot(disk, peg, level)
		}
		return b.slot(disk, call.To, floor+largest-disk)
	}
	if b.pitch < minGhostPitch && call.To != 0 && call.Disks > 1 {
		whole := target(largest)
		top := target(call.Smallest).y
		whole.y, whole.h = top, whole.bottom()-top
		out.member(2).named("outline").rim(0, whole, b.radius(), inkMuted, b.px(1.4), b.px(5))
		return
	}
	for disk := call.Smallest; disk <= largest; disk++ {
		if place := target(disk); f.carries(disk) || place != f.resting(disk) {
			out.member(2).named("outline").rim(disk, place, b.radius(), diskInk(disk, diskRim), b.px(2), b.px(6))
		}
	}
}

// markFault rings the disks of an illegal move, and crosses out its peg.
func (b *board) markFault(out sceneBuilder, f flight) {
	fault := b.solution.Fault()
	for i, disk := range []int{fault.Move.Disk, fault.Other} {
		if disk >= 1 && disk <= b.puzzle.Disks {
			out.member(4).named("fault").rim(i, f.place(disk), b.radius(), inkAlert, b.px(4), 0)
		}
	}
	peg := fault.Move.From
	if leavesPeg(fault) {
		peg = fault.Move.To
	}
	peg = min(peg, solve.Peg('A'+b.puzzle.Pegs-1))
	side := 2 * math.Floor(min(clamp(b.pitch*pegSpare, b.px(22), b.px(44)), b.column)/2)
	badge := rect{b.pegX(peg) - side/2, b.pegTop, side, side}
	out.member(4).named("fault").box(2, badge, side/2, inkAlert)
	out.member(4).named("fault").text(3, "×", badge.midX(), badge.midY(), textStyle{typeset.Bold, math.Floor(side * 0.9), inkOnAlert, scene.Middle})
}
