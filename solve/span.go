package solve

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lukechampine.com/uint128"
)

// Span picks steps of a solution. The zero Span picks all.
type Span struct {
	text string // it is parsed again when needed, which keeps a Span comparable
}

// Range is the steps from First to Last, both included.
type Range struct{ First, Last Count }

// lastStep stands for the word "last" until the solution is known.
var lastStep = uint128.Max

// ParseSpan reads "5", "10-20", "last", "10-last" or "all", or a list of those
// with commas between, such as "0,4-6,last".
func ParseSpan(text string) (Span, error) {
	if strings.EqualFold(text, "all") {
		return Span{}, nil
	}
	if _, err := parseRanges(text); err != nil {
		return Span{}, err
	}
	return Span{text}, nil
}

// IsStart reports whether the span picks step 0 alone, and by its number. That tells "0" from
// "last" in a solution with no move.
func (s Span) IsStart() bool {
	ranges, err := parseRanges(s.text)
	return err == nil && !slices.ContainsFunc(ranges, func(r Range) bool { return !r.Last.IsZero() })
}

func parseRanges(text string) (ranges []Range, err error) {
	for item := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(text), "..", "-"), ",") {
		if strings.TrimSpace(item) == "all" {
			item = "0-last"
		}
		firstText, lastText, isRange := strings.Cut(item, "-")
		if !isRange {
			lastText = firstText
		}
		first, firstOK := parseStep(firstText)
		last, lastOK := parseStep(lastText)
		if !firstOK || !lastOK {
			return nil, fmt.Errorf("%q is not a step; use 5, 10-20, last, 10-last or a list such as 0,last", item)
		}
		if first.Cmp(last) > 0 {
			return nil, fmt.Errorf("%q runs backwards; use %s-%s", item, lastText, firstText)
		}
		ranges = append(ranges, Range{first, last})
	}
	return ranges, nil
}

func parseStep(text string) (Count, bool) {
	text = strings.TrimSpace(text)
	if text == "last" {
		return lastStep, true
	}
	step, ok := new(big.Int).SetString(text, 10)
	if !ok || step.Sign() < 0 || step.BitLen() > 127 {
		return Count{}, false
	}
	return uint128.FromBig(step), true
}

// Ranges returns the steps that a span picks, in order and each once. With a
// depth above 0, a range widens to whole blocks, and a single step moves on to
// the end of its block.
func (s *Solution) Ranges(span Span, depth int) ([]Range, error) {
	if span.text == "" {
		return []Range{{Last: s.Len()}}, nil
	}
	ranges, err := parseRanges(span.text)
	if err != nil {
		return nil, err
	}
	for i, r := range ranges {
		isPastTheEnd := func(step Count) bool { return step != lastStep && step.Cmp(s.Len()) > 0 }
		if isPastTheEnd(r.First) || isPastTheEnd(r.Last) {
			return nil, fmt.Errorf("--step %s is past the end: with -n %d the last step is %s", span.text, s.puzzle.Disks, s.Len())
		}
		ranges[i] = s.widened(r, depth)
	}
	slices.SortFunc(ranges, func(a, b Range) int { return a.First.Cmp(b.First) })
	merged := ranges[:1]
	for _, r := range ranges[1:] {
		switch previous := &merged[len(merged)-1]; {
		case r.First.Cmp(previous.Last) > 0:
			merged = append(merged, r)
		case r.Last.Cmp(previous.Last) > 0:
			previous.Last = r.Last
		}
	}
	return merged, nil
}

// widened moves a range's ends to steps that lie between blocks.
func (s *Solution) widened(r Range, depth int) Range {
	atFirst := s.At(r.First, depth)
	first := atFirst.Step
	if startsInsideBlock := first.Cmp(r.First) > 0; startsInsideBlock && r.First != r.Last {
		first = first.Sub(atFirst.Len())
	}
	return Range{first, s.At(r.Last, depth).Step}
}

// Bounds is [Solution.Ranges] for work that needs one unbroken range. It returns
// that range's first and last step, and fails if the span picks several.
func (s *Solution) Bounds(span Span, depth int) (first, last Count, err error) {
	ranges, err := s.Ranges(span, depth)
	if err != nil {
		return first, last, err
	}
	first, last = ranges[0].First, ranges[len(ranges)-1].Last
	if len(ranges) > 1 {
		err = fmt.Errorf("--step %s is a list, which suits {step} files, a PDF, a deck or a sheet, but this takes one step or one range", span.text)
	}
	return first, last, err
}
