package draw

import (
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// Listing is a course's own recursive function, which many pictures can share.
type Listing struct{ read *listing.Listing }

// ListingFile is a program that holds a course's own function.
type ListingFile struct {
	Name string // its extension gives the language; without a known one, the text is pseudocode
	Text string // at most 64 KiB
}

// Parse finds the function that solves the Tower of Hanoi. It runs nothing. An error
// names the line that it cannot follow, or that makes the function wrong. Only the pegs
// of the moves are judged, and not the numbers that the function gives its disks.
func (f ListingFile) Parse() (*Listing, error) {
	read, err := listing.Read(f.Name, f.Text)
	if err != nil {
		return nil, err
	}
	read = read.IgnoringDiskNames()
	if bug := read.Bug(nil); bug != nil {
		return nil, bug
	}
	return &Listing{read}, nil
}

// ParseAsWritten is [ListingFile.Parse], but takes a wrong function too. The views that
// show calls follow it up to its first illegal move, or until it is plain that it never stops.
// A move that names a disk is illegal unless that disk is on top. It fails if a directive such as
// #ifdef decides whether the function is right, where Parse takes the branches that make it right.
func (f ListingFile) ParseAsWritten() (*Listing, error) {
	read, err := listing.Read(f.Name, f.Text)
	if err != nil {
		return nil, err
	}
	if read.Dispute != nil {
		return nil, read.Dispute
	}
	return &Listing{read}, nil
}

// ParseListing is [ListingFile.Parse] for a text without a name.
func ParseListing(source string) (*Listing, error) { return ListingFile{Text: source}.Parse() }

// ParseListingAsWritten is [ListingFile.ParseAsWritten] for a text without a name.
func ParseListingAsWritten(source string) (*Listing, error) {
	return ListingFile{Text: source}.ParseAsWritten()
}

// Function returns the name of the function that was found.
func (l *Listing) Function() string {
	if l == nil || l.read == nil {
		return ""
	}
	return l.read.Notation.Function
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
