package export

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestGIFGoldens(t *testing.T) {
	t.Parallel()
	testkit.Golden(t, "testdata/golden/towers.gif", written(t, GIF, solved(t, 2), Options{Picture: draw.Options{Width: 480}}))
	testkit.Golden(t, "testdata/golden/animated.svg", written(t, SVG, solved(t, 2), Options{}))
}

// redraw paints a whole scene afresh, with no cache that the GIF used.
func redraw(s *scene.Scene, palette *raster.Palette) *image.RGBA {
	whole := image.NewPaletted(s.Canvas(), palette.Colors)
	raster.NewIndexed(palette).Paint(whole, s, s.Canvas())
	return testkit.RGBA(whole, s.Canvas())
}

func TestEveryFrameEqualsAFullRedraw(t *testing.T) {
	t.Parallel()
	illegal, err := solve.Check(t.Context(), strings.NewReader("A->C\nA->C"), solve.Puzzle{})
	testkit.OK(t, err)
	onClear := draw.Options{Width: 640, Background: color.Transparent, Matte: color.RGBA{0, 0, 90, 255}}
	clearRecursion := onClear
	clearRecursion.View = draw.Recursion
	for name, c := range map[string]struct {
		solution *solve.Solution
		options  Options
	}{
		"towers":          {solved(t, 4), Options{Picture: draw.Options{Width: 640}}},
		"odd size":        {solved(t, 3), Options{Picture: draw.Options{Width: 333, Height: 471, Theme: draw.Print}}},
		"recursion":       {solved(t, 3), Options{Picture: draw.Options{Width: 800, View: draw.Recursion, Theme: draw.Dark}}},
		"blocks":          {solved(t, 6), Options{Picture: draw.Options{Width: 480, Depth: 2}}},
		"no motion":       {solved(t, 6), Options{Picture: small, NoMotion: true}},
		"no words":        {solved(t, 3), Options{Picture: draw.Options{Width: 320, Hide: draw.Caption | draw.Progress}}},
		"thin disks":      {solved(t, 64), Options{Picture: draw.Options{Width: 200}, Steps: span(t, "1000-1010")}},
		"time-lapse":      {solved(t, 64), Options{Picture: draw.Options{Width: 640, View: draw.Recursion}, Duration: 2 * time.Second}},
		"clear":           {solved(t, 3), Options{Picture: onClear}},
		"clear, no spare": {solved(t, 3), Options{Picture: onClear, MaxFrames: 50}},
		"clear recursion": {solved(t, 4), Options{Picture: clearRecursion}},
		"long hold":       {solved(t, 1), Options{Picture: onClear, Hold: time.Hour}},
		"tree":            {solved(t, 3), Options{Picture: draw.Options{Width: 640, View: draw.CallTree}}},
		"graph":           {solved(t, 3), Options{Picture: draw.Options{Width: 480, View: draw.Graph}}},
		"binary":          {solved(t, 2), Options{Picture: draw.Options{Width: 480, View: draw.Binary}}},
		"illegal":         {illegal.Solution, Options{Picture: small}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			player := testkit.PlayGIF(t, written(t, GIF, c.solution, c.options))
			line := outputOf(t, GIF, c.solution, c.options)
			frames := slices.Collect(line.timeline.Frames)
			palette := raster.NewPalette(line.firstScene.Style)
			now := 0
			for i, delay := range player.Delay {
				at := (float64(now) + 1) / 100
				moment := frames[slices.IndexFunc(frames, func(f timeline.TimedFrame) bool { return f.End > at })].Frame
				if !bytes.Equal(player.Next().Pix, redraw(line.layout.Scene(moment), palette).Pix) {
					t.Fatalf("frame %d differs", i)
				}
				now += delay
				testkit.AtLeast(t, "a delay", delay, 2)
				testkit.AtMost(t, "a delay", delay, 65534)
			}
			if !bytes.Equal(player.Next().Pix, redraw(line.layout.Scene(frames[0].Frame), palette).Pix) {
				t.Error("the second play starts with remains of the first")
			}
			if want := math.Round(line.timeline.Length() * 100); float64(now) != want {
				t.Errorf("it lasts %d hundredths, want %v", now, want)
			}
		})
	}
}

func TestGIFIsAsSmoothAsThePNG(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, disks := range []int{4, 10, 64} {
		t.Run(fmt.Sprint(disks), func(t *testing.T) {
			for _, view := range allViews {
				o := Options{Steps: span(t, "11"), Picture: draw.Options{View: view}}
				got := testkit.PlayGIF(t, written(t, GIF, solved(t, disks), o)).Next()
				want := testkit.DecodePNG(t, written(t, PNG, solved(t, disks), o))
				far, _ := testkit.Differences(got, want, 64)
				testkit.AtMost(t, string(view)+": the pixels that are far off", far, 20)
				testkit.AtMost(t, string(view)+": the mean difference", testkit.MeanDifference(got, want), 0.6)
			}
		})
	}
}

func TestTimeAsReadBack(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	const (
		ms = time.Millisecond
		s  = time.Second
	)
	recursion := draw.Options{View: draw.Recursion}
	for name, c := range map[string]struct {
		disks                    int
		options                  Options
		frames, hundredths, loop int
	}{
		// Where disks fly, frames is the most: a short flight takes fewer.
		"default":            {4, Options{}, 1 + 15*31, 100 + 15*80 + 200, 0},
		"half the rate":      {6, Options{}, 1 + 63*15, 300 + 63*80, 0},
		"short flights":      {7, Options{}, 1 + 127*7, 6690, 0},
		"a frame a move":     {8, Options{}, 256, 7465, 0},
		"does not thin":      {7, Options{MoveTime: 600 * ms}, 1 + 127*12, 300 + 127*60, 0},
		"carries rounding":   {4, Options{MoveTime: 333 * ms, FPS: 30}, 1 + 15*8, 800, 0},
		"caps the rate":      {1, Options{FPS: 100}, 32, 380, 0},
		"shortest move":      {4, Options{MoveTime: ms}, 16, 330, 0},
		"duration":           {3, Options{Duration: 10 * s}, 1 + 7*38, 1000, 0},
		"holds shrink":       {3, Options{Duration: 3 * s}, 1 + 7*11, 300, 0},
		"own hold stays":     {1, Options{Duration: 4 * s, Hold: 2 * s}, 39, 400, 0},
		"time-lapse":         {64, Options{Duration: 20 * s}, 1 + 17*25, 2000, 0},
		"budget":             {4, Options{MaxFrames: 150}, 1 + 15*9, 1500, 0},
		"budget, jumps":      {4, Options{MaxFrames: 100}, 16, 1500, 0},
		"budget, time-lapse": {4, Options{MaxFrames: 6}, 6, 300 + 5*80, 0},
		"no motion":          {4, Options{NoMotion: true}, 16, 1500, 0},
		"no hold":            {2, Options{Hold: NoHold}, 1 + 3*31, 4 + 240, 0},
		"range":              {5, Options{Steps: span(t, "10-20")}, 1 + 10*31, 1100, 0},
		"still":              {5, Options{Steps: span(t, "10")}, 1, 300, -1},
		"three flights":      {8, Options{Picture: draw.Options{Depth: 1}}, 1 + 3*31, 540, 0},
		"calls":              {2, Options{Picture: recursion, NoMotion: true}, 1 + 3 + 6, 300 + 9*80, 0},
		"once":               {1, Options{Plays: 1}, 32, 380, -1},
		"thrice":             {1, Options{Plays: 3}, 32, 380, 2},
		"most plays":         {1, Options{Plays: 65536}, 32, 380, 65535},
	} {
		t.Run(name, func(t *testing.T) {
			c.options.Picture.Width = 640
			got := testkit.PlayGIF(t, written(t, GIF, solved(t, c.disks), c.options))
			fewest := c.frames
			if outputOf(t, GIF, solved(t, c.disks), c.options).timeline.FlightFrames > 0 {
				fewest = c.frames * 3 / 4
			}
			testkit.AtMost(t, "the frames", len(got.Image), c.frames)
			testkit.AtLeast(t, "the frames", len(got.Image), fewest)
			testkit.Equal(t, "the hundredths of a second", got.Hundredths(), c.hundredths)
			testkit.Equal(t, "the loop count", got.LoopCount, c.loop)
		})
	}
}

func TestTimeLapseSpreadsEvenlyFromFirstToLast(t *testing.T) {
	t.Parallel()
	var steps []string
	for f := range outputOf(t, GIF, solved(t, 6), Options{MaxFrames: 5, Steps: span(t, "10-50")}).timeline.Frames {
		steps = append(steps, f.Step.String())
	}
	if got := strings.Join(steps, " "); got != "10 20 30 40 50" {
		t.Errorf("it shows %s, want %v", got, "10 20 30 40 50")
	}
}

func TestTheDescentComesBeforeTheFirstMove(t *testing.T) {
	t.Parallel()
	var depths []int
	for f := range outputOf(t, GIF, solved(t, 3), Options{Picture: draw.Options{View: draw.Recursion}, NoMotion: true}).timeline.Frames {
		if f.Kind == solve.Moved {
			break
		}
		depths = append(depths, len(f.Stack))
	}
	if !slices.Equal(depths, []int{0, 1, 2, 3}) {
		t.Errorf("the stack's depths are %v, want %v", depths, []int{0, 1, 2, 3})
	}
}

func TestOtherDecodersAgree(t *testing.T) {
	t.Parallel()
	for _, background := range []color.Color{nil, color.Transparent} {
		t.Run(fmt.Sprint(background), func(t *testing.T) {
			file := written(t, GIF, solved(t, 3), Options{Picture: draw.Options{Width: 320, Background: background}})
			ours := testkit.PlayGIF(t, file)
			gifsicle := testkit.PlayGIF(t, testkit.Output(t, file, "gifsicle", "--unoptimize"))
			ffmpeg := testkit.Output(t, nil, "ffmpeg", "-v", "error", "-i", saved(t, "a.gif", file), "-vsync", "0", "-f", "rawvideo", "-pix_fmt", "rgba", "-")
			for i := range ours.Image {
				want := ours.Next()
				theirs := &image.NRGBA{Pix: ffmpeg[i*len(want.Pix):], Stride: want.Stride, Rect: want.Rect}
				for name, got := range map[string]image.Image{"gifsicle": gifsicle.Next(), "ffmpeg": theirs} {
					if count, _ := testkit.Differences(got, want, 0); count > 0 {
						t.Fatalf("%s, frame %d: %d pixels differ, want at most 0", name, i, count)
					}
				}
			}
		})
	}
}

func TestFilesAreSmall(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, view := range allViews {
		t.Run(string(view), func(t *testing.T) {
			if size := len(written(t, GIF, solved(t, 4), Options{Picture: draw.Options{View: view}})); size > 1_500_000 {
				t.Errorf("%s: %d bytes, want at most 1_500_000", view, size)
			}
		})
	}
	if size := len(written(t, GIF, solved(t, 8), Options{Picture: draw.Options{View: draw.CallTree}})); size > 3_000_000 {
		t.Errorf("the tree of 8 disks: %d bytes, want at most 3_000_000", size)
	}
	for name, c := range map[string]struct {
		format  Format
		options Options
		most    int
	}{
		"recursion GIF": {GIF, Options{Picture: draw.Options{View: draw.Recursion}}, 1_500_000},
		"animated SVG":  {SVG, Options{}, 48_000},
		"SVG frame":     {SVG, Options{Steps: span(t, "9")}, 5000},
	} {
		t.Run(name, func(t *testing.T) {
			if size := len(written(t, c.format, solved(t, 5), c.options)); size > c.most {
				t.Errorf("%s: %d bytes, want at most %v", name, size, c.most)
			}
		})
	}
}

func TestATransparentGIFIsAboutTwiceAsLargeAtMost(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, view := range allViews {
		t.Run(string(view), func(t *testing.T) {
			solid := written(t, GIF, solved(t, 4), Options{Picture: draw.Options{View: view}})
			transparent := written(t, GIF, solved(t, 4), Options{Picture: draw.Options{View: view, Background: color.Transparent}})
			testkit.AtMost(t, "the ratio of the sizes", float64(len(transparent))/float64(len(solid)), 2.3)
		})
	}
}

func TestARestThatTakesSeveralFramesCountsTowardTheMostFrames(t *testing.T) {
	t.Parallel()
	small := draw.Options{Width: 64, Height: 64}
	for name, o := range map[string]Options{
		"with flights": {Picture: small, Duration: 3 * time.Hour, MaxFrames: 40},
		"a time-lapse": {Picture: small, Hold: time.Hour, MaxFrames: 12},
	} {
		t.Run(name, func(t *testing.T) {
			decoded, err := gif.DecodeAll(bytes.NewReader(written(t, GIF, solved(t, 3), o)))
			testkit.OK(t, err)
			testkit.AtMost(t, "the frames", len(decoded.Image), o.MaxFrames)
		})
	}
	tooLong := Options{Picture: small, Duration: 1000 * time.Hour, NoMotion: true, MaxFrames: 1000}
	testkit.Fails(t, Write(t.Context(), io.Discard, GIF, solved(t, 1), tooLong), "these times take 5495 frames")
}
