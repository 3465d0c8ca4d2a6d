package solve

import (
	"fmt"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func mustParseSpan(t *testing.T, text string) Span {
	t.Helper()
	span, err := ParseSpan(text)
	testkit.OK(t, err)
	return span
}

func TestASpanPicksEachStepOnceAndInOrder(t *testing.T) {
	t.Parallel()
	s := mustSolve(t, Puzzle{Disks: 8})
	for _, c := range []struct {
		span  string
		depth int
		want  string
	}{
		{"all", 0, "[{0 255}]"},
		{"010", 0, "[{10 10}]"},
		{"10..20", 0, "[{10 20}]"},
		{"LAST", 0, "[{255 255}]"},
		{"255", 0, "[{255 255}]"},
		{"10-last", 0, "[{10 255}]"},
		{"last, 0, 4-6", 0, "[{0 0} {4 6} {255 255}]"},
		{"3,3", 0, "[{3 3}]"},
		{"3,4", 0, "[{3 3} {4 4}]"},
		{"1-5,5-9", 0, "[{1 9}]"},
		{"1-9,3-4", 0, "[{1 9}]"},
		{"7,all", 0, "[{0 255}]"},
		{"10-20", 1, "[{0 127}]"},
		{"127-129", 1, "[{127 255}]"},
		{"10", 1, "[{127 127}]"},
	} {
		t.Run(fmt.Sprint(c.span, " at depth ", c.depth), func(t *testing.T) {
			ranges, err := s.Ranges(mustParseSpan(t, c.span), c.depth)
			testkit.OK(t, err)
			testkit.Equal(t, "the ranges", fmt.Sprint(ranges), c.want)
		})
	}
}

func TestABadSpanIsRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"": "not a step", "-1": "not a step", "5-": "not a step", "1,,2": "not a step", "0x10": "not a step", "1e3": "not a step",
		strings.Repeat("9", 40): "not a step", "9-3": "use 3-9", "last-3": "use 3-last",
	} {
		t.Run(text, func(t *testing.T) {
			_, err := ParseSpan(text)
			testkit.Fails(t, err, want)
		})
	}
}

func TestAStepPastTheEndIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"8", "0-8", "8-last", "0,8"} {
		t.Run(text, func(t *testing.T) {
			_, err := mustSolve(t, Puzzle{Disks: 3}).Ranges(mustParseSpan(t, text), 0)
			testkit.Fails(t, err, "the last step is 7")
		})
	}
}

func TestBoundsTakesOneRange(t *testing.T) {
	t.Parallel()
	s := mustSolve(t, Puzzle{Disks: 3})
	first, last, err := s.Bounds(mustParseSpan(t, "2-4,3-6"), 0)
	testkit.OK(t, err)
	testkit.Equal(t, "the bounds", Range{first, last}, Range{CountOf(2), CountOf(6)})
	_, _, err = s.Bounds(mustParseSpan(t, "2,6"), 0)
	testkit.Fails(t, err, "is a list")
	testkit.Lacks(t, "the error, which cannot know whether that range is too long", err.Error(), "2-6")
}

func TestOnlyStepZeroIsTheStart(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{"0": true, "0-0,0": true, "all": false, "last": false, "0-last": false, "0,1": false} {
		testkit.Equal(t, text, mustParseSpan(t, text).IsStart(), want)
	}
}
