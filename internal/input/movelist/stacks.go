package movelist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file finds the stacks of disks in one line.

// stack is a peg's disks as they are printed.
type stack struct {
	label string // the word or letter before it, in lower case
	disks []int
}

var (
	// A stack is numbers in brackets, numbers after a peg's name, or numbers between bars.
	bracketedStack = regexp.MustCompile(`(\pL*)['"]?\s*[:=]?\s*(?:deque\()?[\[({<]([\d\s,;]*)[\])}>]`)
	labelledStack  = regexp.MustCompile(`(\pL+ ?\d?) ?[:=|]((?:[ \t,]*\d+\b)*)`)
	barredStacks   = regexp.MustCompile(`^(?:\D*\d+[:.)])?([\d\s,-]*(?:\|[\d\s,-]*){2,})$`)

	// namesMove matches a line that also says what the move is.
	namesMove = regexp.MustCompile(`(?i)[-=]>|<[-=]|[←→]|\b(from|to)\b.*\b(from|to)\b`)

	digits = regexp.MustCompile(`\d+`)
)

func numbersIn(text string) (numbers []int) {
	for _, number := range digits.FindAllString(text, -1) {
		n, _ := strconv.Atoi(number) // one that is too large becomes the largest, which is no disk either
		numbers = append(numbers, n)
	}
	return numbers
}

// stacksIn returns the stacks of a line: one, or a whole position, or none.
func stacksIn(line string) (stacks []stack) {
	if namesMove.MatchString(line) {
		return nil
	}
	for _, match := range bracketedStack.FindAllStringSubmatch(line, -1) {
		stacks = append(stacks, stack{strings.ToLower(match[1]), numbersIn(match[2])})
	}
	if stacks == nil {
		for _, match := range labelledStack.FindAllStringSubmatch(line, -1) {
			if label := strings.ToLower(strings.TrimSpace(match[1])); isPegLabel(label) {
				stacks = append(stacks, stack{label, numbersIn(match[2])})
			}
		}
	}
	if match := barredStacks.FindStringSubmatch(line); stacks == nil && match != nil {
		cells := strings.Split(strings.TrimSpace(match[1]), "|")
		if hasOuterBars := len(cells) > minPegs; hasOuterBars {
			cells = cells[1 : len(cells)-1]
		}
		for _, cell := range cells {
			stacks = append(stacks, stack{disks: numbersIn(cell)})
		}
	}
	isLoneStack := len(stacks) == 1 && (isPegLabel(stacks[0].label) || hasPegWord(line) ||
		stacks[0].label == "" && !strings.ContainsFunc(line, isWordRune))
	if isLoneStack || len(stacks) >= minPegs && len(stacks) <= maxPegs {
		return stacks
	}
	return nil
}

// isPegLabel reports whether a label names a peg, as "a", "left" and "tower 2" do.
func isPegLabel(label string) bool {
	_, isName := pegNames[label]
	isLetter := len(label) == 1 && label != "n" && label != "k"
	word := strings.TrimRight(label, " 0123456789")
	return isName || isLetter || word != label && (hints[word] == hintPeg || len(word) == 1)
}

func hasPegWord(line string) bool {
	words := splitWords(line)
	return len(words) > 0 && len(words) <= 2 && hints[words[0]] == hintPeg
}

// inPegOrder puts the stacks in the order of their letters, if each has its own.
// A program may print them in the order of a call's arguments.
func inPegOrder(stacks []stack) Position {
	byLabel := slices.SortedStableFunc(slices.Values(stacks), func(a, b stack) int {
		return strings.Compare(a.label, b.label)
	})
	position := make(Position, len(stacks))
	areLetters := true
	for i, s := range byLabel {
		areLetters = areLetters && s.label == string(rune('a'+i))
	}
	if areLetters {
		stacks = byLabel
	}
	for i, s := range stacks {
		position[i] = s.disks
	}
	return position
}

// drawnRow reads a row of towers such as " _|_   |  __|__". It returns the disk on
// each peg, 0 for none, or nil if the line is no such row.
func drawnRow(line string) (disks []int) {
	pegs := strings.Fields(line)
	if len(pegs) < minPegs || len(pegs) > maxPegs {
		return nil
	}
	for _, peg := range pegs {
		left, right, isPeg := strings.Cut(peg, "|")
		if !isPeg || left != right || strings.Trim(left, "_=*#-") != "" {
			return nil
		}
		disks = append(disks, len(left))
	}
	return disks
}
