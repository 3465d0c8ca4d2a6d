package command

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/hanoi/internal/wording"
)

// newApp returns the commands and their flags. The parser, the help, the
// completions and the reference page are all made from it.
func newApp() *cli.App {
	app := &cli.App{
		Name: "hanoi", HelpName: "hanoi", Version: version(), ArgsUsage: "[N]",
		Usage: "Write pictures of the Tower of Hanoi",
		Description: `hanoi                                    # hanoi.gif, ready for a slide
hanoi -n 3 -o 'docs/step-{step}.svg'     # a frame for each step
hanoi -n 3-8 -o 'out/hanoi-{n}.gif'      # a batch
hanoi -n 3 --view recursion --theme dark # the code, the stack and the tree
hanoi -n 64 --duration 20s               # a time-lapse`,
		Flags: slices.Concat(
			puzzleFlags("`N` disks, 1 to 64; or a list or range: 3,5,7 or 3-8"), ruleFlags(), []cli.Flag{replayFlag()},
			pictureFlags(), timeFlags(), fileFlags()),
		Action:   action(writePictures),
		Commands: []*cli.Command{lectureCommand(), movesCommand(), textCommand(), traceCommand(), checkCommand(), completionCommand()},

		HideHelpCommand:           true, // readArguments turns "help" into --help
		DisableSliceFlagSeparator: true, // a comma can be part of a colour or a file name
	}
	app.CustomAppHelpTemplate = helpTemplate(app.Flags) + "  --version             print the version\n"
	for _, c := range app.Commands {
		c.CustomHelpTemplate, c.HideHelpCommand = helpTemplate(c.Flags), true
	}
	return app
}

func lectureCommand() *cli.Command {
	ofTheCourse := []string{"code", "labels", "lang", "font", "theme", "background", "colors", "size"}
	return &cli.Command{
		Name: "lecture", Usage: "Write a whole lecture, as a deck, a PDF or a Markdown page", Action: action(writeLecture),
		Description: "hanoi lecture                      # lecture.pptx\n" +
			"hanoi lecture --code python --lang es -o week3.pdf -o week3.md",
		Flags: slices.Concat(
			inGroup(puzzleGroup, &cli.StringFlag{Name: "disks", Aliases: []string{"n"}, DefaultText: "3", Usage: "trace `N` disks, 1 to 4"}),
			slices.DeleteFunc(pictureFlags(), func(f cli.Flag) bool { return !slices.Contains(ofTheCourse, f.Names()[0]) }),
			outputFlags(outputFlag("lecture.pptx", "a `FILE` that ends in .pptx, .pdf or .md; it may repeat")),
		),
	}
}

func movesCommand() *cli.Command {
	return &cli.Command{
		Name: "moves", ArgsUsage: "[N]", Usage: "Print the moves, one a line", Action: action(printMoves),
		Description: "hanoi moves 3\nhanoi moves -n 1-8 --count\nhanoi moves -n 5 --step 10-20 --format words",
		Flags: slices.Concat(puzzleFlags(oneCountUsage), ruleFlags(), []cli.Flag{replayFlag()}, outputFlags(
			withChoices(moveFormats, &cli.StringFlag{Name: "format", DefaultText: "arrows", Usage: "the `FORMAT` of a move"}),
			&cli.BoolFlag{Name: "count", Usage: "print only the number of moves; a line for each count if -n is a range"},
			labelsFlag(),
		)),
	}
}

func textCommand() *cli.Command {
	return &cli.Command{
		Name: "text", ArgsUsage: "[N]", Usage: "Print the towers in characters after every move", Action: action(printText),
		Description: "hanoi text 2\nhanoi text -n 10 --step 512",
		Flags:       slices.Concat(puzzleFlags(oneCountUsage), ruleFlags(), []cli.Flag{replayFlag()}, outputFlags()),
	}
}

func traceCommand() *cli.Command {
	return &cli.Command{
		Name: "trace", ArgsUsage: "[N]", Usage: "Print the calls and moves, indented by depth", Action: action(printTrace),
		Description: "hanoi trace 3\nhanoi trace -n 8 --depth 1",
		Flags: slices.Concat(puzzleFlags(oneCountUsage), ruleFlags(),
			outputFlags(depthFlag(), codeFlag(), showBugFlag(), labelsFlag())),
	}
}

func checkCommand() *cli.Command {
	return &cli.Command{
		Name: "check", ArgsUsage: "FILE", Usage: "Judge a move list; - is standard input", Action: action(checkList),
		Description: "hanoi moves 5 | hanoi check -n 5 --to C -\nhanoi check -n 3 --to C --format json mine.txt",
		Flags: slices.Concat(checkFlags(), ruleFlags(), outputFlags(
			withChoices(verdictFormats, &cli.StringFlag{Name: "format", DefaultText: "text", Usage: "the `FORMAT` of the verdict"}),
		)),
	}
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", ArgsUsage: "SHELL", Usage: "Print the completion script for " + wording.OrList(shells),
		Action: action(printCompletion),
		Description: `hanoi completion bash > hanoi.bash   # source it in ~/.bashrc
hanoi completion zsh > _hanoi        # move it to a folder in $fpath
hanoi completion fish > hanoi.fish   # move it to ~/.config/fish/completions
hanoi completion powershell > hanoi.ps1   # dot-source it in $PROFILE`,
	}
}

func action(run func(*invocation) error) cli.ActionFunc {
	return func(parsed *cli.Context) error { return run(&invocation{Context: parsed}) }
}

// allCommands returns the app itself, as a command without a name, and then its commands.
func allCommands(app *cli.App) []*cli.Command {
	pictures := &cli.Command{ArgsUsage: app.ArgsUsage, Usage: app.Usage, Description: app.Description, Flags: app.Flags}
	return append([]*cli.Command{pictures}, app.Commands...)
}

func fullName(c *cli.Command) string { return strings.TrimSpace("hanoi " + c.Name) }

func commandNames(all []*cli.Command) (names []string) {
	for _, c := range all[1:] {
		names = append(names, c.Name)
	}
	return names
}
