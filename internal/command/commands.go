package command

import (
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/hanoi/internal/wording"
)

// command is a row of the table of commands.
type command struct {
	name      string // empty for the program itself, which writes pictures
	arguments string
	summary   string
	examples  string
	groups    []flagGroup
	run       func(*invocation) error
}

// allCommands returns the program itself, and then its commands.
func allCommands() []*command {
	return []*command{
		picturesCommand(), lectureCommand(), movesCommand(), textCommand(), traceCommand(), checkCommand(), completionCommand(),
	}
}

// newApp returns the table of commands as an app of urfave/cli. Whichever command runs prints
// the notes first.
func newApp(all []*command, notes []string) *cli.App {
	pictures := all[0].forLibrary(notes)
	app := &cli.App{
		Name: "hanoi", Version: version(), Flags: pictures.Flags, Action: pictures.Action,
		CustomAppHelpTemplate:     pictures.CustomHelpTemplate,
		HideHelpCommand:           true, // readArguments turns "help" into --help.
		DisableSliceFlagSeparator: true, // A comma can be part of a colour or a file name.
	}
	for _, c := range all[1:] {
		app.Commands = append(app.Commands, c.forLibrary(notes))
	}
	return app
}

func (c *command) forLibrary(notes []string) *cli.Command {
	converted := &cli.Command{
		Name: c.name, CustomHelpTemplate: c.help(), HideHelpCommand: true,
		Action: func(parsed *cli.Context) error {
			in := &invocation{Context: parsed}
			for _, note := range notes {
				in.note(note)
			}
			return c.run(in)
		},
	}
	for _, f := range c.flags() {
		converted.Flags = append(converted.Flags, f.forLibrary())
	}
	return converted
}

func picturesCommand() *command {
	return &command{
		arguments: "[N]", summary: "Write pictures of the Tower of Hanoi", groups: pictureFlags, run: writePictures,
		examples: `# A GIF for a slide, in hanoi.gif
hanoi
# An SVG frame for each step, for a page of docs
hanoi 3 --size 400x300 --hide title --theme auto --background transparent -o "img/{step}.svg"
# Several disk counts at once, with a page that shows them
hanoi -n 3-8 -o "out/hanoi-{n}.gif" -o "out/{n}/{step}.svg" --index out/index.md`,
	}
}

func lectureCommand() *command {
	return &command{
		name: "lecture", summary: "Write a whole lecture, as a deck, a PDF or a Markdown page", run: writeLecture,
		examples: "hanoi lecture\n" +
			"hanoi lecture --code python --lang es -o week3.pdf -o week3.md",
		groups: []flagGroup{
			{"The course", []flag{
				{name: "disks", short: "n", value: "N", byDefault: "3", usage: "the number of disks in the trace, from 1 to 4"},
				sizeFlag, themeFlag, backgroundFlag, colorsFlag, codeFlag, labelsFlag, langFlag, fontFlag,
			}},
			{"Output", []flag{
				{
					name: "output", short: "o", value: "FILE", byDefault: "lecture.pptx", takesFile: true, repeats: true,
					usage: "where to write: a name that ends in .pptx, .pdf or .md",
				},
				quietFlag,
			}},
		},
	}
}

func movesCommand() *command {
	return &command{
		name: "moves", arguments: "[N]", summary: "Print the moves, one on each line", run: printMoves,
		examples: "hanoi moves 3\nhanoi moves -n 1-8 --count\nhanoi moves -n 5 --step 10-20 --format words",
		groups: []flagGroup{puzzleGroup, {"Input and output", []flag{
			replayFlag,
			{name: "format", value: "FORMAT", byDefault: "arrows", choices: moveFormats, usage: "how to write a move"},
			{name: "count", usage: "print only the number of moves; if -n is a range, print a line for each disk count"},
			labelsFlag,
			quietFlag,
		}}},
	}
}

func textCommand() *command {
	return &command{
		name: "text", arguments: "[N]", summary: "Print the towers in characters after every move", run: printText,
		examples: "hanoi text 2\nhanoi text -n 10 --step 512",
		groups:   []flagGroup{puzzleGroup, {"Input and output", []flag{replayFlag, quietFlag}}},
	}
}

func traceCommand() *command {
	return &command{
		name: "trace", arguments: "[N]", summary: "Print the calls and moves, indented by depth", run: printTrace,
		examples: "hanoi trace 3\nhanoi trace -n 8 --depth 1",
		groups:   []flagGroup{puzzleGroup, {"Input and output", []flag{depthFlag, codeFlag, showBugFlag, labelsFlag, quietFlag}}},
	}
}

func checkCommand() *command {
	const fewest = "the fewest that explain the list"
	return &command{
		name: "check", arguments: "FILE", summary: "Judge a move list; - is standard input", run: checkList,
		examples: "hanoi moves 5 | hanoi check -n 5 --to C -\nhanoi check -n 3 --to C --format json mine.txt",
		groups: []flagGroup{
			{"The list's puzzle", []flag{
				withDefault(disksFlag, fewest), fromFlag, withDefault(toFlag, "any other peg"), withDefault(pegsFlag, fewest),
				ruleFlag, startFlag, goalFlag,
			}},
			{"Input and output", []flag{
				{name: "replay", value: "FILE", takesFile: true, usage: "another way to name the move list"},
				{name: "format", value: "FORMAT", byDefault: "text", choices: verdictFormats, usage: "how to write the verdict"},
				quietFlag,
			}},
		},
	}
}

func withDefault(f flag, byDefault string) flag {
	f.byDefault = byDefault
	return f
}

func completionCommand() *command {
	return &command{
		name: "completion", arguments: "SHELL", run: printCompletion,
		summary: "Print the completion script for " + wording.OrList(shells),
		examples: `# Source this file in ~/.bashrc
hanoi completion bash > hanoi.bash
# Move this file to a folder in $fpath
hanoi completion zsh > _hanoi
# Move this file to ~/.config/fish/completions
hanoi completion fish > hanoi.fish
# Dot-source this file in $PROFILE
hanoi completion powershell > hanoi.ps1`,
	}
}

func (c *command) flags() (all []flag) {
	for _, group := range c.groups {
		all = append(all, group.flags...)
	}
	return all
}

func (c *command) fullName() string { return strings.TrimSpace("hanoi " + c.name) }

// usage returns the command's name and its arguments, as in "hanoi check FILE".
func (c *command) usage() string { return strings.TrimSpace(c.fullName() + " " + c.arguments) }

func commandNames(all []*command) (names []string) {
	for _, c := range all[1:] {
		names = append(names, c.name)
	}
	return names
}
