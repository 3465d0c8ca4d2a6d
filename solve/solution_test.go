package solve

import (
	"fmt"
	"math/big"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/testkit"
)

func mustSolve(t rapid.TB, p Puzzle) *Solution {
	t.Helper()
	s, err := Solve(p)
	if err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	return s
}

func TestCountsMatchPublishedSequences(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("../testdata/expected/counts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		var p Puzzle
		for flag := range slices.Chunk(strings.Fields(cells[0]), 2) {
			switch flag[0] {
			case "--pegs":
				p.Pegs, _ = strconv.Atoi(flag[1])
			case "--rule":
				p.Rule = Rule(flag[1])
			case "--to":
				p.To = Peg(flag[1][0])
			}
		}
		for i, want := range strings.Fields(cells[2]) {
			p.Disks = i + 1
			if got := mustSolve(t, p).Len().String(); got != want {
				t.Errorf("%q, %d disks: %s moves, want %s", cells[0], p.Disks, got, want)
			}
		}
	}
}

func TestCountsNeverWrap(t *testing.T) {
	t.Parallel()
	for rule, base := range map[Rule]int64{Any: 2, Adjacent: 3} {
		t.Run(fmt.Sprint(rule), func(t *testing.T) {
			want := new(big.Int).Exp(big.NewInt(base), big.NewInt(64), nil)
			want.Sub(want, big.NewInt(1))
			s := mustSolve(t, Puzzle{Disks: 64, Rule: rule})
			if s.Len().String() != want.String() {
				t.Errorf("%s: %s moves, want %s", rule, s.Len(), want)
			}
			if middle := s.At(s.Len().Div64(2).Add64(1), 0); rule == Any && middle.Move != (Move{64, 'A', 'C'}) {
				t.Errorf("the middle move is %+v", middle.Move)
			}
			if end := s.At(s.Len(), 0).Position; end != tower(64, 'C') {
				t.Errorf("%s ends at %s, want %v", rule, end, tower(64, 'C'))
			}
		})
	}
}

// distances is a breadth-first search that shares no logic with the solvers.
// A state is the peg letter of each disk, smallest first.
func distances(start string, rule Rule) map[string]uint64 {
	arcs := map[Rule]string{Any: "AB AC BA BC CA CB", Adjacent: "AB BA BC CB", Cyclic: "AB BC CA"}[rule]
	found := map[string]uint64{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		state := queue[0]
		for _, arc := range strings.Fields(arcs) {
			disk := strings.IndexByte(state, arc[0])
			under := strings.IndexByte(state, arc[1])
			if disk < 0 || under >= 0 && under < disk {
				continue
			}
			next := state[:disk] + arc[1:] + state[disk+1:]
			if _, seen := found[next]; !seen {
				found[next] = found[state] + 1
				queue = append(queue, next)
			}
		}
	}
	return found
}

func positionOf(state string) Position {
	var p Position
	for i := range state {
		p.put(diskRun(i+1, 1), Peg(state[i]))
	}
	return p
}

func TestEveryPairOfPositionsMatchesBreadthFirstSearch(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, rule := range []Rule{Any, Adjacent, Cyclic} {
		t.Run(string(rule), func(t *testing.T) {
			t.Parallel()
			for disks := 1; disks <= 5; disks++ {
				for start := range distances(strings.Repeat("A", disks), rule) {
					for goal, want := range distances(start, rule) {
						s := mustSolve(t, Puzzle{Rule: rule, Start: positionOf(start), Goal: positionOf(goal)})
						if s.Len() != CountOf(want) {
							t.Fatalf("%s to %s: %s moves, want %d", start, goal, s.Len(), want)
						}
					}
				}
			}
		})
	}
}

func anyPuzzle(t *rapid.T, maxDisks int) Puzzle {
	p := Puzzle{Disks: rapid.IntRange(1, maxDisks).Draw(t, "disks"), Pegs: 3}
	if rapid.Bool().Draw(t, "more pegs") {
		p.Pegs = rapid.IntRange(4, MaxPegs).Draw(t, "pegs")
	} else {
		p.Rule = rapid.SampledFrom([]Rule{Any, Adjacent, Cyclic}).Draw(t, "rule")
	}
	if p.Pegs == 3 && rapid.Bool().Draw(t, "spread") {
		state := rapid.StringMatching(fmt.Sprintf("[ABC]{%d}", p.Disks))
		p.Start = positionOf(state.Draw(t, "start"))
		p.Goal = positionOf(state.Draw(t, "goal"))
	} else {
		peg := rapid.IntRange(0, p.Pegs-1)
		p.From, p.To = pegAt(peg.Draw(t, "from")), pegAt(peg.Draw(t, "to"))
	}
	return p
}

func TestMovesAreLegalAndJumpingEqualsPlaying(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := mustSolve(t, anyPuzzle(t, 6))
		p := s.Puzzle()
		position := p.Start
		step := Count{}
		moves := slices.Collect(s.Moves(step))
		for i, move := range moves {
			if fault := p.fault(&position, move.Disk, move.From, move.To); fault != nil {
				t.Fatalf("move %d: %s", i+1, fault.Reason)
			}
			if rest := slices.Collect(s.Moves(step)); !slices.Equal(rest, moves[i:]) {
				t.Fatalf("the moves after step %s differ, want %v", step, moves[i:])
			}
			position.play(move)
			step = step.Add64(1)
			at := s.At(step, 0)
			testkit.Equal(t, "the position that At gives", at.Position, position)
			testkit.Equal(t, "the move that At gives", at.Move, move)
			testkit.Equal(t, "the step that At gives", at.Step, step)
		}
		testkit.Equal(t, "the last position", position, p.Goal)
		testkit.Equal(t, "the moves played", step, s.Len())
	})
}

func TestDeepJumpsAgreeWithTheNextMove(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := mustSolve(t, anyPuzzle(t, MaxDisks))
		if s.Len().IsZero() {
			return
		}
		p := s.Puzzle()
		step := Count{Lo: rapid.Uint64().Draw(t, "low"), Hi: rapid.Uint64().Draw(t, "high")}.Mod(s.Len())
		position := s.At(step, 0).Position
		next := s.At(step.Add64(1), 0)
		if fault := p.fault(&position, next.Move.Disk, next.Move.From, next.Move.To); fault != nil {
			t.Fatalf("after step %s: %s", step, fault.Reason)
		}
		position.play(next.Move)
		if position != next.Position {
			t.Fatalf("after step %s: played to %s, jumped to %s", step, position, next.Position)
		}
	})
}

func collect(s *Solution, after Count, depth int) []Event {
	var events []Event
	for event := range s.Events(after, depth) {
		event.Stack = append([]Frame{}, event.Stack...)
		events = append(events, event)
	}
	return events
}

func TestEventsResumeAfterAnyMove(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := mustSolve(t, anyPuzzle(t, 4))
		depth := rapid.IntRange(0, 3).Draw(t, "depth")
		all := collect(s, Count{}, depth)
		for i, event := range all {
			if event.Kind != Moved || i+1 == len(all) {
				continue
			}
			if !reflect.DeepEqual(collect(s, event.Step, depth), all[i+1:]) {
				t.Fatalf("the events after step %s differ", event.Step)
			}
			if event.Position != s.At(event.Step, 0).Position {
				t.Fatalf("the block that ends at step %s lands elsewhere than its moves, want %v", event.Step, s.At(event.Step, 0).Position)
			}
		}
	})
}

func TestStackEqualsThatOfAPlainRecursiveFunction(t *testing.T) {
	t.Parallel()
	var stack, want []string
	var hanoi func(n int, from, via, to string)
	hanoi = func(n int, from, via, to string) {
		during := func(part int, do func()) {
			stack = append(stack, fmt.Sprintf("hanoi(%d, %s, %s, %s) part %d", n, from, via, to, part))
			do()
			stack = stack[:len(stack)-1]
		}
		move := func() { want = append(want, strings.Join(stack, "; ")) }
		if n == 1 {
			during(1, move)
			return
		}
		during(1, func() { hanoi(n-1, from, to, via) })
		during(2, move)
		during(3, func() { hanoi(n-1, via, from, to) })
	}
	hanoi(8, "A", "B", "C")

	s := mustSolve(t, Puzzle{Disks: 8})
	for i := range want {
		var got []string
		for _, frame := range s.At(CountOf(uint64(i+1)), 0).Stack {
			got = append(got, fmt.Sprintf("%s part %d", frame.Call, frame.Part))
		}
		if strings.Join(got, "; ") != want[i] {
			t.Fatalf("move %d: stack %q, want %q", i+1, got, want[i])
		}
	}
}
