package content

import (
	"strconv"
	"strings"

	"example.com/hanoi/internal/input/listing"
)

// CodeCase is the base case or the recursive case of the listing.
type CodeCase struct {
	Lines  listing.LineRange
	Name   string
	Counts string // It tells the counts of disks that the case is for, as in "n > 1".
	Remark string // It is empty unless the case does nothing.
}

// CodeCases returns the base case, and then the recursive case.
func (s *Subject) CodeCases() []CodeCase {
	cases := s.listing.Cases()
	base := strconv.Itoa(cases.BaseCount)
	remark := ""
	if cases.BaseCount <= 0 {
		remark = s.words.Say("stack.nothing")
	}
	return []CodeCase{
		{cases.Base, s.words.Say("lecture.base_case"), cases.Count + " = " + base, remark},
		{cases.Recursive, s.words.Say("lecture.recursive_case"), cases.Count + " > " + base, ""},
	}
}

// function returns the content of a picture that has only the code, with its two cases.
func (s *Subject) function() *Content {
	var phrases []string
	for _, c := range s.CodeCases() {
		var code []string
		for _, line := range s.listing.Lines[c.Lines.First : c.Lines.Last+1] {
			code = append(code, line.WithoutComment().Text)
		}
		phrases = append(phrases, c.Name+" ("+strings.TrimSuffix(c.Counts+", "+c.Remark, ", ")+"): "+strings.Join(code, " "))
	}
	return &Content{
		Code:   CodeLines{listing.NoLines, listing.NoLines, listing.NoLines},
		Spoken: Spoken{Event: phrases[0], Verdict: phrases[1]},
	}
}
