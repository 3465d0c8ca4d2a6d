package solve

import "example.com/hanoi/internal/input/program"

// hanoi is the classic recursion: move n-1 disks aside, move one, and move
// the n-1 back on top.
func (s *solver) hanoi(n int, from, via, to Peg) Part {
	return s.call(callArgs{n, 1, from, to, via.String()}, func() []Part {
		if n == 1 {
			return []Part{movePart(1, from, to)}
		}
		return []Part{
			s.hanoi(n-1, from, to, via),
			movePart(n, from, to),
			s.hanoi(n-1, via, from, to),
		}
	})
}

// toZero is the same recursion as many courses write it. It stops at no disks, so it
// also makes calls that do nothing.
var toZero = program.Program{Steps: func(n int) ([]program.Step, error) {
	if n == 0 {
		return nil, nil
	}
	return []program.Step{
		{IsCall: true, Count: n - 1, Pegs: program.Aside},
		{Pegs: program.Across},
		{IsCall: true, Count: n - 1, Pegs: program.Back},
	}, nil
}}
