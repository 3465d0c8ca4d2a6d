package solve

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
