package gifstream

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"testing"

	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

func encoded(t *testing.T, o Options, all ...timedScene) *testkit.GIFPlayer {
	t.Helper()
	var file bytes.Buffer
	encoder := NewEncoder(t.Context(), &file, o)
	for _, s := range all {
		encoder.Add(s.Scene, s.Delay)
	}
	frames, err := encoder.Close()
	testkit.OK(t, err)
	player := testkit.PlayGIF(t, file.Bytes())
	testkit.Equal(t, "the frames that Close counts", frames, len(player.Image))
	return player
}

// sliding returns a square that slides past a text, with a delay for each of its places.
func sliding(style *scene.Style, delay int) (all []timedScene) {
	for x := 0.0; x < 180; x += 12 {
		all = append(all, timedScene{scenes.Of(style, scenes.Text("Hanoi"), scenes.Square(x, 55)), delay})
	}
	return all
}

func TestAViewerSeesEachSceneAtItsTime(t *testing.T) {
	for name, c := range map[string]struct {
		isTransparent bool
		delay, spare  int
	}{"opaque": {false, 2, 0}, "transparent": {true, 2, 0}, "transparent, with spare frames": {true, 10, 100}} {
		t.Run(name, func(t *testing.T) {
			style := scenes.NewStyle()
			style.Transparent = c.isTransparent
			all := sliding(style, c.delay)
			player := encoded(t, Options{Workers: 3, SpareFrames: c.spare}, all...)
			testkit.Equal(t, "the length", player.Hundredths(), c.delay*len(all))
			palette := raster.NewPalette(style)
			now := 0
			for i := range 2 * len(player.Image) { // The second play must not show remains of the first.
				s := all[now/c.delay%len(all)].Scene
				want := image.NewPaletted(s.Canvas(), palette.Colors)
				raster.NewIndexed(palette).Paint(want, s, s.Canvas())
				wrong, _ := testkit.Differences(player.Next(), want, 0)
				testkit.Equal(t, fmt.Sprint("the wrong pixels in frame ", i), wrong, 0)
				now += player.Delay[i%len(player.Delay)]
			}
		})
	}
}

func TestAFrameHoldsOnlyWhatChanged(t *testing.T) {
	player := encoded(t, Options{}, sliding(scenes.NewStyle(), 2)...)
	testkit.Equal(t, "the first frame", player.Image[0].Rect, image.Rect(0, 0, scenes.Width, scenes.Height))
	testkit.Equal(t, "the second frame", player.Image[1].Rect, image.Rect(0, 55, 32, 75))
}

func TestEqualScenesShareAFrameAndALongOneIsSplit(t *testing.T) {
	style := scenes.NewStyle()
	left, right := scenes.Of(style, scenes.Square(0, 0)), scenes.Of(style, scenes.Square(50, 0))
	joined := encoded(t, Options{}, timedScene{left, 5}, timedScene{left, 7}, timedScene{right, 2})
	testkit.Same(t, "the delays of equal scenes", joined.Delay, []int{12, 2})
	testkit.Same(t, "the delays of a long scene", encoded(t, Options{}, timedScene{left, 65535}).Delay, []int{65533, 2})
}

func TestPlaysBecomeALoopCount(t *testing.T) {
	for plays, want := range map[int]int{0: 0, 1: -1, 3: 2} {
		player := encoded(t, Options{Plays: plays}, sliding(scenes.NewStyle(), 2)...)
		testkit.Equal(t, fmt.Sprint("the loop count for ", plays, " plays"), player.LoopCount, want)
	}
}

func TestACancelledEncoderStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	encoder := NewEncoder(ctx, io.Discard, Options{})
	testkit.Equal(t, "whether Add goes on", encoder.Add(scenes.Of(scenes.NewStyle()), 2), false)
	_, err := encoder.Close()
	testkit.Fails(t, err, "canceled")
}
