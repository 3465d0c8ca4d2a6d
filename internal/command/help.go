package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// The help's layout, in columns.
const helpWidth, usageColumn = 100, 24

// everydayFlags come first in the help, in this order.
var everydayFlags = []string{"disks", "output", "step", "view", "size", "theme", "title", "duration"}

// helpTemplate returns a command's template for urfave/cli. The library's own sorts
// the flags by the alphabet, and gives each several lines.
func helpTemplate(flags []cli.Flag) string {
	template := `{{.HelpName}} {{.ArgsUsage}} [options]: {{.Usage}}

{{indent 2 .Description}}
{{with .VisibleCommands}}
Commands (each has its own --help)
{{range .}}  {{printf "%-22s" .Name}}{{.Usage}}
{{end}}{{end}}`
	var groups []string
	lines := map[string]string{}
	add := func(group string, f cli.Flag) {
		if lines[group] == "" {
			groups = append(groups, group)
		}
		lines[group] += helpLine(f)
	}
	const fewFlags = 20 // these need no section for the everyday ones
	isEveryday := func(f cli.Flag) bool { return len(flags) > fewFlags && slices.Contains(everydayFlags, longName(f)) }
	for _, name := range everydayFlags {
		if f := findFlag(flags, name); f != nil && isEveryday(f) {
			add("Every day", f)
		}
	}
	for _, f := range flags {
		if !isEveryday(f) {
			add(plainFlag(f).GetCategory(), f)
		}
	}
	for _, group := range groups {
		template += "\n" + group + "\n" + lines[group]
	}
	return template
}

// helpLine gives a flag, its usage and its default, and goes on below if need be.
func helpLine(f cli.Flag) string {
	text := usage(f)
	if usual := plainFlag(f).GetDefaultText(); usual != "" && plainFlag(f).TakesValue() {
		text += " [" + usual + "]"
	}
	line := fmt.Sprintf("  %-*s%s", usageColumn-2, strings.Join(spellings(f), ", ")+" "+valueName(f), text)
	if len(line) > helpWidth {
		end := strings.LastIndex(line[:helpWidth], " ")
		line = line[:end] + "\n" + strings.Repeat(" ", usageColumn) + line[end+1:]
	}
	return line + "\n"
}
