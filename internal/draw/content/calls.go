package content

import "example.com/hanoi/solve"

// Node is a call or a move at its place in the call tree. It tells only its shape;
// what a picture says of it comes from [Calls].
type Node struct {
	Level       int         // on the stack, from 0
	Before, End solve.Count // it makes the moves after Before, up to End
	IsBlock     bool        // a call that is deeper than calls are followed

	call *solve.Call // nil for a move
	move solve.Move
}

// IsMove reports whether the node is a move, and not a call.
func (n Node) IsMove() bool { return n.call == nil }

// Moves returns how many moves the node makes.
func (n Node) Moves() solve.Count { return n.End.Sub(n.Before) }

func (s *Subject) root() Node { return Node{call: s.solution.Root(), End: s.solution.Len()} }

// parts returns the calls and moves that a call makes. It leaves out the blocks that move nothing.
// A block has no parts.
func (s *Subject) parts(n Node) (parts []Node) {
	if n.IsBlock || n.IsMove() {
		return nil
	}
	before := n.Before
	for _, part := range n.call.Parts {
		inner := Node{Level: n.Level + 1, Before: before, End: before.Add(part.Len()), call: part.Call, move: part.Move}
		inner.IsBlock = part.Call != nil && part.Call.IsBlock(inner.Level+1, s.depth)
		if isCall := part.Call != nil && !inner.IsBlock; isCall || !part.Len().IsZero() {
			parts = append(parts, inner)
		}
		before = inner.End
	}
	return parts
}

// isEndless reports whether a node leads to the call at which we stopped following an endless function.
func (s *Subject) isEndless(n Node) bool { return s.neverStops() && n.End == s.solution.Len() }

// Calls tells the state of each node of the call tree in one picture.
type Calls struct {
	subject *Subject
	event   *solve.Event

	hidesNames, hidesMoves, hidesDisks bool
}

// Phase says how far a call or move has come.
type Phase int

// The phases.
const (
	Waiting Phase = iota
	Running
	Done
	Timeless // An overview shows no moment of the run.
)

// CallState is what a picture says of a call.
type CallState struct {
	Phase Phase
	Label string
	Disk  int // The call has the colour of this disk, its largest. It is 0 for no colour.

	IsBlank bool // a box to write the call in
}

// Call returns the state of a call, with its label in a spelling.
func (c Calls) Call(n Node, spelling Spelling) CallState {
	if c.hidesNames && n.Level > 0 {
		return CallState{Phase: c.Phase(n), IsBlank: true}
	}
	return CallState{Phase: c.Phase(n), Label: c.subject.label(n, spelling), Disk: c.subject.ownDisks(n.call).Largest}
}

// Phase returns whether a call is still to come, running or finished.
func (c Calls) Phase(n Node) Phase {
	e := c.event
	if c.subject.framing.IsOverview {
		return Timeless
	}
	if n.Level < len(e.Stack) && e.Stack[n.Level].Before == n.Before && e.Stack[n.Level].Call == n.call {
		return Running
	}
	if n.Level == len(e.Stack) && e.Kind == solve.Moved && e.Call == n.call && e.Step == n.End {
		return Running // The call is the block that moves.
	}
	hasReturned := n.End.Cmp(e.Step) <= 0
	if n.Moves().IsZero() && n.End == e.Step {
		// A call that moves nothing ends at the step at which it starts. Within that step it
		// is still to come during the move and the calls, and finished once the returns begin.
		hasReturned = e.Kind == solve.Returned
	}
	if hasReturned {
		return Done
	}
	return Waiting
}

// ShareDone returns the share of a call's moves that are made.
func (c Calls) ShareDone(n Node) float64 {
	if c.event.Step.Cmp(n.Before) <= 0 {
		return 0
	}
	return min(1, Fraction(c.event.Step.Sub(n.Before), n.Moves()))
}

// MoveState is what a picture says of a move or block.
type MoveState struct {
	Phase Phase
	Pegs  string // such as "A→C"; empty on a worksheet

	IsFault bool // it is illegal, or stands for calls that never stop
}

// Move returns the state of a move or block.
func (c Calls) Move(n Node) (state MoveState) {
	e := c.event
	switch {
	case c.subject.framing.IsOverview:
		state.Phase = Timeless
	case e.Step == n.End && e.Len() == n.Moves():
		state.Phase = Running
	case n.End.Cmp(e.Step) <= 0:
		state.Phase = Done
	}
	from, to := n.move.From, n.move.To
	if n.IsBlock {
		from, to = n.call.From, n.call.To
	}
	state.IsFault = state.Phase == Running && e.Kind == solve.Refused
	if c.subject.isEndless(n) {
		state.Pegs = "…"
	} else if !c.hidesMoves {
		state.Pegs = c.subject.pegName(from) + "→" + c.subject.pegName(to)
	}
	return state
}

// BoardAfter returns the board as a move or block leaves it.
func (c Calls) BoardAfter(n Node) Board {
	if c.hidesDisks {
		return Board{}
	}
	return Board{Disks: c.subject.disksIn(&c.subject.StillAt(n.End).Position)}
}
