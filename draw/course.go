package draw

import (
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
)

// Listing is a course's own recursive function, which many pictures can share.
type Listing struct{ read *listing.Listing }

// ParseListing finds the function that solves the Tower of Hanoi in a program's
// text, of at most 64 KiB. It runs nothing. An error names the line that it
// cannot follow, or that makes the function no right solution.
func ParseListing(source string) (*Listing, error) {
	read, err := listing.Read(source)
	if err != nil {
		return nil, err
	}
	return &Listing{read}, nil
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
