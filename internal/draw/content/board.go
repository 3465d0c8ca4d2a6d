package content

import (
	"slices"

	"example.com/hanoi/solve"
)

// BoardSpec is what a board must have room for.
type BoardSpec struct {
	Pegs, Disks int
	PegNames    []string // nil if they are hidden
	Roles       []string // Any of these can stand under a peg's name.
	HasNumbers  bool     // on the disks
	HasArrow    bool

	TallestBlock int    // the most disks that fly at once
	WidestBrace  string // the label of a block; empty if there are no blocks
	EndsInFault  bool
}

// BoardSpec returns the spec of the picture's board.
func (s *Subject) BoardSpec() BoardSpec {
	hidden := s.framing.Hide
	spec := BoardSpec{
		Pegs: s.puzzle.Pegs, Disks: s.puzzle.Disks,
		HasNumbers: !hidden.Has(NumbersElement), HasArrow: !hidden.Has(ArrowElement),
		TallestBlock: s.calls.tallestBlock, EndsInFault: s.solution.Fault() != nil && !s.solution.NeverStops(),
	}
	if !hidden.Has(LabelsElement) {
		for _, peg := range s.pegs() {
			spec.PegNames = append(spec.PegNames, s.pegName(peg))
		}
	}
	if !hidden.Has(LabelsElement) && s.showsCalls() {
		spec.Roles = []string{s.listing.From, s.listing.Via, s.listing.To}
	}
	if s.calls.blocks > 0 {
		spec.WidestBrace = s.blockFormula(s.calls.smallestBlock, "")
	}
	return spec
}

// Board is the disks on their pegs, and the marks among them.
type Board struct {
	IsBlank bool     // A student draws the disks.
	Disks   []Disk   // the smallest first
	Roles   []string // Each peg has its role in the running call.
	Flight  Flight
	Arrival Flight   // the flight that led to this still, which a slide plays
	Targets Outlines // where disks must end up
	Origins Outlines // where the disks of the move were
	Arrow   Arrow
	Brace   Brace
	Fault   Fault
}

// DiskAt returns the disk that rests at a place, or 0 for none.
func (b *Board) DiskAt(place Place) int {
	disk := 1 + slices.IndexFunc(b.Disks, func(d Disk) bool { return d.Place == place })
	if b.Flight.Holds(disk) {
		return 0
	}
	return disk
}

// Place is where a disk rests: on a peg, with Level disks under it.
type Place struct {
	Peg   solve.Peg
	Level int
}

// Disk is where a disk rests, or will when its flight is over.
type Disk struct {
	Place
	IsDimmed bool // The running call does not move this disk.
}

// Disks is a run of disks. The zero value is none.
type Disks struct{ Smallest, Largest int }

// Holds reports whether a disk is in the run.
func (d Disks) Holds(disk int) bool { return d.Smallest <= disk && disk <= d.Largest }

// Flight is the disks that are off their peg. The zero value is none.
type Flight struct {
	Disks
	From, To Place   // of the largest disk
	Progress float64 // how much of the flying time has passed, from 0 to 1

	// IsStopped marks an illegal move, which ends over the peg that it cannot go on.
	IsStopped bool
}

// Outlines are the places of a run of disks.
type Outlines struct {
	Smallest int
	Places   []Place // The first place is that of the smallest disk.

	// BelongToCall marks the targets of the running call. Those have their disks' colours.
	BelongToCall bool
}

// Arrow leads from peg to peg. The zero value is none.
type Arrow struct {
	From, To  solve.Peg
	IsIllegal bool
}

// Brace labels a block that has landed, as in "n−1". The zero value is none.
type Brace struct {
	Disks
	Label string
}

// Fault marks an illegal move. The zero value is none.
type Fault struct {
	Peg   solve.Peg // to cross out
	Disks [2]int    // to ring; 0 for none
}

func placeIn(position *solve.Position, disk int) Place {
	peg, level := position.Locate(disk)
	return Place{peg, level}
}

func disksOf(call *solve.Call) Disks { return Disks{call.Smallest, call.Smallest + call.Disks - 1} }

// movingDisks returns the disks of a move or block.
func movingDisks(e *solve.Event) Disks {
	if e.Call != nil {
		return disksOf(e.Call)
	}
	return Disks{e.Move.Disk, e.Move.Disk}
}

// disksIn returns each disk at its place in a position.
func (s *Subject) disksIn(position *solve.Position) []Disk {
	disks := make([]Disk, s.puzzle.Disks)
	for i := range disks {
		disks[i].Place = placeIn(position, i+1)
	}
	return disks
}

func (s *Subject) board(f Frame) Board {
	b := Board{Disks: s.disksIn(&f.Position)}
	if s.showsCalls() && len(f.Stack) > 0 {
		s.markRunningCall(&b, f.Stack[len(f.Stack)-1].Call, &f.Position)
	}
	if f.Kind == solve.Started || s.isEnd(f) && s.endsUnsolved() {
		b.Targets = s.goalOutlines(Disks{1, s.puzzle.Disks})
	}
	isIllegal := f.Kind == solve.Refused && !s.solution.NeverStops()
	if isIllegal {
		b = Board{Disks: s.disksIn(&f.Position), Roles: b.Roles} // the fault is all that matters
	}
	if f.Kind == solve.Moved || isIllegal {
		s.markMove(&b, f)
	}
	return b
}

// markRunningCall gives the pegs their roles in a call, dims the disks that the call does not
// move, and outlines where the call's disks must end up.
func (s *Subject) markRunningCall(b *Board, call *solve.Call, position *solve.Position) {
	own := s.ownDisks(call)
	for i := range b.Disks {
		b.Disks[i].IsDimmed = !own.Holds(i + 1)
	}
	for _, peg := range s.pegs() {
		b.Roles = append(b.Roles, s.role(call, peg))
	}
	if call.To == 0 {
		b.Targets = s.goalOutlines(own)
	} else {
		under := slices.DeleteFunc(position.Stack(call.To), func(disk int) bool { return disk <= own.Largest })
		b.Targets = towerOutlines(own, Place{call.To, len(under)})
	}
	b.Targets.BelongToCall = true
}

// role returns the name of the listing's parameter that holds a peg in a call.
func (s *Subject) role(call *solve.Call, peg solve.Peg) string {
	switch {
	case peg == call.From:
		return s.listing.From
	case peg == call.To:
		return s.listing.To
	case slices.Contains([]byte(call.Via), byte(peg)):
		return s.listing.Via
	default:
		return ""
	}
}

func (s *Subject) goalOutlines(disks Disks) Outlines {
	o := Outlines{Smallest: disks.Smallest}
	for disk := disks.Smallest; disk <= disks.Largest; disk++ {
		o.Places = append(o.Places, placeIn(&s.puzzle.Goal, disk))
	}
	return o
}

// towerOutlines stacks a run of disks, with the largest at a place.
func towerOutlines(disks Disks, bottom Place) Outlines {
	o := Outlines{Smallest: disks.Smallest}
	for disk := disks.Smallest; disk <= disks.Largest; disk++ {
		o.Places = append(o.Places, Place{bottom.Peg, bottom.Level + disks.Largest - disk})
	}
	return o
}

func (s *Subject) markMove(b *Board, f Frame) {
	flight := s.FlightOf(f.Event)
	isOver := f.Flight >= 1
	leavesPeg := flight != Flight{}
	lastPeg := solve.Peg('A' + s.puzzle.Pegs - 1)
	if leavesPeg && (!isOver || flight.IsStopped) {
		b.Flight = flight
		b.Flight.Progress = f.Flight
	}
	if f.Marked && isOver {
		b.Arrival = flight
	}
	if f.Marked && leavesPeg && b.Targets.Places == nil { // two kinds of outline would be confused
		b.Origins = towerOutlines(flight.Disks, flight.From)
	}
	if from, to := f.Move.From, f.Move.To; f.Marked && from != to && max(from, to) <= lastPeg {
		b.Arrow = Arrow{from, to, f.Kind == solve.Refused}
	}
	if isOver && f.Call != nil && !s.movesLargest(f.Event) {
		b.Brace = Brace{flight.Disks, s.blockFormula(f.Call.Disks, "")}
	}
	if isOver && f.Kind == solve.Refused {
		b.Fault = Fault{min(f.Move.From, lastPeg), [2]int{f.Move.Disk, s.solution.Fault().Other}}
		if leavesPeg {
			b.Fault.Peg = f.Move.To
		}
	}
}

// FlightOf returns the flight of an event's disks, or the zero Flight if no disk leaves its peg.
// An illegal move has a flight if its disk can be lifted.
func (s *Subject) FlightOf(e *solve.Event) Flight {
	switch e.Kind {
	case solve.Moved:
		from := Place{e.Move.From, len(e.Position.Stack(e.Move.From))}
		return Flight{Disks: movingDisks(e), From: from, To: placeIn(&e.Position, e.Move.Disk)}
	case solve.Refused:
		liftsDisk := []solve.FaultKind{solve.OntoSmaller, solve.AgainstRule, solve.SamePeg}
		if slices.Contains(liftsDisk, s.solution.Fault().Kind) {
			from := placeIn(&e.Position, e.Move.Disk)
			return Flight{Disks: movingDisks(e), From: from, To: Place{Peg: e.Move.To}, IsStopped: true}
		}
	}
	return Flight{}
}
