package content

import (
	"cmp"

	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// callStats holds the extremes of a solution's calls, which size the layout.
type callStats struct {
	deepest      int         // the most calls on the stack
	levels       int         // of the call tree, with those of blocks
	tallestBlock int         // the most disks that fly at once
	longest      *solve.Call // the call with the longest text, or nil

	hasEmpty bool // some call is for no disks, and does nothing
	isUneven bool // some call for several disks is not a call, a move and a call

	blocks        int           // the number of distinct ones
	smallestBlock int           // in disks
	blockEvents   []solve.Event // the moves and blocks of the deepest calls that are followed
}

// measureCalls visits each distinct call once at each of its depths.
func (s *Subject) measureCalls() callStats {
	type visit struct {
		call  *solve.Call
		depth int
	}
	stats := callStats{tallestBlock: 1, smallestBlock: s.puzzle.Disks}
	longestText := 0.0
	seen := map[visit]bool{}
	var walk func(*solve.Call, int)
	walk = func(call *solve.Call, depth int) {
		if call == nil || seen[visit{call, depth}] {
			return
		}
		if call.Moves.IsZero() && call.IsBlock(depth, s.depth) {
			return // it has nothing to move, and is too deep to be shown as a call
		}
		seen[visit{call, depth}] = true
		stats.levels = max(stats.levels, depth)
		if call.IsBlock(depth, s.depth) {
			stats.blocks++
			stats.tallestBlock = max(stats.tallestBlock, call.Disks)
			stats.smallestBlock = min(stats.smallestBlock, call.Disks)
			return
		}
		stats.hasEmpty = stats.hasEmpty || isEmpty(call)
		stats.isUneven = stats.isUneven || call.Disks > 1 && (len(call.Parts) != 3 || call.Parts[1].Call != nil)
		stats.deepest = max(stats.deepest, depth)
		if length := s.fonts.Line(s.callText(call), typeset.MonoBold).Width; length > longestText {
			stats.longest = call
			longestText = length
		}
		for i, part := range call.Parts {
			walk(part.Call, depth+1)
			if s.depth == depth && !part.Len().IsZero() {
				stats.blockEvents = append(stats.blockEvents, partEvent(call, i))
			}
		}
	}
	walk(s.solution.Root(), 1)
	return stats
}

// partEvent returns the event of a call's part moving as one, without a step or position.
func partEvent(call *solve.Call, index int) solve.Event {
	part := call.Parts[index]
	stack := []solve.Frame{{Call: call, Part: index + 1}}
	e := solve.Event{Kind: solve.Moved, Move: part.Move, Call: part.Call, Stack: stack}
	if block := part.Call; block != nil {
		e.Move = solve.Move{Disk: disksOf(block).Largest, From: cmp.Or(block.From, 'A'), To: cmp.Or(block.To, 'A')}
	}
	return e
}
