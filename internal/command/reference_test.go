package command

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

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
	pictureFlags := picturesCommand().flags()
	for _, c := range allCommands() {
		fmt.Fprintf(&page, "\n## %s\n\n%s.\n\n```sh\n%s\n```\n", c.usage(), c.summary, c.examples)
		if c.name == "" {
			for _, group := range c.groups {
				writeTable(&page, group.heading, group.flags)
			}
			continue
		}
		// A flag is described once. Another command that has it only names it.
		var shared []string
		var own []flag
		for _, f := range c.flags() {
			if first := findFlag(pictureFlags, f.name); first != nil && row(first) == row(&f) {
				shared = append(shared, "`--"+f.name+"`")
			} else {
				own = append(own, f)
			}
		}
		if own != nil {
			writeTable(&page, "Flag", own)
		}
		if shared != nil {
			fmt.Fprintf(&page, "\nIt also takes these flags, [as above](#hanoi-n): %s.\n", strings.Join(shared, ", "))
		}
	}
	testkit.Golden(t, "docs/flags.md", []byte(page.String()))
}

func writeTable(page *strings.Builder, heading string, flags []flag) {
	fmt.Fprintf(page, "\n| %s | Default | Meaning |\n| --- | --- | --- |\n", heading)
	for _, f := range flags {
		page.WriteString(row(&f))
	}
}

func row(f *flag) string {
	return fmt.Sprintf("| `%s` | %s | %s |\n", f.synopsis(), f.byDefault, f.description())
}

// No test writes testdata/released, so -update cannot hide a break.
func TestEveryReleasedFlagAndChoiceRemains(t *testing.T) {
	released := regexp.MustCompile(`(?m)^hanoi (\w*) ?(?:-(\w), )?--(\S+) ?(\S*) ?(\S*)$`)
	text := string(testkit.Read(t, testkit.Path("testdata/released/flags.txt")))
	rows := released.FindAllStringSubmatch(text, -1)
	testkit.Equal(t, "the number of lines that were understood", len(rows), strings.Count(text, "\n"))
	all := allCommands()
	for _, row := range rows {
		t.Run(row[0], func(t *testing.T) {
			command := row[1]
			short := row[2]
			long := row[3]
			value := row[4]
			choices := row[5]
			f := findFlag(all[1+slices.Index(commandNames(all), command)].flags(), long)
			if f == nil {
				t.Fatal("the flag is gone")
			}
			if short != "" {
				testkit.Equal(t, "the short name", f.short, short)
			}
			testkit.Equal(t, "whether it is a switch", f.isSwitch(), value == "")
			for choice := range strings.FieldsFuncSeq(choices, func(r rune) bool { return r == '|' }) {
				testkit.Has(t, "the choices", f.choices, choice)
			}
		})
	}
}
