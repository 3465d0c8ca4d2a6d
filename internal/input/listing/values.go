package listing

import (
	"cmp"
	"slices"
	"strconv"
)

// This file works out the expressions that depend on the count of disks alone.

// comparisons says whether each operator holds if its left side is less, equal and greater.
var comparisons = map[string][3]bool{
	"<": {true, false, false}, "<=": {true, true, false}, ">": {false, false, true}, ">=": {false, true, true},
	"==": {false, true, false}, "===": {false, true, false}, "=": {false, true, false}, "is": {false, true, false},
	"!=": {true, false, true}, "!==": {true, false, true}, "<>": {true, false, true}, "~=": {true, false, true},
	"≠": {true, false, true}, "≤": {true, true, false}, "≥": {false, true, true},
}

func isComparison(t token) bool {
	_, known := comparisons[t.text]
	return known
}

// longestExpression is in tokens. It bounds the work, and no count needs more.
const longestExpression = 24

// value works out a number, the count, or one of those plus or minus a number. A local
// name may stand for that.
func (rd *reader) value(c code, disks int) (value int, isKnown bool) {
	c = rd.resolved(c)
	number := func(t token) (int, bool) {
		const largest = 1 << 30
		n, err := strconv.Atoi(t.text)
		return n, err == nil && n < largest
	}

	switch isCount := c.at(0).kind == nameToken && c[0].name() == rd.count; {
	case len(c) == 1 && isCount:
		return disks, true
	case len(c) == 1:
		return number(c[0])
	case len(c) == 2 && c[0].is("-"):
		n, isNumber := number(c[1])
		return -n, isNumber
	case len(c) == 3 && isCount && c[1].is("+"):
		n, isNumber := number(c[2])
		return disks + n, isNumber
	case len(c) == 3 && isCount && c[1].is("-"):
		n, isNumber := number(c[2])
		return disks - n, isNumber
	default:
		return 0, false
	}
}

// evaluate works out a condition that compares such values. Any other is not known.
func (rd *reader) evaluate(condition code, disks int) (holds, isKnown bool) {
	c := condition.unwrapped()
	if len(c) == 0 || len(c) > longestExpression {
		return false, false
	}
	sidesOf := func(operator int) (left, right, areKnown bool) {
		left, leftIsKnown := rd.evaluate(c[:operator], disks)
		right, rightIsKnown := rd.evaluate(c[operator+1:], disks)
		return left, right, leftIsKnown && rightIsKnown
	}
	if at := c.index("||", "or"); at >= 0 {
		left, right, areKnown := sidesOf(at)
		return left || right, areKnown
	}
	if at := c.index("&&", "and"); at >= 0 {
		left, right, areKnown := sidesOf(at)
		return left && right, areKnown
	}
	if c[0].is("!", "not") {
		return rd.evaluateNegation(c, disks)
	}
	if at := slices.IndexFunc(c, isComparison); at >= 0 {
		left, leftIsKnown := rd.value(c[:at], disks)
		right, rightIsKnown := rd.value(c[at+1:], disks)
		return compare(left, c[at], right), leftIsKnown && rightIsKnown
	}
	value, isKnown := rd.value(c, disks)
	return value != 0, isKnown && !rd.dialect.zeroIsTrue
}

func compare(left int, operator token, right int) bool {
	return comparisons[operator.text][1+cmp.Compare(left, right)]
}

// evaluateNegation works out a condition that starts with ! or not. Languages group "!n == 1" in
// two ways, so its result is known only for a count at which both ways agree.
func (rd *reader) evaluateNegation(c code, disks int) (holds, isKnown bool) {
	operand, isKnown := rd.evaluate(c[1:], disks)
	at := rd.unclearComparison(c)
	if at < 0 {
		return !operand, isKnown
	}
	left, _ := rd.value(c[1:at], disks)
	right, _ := rd.value(c[at+1:], disks)
	negated := 0
	if left == 0 {
		negated = 1
	}
	isNumber := !rd.dialect.negationIsBoolean && !c[at].is("===", "!==")
	return !operand, isKnown && isNumber && compare(negated, c[at], right) == !operand
}

// unclearComparison returns the index of the == in "!n == 1". It returns -1 if c does not start with a
// negation that may apply to just the left side of a comparison.
func (rd *reader) unclearComparison(c code) int {
	bindsTightly := c.at(0).is("!") || c.at(0).is("not") && rd.dialect.notBindsTightly
	for i := 1; bindsTightly && i < len(c) && !c[i].is("&&", "||", "and", "or"); i += 1 + c[i].span {
		if isComparison(c[i]) {
			return i
		}
	}
	return -1
}

// findBound returns a count past which no condition changes, or 0 if none is about the count.
func (rd *reader) findBound() (bound int) {
	eachStatement(rd.written, func(s statement) {
		condition := s.condition()
		if !rd.testsCount(condition) {
			return
		}
		sum := 1
		for i := range condition {
			value, _ := rd.value(condition[i:i+1], 0)
			sum += max(value, -value)
		}
		bound = max(bound, sum)
	})
	return bound
}

// testsCount reports whether a condition depends on the count, and on nothing else.
func (rd *reader) testsCount(condition code) bool {
	_, isKnown := rd.evaluate(condition, 0)
	return isKnown && rd.dependsOnCount(condition)
}

// dependsOnCount reports whether c names the count, or a local that does.
func (rd *reader) dependsOnCount(c code) bool {
	return slices.ContainsFunc(c.names(), func(name string) bool {
		local := rd.firstValue(name)
		return name == rd.count || len(local) <= longestExpression && slices.Contains(local.names(), rd.count)
	})
}
