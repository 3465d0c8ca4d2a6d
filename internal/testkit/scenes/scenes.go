// Package scenes makes small scenes for the tests of the painters, which know nothing of towers.
package scenes

import (
	"image/color"

	"golang.org/x/text/language"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// Red is the ink that every scene has besides its background and its foreground.
const Red scene.Ink = 2

// The size of every scene, in pixels.
const (
	Width  = 200
	Height = 100
)

// These are the colours of the inks on a light page.
var (
	White    = color.RGBA{255, 255, 255, 255}
	Black    = color.RGBA{0, 0, 0, 255}
	RedColor = color.RGBA{200, 0, 0, 255}
)

// NewStyle returns black and red on white.
func NewStyle() *scene.Style {
	return &scene.Style{
		Colors: []scene.Color{{Light: White, Dark: White}, {Light: Black, Dark: Black}, {Light: RedColor, Dark: RedColor}},
		Edges:  []scene.Edge{{Top: scene.Foreground, Under: scene.Background}, {Top: Red, Under: scene.Background}},
		Fonts:  typeset.NewFonts(nil, language.English),
		Lang:   "en",
	}
}

// Of returns a scene of the given shapes, which are numbered in their order.
func Of(style *scene.Style, shapes ...scene.Shape) *scene.Scene {
	return scene.Build(Width, Height, style, nil, func(g scene.Group) {
		for i, shape := range shapes {
			g.Add(i, shape)
		}
	})
}

// Square returns a red square of 20 pixels.
func Square(x, y float64) scene.Shape {
	return scene.Shape{Kind: scene.Box, Ink: Red, X: x, Y: y, W: 20, H: 20}
}

// Text returns a black line of 20 pixels, whose baseline starts at 10, 80.
func Text(text string) scene.Shape {
	return scene.Shape{Kind: scene.Text, Ink: scene.Foreground, X: 10, Y: 80, Text: text, Size: 20}
}

// Document returns a page for each scene.
func Document(all ...*scene.Scene) scene.Document {
	return scene.Document{Title: "A title", Count: len(all), Pages: func(yield func(scene.Page) bool) {
		for _, s := range all {
			if !yield(scene.Page{Scene: s}) {
				return
			}
		}
	}}
}
