package movelist

import (
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestATerminalsEscapeSequencesAreNoText(t *testing.T) {
	for name, line := range map[string]string{
		"a colour":             "\x1b[1;32mA -> C\x1b[0m",
		"a colour with colons": "\x1b[38:5:208mA -> C",
		"tput in xterm":        "A -> C\x1b(B\x1b[m",
		"tput in tmux":         "A -> C\x1b[m\x0f",
		"a cursor's shape":     "\x1b[2 qA -> C",
		"a saved cursor":       "\x1b7A -> C\x1b8",
		"a window's title":     "\x1b]0;a b\aA -> C",
		"a link":               "\x1b]8;;file:///b\x1b\\A\x1b]8;;\x1b\\ -> C",
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "whether it is binary", isBinary([]byte(line)), false)
			testkit.Equal(t, "the text", string(plain([]byte(line))), "A -> C")
		})
	}
}
