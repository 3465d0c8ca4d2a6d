package listing

import (
	"strings"
)

// This file finds the disk that a move names. It agrees with how a move list is read, where a
// number that is printed with a move is its disk.

// diskPattern matches a disk's number in a string, as in "Move disk 1". The second group is set
// if the number counts disks, as in "Move 1 disk".
const diskPattern = `(?i)\b(?:dis[ckq]\pL*|ring|plate|move)[ #:]{0,2}(\d+)\b( dis[ckq]| ring| plate)?`

var diskInWords = compiledOnUse(diskPattern)

// fieldValue matches the value of an interpolation, without its brackets and its format.
var fieldValue = compiledOnUse(`[^{}()\\:!=,]+`)

// conversions turn a number into text.
var conversions = []string{"str", "string", "to_string", "tostring", "valueOf", "itoa"}

// diskNamed returns the code for the disk that a move names, or nil if it names none.
func (rd *reader) diskNamed(move code) code {
	key := codeKey{&move[0], len(move)}
	if _, isKnown := rd.disks[key]; !isKnown {
		rd.disks[key] = rd.findDiskNamed(move)
	}
	return rd.disks[key]
}

func (rd *reader) findDiskNamed(move code) code {
	var inWords code
	for i, t := range move {
		if t.kind != stringToken {
			if operand := rd.countOperandAt(move, i); operand != nil {
				return operand
			}
			continue
		}
		for _, field := range interpolation().FindAllString(t.text, -1) {
			if !strings.Contains(field, rd.count) {
				continue
			}
			value := rd.expression(fieldValue().FindString(field))
			if _, isKnown := rd.value(value, 1); isKnown && rd.dependsOnCount(value) {
				return value
			}
		}
		if match := diskInWords().FindStringSubmatch(t.text); match != nil && match[2] == "" {
			inWords = code{{text: match[1], kind: numberToken}}
		}
	}
	return inWords
}

// countOperandAt returns the count, or the count plus or minus a number, if that starts at an index
// and is passed or printed as it is. It returns nil for the count in disks[n] or indent(n).
func (rd *reader) countOperandAt(move code, start int) code {
	if move[start].name() != rd.count {
		return nil
	}
	end := start + 1
	if move.at(end).is("+", "-") && move.at(end+1).kind == numberToken {
		end += 2
	}
	before, after := move.at(start-1), move.at(end)
	outer := move.at(start - 2)
	isSeparator := func(t token) bool { return t.is(",", "+", "<<", ".", "&") }
	var startsOperand bool
	switch {
	case before.is("(", "[", "{") && outer.kind == nameToken && before.span == end-start+1:
		startsOperand = outer.is(conversions...)
	case before.is("+", "."):
		startsOperand = outer.kind == stringToken
	default:
		startsOperand = isSeparator(before) || before.is("(", "[", "{", "=", ":") || isPrint(before)
	}
	if endsOperand := isSeparator(after) || after.is(")", "]", "}", ""); startsOperand && endsOperand {
		return move[start:end]
	}
	return nil
}
