package command

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// findFlag returns the flag with a long or short name, or nil.
func findFlag(flags []cli.Flag, name string) cli.Flag {
	for _, f := range flags {
		if slices.Contains(plainFlag(f).Names(), name) {
			return f
		}
	}
	return nil
}

func longName(f cli.Flag) string { return f.Names()[0] }

// spellings returns a flag as it can be typed, such as "-n" and "--disks".
func spellings(f cli.Flag) (list []string) {
	for _, short := range plainFlag(f).Names()[1:] {
		list = append(list, "-"+short)
	}
	return append(list, "--"+longName(f))
}

// valueName returns what a flag's value is called, or "" for a switch.
func valueName(f cli.Flag) string {
	_, rest, _ := strings.Cut(plainFlag(f).GetUsage(), "`")
	name, _, _ := strings.Cut(rest, "`")
	return name
}

func usage(f cli.Flag) string { return strings.ReplaceAll(plainFlag(f).GetUsage(), "`", "") }

func choices(f cli.Flag) []string {
	if f, hasChoices := f.(*choiceFlag); hasChoices {
		return f.choices
	}
	return nil
}

func takesFile(f cli.Flag) bool {
	switch f := plainFlag(f).(type) {
	case *cli.StringFlag:
		return f.TakesFile
	case *cli.StringSliceFlag:
		return f.TakesFile
	default:
		return false
	}
}
