package panel

import (
	"math"
	"strconv"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// Counter is the move number in base 2 or 3. Under each digit is its disk. If the digits fit in
// one row, the digits of the previous number stand over them.
type Counter struct {
	region
	spec       content.CounterSpec
	columns    int
	digit      geometry.Rect // the first; the others follow at pitchX and pitchY
	pitchX     float64       // from digit to digit
	pitchY     float64       // from row to row
	chipHeight float64
	before     geometry.Rect // the row of the number before; empty if there is none
	decimal    geometry.Rect // the number in base 10, left of the digits; empty if it is not shown
	rule       geometry.Wrapped
}

// These are multiples of the distance from one digit to the next.
const (
	digitHeight  = 1.2
	chipHeight   = 0.55 // A chip is the small disk under a digit.
	beforeHeight = 0.8
	rowGap       = 0.22
)

// NewCounter fits a counter into an area.
func NewCounter(scale geometry.Scale, spec content.CounterSpec, area geometry.Rect) *Counter {
	c := &Counter{region: region{Scale: scale}, spec: spec}
	disks := spec.Disks
	noteHeight := min(c.Px(96), area.H*0.3)
	const (
		mostInOneRow    = 16
		mostWithDecimal = 8
	)
	var decimalWidth float64
	if disks <= mostWithDecimal {
		decimalWidth = min(area.W/4, math.Ceil(c.Ems(typeset.Bold, spec.Largest)*c.Px(32))+c.Px(16))
	}
	var rows int
	for columns := 1; columns <= disks; columns++ {
		r := (disks + columns - 1) / columns
		height := float64(r)*(digitHeight+chipHeight+rowGap) + beforeHeight
		pitch := min((area.W-decimalWidth)/float64(columns), (area.H-noteHeight)/height, c.Px(112))
		// One row reads as one number, so it wins as long as it is legible.
		isLegibleRow := r == 1 && disks <= mostInOneRow && pitch >= 2*c.SmallestText()
		if pitch > c.pitchX || isLegibleRow {
			c.columns = columns
			rows = r
			c.pitchX = pitch
		}
	}
	if c.pitchX >= 4 {
		c.pitchX = math.Floor(c.pitchX)
	}
	c.pitchY = c.pitchX * (digitHeight + chipHeight + rowGap)
	c.chipHeight = min(c.pitchX*chipHeight, c.Px(36))
	width := float64(c.columns)*c.pitchX + decimalWidth
	height := float64(rows)*c.pitchY + noteHeight
	if rows == 1 {
		height += c.pitchX * beforeHeight
	}
	area = area.Inset(0, math.Floor(max(0, area.H-height)/2))
	note := area.CutBottom(noteHeight)
	note.CutTop(noteHeight / 10)
	c.rule = c.wrap(spec.Rule, note, geometry.Regular(c.Px(24), theme.Muted).Centred(), "the counter's rule")
	area = area.Inset(math.Floor((area.W-width)/2), 0)
	if rows == 1 {
		c.before = area.CutTop(c.pitchX * beforeHeight)
		c.decimal = geometry.XYWH(area.X, area.Y, decimalWidth-c.Px(16), c.pitchX*digitHeight)
	}
	c.digit = geometry.XYWH(area.X+decimalWidth, area.Y, c.pitchX*0.9, c.pitchX*digitHeight)
	c.NoteLeftOutIf(c.digitSize() == 0, "the counter's digits")
	return c
}

// digits returns a number's digits by disk, so the lowest is at index 1.
func (c *Counter) digits(number solve.Count) []uint64 {
	digits := make([]uint64, c.spec.Disks+1)
	for disk := 1; disk <= c.spec.Disks; disk++ {
		number, digits[disk] = number.QuoRem64(c.spec.Base)
	}
	return digits
}

// place returns where a disk's digit goes. Disk 1 has the last place of the last row.
func (c *Counter) place(disk int) geometry.Rect {
	rows := (c.spec.Disks + c.columns - 1) / c.columns
	index := rows*c.columns - disk
	r := c.digit
	r.X, r.Y = r.X+float64(index%c.columns)*c.pitchX, r.Y+float64(index/c.columns)*c.pitchY
	if c.pitchX >= 4 {
		r = geometry.XYWH(math.Round(r.X), math.Round(r.Y), math.Round(r.W), math.Round(r.H))
	}
	return r
}

func (c *Counter) digitSize() float64 { return c.Legible(c.pitchX * 0.74) }

// Draw adds the digits, their disks, and the words.
func (c *Counter) Draw(out geometry.Builder, picture *content.Content) {
	counter := &picture.Counter
	now := c.digits(counter.Now.Step)
	before := c.digits(counter.Before.Step)
	for disk := 1; disk <= c.spec.Disks; disk++ {
		own := out.Member(disk)
		place := c.place(disk)
		c.drawDigit(own.Member(0).Named("digit"), disk, now[disk], place, counter.Lit.Holds(disk))
		if c.before.H > 0 && counter.Before.Text != "" {
			style := geometry.Mono(c.Legible(c.pitchX*0.5), theme.Muted).Centred()
			own.Named("digit before").Text(1, strconv.FormatUint(before[disk], 10), place.MidX(), c.before.MidY(), style)
		}
		c.drawChip(own.Member(2).Named("digit's disk"), disk, place)
	}
	c.drawWords(out.Member(0).Named("note"), counter)
}

func (c *Counter) drawDigit(out geometry.Builder, disk int, digit uint64, place geometry.Rect, isLit bool) {
	style := geometry.MonoBold(c.digitSize(), theme.OnPanel).Centred()
	radius := place.W * 0.15
	if isLit {
		style.Ink = theme.Disk(disk).Number
		out.Box(0, place, radius, theme.Disk(disk).Fill)
		out.Rim(1, place, radius, theme.Disk(disk).LitRim, c.Px(2), 0)
	} else {
		out.Box(0, place, radius, theme.Panel)
	}
	out.TextIn(2, strconv.FormatUint(digit, 10), place, style)
}

// drawChip draws a small disk under its digit.
func (c *Counter) drawChip(out geometry.Builder, disk int, digit geometry.Rect) {
	inks := theme.Disk(disk)
	half := min(digit.W/2, c.chipHeight*0.9)
	chip := geometry.XYWH(digit.MidX()-half, digit.Bottom()+min(c.pitchX*0.1, c.Px(12)), 2*half, c.chipHeight)
	out.Box(0, chip, chip.H*0.36, inks.Fill)
	if inks.HasRim(out.Style) {
		out.Rim(1, chip, chip.H*0.36, inks.Rim, c.Px(1), 0)
	}
	size := c.Legible(min(c.Px(20), chip.H*0.92, chip.W/1.3))
	out.TextIn(2, strconv.Itoa(disk), chip, geometry.Bold(size, inks.Number).Centred())
}

func (c *Counter) drawWords(out geometry.Builder, counter *content.Counter) {
	if c.decimal.W > 0 && c.decimal.H >= c.Px(32) {
		c.drawIfLegible(out, 0, counter.Now.Text, c.decimal, geometry.Bold(c.Px(32), theme.Text).AtRight())
		if c.before.H >= c.Px(26) {
			area := geometry.XYWH(c.decimal.X, c.before.Y, c.decimal.W, c.before.H)
			c.drawIfLegible(out, 1, counter.Before.Text, area, geometry.Regular(c.Px(26), theme.Muted).AtRight())
		}
	}
	if counter.HasRule {
		c.rule.Draw(out.Member(2))
	}
}
