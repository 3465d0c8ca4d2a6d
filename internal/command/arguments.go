package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/hanoi/internal/wording"
)

// commandLine is the arguments, sorted by kind.
//
// urfave/cli stops reading flags at the first other argument, takes the next
// flag for a value that is missing, and prints all the help with an error. So
// the arguments are checked here, and it gets them in the order that it expects.
type commandLine struct {
	command                 *command
	flags                   []givenFlag
	positionals             []string
	wantsHelp, wantsVersion bool
}

// givenFlag is one use of a flag, by its long name. A switch has the value "true" or "false".
type givenFlag struct{ name, value string }

// forLibrary returns the arguments for urfave/cli, the program's name first.
func (l *commandLine) forLibrary() []string {
	command := strings.Fields(l.command.fullName())
	switch {
	case l.wantsHelp:
		return append(command, "--help")
	case l.wantsVersion:
		return []string{"hanoi", "--version"}
	default:
		for _, given := range l.flags {
			command = append(command, "--"+given.name+"="+given.value)
		}
		return slices.Concat(command, []string{"--"}, l.positionals)
	}
}

// lostValues returns a note for each flag that takes one value, and was given different ones.
func (l *commandLine) lostValues() (notes []string) {
	for _, f := range l.command.flags() {
		var values []string
		for _, given := range l.flags {
			if given.name == f.name {
				quoted := strconv.Quote(given.value)
				values = append(slices.DeleteFunc(values, func(v string) bool { return v == quoted }), quoted)
			}
		}
		if last := len(values) - 1; last > 0 && !f.repeats && !f.isSwitch() {
			notes = append(notes, fmt.Sprintf("--%s takes one value for the whole command, so %s replaces %s",
				f.name, values[last], strings.Join(values[:last], " and ")))
		}
	}
	return notes
}

func readArguments(all []*command, args []string) (*commandLine, error) {
	line := &commandLine{command: all[0]}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch name := strings.TrimLeft(arg, "-"); {
		case arg == "--":
			line.positionals = append(line.positionals, args...)
			args = nil
		case !looksLikeFlag(arg):
			line.positionals = append(line.positionals, arg)
		case slices.Contains(cli.HelpFlag.Names(), name):
			line.wantsHelp = true
		case slices.Contains(cli.VersionFlag.Names(), name):
			line.wantsVersion = true
		default:
			var err error
			args, err = line.readFlag(all, arg, args)
			if err != nil {
				return nil, err
			}
		}
	}
	if err := line.findCommand(all); err != nil {
		return nil, err
	}
	for _, given := range line.flags {
		if findFlag(line.command.flags(), given.name) == nil && !line.wantsHelp {
			return nil, fmt.Errorf("--%s does not apply to %s; see %[2]s --help", given.name, line.command.fullName())
		}
	}
	return line, nil
}

// looksLikeFlag is false for "-" and for a negative number.
func looksLikeFlag(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && !startsWithDigit(arg[1:])
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

// readFlag takes one flag, and returns the arguments after its value.
func (l *commandLine) readFlag(all []*command, arg string, rest []string) ([]string, error) {
	spelled, value, hasValue := strings.Cut(arg, "=")
	name := strings.TrimPrefix(spelled[1:], "-")
	if numberIsAttached := !hasValue && arg[1] != '-' && startsWithDigit(name[1:]); numberIsAttached { // as in -n5
		spelled = arg[:2]
		name, value = name[:1], name[1:]
		hasValue = true
	}
	f := findFlagOfAny(all, name) // The command's name may come after its flags.
	if f == nil {
		return nil, l.unknownFlag(all, spelled, name)
	}
	switch {
	case f.isSwitch() && !hasValue:
		value = "true"
	case f.isSwitch():
		if _, err := strconv.ParseBool(value); err != nil {
			return nil, fmt.Errorf("%s takes no value, so not %q", spelled, value)
		}
	case hasValue:
	case len(rest) == 0:
		return nil, fmt.Errorf("%s needs a value: %[1]s %s", spelled, f.value)
	case looksLikeFlag(rest[0]) && !strings.Contains(rest[0], " "):
		return nil, fmt.Errorf("%s needs a value, but %s follows; if that is the value, write %[1]s=%[2]s", spelled, rest[0])
	default:
		value = rest[0]
		rest = rest[1:]
	}
	l.flags = append(l.flags, givenFlag{f.name, value})
	return rest, nil
}

func findFlagOfAny(all []*command, name string) *flag {
	for _, c := range all {
		if f := findFlag(c.flags(), name); f != nil {
			return f
		}
	}
	return nil
}

// unknownFlag returns an error with advice for the command that the arguments have named so far.
func (l *commandLine) unknownFlag(all []*command, spelled, name string) error {
	if err := l.findCommand(all); err != nil {
		return err
	}
	names := []string{"--help", "--version"}
	for _, f := range l.command.flags() {
		names = append(names, "--"+f.name)
	}
	seeHelp := "see '" + l.command.fullName() + " --help'"
	return fmt.Errorf("unknown flag %s; %s", spelled, l.command.suggest(name, names, seeHelp))
}

// findCommand takes the command's name, if there is one, from the positionals.
func (l *commandLine) findCommand(all []*command) error {
	if len(l.positionals) > 0 && l.positionals[0] == "help" {
		l.wantsHelp = true
		l.positionals = l.positionals[1:]
	}
	if len(l.positionals) > 0 && !startsWithDigit(strings.TrimPrefix(l.positionals[0], "-")) {
		word := l.positionals[0]
		names := commandNames(all)
		i := slices.Index(names, word)
		switch {
		case i < 0 && strings.Contains(word, "."):
			return fmt.Errorf("unknown command %q; to write that file, use -o %[1]s", word)
		case i < 0:
			return fmt.Errorf("unknown command %q; %s", word, l.command.suggest(word, append(names, "help"), "use "+wording.OrList(names)))
		}
		l.command = all[1+i]
		l.positionals = l.positionals[1:]
	}
	if len(l.positionals) > 1 {
		return l.unexpectedArgument()
	}
	return nil
}

func (l *commandLine) unexpectedArgument() error {
	advice := "the usage is '" + l.command.usage() + "'"
	counts := strings.Join(l.positionals, ",")
	if _, err := parseCounts(counts); err == nil && l.command.name == "" {
		advice = "for several disk counts, write " + counts
	}
	return fmt.Errorf("unexpected argument %q; %s", l.positionals[1], advice)
}
