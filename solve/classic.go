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

// hanoiToZero is the same recursion as many courses write it. It stops at no
// disks, so it also makes calls that do nothing.
func (s *solver) hanoiToZero(n int, from, via, to Peg) Part {
	return s.call(callArgs{n, 1, from, to, via.String()}, func() []Part {
		if n == 0 {
			return nil
		}
		return []Part{
			s.hanoiToZero(n-1, from, to, via),
			movePart(n, from, to),
			s.hanoiToZero(n-1, via, from, to),
		}
	})
}
