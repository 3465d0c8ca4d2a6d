// Package program says what a recursive function does, apart from how it is written.
// Package listing reads one from source code, and package solve follows it.
package program

// Role is one of a call's three pegs.
type Role int

// The roles.
const (
	From Role = iota
	Via
	To
)

// Step is a call that the function makes of itself, or a move.
type Step struct {
	IsCall bool
	Count  int // of a call's disks

	// A move may name its disk, as in "Move disk 3". It is then illegal unless Disk is on top.
	NamesDisk bool
	Disk      int

	// Pegs says which of the caller's pegs has each role in the step. A move has no Via.
	Pegs [3]Role
}

// The pegs of the classic solution's three steps.
var (
	Aside  = [3]Role{From, To, Via}
	Across = [3]Role{From, Via, To}
	Back   = [3]Role{Via, From, To}
)

// Program is a function whose steps depend on its count of disks alone.
type Program struct {
	Steps func(count int) ([]Step, error)

	// Bound says where the function stops telling counts apart: it takes the same
	// branches for all above Bound, and for all below -Bound.
	Bound int
}
