package command

import (
	"fmt"
	"strings"
)

// These are columns of the help.
const (
	helpWidth         = 100
	descriptionColumn = 24
)

// help returns a command's help. The help of urfave/cli would sort the flags by
// the alphabet, and give each flag several lines.
func (c *command) help() string {
	var help strings.Builder
	fmt.Fprintf(&help, "%s [options]: %s\n\n", c.usage(), c.summary)
	for example := range strings.SplitSeq(c.examples, "\n") {
		help.WriteString("  " + example + "\n")
	}
	for _, group := range c.groups {
		help.WriteString("\n" + group.heading + "\n")
		for _, f := range group.flags {
			text := f.description()
			if f.byDefault != "" {
				text += " [" + f.byDefault + "]"
			}
			help.WriteString(helpEntry(f.synopsis(), text))
		}
	}
	if c.name == "" {
		help.WriteString(helpEntry("--version", "print the version"))
		help.WriteString("\nCommands (each has its own --help)\n")
		for _, other := range allCommands()[1:] {
			help.WriteString(helpEntry(other.name, other.summary))
		}
	}
	return help.String()
}

// helpEntry puts a text beside its term, on as many lines as it needs.
func helpEntry(term, text string) string {
	var entry strings.Builder
	line := fmt.Sprintf("  %-*s%s", descriptionColumn-2, term, text)
	for len(line) > helpWidth {
		end := strings.LastIndex(line[:helpWidth], " ")
		entry.WriteString(line[:end] + "\n")
		line = strings.Repeat(" ", descriptionColumn) + line[end+1:]
	}
	return entry.String() + line + "\n"
}
