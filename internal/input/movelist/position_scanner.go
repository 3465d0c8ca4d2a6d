package movelist

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
)

// foundPosition takes a position, and the line that it starts on.
type foundPosition func(p Position, line int) error

// scanPositions calls found for each position. A position is a line with all the stacks,
// three lines with one stack each, or the rows of towers as "hanoi text" draws them. All
// other lines go to otherText.
func scanPositions(text io.Reader, otherText io.Writer, found foundPosition) error {
	drawing := drawingScanner{found: found}
	stacks := stackScanner{found: found, otherText: otherText}
	lines := bufio.NewScanner(text)
	lines.Split(new(lexer).splitPiece)
	for line := 1; lines.Scan(); line++ {
		printed := string(plain(lines.Bytes()))
		if drawing.addRow(printed, line) {
			continue
		}
		if err := drawing.finish(); err != nil {
			return err
		}
		if err := stacks.addLine(printed, line); err != nil {
			return err
		}
	}
	if err := stacks.checkComplete(); err != nil {
		return err
	}
	if err := lines.Err(); err != nil {
		return err
	}
	return drawing.finish()
}

// drawingScanner collects the rows of towers that are drawn in characters.
type drawingScanner struct {
	found     foundPosition
	stacks    Position // Each has its top disk first. It is nil between two drawings.
	firstLine int
}

// addRow reports whether a line begins or continues a drawing, and adds its disks if so.
func (d *drawingScanner) addRow(printed string, line int) bool {
	row := drawnRow(printed)
	hasOtherPegs := d.stacks != nil && len(row) != len(d.stacks)
	if row == nil || hasOtherPegs {
		return false
	}
	if d.stacks == nil {
		d.stacks = make(Position, len(row))
		d.firstLine = line
	}
	for peg, disk := range row {
		if disk > 0 {
			d.stacks[peg] = append(d.stacks[peg], disk)
		}
	}
	return true
}

// finish passes on the position of the drawing so far, if there is one.
func (d *drawingScanner) finish() error {
	position := d.stacks
	if position == nil {
		return nil
	}
	d.stacks = nil
	for _, stack := range position {
		slices.Reverse(stack)
	}
	return d.found(position, d.firstLine)
}

// stackScanner collects stacks that are written as numbers, until they make a position.
type stackScanner struct {
	found     foundPosition
	otherText io.Writer
	pending   []stack
	firstLine int
}

func (s *stackScanner) addLine(printed string, line int) error {
	stacks := stacksIn(printed)
	switch {
	case len(stacks) == 0 && len(s.pending) == 0:
		_, _ = io.WriteString(s.otherText, printed+"\n") // The writer is a buffer, or discards the text.
		return nil
	case len(stacks) == 0 && strings.TrimSpace(printed) != "":
		return s.checkComplete()
	case len(s.pending) == 0:
		s.firstLine = line
	}
	s.pending = append(s.pending, stacks...)
	if len(s.pending) < minPegs {
		return nil
	}
	position := inPegOrder(s.pending)
	s.pending = nil
	if isRuledLine := len(position.disks()) == 0; isRuledLine {
		return nil
	}
	return s.found(position, s.firstLine)
}

// checkComplete fails if a position has begun, and still lacks stacks.
func (s *stackScanner) checkComplete() error {
	if len(s.pending) == 0 {
		return nil
	}
	return fmt.Errorf("line %d: this position has %d of its stacks, and needs three", s.firstLine, len(s.pending))
}
