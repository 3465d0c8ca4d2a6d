package solve

import "fmt"

// Call is one call of the recursive solver. Equal calls are one value, shared
// wherever they occur, so a tree of 2^64 calls is small. Do not change a Call.
type Call struct {
	// The call moves Disks disks in a row, of which Smallest is the top one.
	Disks, Smallest int

	// From is zero while the disks are spread out as in the puzzle's Start,
	// and To is zero if they must end spread out as in its Goal.
	From, To Peg

	// Via holds the letters of the pegs that are free for parking.
	Via string

	// Parts are what the call does, in order. Each branch of a solver has its
	// own number of parts.
	Parts []Part

	// Moves counts the moves of all its parts.
	Moves Count

	solver    string  // see [Solution.Solver]
	isEndless bool    // the last call that is followed of a function that never stops
	effect    *effect // nil unless the call is a wrong function's, and does not just carry its disks
}

// Part is a call or a move. It is the zero Part where a call would have nothing to do.
type Part struct {
	Call *Call
	Move Move
}

// Len returns how many moves the part makes.
func (p Part) Len() Count {
	switch {
	case p.Call != nil:
		return p.Call.Moves
	case p.Move != Move{}:
		return CountOf(1)
	default:
		return Count{}
	}
}

// String returns the call as code, such as "hanoi(3, A, C, B)": the disks,
// from, via and to.
func (c *Call) String() string {
	from, to := "start", "goal"
	if c.From != 0 {
		from = c.From.String()
	}
	if c.To != 0 {
		to = c.To.String()
	}
	switch c.solver {
	case "shift":
		return fmt.Sprintf("shift(%d, %s, %s)", c.Disks, from, to)
	case "stewart":
		return fmt.Sprintf("stewart(%d, %s, [%s], %s)", c.Disks, from, c.Via, to)
	default:
		return fmt.Sprintf("%s(%d, %s, %s, %s)", c.solver, c.Disks, from, c.Via, to)
	}
}

// IsBlock reports whether the call's disks move as one block when it is made at
// a depth, and calls are followed only limit deep. The first call is at depth
// 1, and a limit of 0 follows all. Disks that are spread out never form a block.
func (c *Call) IsBlock(depth, limit int) bool {
	tooDeep := limit > 0 && depth > limit
	towerToTower := c.From != 0 && c.To != 0 && c.effect == nil
	return tooDeep && towerToTower
}

func (c *Call) disks() diskSet { return diskRun(c.Smallest, c.Disks) }

func totalMoves(parts []Part) Count {
	var total Count
	for _, part := range parts {
		total = total.Add(part.Len())
	}
	return total
}

func movePart(disk int, from, to Peg) Part { return Part{Move: Move{disk, from, to}} }

// callArgs identifies a call within one solver.
type callArgs struct {
	disks, smallest int
	from, to        Peg
	via             string
}

// solver makes each distinct call once, and shares it wherever it occurs.
type solver struct {
	name  string
	calls map[callArgs]*Call
}

// call returns the call that has the given arguments. The first time, it runs body to get the
// call's parts. It returns the zero Part for a call that moves nothing.
func (s *solver) call(args callArgs, body func() []Part) Part {
	call, known := s.calls[args]
	if !known {
		call = &Call{Disks: args.disks, Smallest: args.smallest, From: args.from, To: args.to, Via: args.via, solver: s.name}
		call.Parts = body()
		call.Moves = totalMoves(call.Parts)
		s.calls[args] = call
	}
	if call.Moves.IsZero() {
		return Part{}
	}
	return Part{Call: call}
}
