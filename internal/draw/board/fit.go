package board

import (
	"math"
	"strconv"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/typeset"
)

// Lengths of at least leastCrisp pixels are rounded to whole pixels, which keeps edges sharp.
const leastCrisp = 4

// New fits a board into an area. If it animates, its disks get room to fly.
func New(scale geometry.Scale, spec content.BoardSpec, area geometry.Rect, animates bool) *Board {
	b := &Board{scale: scale, spec: spec}
	braceRoom := b.reserveBrace(&area)
	b.column = area.W / float64(spec.Pegs)
	b.placeLabels(&area)
	b.base = area.CutBottom(scale.Px(12))
	b.widest = b.largestDiskWidth(area, braceRoom)
	b.fitHeights(area, b.headroomNeed(animates))
	b.fitWidths()
	b.fitNumbers()
	b.NoteLeftOutIf(spec.HasArrow && !b.arch(content.Arrow{From: 'A', To: 'B'}, b.pegTop).fits(), "the arrow")
	return b
}

func (b *Board) placeLabels(area *geometry.Rect) {
	if b.spec.PegNames == nil {
		return
	}
	// A shorter name or role counts as this many ems wide, so that it does not get huge.
	const (
		narrowestName = 1.15
		narrowestRole = 2.5
	)
	room := b.column * 0.92
	size := min(max(b.scale.Px(28), b.scale.LeastText), math.Floor(room/max(narrowestName, b.scale.Ems(typeset.Bold, b.spec.PegNames...))))
	if size < b.scale.SmallestText() {
		b.LongNames = "under the pegs"
	}
	b.NoteLeftOutIf(size < geometry.MinTextSize, "the pegs' names")
	if size < geometry.MinTextSize {
		return
	}
	if b.spec.Roles != nil {
		roleEms := max(narrowestRole, b.scale.Ems(typeset.Mono, b.spec.Roles...))
		b.roleSize = b.scale.Legible(min(b.scale.Px(20), room/roleEms))
		b.roleArea = area.CutBottom(b.roleSize * 1.4)
		b.NoteLeftOutIf(b.roleSize == 0, "the pegs' roles")
	}
	b.labelSize = size
	b.labelArea = area.CutBottom(size * 1.35)
	area.CutBottom(size * 0.25)
}

// headroomNeed says how much room must be free over the pegs.
type headroomNeed struct {
	disks float64 // in the air at once
	lift  float64 // of a crossing disk above the pegs' tips, in disk pitches

	// share is the part of the board's height that stays free however thin the
	// disks are, so that there is room for an arrow.
	share float64
}

func (b *Board) headroomNeed(animates bool) headroomNeed {
	switch {
	case !animates && !b.spec.HasArrow && !b.spec.EndsInFault:
		return headroomNeed{}
	case animates: // With less lift, a flight would turn a sharp corner.
		return headroomNeed{disks: float64(b.spec.TallestBlock), lift: 1.25, share: 0.14}
	case b.spec.EndsInFault: // an illegal move hangs over its peg
		return headroomNeed{disks: 1, share: 0.22}
	default:
		return headroomNeed{share: 0.22}
	}
}

// pegSpare is how far a peg stands out of a full tower, in disk pitches.
const pegSpare = 0.6

// fitHeights divides the room above the base between the pegs and the headroom.
// If disks would have to be too fat to fill it, the pegs are centred as far as the headroom allows.
func (b *Board) fitHeights(area geometry.Rect, air headroomNeed) {
	tower := float64(b.spec.Disks)
	b.pitch, b.gap = b.diskPitch(area.H, tower+pegSpare, air)
	b.lift = max(air.lift*b.pitch, min(air.share*area.H, b.column/2))
	b.headroom = air.disks*b.pitch + b.lift

	const (
		shortestPeg = 4   // in disk pitches
		pegStretch  = 1.4 // A peg may be this much longer than it must be.
	)
	pegHeight := min(area.H-b.headroom, max(tower+pegSpare, shortestPeg)*b.pitch*pegStretch)
	free := area.H - pegHeight
	unused := math.Floor(min(free/2, free-b.headroom))
	b.base.Y -= unused
	b.labelArea.Y -= unused
	b.roleArea.Y -= unused
	b.pegTop = b.base.Y - max(math.Floor(pegHeight), tower*b.pitch)
}

// The smallest disk is at least leastWidthForPitch pitches wide, so that it looks like a disk. It is at
// most mostShareOfLargest of the largest disk's width. Together these limit the pitch.
const (
	leastWidthForPitch = 1.5
	mostShareOfLargest = 0.45 // A wider disk would be hard to tell from the next one.
)

const (
	slit         = 0.055                     // between two disks, in pitches
	numberHeight = geometry.CapHeight + 0.22 // of a disk that holds a number, in ems
)

// smallestNumber returns the least size of a disk's number, in pixels.
func (b *Board) smallestNumber() float64 { return max(geometry.MinTextSize+1, b.scale.SmallestText()) }

// diskPitch returns the largest pitch at which the pegs and the headroom fit a height. A peg
// is peg pitches long. It also returns the gap between two disks.
func (b *Board) diskPitch(height, peg float64, air headroomNeed) (pitch, gap float64) {
	// A disk may be thicker for its column on a tall board than on a flat one.
	const (
		ofHeight     = 0.14
		ofFlatColumn = 0.21
	)
	thickest := min(max(ofHeight*height, ofFlatColumn*b.column), b.widest*mostShareOfLargest/leastWidthForPitch)
	if b.spec.HasNumbers {
		// A readable number comes before a flat disk, as long as the disk is no taller than it is wide.
		forNumber := math.Ceil(b.smallestNumber()*numberHeight + max(1, math.Round(b.smallestNumber()*slit)))
		if forNumber <= b.widest*mostShareOfLargest {
			thickest = max(thickest, forNumber)
		}
	}
	withLift := height / (peg + air.disks + air.lift)
	withShare := height * (1 - air.share) / (peg + air.disks)
	pitch = min(withLift, withShare, thickest)
	if pitch < leastCrisp {
		return pitch, 0
	}
	return math.Floor(pitch), max(1, math.Round(pitch*slit))
}

func (b *Board) largestDiskWidth(area geometry.Rect, braceRoom float64) float64 {
	const (
		shareOfColumn  = 0.92 // leaves a gap between two towers
		widthForHeight = 2.2  // On a flat board, a wider disk would look like a line.
	)
	return min(b.column*shareOfColumn, b.column-braceRoom, area.H*widthForHeight)
}

// fitWidths sets the widths of the smallest disk and the pegs.
func (b *Board) fitWidths() {
	b.narrowest = b.smallestDiskWidth()

	// With one or two disks the largest is narrower, so that it is not far wider than the smallest.
	switch b.spec.Disks {
	case 1:
		b.widest *= 0.65
	case 2:
		b.widest *= 0.8
	}

	const usualPegWidth = 12 // design pixels
	const pegsInSmallestDisk = 2.5
	b.pegWidth = min(b.scale.Px(usualPegWidth), b.narrowest/pegsInSmallestDisk)
	if b.pegWidth >= 2 {
		b.pegWidth = 2 * math.Floor(b.pegWidth/2) // An even width centres the peg on whole pixels.
	}
}

// smallestDiskWidth returns a width that is clearly more than the disk's height. The more
// disks there are, the narrower it may be, so that neighbouring disks still differ.
func (b *Board) smallestDiskWidth() float64 {
	// These are shares of the largest disk's width.
	const (
		leastShare       = 0.13
		shareWithNoDisks = 0.44
		lessForEachDisk  = 0.025
	)
	share := max(leastShare, shareWithNoDisks-lessForEachDisk*float64(b.spec.Disks))
	return geometry.Clamp(leastWidthForPitch*b.pitch, b.widest*share, b.widest*mostShareOfLargest)
}

// fitNumbers sizes the disks' numbers, which are left out if they would be small.
func (b *Board) fitNumbers() {
	if !b.spec.HasNumbers {
		return
	}
	digits := float64(len(strconv.Itoa(b.spec.Disks)))
	byHeight := (b.pitch - b.gap) / numberHeight
	largest := math.Floor(min(byHeight, b.narrowest/0.8, b.widest/(0.6*digits+1)))
	smallest := b.smallestNumber()
	if largest >= smallest {
		const comfortable = 14 // A number fills more of a thin disk, to reach this many pixels.
		b.numberSize = geometry.Clamp(max(comfortable, math.Round(b.pitch*0.5)), smallest, largest)
	}
	b.NoteLeftOutIf(b.numberSize == 0, "the disks' numbers")
}

// These lengths of a block's brace are in ems of its label.
const (
	braceGap   = 0.25
	braceWidth = 0.6
)

// reserveBrace decides whether blocks get a brace. It returns the width that a brace needs
// between two towers, and cuts room from the area for a brace beside the last tower.
func (b *Board) reserveBrace(area *geometry.Rect) float64 {
	if b.spec.WidestBrace == "" {
		return 0
	}
	ems := 3*braceGap + braceWidth + b.scale.Ems(typeset.Bold, b.spec.WidestBrace)
	column := area.W / float64(b.spec.Pegs)
	size := geometry.Clamp(math.Floor(0.32*column/ems), b.scale.SmallestText(), b.scale.Px(26))
	if size*ems > column/2 {
		b.NoteLeftOut("the blocks' braces")
		return 0
	}
	b.braceSize = size
	area.CutRight(size * ems / 2)
	return size * ems
}
