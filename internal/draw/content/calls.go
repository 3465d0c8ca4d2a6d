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

	caller *Node // nil for the first call
	part   int   // which part of its caller it is, from 1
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
	for i, part := range n.call.Parts {
		inner := Node{
			Level: n.Level + 1, Before: before, End: before.Add(part.Len()),
			call: part.Call, move: part.Move, caller: &n, part: i + 1,
		}
		inner.IsBlock = part.Call != nil && part.Call.IsBlock(inner.Level+1, s.depth)
		if isCall := part.Call != nil && !inner.IsBlock; isCall || !part.Len().IsZero() {
			parts = append(parts, inner)
		}
		before = inner.End
	}
	return parts
}

// isEndless reports whether a node leads to the call at which we stopped following an endless function.
func (s *Subject) isEndless(n Node) bool { return s.solution.NeverStops() && n.End == s.solution.Len() }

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

// Call returns the state of a call, with its label in a spelling. A worksheet leaves a call blank
// only if the spelling would show the answer.
func (c Calls) Call(n Node, spelling Spelling) CallState {
	if c.hidesNames && n.Level > 0 && spelling.NamesPegs() {
		return CallState{Phase: c.Phase(n), IsBlank: true}
	}
	return CallState{Phase: c.Phase(n), Label: c.subject.label(n, spelling), Disk: c.subject.ownDisks(n.call).Largest}
}

// Phase returns whether a call is still to come, running or finished.
func (c Calls) Phase(n Node) Phase {
	e := c.event
	switch {
	case c.subject.framing.IsOverview:
		return Timeless
	case n.Moves().IsZero():
		return c.phaseByStack(n)
	case n.Level < len(e.Stack) && e.Stack[n.Level].Before == n.Before && e.Stack[n.Level].Call == n.call:
		return Running
	case n.Level == len(e.Stack) && e.Kind == solve.Moved && e.Call == n.call && e.Step == n.End:
		return Running // The call is the block that moves.
	case n.End.Cmp(e.Step) <= 0:
		return Done
	default:
		return Waiting
	}
}

// phaseByStack returns the phase of a call that moves nothing. Many such calls can lie within one
// step, so only the running part of each caller tells them apart.
func (c Calls) phaseByStack(n Node) Phase {
	stack := c.event.Stack
	callerPhase := Running
	if n.caller != nil {
		callerPhase = c.Phase(*n.caller)
	}
	switch {
	case callerPhase != Running:
		return callerPhase
	case n.caller == nil && len(stack) == 0 && c.event.Kind == solve.Started:
		return Waiting
	case n.caller != nil && n.part > stack[n.Level-1].Part:
		return Waiting
	case n.caller != nil && n.part < stack[n.Level-1].Part || n.Level >= len(stack):
		return Done
	default:
		return Running
	}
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
	// Pegs has the pieces of a text such as "A→C", which may stand in a row or in a column. It is nil
	// on a worksheet.
	Pegs []string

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
		state.Pegs = []string{"…"}
	} else if !c.hidesMoves {
		state.Pegs = []string{c.subject.pegName(from), "→", c.subject.pegName(to)}
	}
	return state
}

// BoardAfter returns the board as a move or block leaves it.
func (c Calls) BoardAfter(n Node) Board {
	if c.hidesDisks {
		return Board{IsBlank: true}
	}
	return Board{Disks: c.subject.disksIn(&c.subject.StillAt(n.End).Position)}
}
