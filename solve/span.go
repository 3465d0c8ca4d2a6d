package solve

import (
	"fmt"
	"math/big"
	"strings"

	"lukechampine.com/uint128"
)

// Span picks steps of a solution. The zero Span picks all.
type Span struct {
	text        string
	first, last Count // uint128.Max stands for "last"
}

// ParseSpan reads "5", "10-20", "last", "10-last" or "all".
func ParseSpan(text string) (Span, error) {
	spelled := strings.ReplaceAll(strings.ToLower(text), "..", "-")
	if spelled == "all" {
		return Span{}, nil
	}
	firstText, lastText, isRange := strings.Cut(spelled, "-")
	if !isRange {
		lastText = firstText
	}
	first, firstOK := parseStep(firstText)
	last, lastOK := parseStep(lastText)
	if !firstOK || !lastOK {
		return Span{}, fmt.Errorf("%q is not a step; use 5, 10-20, last or 10-last", text)
	}
	if first.Cmp(last) > 0 {
		return Span{}, fmt.Errorf("%q runs backwards; use %s-%s", text, lastText, firstText)
	}
	return Span{text, first, last}, nil
}

func parseStep(text string) (Count, bool) {
	if text = strings.TrimSpace(text); text == "last" {
		return uint128.Max, true
	}
	step, ok := new(big.Int).SetString(text, 10)
	if !ok || step.Sign() < 0 || step.BitLen() > 127 {
		return Count{}, false
	}
	return uint128.FromBig(step), true
}

// Bounds returns the first and last step that a span picks. With a depth
// above 0, a range widens to whole blocks, and a single step moves on to the
// end of its block.
func (s *Solution) Bounds(span Span, depth int) (first, last Count, err error) {
	if span.text == "" {
		return Count{}, s.Len(), nil
	}
	for _, step := range []Count{span.first, span.last} {
		if step != uint128.Max && step.Cmp(s.Len()) > 0 {
			return first, last, fmt.Errorf("--step %s is past the end: with -n %d the last step is %s", span.text, s.puzzle.Disks, s.Len())
		}
	}
	atFirst, atLast := s.At(span.first, depth), s.At(span.last, depth)
	first = atFirst.Step
	if span.first != span.last && first.Cmp(span.first) > 0 {
		first = first.Sub(atFirst.Len())
	}
	return first, atLast.Step, nil
}
