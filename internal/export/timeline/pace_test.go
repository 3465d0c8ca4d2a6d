package timeline

import (
	"fmt"
	"testing"
	"time"

	"example.com/hanoi/internal/testkit"
)

const (
	ms     = time.Millisecond
	second = time.Second
)

var (
	gif      = Medium{MaxFPS: 50, StoresFrames: true}
	clearGIF = Medium{MaxFPS: 50, StoresFrames: true, IsTransparent: true}
	video    = Medium{MaxFPS: 120}
)

// tower returns the work of the classic puzzle in the towers view.
func tower(disks int) Work { return Work{Moves: 1<<disks - 1, CanFly: true} }

// withCalls returns the same in the recursion view, where each move has a call and a return.
func withCalls(disks int) Work {
	work := tower(disks)
	work.CallEvents = 2 * work.Moves
	return work
}

func paceOf(t *testing.T, work Work, timing Timing, medium Medium) *Pace {
	t.Helper()
	p, err := NewPace(work, timing, medium)
	testkit.OK(t, err)
	return p
}

func TestTheLengthOfAnAnimation(t *testing.T) {
	for name, c := range map[string]struct {
		work    Work
		timing  Timing
		seconds float64
	}{
		"four disks take 15 s":               {tower(4), Timing{}, 15},
		"six disks keep the full speed":      {tower(6), Timing{}, 53.4},
		"ten disks take 90 s":                {tower(10), Timing{}, 90.1},
		"no move is under 20 ms":             {tower(14), Timing{}, 330.66},
		"a call takes as long as a move":     {withCalls(2), Timing{}, 10.2},
		"a move time":                        {tower(3), Timing{MoveTime: 2 * second}, 17},
		"a move time under 20 ms":            {tower(3), Timing{MoveTime: ms}, 3.14},
		"the first hold is half of the last": {tower(1), Timing{Hold: 4 * second}, 6.8},
		"no hold leaves one frame":           {tower(1), Timing{Hold: -1}, 0.84},
		"no hold at a high rate":             {tower(1), Timing{Hold: -1, FPS: 50}, 0.82},
		"a duration":                         {tower(3), Timing{Duration: 10 * second}, 10},
		"a short duration":                   {tower(3), Timing{Duration: 100 * ms}, 0.1},
		"a maximum that is passed":           {tower(4), Timing{MaxDuration: 8 * second, MoveTime: second}, 8},
		"a maximum that is not passed":       {tower(2), Timing{MaxDuration: 8 * second}, 5.4},
		"the most moves within a maximum":    {Work{Moves: MaxFrames}, Timing{MaxDuration: 10 * time.Hour}, 10003},
		"the longest there can be":           {Work{IsStill: true}, Timing{Duration: 1000 * time.Hour}, 3_600_000},
		"a still":                            {Work{IsStill: true}, Timing{}, 3},
		"a still with a duration":            {Work{IsStill: true}, Timing{Duration: 20 * second}, 20},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Near(t, "the seconds", paceOf(t, c.work, c.timing, gif).Length(), c.seconds, 0.05)
		})
	}
}

func TestDefaultHoldsTakeAtMostAThirdOfADuration(t *testing.T) {
	testkit.Near(t, "a move of 3 s in all", paceOf(t, tower(1), Timing{Duration: 3 * second}, gif).EventTime, 2, 1e-9)
	testkit.Near(t, "a move of 30 s in all", paceOf(t, tower(1), Timing{Duration: 30 * second}, gif).EventTime, 27, 1e-9)
	ownHold := Timing{Duration: 4 * second, Hold: 2 * second}
	testkit.Near(t, "a move beside the user's own hold", paceOf(t, tower(1), ownHold, gif).EventTime, 1, 1e-9)
}

func TestAMaximumThatIsJustMetChangesNothing(t *testing.T) {
	testkit.Near(t, "a move", paceOf(t, tower(2), Timing{MaxDuration: 5400 * ms}, gif).EventTime, 0.8, 1e-9)
}

func TestTheRateAndTheFramesOfAFlight(t *testing.T) {
	for name, c := range map[string]struct {
		work        Work
		timing      Timing
		medium      Medium
		fps, frames int
	}{
		"the default":                              {tower(4), Timing{}, gif, 50, 30},
		"five disks fit 1,000 frames":              {tower(5), Timing{}, gif, 50, 30},
		"six disks halve the rate":                 {tower(6), Timing{}, gif, 25, 14},
		"seven disks shorten their flights":        {tower(7), Timing{}, gif, 25, 6},
		"eight disks jump":                         {tower(8), Timing{}, gif, 25, 0},
		"a video has no budget":                    {tower(8), Timing{}, video, 50, 10},
		"the user's speed has no budget":           {tower(8), Timing{MoveTime: 800 * ms}, gif, 25, 15},
		"a budget that just fits":                  {tower(4), Timing{MaxFrames: 106}, gif, 25, 6},
		"a budget one frame too small":             {tower(4), Timing{MaxFrames: 105}, gif, 25, 0},
		"a budget for the smooth rate":             {tower(4), Timing{MaxFrames: 466}, gif, 50, 30},
		"the user's rate":                          {tower(4), Timing{FPS: 20}, gif, 20, 12},
		"a rate too low for a flight":              {tower(4), Timing{FPS: 5}, gif, 5, 0},
		"a rate too high for a GIF":                {tower(4), Timing{FPS: 100}, gif, 50, 30},
		"no motion":                                {tower(4), Timing{NoMotion: true}, gif, 25, 0},
		"smooth motion changes nothing that flies": {tower(4), Timing{SmoothMotion: true}, gif, 50, 30},
		"smooth motion for eight disks":            {tower(8), Timing{SmoothMotion: true}, gif, 50, 6},
		"smooth motion for twelve disks":           {tower(12), Timing{SmoothMotion: true}, gif, 50, 6},
		"smooth motion at a low rate":              {tower(4), Timing{SmoothMotion: true, FPS: 5}, gif, 5, 6},
		"smooth motion past our limit":             {tower(17), Timing{SmoothMotion: true}, gif, 50, 0},
		"smooth motion past the user's limit":      {tower(8), Timing{SmoothMotion: true, MaxFrames: 500}, gif, 25, 0},
		"smooth motion with no time":               {tower(4), Timing{SmoothMotion: true, MoveTime: 100 * ms}, gif, 25, 0},
		"smooth motion keeps a rate that will do":  {Work{Moves: 200, CanFly: true}, Timing{SmoothMotion: true}, gif, 25, 6},
		"smooth motion at the user's limit":        {tower(4), Timing{SmoothMotion: true, FPS: 5, MaxFrames: 106}, gif, 5, 6},
		"smooth motion in too long a video":        {tower(12), Timing{SmoothMotion: true, Hold: 3 * time.Hour}, video, 50, 0},
		"the longest video at the smooth rate":     {tower(1), Timing{MoveTime: second, Hold: 6666 * second}, video, 50, 37},
		"no board":                                 {Work{Moves: 15}, Timing{}, gif, 25, 0},
		"a very long video":                        {tower(14), Timing{MoveTime: 800 * ms}, video, 25, 15},
	} {
		t.Run(name, func(t *testing.T) {
			p := paceOf(t, c.work, c.timing, c.medium)
			testkit.Equal(t, "the rate", p.FPS, c.fps)
			testkit.Equal(t, "the frames of the longest flight", p.FlightFrames, c.frames)
		})
	}
}

func TestAVideoHasAFrameForEveryMove(t *testing.T) {
	for name, c := range map[string]struct {
		work   Work
		timing Timing
		fps    int
	}{
		"eleven disks keep the plain rate":  {tower(11), Timing{}, 25},
		"twelve disks take the smooth rate": {tower(12), Timing{}, 50},
		"the user's rate is raised":         {tower(4), Timing{FPS: 2, MoveTime: 100 * ms}, 10},
		"a still":                           {Work{IsStill: true}, Timing{}, 25},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "the rate", paceOf(t, c.work, c.timing, video).VideoFPS(), c.fps) })
	}
}

func TestCallsAreDroppedBeforeMoves(t *testing.T) {
	for maxFrames, want := range map[int]struct {
		moves, calls int
		isLapse      bool
	}{22: {7, 14, false}, 21: {7, 0, false}, 8: {7, 0, false}, 7: {6, 0, true}, 2: {1, 0, true}} {
		t.Run(fmt.Sprint(maxFrames, " frames"), func(t *testing.T) {
			p := paceOf(t, withCalls(3), Timing{MaxFrames: maxFrames}, gif)
			testkit.Equal(t, "the moves", p.Moves, want.moves)
			testkit.Equal(t, "the calls and returns", p.CallEvents, want.calls)
			testkit.Equal(t, "whether it is a time-lapse", p.IsLapse(), want.isLapse)
			testkit.AtMost(t, "the frames", p.MostFrames(), maxFrames)
		})
	}
}

func TestATimeLapseFillsItsDurationAtThePlainRate(t *testing.T) {
	p := paceOf(t, Work{Moves: MaxFrames + 1, CanFly: true}, Timing{Duration: 20 * second}, gif)
	testkit.Equal(t, "the moves in 17 s", p.Moves, 425)
	testkit.Equal(t, "the frames", p.MostFrames(), 426)
}

func TestAPaceTellsWhatItChanged(t *testing.T) {
	for name, c := range map[string]struct {
		work   Work
		timing Timing
		want   Changes
	}{
		"nothing":                   {Work{Moves: 63}, Timing{FPS: 50, MoveTime: 20 * ms}, Changes{}},
		"the longest full speed":    {Work{Moves: 72}, Timing{}, Changes{}},
		"the speed":                 {tower(7), Timing{}, Changes{SpedUp: true}},
		"the speed and flights":     {tower(8), Timing{}, Changes{SpedUp: true, DroppedFlights: true}},
		"less speed for flights":    {tower(8), Timing{SmoothMotion: true}, Changes{SpedUp: true}},
		"the full time for flights": {tower(8), Timing{SmoothMotion: true, FPS: 10}, Changes{}},
		"the user's budget":         {tower(4), Timing{MaxFrames: 20}, Changes{DroppedFlights: true}},
		"the rate":                  {tower(4), Timing{FPS: 51}, Changes{LoweredFPS: true}},
		"the move time":             {tower(4), Timing{MoveTime: 19 * ms}, Changes{RaisedMoveTime: true, DroppedFlights: true}},
		"the calls":                 {withCalls(3), Timing{MaxFrames: 10}, Changes{DroppedCalls: true, DroppedFlights: true}},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "the changes", paceOf(t, c.work, c.timing, gif).Changes, c.want) })
	}
}

func TestATimingThatCannotWorkIsRefused(t *testing.T) {
	for want, timing := range map[string]Timing{
		"too short":                   {Duration: 50 * ms},
		"no time after --hold":        {Duration: 3 * second, Hold: 2 * second},
		"--max-frames 1":              {MaxFrames: 1},
		"over 1000 hours":             {MoveTime: 100 * time.Hour},
		"--max-duration acts as --du": {MaxDuration: 10 * ms},
	} {
		t.Run(want, func(t *testing.T) {
			_, err := NewPace(tower(4), timing, gif)
			testkit.Fails(t, err, want)
		})
	}
}

func TestAnEncodersSpareFramesStayWithinTheLimit(t *testing.T) {
	for name, c := range map[string]struct {
		work   Work
		timing Timing
		limit  int
	}{
		"the hosts' limit":       {withCalls(4), Timing{}, HostedFrames},
		"the user's limit":       {tower(4), Timing{MaxFrames: 200}, 200},
		"the user's speed":       {tower(4), Timing{MoveTime: second}, MaxFrames},
		"past the hosts' anyway": {tower(10), Timing{}, MaxFrames},
		"one frame a step":       {tower(4), Timing{NoMotion: true}, 16},
		"a time-lapse":           {tower(4), Timing{MaxFrames: 5}, 5},
	} {
		t.Run(name, func(t *testing.T) {
			p := paceOf(t, c.work, c.timing, clearGIF)
			testkit.Equal(t, "the frames with the spare ones", p.MostFrames()+p.SpareFrames(), c.limit)
		})
	}
}

func TestEveryFrameOfATransparentGIFCanBeSplitInTwo(t *testing.T) {
	for _, work := range []Work{tower(4), tower(5), tower(6), withCalls(5)} {
		p := paceOf(t, work, Timing{}, clearGIF)
		testkit.AtLeast(t, fmt.Sprintf("the spare frames of %+v", work), p.SpareFrames(), p.MostFrames())
		testkit.Equal(t, "the rate", p.FPS, 25)
		testkit.Above(t, "the frames of a flight", p.FlightFrames, 0)
	}
}

func TestADiskOnASlideFliesForThreeQuartersOfAMove(t *testing.T) {
	testkit.Equal(t, "the default", Timing{}.SlideFlightTime(), 600*ms)
	testkit.Equal(t, "a move of 2 s", Timing{MoveTime: 2 * second}.SlideFlightTime(), 1500*ms)
	testkit.Equal(t, "no motion", Timing{NoMotion: true}.SlideFlightTime(), 0)
}

func TestAClockCarriesItsRoundingOn(t *testing.T) {
	clock := Clock{TicksPerSecond: 100, FewestTicks: 2}
	var ticks []int
	for _, end := range []float64{0.033, 0.066, 0.1, 0.105, 0.2} {
		ticks = append(ticks, clock.TicksUntil(end))
	}
	testkit.Same(t, "the ticks", ticks, []int{3, 4, 3, 2, 8})
}

// A GIF's frame lasts at most 655 s, so a last hold of 700 s takes two.
func TestALongLastHoldCountsTowardTheMostFrames(t *testing.T) {
	medium := gif
	medium.LongestFrame = 655
	_, err := NewPace(tower(1), Timing{Hold: 700 * second, MaxFrames: 2}, medium)
	testkit.Fails(t, err, "these times take 3 frames")
	testkit.Equal(t, "the frames", paceOf(t, tower(1), Timing{Hold: 700 * second, MaxFrames: 3}, medium).MostFrames(), 3)
}
