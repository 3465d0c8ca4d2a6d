package command

import (
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/hanoi/export"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// The groups of flags in the help.
const (
	puzzleGroup  = "The puzzle"
	pictureGroup = "The picture"
	timeGroup    = "Time"
	outputGroup  = "Output"
)

// The values that flags choose among.
var (
	rules          = names([]solve.Rule{solve.Any, solve.Adjacent, solve.Cyclic})
	themes         = names(theme.Names)
	views          = names(layout.Views())
	formats        = names(export.Formats())
	stops          = names([]export.Stops{export.AtMoves, export.AtCalls})
	motions        = []string{"smooth", "none"}
	moveFormats    = []string{"arrows", "words", "json"}
	verdictFormats = []string{"text", "json"}
	shells         = []string{"bash", "zsh", "fish", "powershell"}
)

func names[T ~string](values []T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}

// Every value is taken as text and parsed in values.go. The library's numbers
// would be octal after a 0, and its errors do not say what would work. In a
// usage, the library takes the `WORD` in backquotes for the value's name.

// puzzleFlags are those of every command that solves a puzzle.
func puzzleFlags(disksUsage string) []cli.Flag {
	return inGroup(puzzleGroup,
		&cli.StringFlag{Name: "disks", Aliases: []string{"n"}, DefaultText: "4", Usage: disksUsage},
		&cli.StringFlag{Name: "to", DefaultText: "the last peg, or A if it starts there", Usage: "the `PEG` where the tower ends"},
		&cli.StringFlag{Name: "pegs", DefaultText: "3", Usage: "`N` pegs, 3 to 8"},
		&cli.StringFlag{Name: "step", DefaultText: "all", Usage: "the `STEPS`: 5, 10-20, last, 10-last, or a list for stills: 0,last"},
	)
}

// checkFlags are those of a puzzle that a move list completes.
func checkFlags() []cli.Flag {
	const fewest = "the fewest that explain the list"
	return inGroup(puzzleGroup,
		&cli.StringFlag{Name: "disks", Aliases: []string{"n"}, DefaultText: fewest, Usage: oneCountUsage},
		&cli.StringFlag{Name: "to", DefaultText: "any other peg", Usage: "the `PEG` where the tower ends"},
		&cli.StringFlag{Name: "pegs", DefaultText: fewest, Usage: "`N` pegs, 3 to 8"},
		&cli.StringFlag{Name: "replay", TakesFile: true, Usage: "another way to name the `FILE`"},
	)
}

const oneCountUsage = "`N` disks, 1 to 64"

// ruleFlags are those that solving and checking share.
func ruleFlags() []cli.Flag {
	return inGroup(puzzleGroup,
		&cli.StringFlag{Name: "from", DefaultText: "A", Usage: "the `PEG` where the tower starts"},
		withChoices(rules, &cli.StringFlag{Name: "rule", DefaultText: "any", Usage: "the `RULE` for where a disk may move"}),
		&cli.StringFlag{Name: "start", Usage: "any first `POSITION`, bottom disk first: 'A=3 B=2,1'"},
		&cli.StringFlag{Name: "goal", Usage: "any last `POSITION`"},
	)
}

func replayFlag() cli.Flag {
	return &cli.StringFlag{Name: "replay", Category: puzzleGroup, TakesFile: true, Usage: "take the moves from the list in `FILE`; - is standard input"}
}

func depthFlag() cli.Flag {
	return &cli.StringFlag{Name: "depth", DefaultText: "all", Usage: "follow calls `K` deep; a deeper one moves its disks as a block"}
}

func codeFlag() cli.Flag {
	return withChoices(listing.Names(), &cli.StringFlag{Name: "code", TakesFile: true, DefaultText: listing.Pseudocode, Usage: "a file with your own function, or a `LISTING`"})
}

func showBugFlag() cli.Flag {
	return &cli.BoolFlag{Name: "show-bug", Usage: "follow a wrong --code as it is written, and exit with 1"}
}

func labelsFlag() cli.Flag {
	return &cli.StringFlag{Name: "labels", DefaultText: "letters", Usage: "a `LIST` of names for the pegs, from the left"}
}

func pictureFlags() []cli.Flag {
	return inGroup(pictureGroup,
		&cli.StringFlag{Name: "size", DefaultText: "1280x720", Usage: "`WxH` pixels, 64 to 8192 a side; a width alone keeps 16:9; or a4, letter, a4-landscape, letter-landscape"},
		withChoices(themes, &cli.StringFlag{Name: "theme", DefaultText: "light, or dark on a dark background", Usage: "the `THEME`"}),
		&cli.StringFlag{Name: "background", DefaultText: "the theme's", Usage: "a CSS `COLOR`, six hex digits, or transparent"},
		&cli.StringFlag{Name: "matte", DefaultText: "the theme's", Usage: "the `COLOR` of the slide behind a transparent picture"},
		&cli.StringSliceFlag{Name: "colors", DefaultText: "the theme's", Usage: "a `LIST` of disk colours, smallest first: 'e69f00,teal'"},
		&cli.StringFlag{Name: "title", DefaultText: "Tower of Hanoi, in the towers view", Usage: "the title's `TEXT`; {n} is the disk count"},
		withChoices(views, &cli.StringFlag{Name: "view", DefaultText: "towers", Usage: "the `VIEW`"}),
		withChoices(content.ElementNames, &cli.StringSliceFlag{Name: "hide", Usage: "a `LIST` of what to leave out"}),
		codeFlag(), showBugFlag(), labelsFlag(),
		withChoices(content.BlankNames, &cli.StringSliceFlag{Name: "blank", Usage: "a `LIST` of what a student is to fill in"}),
		depthFlag(),
		withChoices(language.Names(), &cli.StringFlag{Name: "lang", TakesFile: true, DefaultText: language.English, Usage: "a language file, or a `LANGUAGE`"}),
		&cli.StringFlag{Name: "font", TakesFile: true, DefaultText: "embedded", Usage: "a TTF, OTF or TTC `FILE`; implies --outline-text"},
		&cli.BoolFlag{Name: "outline-text", Usage: "draw an SVG's text as paths"},
	)
}

func timeFlags() []cli.Flag {
	return inGroup(timeGroup,
		&cli.StringFlag{Name: "move-time", DefaultText: "800ms, or less past a minute in all", Usage: "the `TIME` of each move, call or return"},
		&cli.StringFlag{Name: "duration", Usage: "the `TIME` of the whole animation; a time-lapse if the moves do not fit"},
		&cli.StringFlag{Name: "max-duration", Usage: "shorten to `TIME` an animation that would be longer"},
		&cli.StringFlag{Name: "max-frames", Usage: "at most `N` frames; in-between frames go first"},
		&cli.StringFlag{Name: "hold", DefaultText: "2s", Usage: "the `TIME` to rest on the last position; the first gets half"},
		&cli.StringFlag{Name: "fps", DefaultText: "50, or 25 in a long GIF", Usage: "`N` frames a second in flight; at most 50 in a GIF"},
		withChoices(motions, &cli.StringFlag{Name: "motion", DefaultText: "smooth", Usage: "the disks' `MOTION`"}),
		&cli.StringFlag{Name: "loop", DefaultText: "forever", Usage: "forever, once, or the number of `PLAYS`"},
	)
}

func fileFlags() []cli.Flag {
	return outputFlags(
		outputFlag("hanoi.gif", "a `FILE`, folder/ or -; {n} is the disk count, {step} makes a file a step"),
		withChoices(formats, &cli.StringFlag{Name: "format", Usage: "the `FORMAT` for - or a folder"}),
		withChoices(stops, &cli.StringFlag{Name: "stops", DefaultText: "moves; calls in a player that shows them", Usage: "the `EVENTS` that get a file, page or slide"}),
		&cli.BoolFlag{Name: "sheet", Usage: "lay the steps out as a grid in one SVG, PNG or PDF"},
		&cli.BoolFlag{Name: "compare", Usage: "put the disk counts of -n side by side in one picture"},
		&cli.StringFlag{Name: "index", TakesFile: true, Usage: "also write a Markdown `FILE` that embeds every picture"},
		&cli.StringFlag{Name: "jobs", Aliases: []string{"j"}, DefaultText: "all", Usage: "use `N` cores"},
	)
}

func outputFlag(byDefault, usage string) cli.Flag {
	return &fileListFlag{&cli.StringSliceFlag{Name: "output", Aliases: []string{"o"}, TakesFile: true, DefaultText: byDefault, Usage: usage}}
}

// outputFlags returns some flags and --quiet, as the group for output.
func outputFlags(flags ...cli.Flag) []cli.Flag {
	quiet := &cli.BoolFlag{Name: "quiet", Aliases: []string{"q"}, Usage: "print only errors on standard error"}
	return inGroup(outputGroup, append(flags, quiet)...)
}

// inGroup sets the flags' category, and the settings that all our flags share.
func inGroup(group string, flags ...cli.Flag) []cli.Flag {
	for _, f := range flags {
		switch f := plainFlag(f).(type) {
		case *cli.StringFlag:
			f.Category = group
		case *cli.StringSliceFlag:
			f.Category, f.KeepSpace = group, true
		case *cli.BoolFlag:
			f.Category, f.DisableDefaultText = group, true
		}
	}
	return flags
}

// documentedFlag is what the library asks of a flag in order to list it in the help.
type documentedFlag interface {
	cli.DocGenerationFlag
	cli.CategorizableFlag
}

// choiceFlag is a flag with a fixed set of values, which the library has no type for.
type choiceFlag struct {
	documentedFlag
	choices []string
}

// withChoices adds the choices to a flag's usage, and keeps them for completion.
func withChoices(choices []string, f documentedFlag) cli.Flag {
	list := ": " + strings.Join(choices, ", ")
	switch f := f.(type) {
	case *cli.StringFlag:
		f.Usage += list
	case *cli.StringSliceFlag:
		f.Usage += list
	}
	return &choiceFlag{f, choices}
}

// fileListFlag hides its short name from the library's parser, which copies a
// list from one name to the other as JSON. That would corrupt a file name that
// is not UTF-8. readArguments passes on only long names.
type fileListFlag struct{ *cli.StringSliceFlag }

func (f *fileListFlag) Names() []string { return []string{f.Name} }

// plainFlag returns the library's flag inside one of ours.
func plainFlag(f cli.Flag) documentedFlag {
	switch f := f.(type) {
	case *choiceFlag:
		return f.documentedFlag
	case *fileListFlag:
		return f.StringSliceFlag
	default:
		return f.(documentedFlag)
	}
}
