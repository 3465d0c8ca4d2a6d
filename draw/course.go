package draw

import (
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// Listing is a course's own recursive function, which many pictures can share.
type Listing struct{ read *listing.Listing }

// ParseListing finds the function that solves the Tower of Hanoi in a program's
// text, of at most 64 KiB. It runs nothing. An error names the line that it
// cannot follow, or that makes the function wrong. Only the pegs of the moves
// are judged, and not the numbers that the function gives its disks.
func ParseListing(source string) (*Listing, error) {
	read, err := listing.Read(source)
	if err != nil {
		return nil, err
	}
	read = read.IgnoringDiskNames()
	if bug := read.Bug(nil); bug != nil {
		return nil, bug
	}
	return &Listing{read}, nil
}

// ParseListingAsWritten is [ParseListing], but takes a wrong function too. The views that
// show calls follow it up to its first illegal move, or until it is plain that it never stops.
// A move that names a disk is illegal unless that disk is on top.
func ParseListingAsWritten(source string) (*Listing, error) {
	read, err := listing.Read(source)
	if err != nil {
		return nil, err
	}
	return &Listing{read}, nil
}

// Bug returns nil for a right function. For a wrong one it names the line to fix, if it
// can, and says what goes wrong: in the solution's puzzle if that shows it, and otherwise
// with the fewest disks that do. The solution may be nil.
func (l *Listing) Bug(solution *solve.Solution) error {
	if l == nil || l.read == nil {
		return nil
	}
	return l.read.Bug(solution)
}

// Language is the words of a language file, which many pictures can share.
type Language struct{ words *language.Language }

// ParseLanguage reads a language file, in the TOML form that docs/courses.md
// describes. What it lacks stays English. An error names the line.
func ParseLanguage(text string) (*Language, error) {
	words, err := language.Parse(text)
	if err != nil {
		return nil, err
	}
	return &Language{words}, nil
}
