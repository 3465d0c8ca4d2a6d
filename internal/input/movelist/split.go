package movelist

import (
	"cmp"
	"slices"
	"strings"
)

// A move has 2 to longestPeriod values, and as many may come before the first.
const longestPeriod = 6

// run is a stretch of values that repeats one record.
type run struct{ offset, period, repeats int }

func (r run) covers() int { return r.period * r.repeats }

// split adds the records of a line that repeats itself, and returns the values
// left over. If more are coming, it leaves enough to find the pattern again.
func (x *lexer) split(values []value, moreComing bool) []value {
	if x.list.keepsShortLines && len(values) <= maxValues {
		return values
	}
	for {
		r := longestRun(values)
		if moreComing {
			if len(values) < windowValues/2 {
				return values
			}
			r.repeats = min(r.repeats, (len(values)-r.offset)/max(1, r.period)-2*longestPeriod)
			if r.repeats <= 0 {
				r.offset = longestPeriod
				r.repeats = 0
			}
		} else if r.repeats == 0 {
			return values
		}
		if r.offset > 0 {
			x.add(values[0].line, values[0].before, values[:r.offset], values[r.offset].before)
		}
		values = values[r.offset:]
		if r.repeats == 0 {
			continue
		}
		if r.period > 2 && isBare(values[:r.period+1]) {
			x.list.guessedLine = cmp.Or(x.list.guessedLine, values[0].line)
		}
		// The text between two records stands in for a heading before the first.
		lead := values[r.period].before
		none := x.separator(nil)
		for range r.repeats {
			x.add(values[0].line, lead, values[:r.period], none)
			values = values[r.period:]
		}
	}
}

// longestRun finds the repetition near the start that covers the most values.
func longestRun(values []value) (best run) {
	for period := 2; period <= longestPeriod && best.covers() < len(values); period++ {
		// Two moves in a row can repeat too, and must not be taken for one.
		isMultiple := best.period > 0 && period%best.period == 0
		if isMultiple && (period > 4 || best.repeats > 2) {
			continue
		}
		for offset := 0; offset < longestPeriod && offset+2*period <= len(values); offset++ {
			if r := (run{offset, period, repeats(values[offset:], period)}); r.repeats >= 2 && r.beats(best, values) {
				best = r
			}
		}
	}
	return best
}

// beats reports whether a run covers more values than another. In a tie, a run whose records are
// divided by commas wins, so that "7, 1 3, 1 2" starts with a count.
func (r run) beats(other run, values []value) bool {
	if r.covers() != other.covers() || len(values) >= windowValues/2 {
		return r.covers() > other.covers()
	}
	hasComma := func(r run) bool { return strings.ContainsAny(values[r.offset+r.period].before.spelling, ",;") }
	return hasComma(r) && !hasComma(other)
}

// isBare reports whether nothing but order tells one number from the next.
func isBare(values []value) bool {
	return !slices.ContainsFunc(values[1:], func(v value) bool {
		return v.class != number || v.before.spelling != values[1].before.spelling
	})
}

// areOpposite reports whether one hint says "from", and the other "to".
func areOpposite(a, b hint) bool { return a == hintFrom && b == hintTo || a == hintTo && b == hintFrom }

// repeats counts how often the first period values recur, separators and all.
func repeats(values []value, period int) int {
	bare := isBare(values[:period+1])
	if bare && len(values) < 6 {
		return 0 // a row of a table
	}
	count := 0
	for ; (count+1)*period <= len(values); count++ {
		record := values[count*period:][:period]
		continuesLastMove := count > 0 && (record[0].before.arrow != 0 || areOpposite(values[0].before.hint, record[0].before.hint))
		staysOnOnePeg := bare && record[period-1].n == record[period-2].n
		if continuesLastMove || staysOnOnePeg {
			break
		}
		for i, v := range record {
			hasOtherSeparator := i > 0 && (v.before.spelling != values[i].before.spelling || v.before.divides)
			if v.class != values[i].class || hasOtherSeparator {
				return count
			}
		}
	}
	return count
}
