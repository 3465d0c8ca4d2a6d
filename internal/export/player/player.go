// Package player wraps an animated SVG in a page with controls.
package player

import (
	"bufio"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/internal/input/language"
)

var (
	//go:embed player.html
	page string
	//go:embed player.css
	styleSheet string
	//go:embed player.js
	script string
)

// Stop is a place at which the player can rest. Times are in milliseconds.
type Stop struct {
	Step    string  `json:"step"` // in decimal, since it can pass 2^53
	From    float64 `json:"from"` // when its event begins
	At      float64 `json:"at"`   // when the picture rests on it
	Counter string  `json:"counter"`
	Says    string  `json:"says"` // to a screen reader
}

// Layout is the animation as it is drawn for one shape of window.
type Layout struct {
	SVG          string  // with Driven set
	SmallestText float64 // in its own pixels
	LeastText    float64 // on the screen, in pixels; a window that makes its text smaller does not show it
	Loss         int     // the higher, the more it leaves out
}

// Show is what a player plays.
type Show struct {
	Title   string
	Style   *scene.Style
	Words   *language.Language
	Layouts []Layout // the first is on the page until the script has chosen
	Stops   []Stop

	Length, LastEventAt float64 // in milliseconds

	// MarksWhilePlaying keeps a scene's annotations in view during play. Without
	// it they show only while the player is paused.
	MarksWhilePlaying bool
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
		"{{stops}}", string(stops),
		"{{script}}", script,
	}
	for _, control := range []string{"play", "pause", "back", "forward", "step", "speed", "full_screen"} {
		values = append(values, "{{"+control+"}}", html.EscapeString(show.Words.Say("player."+control)))
	}
	// The pictures are most of the page, so they are not copied into one text. The writer keeps its first error.
	filler := strings.NewReplacer(values...)
	before, after, _ := strings.Cut(page, "{{pictures}}")
	out := bufio.NewWriter(w)
	_, _ = filler.WriteString(out, before)
	show.writePictures(out)
	_, _ = filler.WriteString(out, after)
	return out.Flush()
}

// writePictures puts the first layout on the page, and the others in templates, which
// cost the browser nothing until the script needs one.
func (s *Show) writePictures(out *bufio.Writer) {
	marks := "paused"
	if s.MarksWhilePlaying {
		marks = "always"
	}
	write := func(texts ...string) {
		for _, text := range texts {
			_, _ = out.WriteString(text)
		}
	}
	write(fmt.Sprintf(`<main id="picture" data-length="%.0f" data-last-event="%.0f" data-marks="%s" %s>`,
		s.Length, s.LastEventAt, marks, s.Layouts[0].attributes()), s.Layouts[0].SVG, "</main>")
	for _, l := range s.Layouts[1:] {
		write("\n<template ", l.attributes(), ">", l.SVG, "</template>")
	}
}

func (l *Layout) attributes() string {
	return fmt.Sprintf(`data-text="%g" data-least-text="%g" data-loss="%d"`, l.SmallestText, l.LeastText, l.Loss)
}

// colors gives the page the picture's own background and text colours. The colour
// scheme decides what the browser shows through a transparent page.
func colors(style *scene.Style) string {
	background := style.Colors[scene.Background]
	text := style.Colors[scene.Foreground]
	rule := func(background, text color.RGBA) string {
		page := svg.HexColor(background)
		scheme := "light"
		if style.Transparent {
			page = "transparent"
		}
		if brightness(text) > brightness(background) {
			scheme = "dark"
		}
		return fmt.Sprintf(":root{color-scheme:%s;--page:%s;--ground:%s;--text:%s}", scheme, page, svg.HexColor(background), svg.HexColor(text))
	}
	dark := rule(background.Dark, text.Dark)
	return rule(background.Light, text.Light) + "@media (prefers-color-scheme:dark){" + dark + "}\n"
}

func brightness(c color.RGBA) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }
