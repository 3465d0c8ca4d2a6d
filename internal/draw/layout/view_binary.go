package layout

import (
	"fmt"
	"math"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// Binary is the view of the board beside the move number, written with a digit
// for each disk.
const Binary View = "binary"

var binaryView = view{
	name: Binary, check: checkBinary, arrange: arrangeBinary,
	cellSize: func(*config) (w, h float64) { return 900, 460 },
}

// checkBinary refuses the puzzles in which the digits do not tell the disk.
func checkBinary(c *config) error {
	var what string
	switch p := c.puzzle; {
	case c.solution.IsList():
		what = "--replay"
	case p.Pegs > 3:
		what = fmt.Sprint("--pegs ", p.Pegs)
	case p.From == 0 || p.To == 0:
		what = "a --start or --goal that is not one tower"
	case p.Rule == solve.Cyclic:
		what = "--rule cyclic"
	case p.Rule == solve.Adjacent && (p.From == 'B' || p.To == 'B'):
		what = "--rule adjacent to or from the middle peg"
	default:
		return nil
	}
	return fmt.Errorf("--view binary: with %s the move number does not tell the disk; use the classic puzzle, or --rule adjacent between A and C", what)
}

func arrangeBinary(l *Layout) []region {
	area, title, caption, progress := l.placeSurround()
	var panel rect
	if share := clamp(0.2+0.045*float64(l.puzzle.Disks), 0.34, 0.54); l.isWide() {
		panel = area.cutRight(area.w * share)
		area.cutRight(l.px(36))
	} else {
		panel = area.cutBottom(area.h * min(share, 0.46))
		area.cutBottom(l.px(20))
	}
	return []region{title, l.newBoard(area), caption, progress, l.newCounter(panel)}
}

// counter is the move number in base 2 or 3. Under each digit is its disk. If
// the digits fit in one row, the number before stands over them.
type counter struct {
	*Layout
	base       uint64
	columns    int
	digit      rect    // the first; the others follow at pitchX and pitchY
	pitchX     float64 // from digit to digit
	pitchY     float64 // from row to row
	chipHeight float64
	before     rect // the row of the number before; empty if there is none
	decimal    rect // the number in base 10, left of the digits; empty if it is not shown
	note       rect
}

// In widths from digit to digit.
const digitHeight, chipHeight, beforeHeight, rowGap = 1.2, 0.55, 0.8, 0.22

func (l *Layout) newCounter(area rect) *counter {
	c, disks := &counter{Layout: l, base: 2}, l.puzzle.Disks
	if l.puzzle.Rule == solve.Adjacent {
		c.base = 3
	}
	noteHeight := min(l.px(96), area.h*0.3)
	const mostInOneRow, mostWithDecimal = 16, 8
	var decimalWidth float64
	if disks <= mostWithDecimal {
		decimalWidth = min(area.w/4, math.Ceil(l.width(l.words.Number(l.total().String()), typeset.Bold)*l.px(32))+l.px(16))
	}
	var rows int
	for columns := 1; columns <= disks; columns++ {
		r := (disks + columns - 1) / columns
		height := float64(r)*(digitHeight+chipHeight+rowGap) + beforeHeight
		pitch := min((area.w-decimalWidth)/float64(columns), (area.h-noteHeight)/height, l.px(112))
		// One row reads as one number, so it wins as long as it is legible.
		isLegibleRow := r == 1 && disks <= mostInOneRow && pitch >= 2*l.smallestText()
		if pitch > c.pitchX || isLegibleRow {
			c.columns, rows, c.pitchX = columns, r, pitch
		}
	}
	if c.pitchX >= 4 {
		c.pitchX = math.Floor(c.pitchX)
	}
	c.pitchY, c.chipHeight = c.pitchX*(digitHeight+chipHeight+rowGap), min(c.pitchX*chipHeight, l.px(36))
	width, height := float64(c.columns)*c.pitchX+decimalWidth, float64(rows)*c.pitchY+noteHeight
	if rows == 1 {
		height += c.pitchX * beforeHeight
	}
	area = area.inset(0, math.Floor(max(0, area.h-height)/2))
	c.note = area.cutBottom(noteHeight)
	c.note.cutTop(noteHeight / 10)
	area = area.inset(math.Floor((area.w-width)/2), 0)
	if rows == 1 {
		c.before = area.cutTop(c.pitchX * beforeHeight)
		c.decimal = rect{area.x, area.y, decimalWidth - l.px(16), c.pitchX * digitHeight}
	}
	c.digit = rect{area.x + decimalWidth, area.y, c.pitchX * 0.9, c.pitchX * digitHeight}
	return c
}

// digits returns a number's digits by disk, so the lowest is at index 1.
func (c *counter) digits(number solve.Count) []uint64 {
	digits := make([]uint64, c.puzzle.Disks+1)
	for disk := 1; disk <= c.puzzle.Disks; disk++ {
		number, digits[disk] = number.QuoRem64(c.base)
	}
	return digits
}

// place returns where a disk's digit goes. Disk 1 has the last place of the last row.
func (c *counter) place(disk int) rect {
	rows := (c.puzzle.Disks + c.columns - 1) / c.columns
	index, r := rows*c.columns-disk, c.digit
	r.x, r.y = r.x+float64(index%c.columns)*c.pitchX, r.y+float64(index/c.columns)*c.pitchY
	if c.pitchX >= 4 {
		r = rect{math.Round(r.x), math.Round(r.y), math.Round(r.w), math.Round(r.h)}
	}
	return r
}

func (c *counter) draw(out sceneBuilder, f Frame) {
	previous := f.Step.Sub(f.Len())
	now, before := c.digits(f.Step), c.digits(previous)
	smallest, largest := movingDisks(f.Event)
	for disk := 1; disk <= c.puzzle.Disks; disk++ {
		own, place := out.member(disk), c.place(disk)
		isLit := f.IsMove() && disk >= smallest && disk <= largest && !f.hides(BlankMoves)
		c.drawDigit(own.member(0).named("digit"), disk, now[disk], place, isLit)
		if c.before.h > 0 && f.IsMove() {
			style := textStyle{typeset.Mono, c.legible(c.pitchX * 0.5), theme.Muted, scene.Middle}
			own.named("digit before").text(1, strconv.FormatUint(before[disk], 10), place.midX(), c.before.midY(), style)
		}
		chip := rect{place.midX(), place.bottom() + min(c.pitchX*0.1, c.px(12)), 0, c.chipHeight}.inset(-min(place.w/2, c.chipHeight*0.9), 0)
		own = own.member(2).named("digit's disk")
		own.box(0, chip, chip.h*0.36, theme.Disk(disk).Fill)
		if theme.Disk(disk).HasRim(c.style) {
			own.rim(1, chip, chip.h*0.36, theme.Disk(disk).Rim, c.px(1), 0)
		}
		number := textStyle{typeset.Bold, c.legible(min(c.px(20), chip.h*0.92, chip.w/1.3)), theme.Disk(disk).Number, scene.Middle}
		own.text(2, strconv.Itoa(disk), chip.midX(), chip.midY(), number)
	}
	c.drawWords(out.member(0).named("note"), f, previous)
}

func (c *counter) drawDigit(out sceneBuilder, disk int, digit uint64, place rect, isLit bool) {
	style, radius := textStyle{typeset.MonoBold, c.legible(c.pitchX * 0.74), theme.OnPanel, scene.Middle}, place.w*0.15
	if isLit {
		style.ink = theme.Disk(disk).Number
		out.box(0, place, radius, theme.Disk(disk).Fill)
		out.rim(1, place, radius, theme.Disk(disk).LitRim, c.px(2), 0)
	} else {
		out.box(0, place, radius, theme.Panel)
	}
	out.text(2, strconv.FormatUint(digit, 10), place.midX(), place.midY(), style)
}

func (c *counter) drawWords(out sceneBuilder, f Frame, previous solve.Count) {
	if c.decimal.w > 0 && c.decimal.h >= c.px(32) {
		out.legibleText(0, c.words.Number(f.Step.String()), c.decimal, c.smallestText(), textStyle{typeset.Bold, c.px(32), theme.Text, scene.End})
		if area := (rect{c.decimal.x, c.before.y, c.decimal.w, c.before.h}); f.IsMove() && area.h >= c.px(26) {
			out.legibleText(1, c.words.Number(previous.String()), area, c.smallestText(), textStyle{typeset.Regular, c.px(26), theme.Muted, scene.End})
		}
	}
	rule := c.words.Say("binary.base_" + strconv.FormatUint(c.base, 10))
	out.member(2).note(rule, c.note, c.smallestText(), textStyle{typeset.Regular, c.px(24), theme.Muted, scene.Middle})
}
