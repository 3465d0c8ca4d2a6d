package content

import (
	"slices"
	"strconv"
	"strings"

	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// These are the keys of the cases' names.
const (
	baseCaseKey      = "lecture.base_case"
	recursiveCaseKey = "lecture.recursive_case"
)

// CodeCase is the base case or the recursive case of the listing.
type CodeCase struct {
	Lines  listing.LineRange
	Name   string
	Counts string // of disks that the case is for, as in "n > 1"
	Remark string // empty unless the case does nothing
}

func (c CodeCase) countsAndRemark() string { return strings.TrimSuffix(c.Counts+", "+c.Remark, ", ") }

// CodeCases returns the base case, and then the recursive case.
func (s *Subject) CodeCases() []CodeCase {
	cases := s.listing.Cases()
	base := strconv.Itoa(cases.BaseCount)
	remark := ""
	if cases.BaseCount <= 0 {
		remark = s.words.Say("stack.nothing")
	}
	return []CodeCase{
		{cases.Base, s.words.Say(baseCaseKey), s.listing.Count + " = " + base, remark},
		{cases.Recursive, s.words.Say(recursiveCaseKey), s.listing.Count + " > " + base, ""},
	}
}

func caseKeyOf(call *solve.Call) string {
	if slices.ContainsFunc(call.Parts, func(part solve.Part) bool { return part.Call != nil }) {
		return recursiveCaseKey
	}
	return baseCaseKey
}

// callPhrase says that a call is made. It adds the name of a case if the framing asks for that.
func (s *Subject) callPhrase(call *solve.Call, caseKey string) string {
	text := s.words.Say("caption.call", "call", s.callText(call))
	if s.framing.NamesCases {
		text += " – " + s.words.Say(caseKey)
	}
	return text
}

// function returns the content of a picture that has only the code, with its two cases.
func (s *Subject) function() *Content {
	c := &Content{Code: CodeLines{listing.NoLines, listing.NoLines, nil}}
	for _, each := range s.CodeCases() {
		c.Spoken.Cases = append(c.Spoken.Cases, s.casePhrase(each))
	}
	return c
}

// casePhrase says which lines a case has. It counts them from the function's head.
func (s *Subject) casePhrase(c CodeCase) string {
	counts := c.countsAndRemark()
	first, last := strconv.Itoa(c.Lines.First+1), strconv.Itoa(c.Lines.Last+1)
	if first == last {
		return s.words.Say("description.case_line", "case", c.Name, "counts", counts, "line", first)
	}
	return s.words.Say("description.case_lines", "case", c.Name, "counts", counts, "first", first, "last", last)
}

// DescribeCases names the two cases, for a reader whose copy of the code has no line numbers.
func (s *Subject) DescribeCases() string {
	var sentences []string
	for _, c := range s.CodeCases() {
		sentences = append(sentences, s.Sentence(s.words.Say("lecture.case", "case", c.Name, "counts", c.countsAndRemark())))
	}
	return s.Join(sentences...)
}
