package video

import (
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

// The wanted values are those of BT.709 in the studio range.
func TestColoursAreConvertedToBT709(t *testing.T) {
	style := scenes.NewStyle()
	style.Colors[scenes.Red].Light.R = 255
	frame := new(yuvCanvas).paint(scenes.Of(style, scenes.Square(0, 0)))
	const pixels = scenes.Width * scenes.Height
	testkit.Equal(t, "red", [3]byte{frame[0], frame[pixels], frame[pixels*5/4]}, [3]byte{63, 102, 240})
	testkit.Equal(t, "white", [3]byte{frame[50], frame[pixels+25], frame[pixels*5/4+25]}, [3]byte{235, 128, 128})
}

func TestAFrameDoesNotDependOnTheFrameBefore(t *testing.T) {
	style := scenes.NewStyle()
	var canvas yuvCanvas
	canvas.paint(scenes.Of(style, scenes.Square(11, 13)))
	next := scenes.Of(style, scenes.Square(55, 37))
	testkit.Same(t, "the frame", canvas.paint(next), new(yuvCanvas).paint(next))
}

func TestAnOddSizeIsPaddedToAnEvenOne(t *testing.T) {
	odd := scenes.Of(scenes.NewStyle())
	odd.Width, odd.Height = 65, 33
	testkit.Equal(t, "the bytes of a frame", len(new(yuvCanvas).paint(odd)), 66*34*3/2)
	testkit.Has(t, "ffmpeg's arguments", arguments("mp4", 65, 33, 25), "66x34")
}
