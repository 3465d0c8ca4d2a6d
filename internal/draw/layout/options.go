package layout

import (
	"cmp"
	"fmt"
	"math"
	"slices"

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

// Options are draw.Options in internal types. That package documents the fields.
type Options struct {
	Width, Height int
	Theme         theme.Options
	View          View
	Title         string
	Hide          Element
	Code          string
	Lang          string
	Depth         int
	Font          *typeset.Face
	OutlineText   bool
	PegLabels     []string
	Blank         Blank
	Listing       *listing.Listing
	Language      *language.Language
}

// Element is a set of things in a picture, a bit for each.
type Element uint

// The elements that can be hidden.
const (
	Title Element = 1 << iota
	Caption
	Progress
	Labels
	Numbers
	Code
	Stack
	Tree
	Arrow
	Goal
	Counter
)

// ElementNames are in the order of the elements' bits.
var ElementNames = []string{"title", "caption", "progress", "labels", "numbers", "code", "stack", "tree", "arrow", "goal", "counter"}

// Blank is a set of things that a worksheet leaves out, a bit for each.
type Blank uint

// What can be left blank.
const (
	BlankDisks Blank = 1 << iota
	BlankMoves
	BlankCalls
)

// BlankNames are in the order of the bits.
var BlankNames = []string{"disks", "moves", "calls"}

// withDefaults fills in the defaults that do not depend on the puzzle.
func (o Options) withDefaults() Options {
	o.Width = cmp.Or(o.Width, 1280)
	o.Height = cmp.Or(o.Height, max(MinSide, int(math.Round(float64(o.Width)*9/16))))
	o.View, o.Code, o.Lang = cmp.Or(o.View, Towers), cmp.Or(o.Code, listing.Pseudocode), cmp.Or(o.Lang, language.English)
	return o
}

// check looks for values that no puzzle could be drawn with.
func (o *Options) check() error {
	switch {
	case min(o.Width, o.Height) < MinSide || max(o.Width, o.Height) > MaxSide:
		return fmt.Errorf("--size %dx%d: each side must be %d to %d pixels", o.Width, o.Height, MinSide, MaxSide)
	case !slices.Contains(Views(), o.View):
		return fmt.Errorf("unknown view %q; use %s", o.View, wording.OrList(Views()))
	case !slices.Contains(language.Names(), o.Lang):
		return fmt.Errorf("unknown language %q; use %s", o.Lang, wording.OrList(language.Names()))
	case o.Depth < 0:
		return fmt.Errorf("--depth %d: use 1 or more", o.Depth)
	}
	return cmp.Or(o.Theme.Check(), listing.CheckName(o.Code))
}

func (o *Options) shows(e Element) bool { return o.Hide&e == 0 }
