package listing

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"example.com/hanoi/internal/input/movelist"
)

// firstCall is the call with which a file starts its function. It has the place of each peg that
// the call passes, by parameter: 0 for the left peg, 1 for the middle one, and 2 for the right one.
type firstCall map[string]int

// findFirstCall returns the first call outside the function that passes known pegs, or nil.
func (rd *reader) findFirstCall(p pegs) firstCall {
	for labels := range rd.outerCalls(p) {
		call := placesOf(labels)
		if places := slices.Compact(slices.Sorted(maps.Values(call))); len(places) >= 2 && len(places) == len(labels) {
			return call
		}
	}
	return nil
}

// outerCalls yields the labels that each call outside the function passes for its pegs, by parameter.
// It leaves out an argument of several tokens.
func (rd *reader) outerCalls(p pegs) iter.Seq[map[string]string] {
	return func(yield func(map[string]string) bool) {
		for _, start := range rd.callsIn(rd.function.file) {
			if rd.function.all.Holds(rd.function.file[start].line) {
				continue
			}
			arguments := rd.argumentsOf(rd.function.file.callAt(start))
			labels := map[string]string{}
			for _, parameter := range []string{p.from, p.via, p.to} {
				if len(arguments[parameter]) == 1 {
					labels[parameter] = strings.Trim(arguments[parameter][0].name(), "\"'`")
				}
			}
			if len(labels) > 0 && !yield(labels) {
				return
			}
		}
	}
}

// placesOf leaves out the labels that it does not know.
func placesOf(labels map[string]string) firstCall {
	numbers := "123"
	if slices.Contains(slices.Collect(maps.Values(labels)), "0") {
		numbers = "012"
	}
	call := firstCall{}
	for parameter, label := range labels {
		if place, isKnown := movelist.PlaceOfName(label); isKnown {
			call[parameter] = place
		}
		for _, alphabet := range []string{"ABC", "XYZ", numbers} {
			if place := strings.Index(alphabet, strings.ToUpper(label)); len(label) == 1 && place >= 0 {
				call[parameter] = place
			}
		}
	}
	return call
}

// crosses reports whether the call takes the tower from the left peg to the right one, if its
// parameters have the roles in p.
func (c firstCall) crosses(p pegs) bool { return c != nil && c[p.from] == 0 && c[p.to] == 2 }

// contradicts reports whether the call speaks against the roles in p. A call that passes its pegs
// from left to right may well mean the middle peg as its target, so it only tells the source.
func (c firstCall) contradicts(p pegs, parameters []string) bool {
	var places []int
	for _, parameter := range parameters {
		if place, isPeg := c[parameter]; isPeg {
			places = append(places, place)
		}
	}
	isInOrder := slices.IsSorted(places)
	return c != nil && !c.crosses(p) && (c[p.from] != 0 || !isInOrder)
}
