package timeline

import (
	"fmt"
	"slices"
	"testing"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// quarterForDiskOne makes the flights of disk 1 a quarter as far as those of the other disks.
func quarterForDiskOne(e *solve.Event) float64 {
	switch {
	case e.Kind != solve.Moved:
		return 0
	case e.Move.Disk == 1:
		return 0.25
	default:
		return 1
	}
}

func timelineOf(t *testing.T, s *Selection, timing Timing) *Timeline {
	t.Helper()
	line, err := New(s, timing, gif, quarterForDiskOne)
	testkit.OK(t, err)
	return line
}

// framesInFlight counts, for each step, the frames in which its disk is in the air.
func framesInFlight(frames []TimedFrame) map[uint64]int {
	counts := map[uint64]int{}
	for _, frame := range frames {
		if !frame.IsAtRest() {
			counts[frame.Step.Lo]++
		}
	}
	return counts
}

func TestFramesFollowEachOtherWithoutAGap(t *testing.T) {
	for name, line := range map[string]*Timeline{
		"flights":      timelineOf(t, selected(t, 3, "all", Choice{}), Timing{}),
		"calls":        timelineOf(t, selected(t, 3, "2-6", Choice{ShowsCalls: true}), Timing{}),
		"a time-lapse": timelineOf(t, selected(t, 20, "all", Choice{}), Timing{Duration: 2 * second}),
		"a still":      timelineOf(t, selected(t, 3, "2", Choice{}), Timing{}),
	} {
		t.Run(name, func(t *testing.T) {
			for _, frames := range [][]TimedFrame{slices.Collect(line.Frames), slices.Collect(line.Keyframes)} {
				end := 0.0
				for _, frame := range frames {
					testkit.Near(t, "a frame's start", frame.Start, end, 1e-9)
					testkit.Above(t, "a frame's end", frame.End, frame.Start)
					end = frame.End
				}
				testkit.Equal(t, "the last frame's end", end, line.Length())
			}
		})
	}
}

func TestAMoveFliesEvenlyAndThenRests(t *testing.T) {
	frames := slices.Collect(timelineOf(t, selected(t, 2, "1-2", Choice{}), Timing{}).Frames)
	testkit.Equal(t, "the frames", len(frames), 32)
	testkit.Near(t, "the start of the flight", frames[1].Start, 1, 1e-9)
	testkit.Near(t, "how far it is after half of its frames", frames[16].Flight, 0.5, 1e-9)
	testkit.Near(t, "the landing", frames[31].Start, 1.6, 1e-9)
}

func TestAQuarterOfTheDistanceTakesHalfOfTheTime(t *testing.T) {
	frames := slices.Collect(timelineOf(t, selected(t, 2, "all", Choice{ShowsCalls: true}), Timing{}).Frames)
	testkit.Same(t, "the frames in flight", framesInFlight(frames), map[uint64]int{1: 15, 2: 30, 3: 15})
}

func TestALongSVGHasFewerKeyframes(t *testing.T) {
	for disks, want := range map[int]int{4: 30, 8: 15, 10: 8} {
		line := timelineOf(t, selected(t, disks, "all", Choice{}), Timing{MoveTime: second})
		testkit.Equal(t, fmt.Sprint("a long flight of ", disks, " disks"), framesInFlight(slices.Collect(line.Keyframes))[2], want)
	}
}

func TestATimeLapseSpreadsItsStepsEvenly(t *testing.T) {
	for name, c := range map[string]struct {
		selection *Selection
		frames    int
		want      string
	}{
		"a range":             {selected(t, 6, "10-50", Choice{}), 5, "[10 20 30 40 50]"},
		"to the nearest step": {selected(t, 6, "0-10", Choice{}), 4, "[0 3 7 10]"},
		"each block once":     {selected(t, 20, "all", Choice{Depth: 2}), 6, "[0 262143 524287 786431 1048575]"},
	} {
		t.Run(name, func(t *testing.T) {
			line := timelineOf(t, c.selection, Timing{MaxFrames: c.frames})
			var steps []solve.Count
			for frame := range line.Frames {
				steps = append(steps, frame.Step)
			}
			testkit.Equal(t, "the steps", fmt.Sprint(steps), c.want)
			testkit.Equal(t, "the moves that the pace counts", line.Moves, len(steps)-1)
		})
	}
}

func TestAJumpGetsAnArrowIfThereIsTimeToSeeIt(t *testing.T) {
	for name, c := range map[string]struct {
		steps  string
		timing Timing
		want   bool
	}{
		"a flight":     {"all", Timing{}, false},
		"a slow jump":  {"all", Timing{NoMotion: true, MoveTime: 250 * ms}, true},
		"a quick jump": {"all", Timing{NoMotion: true, MoveTime: 240 * ms}, false},
		"a still":      {"1", Timing{Hold: -1}, true},
	} {
		t.Run(name, func(t *testing.T) {
			frames := slices.Collect(timelineOf(t, selected(t, 3, c.steps, Choice{}), c.timing).Frames)
			landed := slices.IndexFunc(frames, func(f TimedFrame) bool { return f.IsMove() && f.IsAtRest() })
			testkit.Equal(t, "Marked", frames[landed].Marked, c.want)
		})
	}
}

func TestCallsArePlayedOnlyIfThereAreFramesForThem(t *testing.T) {
	for maxFrames, want := range map[int]bool{10: true, 9: false} {
		frames := slices.Collect(timelineOf(t, selected(t, 2, "all", Choice{ShowsCalls: true}), Timing{MaxFrames: maxFrames}).Frames)
		testkit.Equal(t, fmt.Sprint("a call follows the start in ", maxFrames, " frames"), frames[1].Kind == solve.Called, want)
		testkit.Equal(t, "CallByCall", frames[1].CallByCall, want)
	}
}

func TestAnAnimationTakesNoListOfSteps(t *testing.T) {
	_, err := New(selected(t, 3, "0,5", Choice{}), Timing{}, gif, nil)
	testkit.Fails(t, err, "is a list")
}

func TestWhatAnAnimationGaveUpGetsANote(t *testing.T) {
	const (
		spedUp = "the moves were sped up to keep the animation short"
		jump   = "the disks jump, because a move has too few frames for a flight"
	)
	for name, c := range map[string]struct {
		disks  int
		timing Timing
		want   []string
	}{
		"six disks":            {6, Timing{}, nil},
		"seven disks":          {7, Timing{}, []string{spedUp}},
		"ten disks":            {10, Timing{}, []string{spedUp, jump}},
		"the full time":        {10, Timing{MoveTime: 800 * ms}, nil},
		"the user's speed":     {4, Timing{MoveTime: 50 * ms}, nil},
		"motion with no time":  {4, Timing{MoveTime: 50 * ms, SmoothMotion: true}, []string{jump}},
		"a rate that is high":  {4, Timing{FPS: 60}, []string{"a GIF plays at most 50 frames a second, so the rate was lowered from 60"}},
		"a move that is short": {4, Timing{MoveTime: ms}, []string{"a move takes at least 20ms, so the move time was raised from 1ms"}},
		"a time-lapse":         {4, Timing{MaxFrames: 4}, []string{"this time-lapse skips moves, and shows 4 evenly spread steps from 0 to 15"}},
	} {
		t.Run(name, func(t *testing.T) {
			var notes []string
			for _, problem := range timelineOf(t, selected(t, c.disks, "all", Choice{}), c.timing).Problems("a GIF") {
				if !problem.IsSilent {
					notes = append(notes, problem.Text)
				}
			}
			testkit.Same(t, "the notes", notes, c.want)
		})
	}
}

func TestTheHostsLimitCountsTheFramesThatAreReallyShown(t *testing.T) {
	// At this speed, an odd move takes 16 frames and an even move 31. The start takes one more.
	flying := Timing{MoveTime: 800 * ms, FPS: 50}
	for name, c := range map[string]struct {
		selection *Selection
		timing    Timing
		frames    int
	}{
		"jumps at the limit":      {selected(t, 10, "0-999", Choice{}), Timing{NoMotion: true}, 1000},
		"jumps past it":           {selected(t, 10, "0-1000", Choice{}), Timing{NoMotion: true}, 1001},
		"short flights within it": {selected(t, 10, "0-42", Choice{}), flying, 988},
		"short flights past it":   {selected(t, 10, "0-43", Choice{}), flying, 1004},
	} {
		t.Run(name, func(t *testing.T) {
			line := timelineOf(t, c.selection, c.timing)
			testkit.Equal(t, "the frames", len(slices.Collect(line.Frames)), c.frames)
			isWarning := func(p *advice.Problem) bool { return p.Kind == advice.TooManyFramesForHosts }
			testkit.Equal(t, "whether they are too many", slices.ContainsFunc(line.Problems("a GIF"), isWarning), c.frames > HostedFrames)
		})
	}
}
