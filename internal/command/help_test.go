package command

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestTheHelpIsShortAndBeginsWithTheEverydayFlags(t *testing.T) {
	for _, c := range allCommands(newApp()) {
		var help strings.Builder
		app := newApp()
		app.Writer = &help
		testkit.OK(t, app.Run(strings.Fields(fullName(c)+" --help")))
		lines := strings.Split(help.String(), "\n")
		if len(lines) >= 90 {
			t.Errorf("the help of %s has %d lines", fullName(c), len(lines))
		}
		for _, line := range lines {
			if len([]rune(line)) > 100 || strings.Contains(line, "[ -") {
				t.Errorf("%s: the line %q is long or noisy", fullName(c), line)
			}
		}
		for _, f := range c.Flags {
			if !strings.Contains(help.String(), "--"+longName(f)+" ") {
				t.Errorf("the help of %s lacks --%s", fullName(c), longName(f))
			}
		}
		if c.Name == "" && !strings.Contains(help.String(), "Every day\n  -n, --disks N") {
			t.Error("-n is not the first flag")
		}
	}
}
