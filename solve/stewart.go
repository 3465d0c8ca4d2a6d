package solve

import (
	"slices"
	"sync"
)

// stewart is the Frame-Stewart recursion: park the k smallest disks using
// every peg, move the rest without that peg, and fetch the k back.
func (s *solver) stewart(n, smallest int, from Peg, via string, to Peg) Part {
	return s.call(callArgs{n, smallest, from, to, via}, func() []Part {
		if n == 1 {
			return []Part{movePart(smallest, from, to)}
		}
		k := bestSplits()[len(via)][n]
		park := Peg(via[0])
		rest := via[1:]
		return []Part{
			s.stewart(k, smallest, from, withPeg(rest, to), park),
			s.stewart(n-k, smallest+k, from, rest, to),
			s.stewart(k, smallest, park, withPeg(rest, from), to),
		}
	})
}

func withPeg(letters string, peg Peg) string {
	sorted := append([]byte(letters), byte(peg))
	slices.Sort(sorted)
	return string(sorted)
}

// otherPegs returns the letters of all pegs but from and to.
func otherPegs(pegs int, from, to Peg) string {
	var letters []byte
	for i := range pegs {
		if peg := pegAt(i); peg != from && peg != to {
			letters = append(letters, byte(peg))
		}
	}
	return string(letters)
}

// bestSplits says how many disks to park. It is indexed by the number of free
// pegs, and then by the number of disks.
var bestSplits = sync.OnceValue(func() *[MaxPegs - 1][MaxDisks + 1]int {
	var (
		splits [MaxPegs - 1][MaxDisks + 1]int
		moves  [MaxPegs - 1][MaxDisks + 1]Count
	)
	for free := range moves {
		moves[free][1] = CountOf(1)
	}
	for free := 1; free < len(moves); free++ {
		for n := 2; n <= MaxDisks; n++ {
			for k := n - 1; k >= 1; k-- {
				rest := moves[free-1][n-k]
				if rest.IsZero() {
					break // with no free peg only one disk can move
				}
				total := moves[free][k].Mul64(2).Add(rest)
				if k == n-1 || total.Cmp(moves[free][n]) < 0 {
					moves[free][n] = total
					splits[free][n] = k
				}
			}
		}
	}
	return &splits
})
