package export

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// centreOf finds a disk in a picture by its colour.
func centreOf(m *image.RGBA, fill color.RGBA) (centre scene.Point) {
	var box image.Rectangle
	const aboveTheMarks = 600
	for y := range aboveTheMarks {
		for x := range m.Rect.Dx() {
			if m.RGBAAt(x, y) == fill {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return scene.Point{X: float64(box.Min.X+box.Max.X) / 2, Y: float64(box.Min.Y+box.Max.Y) / 2}
}

// It reads only the file's pixels and delays, as a viewer does.
func TestTheDefaultGIFFliesSmoothlyAndRests(t *testing.T) {
	t.Parallel()
	fills := []color.RGBA{1: {0xf7, 0xd0, 0x46, 255}, {0xf0, 0x8a, 0x35, 255}, {0xcc, 0x3a, 0x58, 255}, {0x74, 0x46, 0xb8, 255}}
	file := written(t, GIF, solved(t, 4), Options{})
	player := testkit.PlayGIF(t, file)
	moves := slices.Collect(solved(t, 4).Moves(solve.Count{}))
	if len(file) > 350_000 {
		t.Errorf("it has %d bytes, want at most 350_000", len(file))
	}
	player.Next()
	frame := 1
	flights := map[solve.Move]int{}
	for _, move := range moves {
		var way []scene.Point
		for rested := false; !rested; frame++ {
			way = append(way, centreOf(player.Next(), fills[move.Disk]))
			rested = player.Delay[frame] >= 20
		}
		for i := 1; i < len(way); i++ {
			step := math.Hypot(way[i].X-way[i-1].X, way[i].Y-way[i-1].Y)
			isMidway := i > len(way)/4 && i < len(way)*3/4
			what := fmt.Sprintf("%v: the pixels from frame %d of %d to the next", move, i, len(way))
			testkit.AtMost(t, what, step, 80)
			testkit.AtLeast(t, what, step, 1)
			if isMidway {
				testkit.AtLeast(t, what, step, 15)
			}
		}
		flights[move] = len(way)
	}
	if frame != len(player.Delay) {
		t.Errorf("%d of %d frames belong to a move that ends in a rest", frame, len(player.Delay))
	}
	if near, far := flights[solve.Move{Disk: 3, From: 'A', To: 'B'}], flights[solve.Move{Disk: 4, From: 'A', To: 'C'}]; near >= far {
		t.Errorf("a short way takes %d frames, and a long one %d", near, far)
	}
}

func TestMoreDisksNeverFinishSooner(t *testing.T) {
	t.Parallel()
	for _, view := range []draw.View{draw.Towers, draw.Recursion} {
		t.Run(string(view), func(t *testing.T) {
			before := 0.0
			for disks := 1; disks <= 16; disks++ {
				p := outputOf(t, GIF, solved(t, disks), Options{Picture: draw.Options{View: view}}).timeline
				testkit.Above(t, fmt.Sprint("the length with ", disks, " disks"), p.Length(), before)
				testkit.AtMost(t, fmt.Sprint("the frames with ", disks, " disks"), p.MostFrames(), max(timeline.HostedFrames, 1+p.Events()))
				before = p.Length()
			}
		})
	}
}

func TestOnlyAGIFHasAFrameBudget(t *testing.T) {
	t.Parallel()
	gif := outputOf(t, GIF, solved(t, 8), Options{}).timeline
	for _, format := range []Format{SVG, HTML, MP4} {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			p := outputOf(t, format, solved(t, 8), Options{}).timeline
			testkit.Above(t, "the frames of a flight", p.FlightFrames, 0)
			testkit.Equal(t, "the frames of a flight in the GIF", gif.FlightFrames, 0)
			testkit.Equal(t, "the length", p.Length(), gif.Length())
		})
	}
}

func TestMaxDurationShortensOnlyWhatIsLonger(t *testing.T) {
	t.Parallel()
	const most = 8 * time.Second
	for disks, same := range map[int]Options{2: {Picture: small}, 4: {Picture: small, Duration: most}, 64: {Picture: small, Duration: most}} {
		t.Run(fmt.Sprint(disks), func(t *testing.T) {
			if !bytes.Equal(written(t, GIF, solved(t, disks), Options{Picture: small, MaxDuration: most}), written(t, GIF, solved(t, disks), same)) {
				t.Errorf("%d disks: it differs from %+v", disks, same)
			}
		})
	}
}

func TestADiskThatJumpsGetsTheArrowIfThereIsTime(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		options Options
		arrows  int
	}{
		"flies":       {Options{}, 0},
		"no motion":   {Options{NoMotion: true}, 7},
		"few frames":  {Options{MaxFrames: 40}, 7},
		"too quick":   {Options{MoveTime: 100 * time.Millisecond}, 1}, // the last position is held
		"hidden":      {Options{NoMotion: true, Picture: draw.Options{Hide: draw.Arrow}}, 0},
		"a GIF still": {Options{Steps: span(t, "3"), Hold: NoHold}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			line := outputOf(t, GIF, solved(t, 3), c.options)
			arrows := 0
			for f := range line.timeline.Frames {
				if slices.ContainsFunc(line.layout.Scene(f.Frame).Shapes, func(s scene.Shape) bool { return s.Name == "arrow" }) {
					arrows++
				}
				if !f.IsAtRest() && name != "flies" {
					t.Fatalf("%s: a disk flies", name)
				}
			}
			if arrows != c.arrows {
				t.Errorf("%s: %d frames have an arrow, want %v", name, arrows, c.arrows)
			}
		})
	}
}

func TestATimeLapseOfBlocksShowsEachStepOnce(t *testing.T) {
	t.Parallel()
	line := outputOf(t, GIF, solved(t, 20), Options{Picture: draw.Options{Depth: 2}, MaxFrames: 6})
	var steps []solve.Count
	for f := range line.timeline.Frames {
		steps = append(steps, f.Step)
	}
	testkit.Same(t, "the steps", steps, slices.Compact(slices.Clone(steps)))
	testkit.Equal(t, "the number of steps", len(steps), line.timeline.Moves+1)
	testkit.Equal(t, "the last step", steps[len(steps)-1], solved(t, 20).Len())
}
