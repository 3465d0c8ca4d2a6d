package command

import (
	"slices"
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

// flag is a row of a table of flags. The parser, the help, the completions and the reference
// page are all made from those rows.
type flag struct {
	name, short string
	value       string // The help calls the value by this name. It is empty for a switch.
	usage       string
	byDefault   string
	choices     []string
	takesFile   bool
	repeats     bool
}

// flagGroup is the flags under one heading of the help.
type flagGroup struct {
	heading string
	flags   []flag
}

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

// Several commands have these flags of a puzzle.
var (
	disksFlag = flag{name: "disks", short: "n", value: "N", byDefault: "4", usage: "the number of disks, from 1 to 64"}
	stepFlag  = flag{
		name: "step", value: "STEPS", byDefault: "all",
		usage: "which steps to show: 5, 10-20, last, 10-last, or for stills a list such as 0,last",
	}
	fromFlag = flag{name: "from", value: "PEG", byDefault: "A", usage: "where the tower starts"}
	toFlag   = flag{name: "to", value: "PEG", byDefault: "the last peg, or A if it starts there", usage: "where the tower ends"}
	pegsFlag = flag{name: "pegs", value: "N", byDefault: "3", usage: "the number of pegs, from 3 to 8"}
	ruleFlag = flag{name: "rule", value: "RULE", byDefault: "any", choices: rules, usage: "which pegs a disk may move to"}

	startFlag  = flag{name: "start", value: "POSITION", usage: `start from any position, with the bottom disk first: "A=3 B=2,1"`}
	goalFlag   = flag{name: "goal", value: "POSITION", usage: "end in any position, written as for --start"}
	replayFlag = flag{name: "replay", value: "FILE", takesFile: true, usage: "take the moves from a move list; - is standard input"}
)

// puzzleGroup has the flags that the commands moves, text and trace share.
var puzzleGroup = flagGroup{"The puzzle", []flag{disksFlag, stepFlag, fromFlag, toFlag, pegsFlag, ruleFlag, startFlag, goalFlag}}

// Several commands have these flags of a picture.
var (
	sizeFlag = flag{
		name: "size", value: "WxH", byDefault: "1280x720", choices: names(layout.Papers),
		usage: "the size in pixels, 64 to 8192 a side, or a width alone for 16:9; or a paper",
	}
	themeFlag = flag{
		name: "theme", value: "THEME", byDefault: "light, or dark on a dark background", choices: themes,
		usage: "the colours",
	}
	backgroundFlag = flag{
		name: "background", value: "COLOR", byDefault: "the theme's",
		usage: "the background: a CSS colour, six hex digits, or transparent",
	}
	colorsFlag = flag{
		name: "colors", value: "LIST", byDefault: "the theme's", repeats: true,
		usage: `the disks' colours, smallest disk first: "e69f00,teal"`,
	}
	codeFlag = flag{
		name: "code", value: "LISTING", byDefault: listing.Pseudocode, choices: listing.Names(), takesFile: true,
		usage: "the code to show: a file with your own function, or one of these",
	}
	showBugFlag = flag{name: "show-bug", usage: "follow a wrong --code as it is written, and exit with 1"}
	labelsFlag  = flag{name: "labels", value: "LIST", byDefault: "letters", usage: "names for the pegs, from the left"}
	depthFlag   = flag{name: "depth", value: "K", byDefault: "all", usage: "follow calls K deep; a deeper call moves its disks as a block"}
	langFlag    = flag{
		name: "lang", value: "LANGUAGE", byDefault: language.English, choices: language.Names(), takesFile: true,
		usage: "the language: a language file, or one of these",
	}
	fontFlag  = flag{name: "font", value: "FILE", byDefault: "built in", takesFile: true, usage: "a TTF, OTF or TTC font; it implies --outline-text"}
	quietFlag = flag{name: "quiet", short: "q", usage: "print only errors on standard error"}
)

// pictureFlags are the flags of the program when it is run without a command.
var pictureFlags = []flagGroup{
	{"Every day", []flag{
		{name: "disks", short: "n", value: "N", byDefault: "4", usage: "the number of disks, from 1 to 64; 3,5,7 or 3-8 makes a batch"},
		{
			name: "output", short: "o", value: "FILE", byDefault: "hanoi.gif", takesFile: true, repeats: true,
			usage: "where to write: a file, a folder/ or -. In a name, {n} is the disk count, and {step} gives each step its own file",
		},
		sizeFlag,
		themeFlag,
		backgroundFlag,
		{name: "hide", value: "LIST", choices: content.ElementNames, repeats: true, usage: "what to leave out"},
		{name: "title", value: "TEXT", byDefault: "Tower of Hanoi, in the towers view", usage: "the title; {n} is the disk count"},
		stepFlag,
		{name: "view", value: "VIEW", byDefault: "towers", choices: views, usage: "what to draw"},
		{name: "duration", value: "TIME", usage: "the length of the animation; it skips moves if they do not all fit"},
		{name: "index", value: "FILE", takesFile: true, usage: "also write a Markdown page that shows the files"},
	}},
	{"The puzzle", []flag{fromFlag, toFlag, pegsFlag, ruleFlag, startFlag, goalFlag, replayFlag}},
	{"The picture", []flag{
		{name: "matte", value: "COLOR", byDefault: "the theme's", usage: "the colour of the slide behind a transparent picture"},
		colorsFlag,
		codeFlag,
		showBugFlag,
		labelsFlag,
		{name: "blank", value: "LIST", choices: content.BlankNames, repeats: true, usage: "what a student should fill in"},
		depthFlag,
		langFlag,
		fontFlag,
		{name: "outline-text", usage: "draw an SVG's text as paths"},
	}},
	{"Time", []flag{
		{name: "move-time", value: "TIME", byDefault: "800ms, or less in a long animation", usage: "how long a move, call or return takes"},
		{name: "max-duration", value: "TIME", usage: "shorten an animation that would last longer than this"},
		{name: "max-frames", value: "N", usage: "use at most N frames; flights are shortened before moves are skipped"},
		{name: "hold", value: "TIME", byDefault: "2s", usage: "how long the last position stays; the first stays half as long"},
		{name: "fps", value: "N", byDefault: "50, or 25 in a long or transparent GIF", usage: "frames a second, at most 50 in a GIF"},
		{name: "motion", value: "MOTION", byDefault: "smooth, unless the animation is long", choices: motions, usage: "whether disks fly"},
		{name: "loop", value: "PLAYS", byDefault: "forever", usage: "how often to play: forever, once, or a number"},
	}},
	{"Output", []flag{
		{name: "format", value: "FORMAT", choices: formats, usage: "the format for - or a folder"},
		{
			name: "stops", value: "EVENTS", byDefault: "moves; calls in a player that shows calls", choices: stops,
			usage: "what gets its own file, page or slide",
		},
		{name: "sheet", usage: "lay the steps out as a grid in one SVG, PNG, PDF or deck"},
		{name: "compare", usage: "put the disk counts of -n side by side in one picture"},
		{name: "jobs", short: "j", value: "N", byDefault: "all", usage: "how many cores to use"},
		quietFlag,
	}},
}

func (f *flag) isSwitch() bool { return f.value == "" }

// spellings returns the flag as it can be typed, such as "-n" and "--disks".
func (f *flag) spellings() []string {
	if f.short == "" {
		return []string{"--" + f.name}
	}
	return []string{"-" + f.short, "--" + f.name}
}

// synopsis returns the spellings and the value's name, as in "-n, --disks N".
func (f *flag) synopsis() string {
	return strings.TrimSpace(strings.Join(f.spellings(), ", ") + " " + f.value)
}

// description says what the flag does, which values it takes, and whether it can repeat.
func (f *flag) description() string {
	text := f.usage
	if f.choices != nil {
		text += ": " + strings.Join(f.choices, ", ")
	}
	if f.repeats {
		text += "; it can repeat"
	}
	return text
}

// forLibrary returns the flag for urfave/cli, which only ever gets long names. Every value
// is taken as text, and values.go parses it. The library would read a number that starts
// with 0 as octal, and its errors do not say what would work.
func (f *flag) forLibrary() cli.Flag {
	switch {
	case f.isSwitch():
		return &cli.BoolFlag{Name: f.name}
	case f.repeats:
		return &cli.StringSliceFlag{Name: f.name, KeepSpace: true}
	default:
		return &cli.StringFlag{Name: f.name}
	}
}

// findFlag returns the flag that has a long or short name, or nil.
func findFlag(flags []flag, name string) *flag {
	i := slices.IndexFunc(flags, func(f flag) bool { return f.name == name || name != "" && f.short == name })
	if i < 0 {
		return nil
	}
	return &flags[i]
}
