// Package player wraps an animated SVG in a page with controls.
package player

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"

	"example.com/hanoi/internal/language"
	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/svg"
)

var (
	//go:embed player.html
	page string
	//go:embed player.css
	styleSheet string
	//go:embed player.js
	script string
)

// Stop is a step at which the player can rest.
type Stop struct {
	Step string  `json:"step"` // in decimal, since it can pass 2^53
	At   float64 `json:"at"`   // in milliseconds
	Says string  `json:"says"` // to a screen reader
}

// Show is what a player plays.
type Show struct {
	Title string
	Style *scene.Style
	Words *language.Language
	SVG   string // with Driven set
	Stops []Stop
}

// Write writes a page that needs no other file.
func Write(w io.Writer, show Show) error {
	stops, err := json.Marshal(show.Stops) // escapes <, so it cannot end the script
	if err != nil {
		return err
	}
	// A Replacer makes one pass, so a title is never taken for a placeholder.
	values := []string{
		"{{lang}}", show.Style.Lang,
		"{{title}}", html.EscapeString(show.Title),
		"{{style}}", colors(show.Style) + styleSheet,
		"{{svg}}", show.SVG,
		"{{stops}}", string(stops),
		"{{script}}", script,
	}
	for _, control := range []string{"play", "pause", "back", "forward", "step", "speed", "full_screen"} {
		values = append(values, "{{"+control+"}}", html.EscapeString(show.Words.Say("player."+control)))
	}
	_, err = strings.NewReplacer(values...).WriteString(w, page)
	return err
}

// colors gives the page the picture's own background and text colours.
func colors(style *scene.Style) string {
	background, text := style.Colors[scene.Background], style.Colors[scene.Foreground]
	rule := func(background, text color.RGBA) string {
		page := svg.HexColor(background)
		if style.Transparent {
			page = "transparent"
		}
		return fmt.Sprintf(":root{--page:%s;--ground:%s;--text:%s}", page, svg.HexColor(background), svg.HexColor(text))
	}
	return rule(background.Light, text.Light) + "@media (prefers-color-scheme:dark){" + rule(background.Dark, text.Dark) + "}\n"
}
