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

func TestAnEdgeBetweenPixelsIsBlended(t *testing.T) {
	edge := new(Canvas).Paint(scenes.Of(scenes.NewStyle(), scenes.Square(10.5, 30))).RGBAAt(10, 40)
	testkit.Near(t, "the green of half red and half white", float64(edge.G), 127.5, 2)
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

func TestAPaletteHasEnoughGreysToSmoothBlackOnWhite(t *testing.T) {
	colors := NewPalette(scenes.NewStyle()).Colors
	for grey := range 256 {
		nearest := colors.Convert(color.Gray{uint8(grey)}).(color.RGBA)
		testkit.Near(t, "the nearest grey", float64(nearest.G), float64(grey), 14)
	}
	testkit.AtMost(t, "the colours for two edges", len(colors), 32)
	testkit.Equal(t, "the first colour", colors[Clear], color.Color(color.RGBA{}))
}

func TestAMaskIsDrawnOnceUntilTheCacheIsFull(t *testing.T) {
	var cache maskCache[string]
	drawn := 0
	get := func(key string, runs int) {
		cache.get(key, func() mask {
			drawn++
			return make(mask, runs)
		})
	}
	get("small", 1)
	get("half", maxRuns/2)
	get("other", 1)
	get("small", 1)
	testkit.Equal(t, "the masks drawn while there is room", drawn, 3)
	get("other half", maxRuns/2)
	get("last", 1)
	testkit.Equal(t, "the masks kept after the cache was full", len(cache.masks), 1)
}

func TestAPNGHasTheCanvassPixels(t *testing.T) {
	s := scenes.Of(scenes.NewStyle(), scenes.Text("Hanoi"))
	var file bytes.Buffer
	testkit.OK(t, new(Canvas).WritePNG(&file, s, scene.Label{}))
	wrong, _ := testkit.Differences(testkit.DecodePNG(t, file.Bytes()), new(Canvas).Paint(s), 0)
	testkit.Equal(t, "the wrong pixels", wrong, 0)
}
