package command

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"example.com/hanoi/internal/testkit"
)

// TestReference generates the flag reference, and holds it current.
func TestReference(t *testing.T) {
	var page strings.Builder
	page.WriteString(`# Commands and flags

<!-- Generated from the program: go test ./internal/command -update -->

Flags work before and after an argument. Numbers are decimal. Names of pegs,
themes and extensions ignore case. [Behaviour](behaviour.md) has the rules for
steps, time, file names and exit codes.
`)
	for _, c := range allCommands(newApp()) {
		fmt.Fprintf(&page, "\n## %s %s\n\n%s.\n\n```sh\n%s\n```\n", fullName(c), c.ArgsUsage, c.Usage,
			strings.ReplaceAll(c.Description, "mine.txt", "mine.txt   # exits 1"))
		group := ""
		for _, f := range c.Flags {
			if next := plainFlag(f).GetCategory(); next != group {
				group = next
				fmt.Fprintf(&page, "\n| %s | Default | Meaning |\n| --- | --- | --- |\n", group)
			}
			heading, usual, meaning := strings.Join(spellings(f), ", "), "", usage(f)
			if plainFlag(f).TakesValue() {
				heading, usual = heading+" "+valueName(f), plainFlag(f).GetDefaultText()
			}
			if _, repeats := plainFlag(f).(*cli.StringSliceFlag); repeats {
				meaning += "; may repeat"
			}
			fmt.Fprintf(&page, "| `%s` | %s | %s |\n", heading, usual, meaning)
		}
	}
	testkit.Golden(t, "docs/flags.md", []byte(page.String()))
}

// No test writes testdata/released, so -update cannot hide a break.
func TestEveryReleasedFlagAndChoiceRemains(t *testing.T) {
	released := regexp.MustCompile(`(?m)^hanoi (\w*) ?(?:-(\w), )?--(\S+) ?(\S*) ?(\S*)$`)
	text := string(testkit.Read(t, testkit.Path("testdata/released/flags.txt")))
	rows := released.FindAllStringSubmatch(text, -1)
	if len(rows) != strings.Count(text, "\n") {
		t.Fatalf("only %d lines were understood", len(rows))
	}
	all := allCommands(newApp())
	for _, row := range rows {
		command, short, long, value, values := row[1], row[2], row[3], row[4], row[5]
		flags := all[1+slices.Index(commandNames(all), command)].Flags
		f := findFlag(flags, long)
		if f == nil || short != "" && findFlag(flags, short) != f || plainFlag(f).TakesValue() != (value != "") {
			t.Errorf("%q is gone or has changed", row[0])
			continue
		}
		for choice := range strings.FieldsFuncSeq(values, func(r rune) bool { return r == '|' }) {
			if !slices.Contains(choices(f), choice) {
				t.Errorf("--%s no longer takes %s", long, choice)
			}
		}
	}
}
