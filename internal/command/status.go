package command

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	barDelay = time.Second // shorter work gets no bar
	barCells = 30
)

// status shows summary lines, and under them a progress bar. The usual
// library for the bar links net/http, which costs 2.4 MB and brings in cgo.
type status struct {
	started time.Time
	bar     string // on the screen now
}

func newStatus() *status { return &status{started: time.Now()} }

// progress returns the function that moves the bar. It returns nil if standard error is not a terminal.
func (s *status) progress() func(done float64) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	percent := -1
	return func(done float64) {
		if now := int(100 * done); (now != percent || s.bar == "") && time.Since(s.started) > barDelay {
			percent = now
			s.bar = fmt.Sprintf("[%-*s] %3d%%", barCells, strings.Repeat("=", percent*barCells/100), percent)
			s.draw(s.bar)
		}
	}
}

func (s *status) draw(text string) {
	_, _ = os.Stderr.WriteString("\r" + text) // no reason to stop the work
}

func (s *status) clear() {
	if s.bar != "" {
		s.draw(strings.Repeat(" ", len(s.bar)) + "\r")
		s.bar = ""
	}
}

func (s *status) report(line string) {
	s.clear()
	printLine(line)
}
