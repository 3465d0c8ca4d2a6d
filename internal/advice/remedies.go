package advice

import (
	"fmt"
	"time"

	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// Change is one flag that a user could add to a command. Only that flag's fields are set.
type Change struct {
	Duration, MaxDuration, MoveTime, Hold time.Duration
	MaxFrames, FPS                        int
	SmoothMotion, Sheet                   bool
	Steps, View, Paper                    string
	Width, Height                         int

	// These two do not add a flag, but change one that the user gave.
	DropsSize  bool // leaves out --size
	NameLength int  // the most characters of each name in --labels
}

// remedy is a change, and the words that suggest it.
type remedy struct {
	words  string
	change Change
}

// Situation is what the remedies need to know of a command.
type Situation struct {
	IsBatch   bool
	IsOnPaper bool

	// HasPage says that a lecture writes a Markdown page. The sizes that we suggest are for slides, and
	// would make its text too small for a phone.
	HasPage bool

	LongestName int // of a peg, in characters

	// FirstStep is the first chosen step. LastStep is the last step that every solution has.
	FirstStep, LastStep solve.Count
}

const lapseLength = 20 * time.Second

var fullTime = Change{MoveTime: 800 * time.Millisecond}

// remedies returns lists of alternatives. From each list, the first that works is suggested.
func (s Situation) remedies(kind Kind) [][]remedy {
	switch kind {
	case TooManySteps:
		return [][]remedy{s.lapses("make a time-lapse with "), s.fewerSteps(), {{"shorten the hold with --hold 2s", Change{Hold: 2 * time.Second}}}}
	case NeedsOneStep:
		return [][]remedy{{{"pick one step, as with --step last", Change{Steps: "last"}}}, {{"put all steps in a grid with --sheet", Change{Sheet: true}}}}
	case NeedsCalls:
		return [][]remedy{{useView("recursion")}, {useView("tree")}}
	case WrongView:
		return [][]remedy{{useView("towers")}}
	case NoRoom:
		return [][]remedy{s.largerSizes()}
	case LongNames:
		return [][]remedy{s.largerSizes(), s.shorterNames()}
	case NoRoomForCells:
		return [][]remedy{s.largerSizes(), s.fewerSteps()}
	case NothingToFillIn:
		return [][]remedy{{{"pick a later step, as with --step last", Change{Steps: "last"}}}, s.largerSizes(), {useView("towers")}}
	case SpedUp:
		slower := remedy{"--move-time 800ms gives each move its full time", fullTime}
		return [][]remedy{append([]remedy{slower}, s.lapses("for a slide, make a time-lapse with ")...)}
	case DisksJump:
		return [][]remedy{{
			{"--fps 25 makes them fly", Change{FPS: 25}},
			{"--motion smooth makes them fly", Change{SmoothMotion: true}},
			{"--move-time 800ms makes them fly", fullTime},
		}}
	case TooManyFramesForHosts:
		return [][]remedy{{{"--max-frames 1000 avoids that", Change{MaxFrames: 1000}}}}
	default:
		return nil
	}
}

func useView(name string) remedy { return remedy{"use --view " + name, Change{View: name}} }

// lapses prefers --max-duration for a batch, since that leaves the short animations alone.
func (s Situation) lapses(lead string) []remedy {
	exactly := remedy{lead + "--duration 20s", Change{Duration: lapseLength}}
	atMost := remedy{lead + "--max-duration 20s", Change{MaxDuration: lapseLength}}
	if s.IsBatch {
		return []remedy{atMost, exactly}
	}
	return []remedy{exactly, atMost}
}

func (s Situation) fewerSteps() (list []remedy) {
	for _, moves := range []uint64{100, 50, 20, 7, 3, 1} {
		if last := s.FirstStep.Add64(moves); last.Cmp(s.LastStep) <= 0 {
			steps := s.FirstStep.String() + "-" + last.String()
			list = append(list, remedy{"pick fewer steps, as with --step " + steps, Change{Steps: steps}})
		}
	}
	return list
}

func (s Situation) shorterNames() (list []remedy) {
	for length := s.LongestName - 1; length > 0; length-- {
		list = append(list, remedy{"cut the names to " + wording.Counted(length, "character"), Change{NameLength: length}})
	}
	return list
}

func (s Situation) largerSizes() (list []remedy) {
	if s.HasPage {
		return []remedy{{"without --size, the page picks figures that have room", Change{DropsSize: true}}}
	}
	if s.IsOnPaper {
		return []remedy{
			{"--size a4-landscape has room", Change{Paper: "a4-landscape"}},
			{"--size a4 has room", Change{Paper: "a4"}},
		}
	}
	for _, size := range [][2]int{{640, 360}, {1280, 720}, {1920, 1080}, {1920, 1920}, {3840, 2160}} {
		words := fmt.Sprintf("--size %dx%d has room", size[0], size[1])
		list = append(list, remedy{words, Change{Width: size[0], Height: size[1]}})
	}
	return list
}
