package command

import (
	"fmt"
	"image/color"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"codeberg.org/go-fonts/dejavu/dejavuserif"

	"example.com/hanoi/draw"
	"example.com/hanoi/export"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// request is a batch as plain values, which can be compared.
type request struct {
	export.Options
	Puzzles         []solve.Puzzle
	Outputs, Inputs []string
	Format          export.Format
	Index           string

	Compare, IsList, IsQuiet                 bool
	HasListing, HasBug, HasLanguage, HasFont bool
}

// requestOf takes a command line through the parser, as far as the batch.
func requestOf(t *testing.T, args ...string) (r request) {
	t.Helper()
	all := allCommands()
	all[0].run = func(in *invocation) error {
		batch := in.batch(newStatus())
		testkit.OK(t, in.err)
		_, err := in.addInputs(batch)
		testkit.OK(t, err)
		look := &batch.Options.Picture
		r = request{
			Outputs: batch.Outputs, Format: batch.Format, Index: batch.Index, Compare: batch.Compare,
			IsList: batch.Solutions[0].IsList(), IsQuiet: batch.Report == nil,
			HasListing: look.Listing != nil, HasBug: look.Listing.Bug(nil) != nil, HasLanguage: look.Language != nil, HasFont: look.Font != nil,
		}
		look.Listing, look.Language, look.Font = nil, nil, nil
		r.Options = batch.Options
		for _, solution := range batch.Solutions {
			r.Puzzles = append(r.Puzzles, solution.Puzzle())
		}
		for _, input := range batch.Inputs {
			r.Inputs = append(r.Inputs, input.Name())
		}
		return nil
	}
	line, err := readArguments(all, args)
	testkit.OK(t, err)
	testkit.OK(t, newApp(all, nil).RunContext(t.Context(), line.forLibrary()))
	return r
}

func TestEachPictureFlagBecomesItsOptionAndNoOther(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.OK(t, os.CopyFS(".", os.DirFS(testkit.Path("docs/examples"))))
	for name, content := range map[string][]byte{"serif.ttf": dejavuserif.TTF, "mine.toml": []byte("caption.start = 'Go'"), "moves.txt": []byte("A -> C\n")} {
		testkit.OK(t, os.WriteFile(name, content, 0o666))
	}
	solving := func(all ...solve.Puzzle) func(*request) {
		return func(r *request) {
			r.Puzzles = nil
			for _, p := range all {
				r.Puzzles = append(r.Puzzles, puzzles.Solve(t, p).Puzzle())
			}
		}
	}
	navy, red := color.NRGBA{0, 0, 128, 255}, color.NRGBA{255, 0, 0, 255}

	// Each row starts with the flag that it tests. Its function makes the change that the row should make.
	rows := map[string]func(*request){
		"--disks 2,5-6": solving(solve.Puzzle{Disks: 2}, solve.Puzzle{Disks: 5}, solve.Puzzle{Disks: 6}),
		"--from b":      solving(solve.Puzzle{From: 'B'}),
		"--to B":        solving(solve.Puzzle{To: 'B'}),
		"--pegs 5":      solving(solve.Puzzle{Pegs: 5}),
		"--rule cyclic": solving(solve.Puzzle{Rule: solve.Cyclic}),
		"--start B=2,1": solving(solve.Puzzle{Disks: 2, From: 'B'}),
		"--goal B=2,1":  solving(solve.Puzzle{Disks: 2, To: 'B'}),
		"--step 2-5":    func(r *request) { r.Steps = puzzles.Steps(t, "2-5") },
		"--replay moves.txt": func(r *request) {
			solving(solve.Puzzle{Disks: 1})(r)
			r.IsList = true
			r.Inputs = []string{"moves.txt"}
		},

		"--size 640x720":                func(r *request) { r.Picture.Width, r.Picture.Height = 640, 720 },
		"--size 640":                    func(r *request) { r.Picture.Width = 640 },
		"--size letter":                 func(r *request) { r.Picture.Paper = draw.Letter },
		"--theme dark":                  func(r *request) { r.Picture.Theme = draw.Dark },
		"--background navy":             func(r *request) { r.Picture.Background = navy },
		"--background transparent":      func(r *request) { r.Picture.Background = color.NRGBA{} },
		"--matte navy":                  func(r *request) { r.Picture.Matte = navy },
		"--colors navy --colors ff0000": func(r *request) { r.Picture.Colors = []color.Color{navy, red} },
		"--title Towers":                func(r *request) { r.Picture.Title = "Towers" },
		"--title=":                      func(r *request) { r.Picture.Hide = draw.Title },
		"--view graph":                  func(r *request) { r.Picture.View = draw.Graph },
		"--labels x,y,z":                func(r *request) { r.Picture.PegLabels = []string{"x", "y", "z"} },
		"--depth 2":                     func(r *request) { r.Picture.Depth = 2 },
		"--outline-text":                func(r *request) { r.Picture.OutlineText = true },
		"--code java":                   func(r *request) { r.Picture.Code = "java" },
		"--lang de":                     func(r *request) { r.Picture.Lang = "de" },
		"--code towers.py":              func(r *request) { r.HasListing, r.Inputs = true, []string{"towers.py"} },
		"--lang mine.toml":              func(r *request) { r.HasLanguage, r.Inputs = true, []string{"mine.toml"} },
		"--font serif.ttf":              func(r *request) { r.HasFont, r.Inputs = true, []string{"serif.ttf"} },
		"--show-bug --code student.py --view tree": func(r *request) {
			r.HasListing, r.HasBug = true, true
			r.Picture.ShowBug = true
			r.Inputs = []string{"student.py"}
			r.Picture.View = draw.CallTree
		},

		"--duration 20s":    func(r *request) { r.Duration = 20 * time.Second },
		"--move-time 300ms": func(r *request) { r.MoveTime = 300 * time.Millisecond },
		"--max-duration 1m": func(r *request) { r.MaxDuration = time.Minute },
		"--max-frames 90":   func(r *request) { r.MaxFrames = 90 },
		"--hold 3s":         func(r *request) { r.Hold = 3 * time.Second },
		"--hold 0":          func(r *request) { r.Hold = export.NoHold },
		"--fps 30":          func(r *request) { r.FPS = 30 },
		"--motion none":     func(r *request) { r.NoMotion = true },
		"--motion smooth":   func(r *request) { r.SmoothMotion = true },
		"--loop once":       func(r *request) { r.Plays = 1 },
		"--loop 3":          func(r *request) { r.Plays = 3 },
		"--loop forever":    func(*request) {},

		"--output a,b.gif -o c.svg": func(r *request) { r.Outputs = []string{"a,b.gif", "c.svg"} },
		"--index i.md":              func(r *request) { r.Index = "i.md" },
		"--format pdf":              func(r *request) { r.Format = export.PDF },
		"--stops calls":             func(r *request) { r.Stops = export.AtCalls },
		"--sheet":                   func(r *request) { r.Sheet = true },
		"--compare":                 func(r *request) { r.Compare = true },
		"--jobs 3":                  func(r *request) { r.Jobs = 3 },
		"--quiet":                   func(r *request) { r.IsQuiet = true },

		"--hide title,goal --hide code": func(r *request) { r.Picture.Hide = draw.Title | draw.Goal | draw.Code },
	}
	for name, element := range map[string]draw.Element{
		"title": draw.Title, "caption": draw.Caption, "progress": draw.Progress, "labels": draw.Labels, "numbers": draw.Numbers, "code": draw.Code,
		"stack": draw.Stack, "tree": draw.Tree, "arrow": draw.Arrow, "goal": draw.Goal, "counter": draw.Counter,
	} {
		rows["--hide "+name] = func(r *request) { r.Picture.Hide = element }
	}
	for name, blank := range map[string]draw.Blank{"disks": draw.BlankDisks, "moves": draw.BlankMoves, "calls": draw.BlankCalls} {
		rows["--blank "+name] = func(r *request) { r.Picture.Blank = blank }
	}

	var tested []string
	for line, change := range rows {
		args := strings.Fields(line)
		tested = append(tested, args[0])
		t.Run(line, func(t *testing.T) {
			var want request
			solving(solve.Puzzle{Disks: 4})(&want)
			change(&want)
			testkit.Equal(t, "the request", fmt.Sprintf("%+v", requestOf(t, args...)), fmt.Sprintf("%+v", want))
		})
	}
	for _, f := range picturesCommand().flags() {
		if !slices.Contains(tested, "--"+f.name) {
			t.Errorf("the table has no row for --%s", f.name)
		}
	}
}

func TestTheUsersMemoryLimitStays(t *testing.T) {
	const usersLimit, onlyAsk = 2 << 30, -1
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(usersLimit))
	t.Setenv("GOMEMLIMIT", "2GiB")
	limitMemory()
	testkit.Equal(t, "the limit", debug.SetMemoryLimit(onlyAsk), usersLimit)
	t.Setenv("GOMEMLIMIT", "")
	limitMemory()
	testkit.Below(t, "the limit if the user sets none", debug.SetMemoryLimit(onlyAsk), 1<<30)
}
