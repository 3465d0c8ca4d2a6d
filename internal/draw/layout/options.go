package layout

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/wording"
)

// Limits of a canvas side, in pixels.
const (
	MinSide = 64
	MaxSide = 8192
)

// DefaultWidth is the width of a slide, in pixels.
const DefaultWidth = 1280

// Options are draw.Options in internal types. That package documents the fields.
type Options struct {
	Width, Height int
	Paper         Paper
	Theme         theme.Options
	View          View
	Title         string
	Hide          content.Element
	Code          string
	Lang          string
	Depth         int
	Font          *typeset.Face
	OutlineText   bool
	PegLabels     []string
	Blank         content.Blank
	Listing       *listing.Listing
	Language      *language.Language
	ShowBug       bool

	// Fonts may be nil, or else come from [Options.NewFonts]. Pictures with one font and one
	// language can share them, which saves megabytes for each picture in Chinese.
	Fonts *typeset.Fonts

	// OnlyEnd says that no frame but the last will be drawn.
	OnlyEnd bool

	// Only the lecture sets these.
	Lead          []string // the lines under the title
	IsStill       bool     // no disk will fly, so none needs the room
	IsOverview    bool     // see content.Framing
	ShowsFunction bool     // see content.Framing
	NamesCounter  bool     // see content.Framing
	NamesCases    bool     // see content.Framing
	ColumnHeight  int      // if not 0, the canvas suits a column of a page, and is at least this high
}

// withDefaults fills in the defaults that do not depend on the puzzle.
func (o Options) withDefaults() Options {
	if canvas := o.Paper.canvas(); canvas.W > 0 {
		o.Width, o.Height = int(canvas.W), int(canvas.H)
	}
	o.Width = cmp.Or(o.Width, DefaultWidth)
	o.Height = cmp.Or(o.Height, max(MinSide, int(math.Round(float64(o.Width)*9/16))))
	o.View = cmp.Or(o.View, Towers)
	o.Code = cmp.Or(o.Code, listing.Pseudocode)
	o.Lang = cmp.Or(o.Lang, language.English)
	if o.Language == nil && slices.Contains(language.Names(), o.Lang) {
		o.Language = language.Builtin(o.Lang)
	}
	return o
}

// check looks for values that no puzzle could be drawn with.
func (o *Options) check() error {
	switch {
	case min(o.Width, o.Height) < MinSide || max(o.Width, o.Height) > MaxSide:
		return fmt.Errorf("--size %dx%d: each side must be %d to %d pixels", o.Width, o.Height, MinSide, MaxSide)
	case o.Paper != "" && !slices.Contains(Papers, o.Paper):
		return fmt.Errorf("unknown paper %q; use %s", o.Paper, wording.OrList(Papers))
	case !slices.Contains(Views(), o.View):
		return fmt.Errorf("unknown view %q; use %s", o.View, wording.OrList(Views()))
	case !slices.Contains(language.Names(), o.Lang):
		return fmt.Errorf("unknown language %q; use %s", o.Lang, wording.OrList(language.Names()))
	case o.Depth < 0:
		return fmt.Errorf("--depth %d: use 1 or more", o.Depth)
	}
	return cmp.Or(o.Theme.Check(), listing.CheckName(o.Code))
}

// Words returns the language that the options choose. It fails on any bad option.
func (o Options) Words() (*language.Language, error) {
	o = o.withDefaults()
	return o.Language, o.check()
}

// NewFonts returns the fonts for the options' font and language. It fails on any bad option.
func (o Options) NewFonts() (*typeset.Fonts, error) {
	words, err := o.Words()
	if err != nil {
		return nil, err
	}
	return typeset.NewFonts(o.Font, words.Tag), nil
}
