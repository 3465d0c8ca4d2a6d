package raster

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

func TestABoxCoversExactlyItsPixels(t *testing.T) {
	pixels := new(Canvas).Paint(scenes.Of(scenes.NewStyle(), scenes.Square(10, 30)))
	for point, want := range map[image.Point]color.RGBA{
		{10, 30}: scenes.RedColor, {29, 49}: scenes.RedColor, {9, 30}: scenes.White, {30, 49}: scenes.White, {29, 50}: scenes.White,
	} {
		testkit.Equal(t, fmt.Sprint("the pixel at ", point), pixels.RGBAAt(point.X, point.Y), want)
	}
}

func TestAnEdgeBetweenPixelsIsBlended(t *testing.T) {
	edge := new(Canvas).Paint(scenes.Of(scenes.NewStyle(), scenes.Square(10.5, 30))).RGBAAt(10, 40)
	testkit.Near(t, "the green of half red and half white", float64(edge.G), 127.5, 2)
}

func TestARimLeavesItsInsideAlone(t *testing.T) {
	rim := scenes.Square(10, 30)
	rim.Stroke = 2
	pixels := new(Canvas).Paint(scenes.Of(scenes.NewStyle(), rim))
	testkit.Equal(t, "the rim", pixels.RGBAAt(11, 40), scenes.RedColor)
	testkit.Equal(t, "the inside", pixels.RGBAAt(12, 40), scenes.White)
}

func TestRepaintingGivesThePixelsOfAFreshCanvas(t *testing.T) {
	for _, isTransparent := range []bool{false, true} {
		style := scenes.NewStyle()
		style.Transparent = isTransparent
		var canvas Canvas
		canvas.Paint(scenes.Of(style, scenes.Square(10, 60), scenes.Text("Move 1")))
		next := scenes.Of(style, scenes.Square(25, 65), scenes.Text("Move 2"))
		wrong, _ := testkit.Differences(canvas.Paint(next), new(Canvas).Paint(next), 0)
		testkit.Equal(t, fmt.Sprint("the wrong pixels, if transparent is ", isTransparent), wrong, 0)
	}
}

func TestAPaletteGivesNearlyTheTrueColours(t *testing.T) {
	s := scenes.Of(scenes.NewStyle(), scenes.Square(10.5, 30), scenes.Text("Hanoi"))
	palette := NewPalette(s.Style)
	indexed := image.NewPaletted(s.Canvas(), palette.Colors)
	NewIndexed(palette).Paint(indexed, s, s.Canvas())
	testkit.Equal(t, "the square's colour", indexed.At(20, 40), color.Color(scenes.RedColor))
	farOff, _ := testkit.Differences(indexed, new(Canvas).Paint(s), 24)
	testkit.Equal(t, "the pixels that are far off", farOff, 0)
}

func TestAPaletteFitsAGIFHoweverManyEdgesThereAre(t *testing.T) {
	style := scenes.NewStyle()
	for i := range 200 {
		ink := scene.Ink(len(style.Colors))
		style.Colors = append(style.Colors, scene.Color{Light: color.RGBA{uint8(i * 37), uint8(i * 101), uint8(i), 255}})
		style.Edges = append(style.Edges, scene.Edge{Top: ink, Under: scene.Background})
	}
	colors := NewPalette(style).Colors
	testkit.AtMost(t, "the colours", len(colors), 256)
	for _, c := range style.Colors {
		testkit.Equal(t, "the nearest colour to an ink", colors.Convert(c.Light), color.Color(c.Light))
	}
}

func TestAPNGHasTheCanvassPixels(t *testing.T) {
	s := scenes.Of(scenes.NewStyle(), scenes.Text("Hanoi"))
	var file bytes.Buffer
	testkit.OK(t, new(PNGs).Write(&file, s, scene.Label{}))
	wrong, _ := testkit.Differences(testkit.DecodePNG(t, file.Bytes()), new(Canvas).Paint(s), 0)
	testkit.Equal(t, "the wrong pixels", wrong, 0)
}
