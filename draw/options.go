package draw

import (
	"image/color"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// Options say how a picture looks. The zero value is the default look.
type Options struct {
	// Width and Height are 64 to 8192 pixels. The default is 1280 by 720, and
	// a Width alone keeps 16:9.
	Width, Height int

	// Paper replaces Width and Height. In a PDF the page has its true size.
	Paper Paper

	Theme Theme // default Light, or Dark on a dark Background or Matte
	View  View  // default Towers

	// Background replaces the theme's. It may be [color.Transparent].
	Background color.Color

	// Matte is the colour behind a transparent picture. Text is made readable
	// on it, and a GIF's edges blend toward it.
	Matte color.Color

	// Colors are the disks', smallest first, repeated as needed.
	Colors []color.Color

	// Title defaults to "Tower of Hanoi" in the towers view. The growth view has
	// its own, and the others none. "{n}" stands for the disk count.
	Title string

	Hide Element // what to leave out; the rest takes the room
	Code string  // the listing: pseudo (default), c, cpp, go, java, javascript or python
	Lang string  // the words' language: en (default), de, es, fr, ja, ko, pt, ru or zh

	Listing  *Listing  // a course's own function, in place of Code
	Language *Language // a language file's words, in place of Lang

	// ShowBug asks for the picture of a wrong Listing, so a view that shows no calls is an error.
	ShowBug bool

	// Depth, if above 0, follows calls only this deep; the first call is at
	// depth 1. A deeper call moves its disks as one block.
	Depth int

	Font        *Font // goes before the embedded fonts, and implies OutlineText
	OutlineText bool  // draws an SVG's text as paths

	// PegLabels name the pegs from the left, one for each. The default is letters.
	PegLabels []string

	// Blank is left out of every step. The starting position and the first call are given.
	Blank Blank
}

// Paper is a size of paper, at 150 pixels to the inch.
type Paper string

// The papers.
const (
	A4              Paper = "a4"
	A4Landscape     Paper = "a4-landscape"
	Letter          Paper = "letter"
	LetterLandscape Paper = "letter-landscape"
)

// Theme is a set of colours.
type Theme string

// The themes.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
	Print Theme = "print" // black, white and grey
	Auto  Theme = "auto"  // SVG and HTML follow the reader; others are light
)

// View is what a picture shows.
type View string

// The views.
const (
	Towers    View = "towers"
	Recursion View = "recursion" // adds the code, the call stack and the call tree
	CallTree  View = "tree"      // the calls as nodes and edges, over their moves
	Graph     View = "graph"     // adds all positions of three pegs, with the way through them
	Binary    View = "binary"    // adds the move number, with a digit for each disk
	Growth    View = "growth"    // a row of moves for each number of disks, and the recurrence
)

// Element is a set of things in a picture. Combine them with |.
type Element uint

// The elements that can be hidden.
const (
	Title    Element = 1 << iota
	Caption          // the move, and its counter
	Progress         // the bar
	Labels           // of the pegs
	Numbers          // of the disks
	Code
	Stack
	Tree
	Arrow   // a still's arrow, and the outline of where the disk was
	Goal    // the outline of the goal at step 0
	Counter // the move counter alone
)

// Blank is a set of things that a worksheet leaves for a student to fill in.
// Combine them with |.
type Blank uint

// What can be left blank.
const (
	BlankDisks Blank = 1 << iota // the pegs are bare
	BlankMoves                   // a box stands in for the move
	BlankCalls                   // the boxes of the stack and the tree are empty
)

// Font is a parsed font file, which many pictures can share.
type Font struct{ face *typeset.Face }

// ParseFont reads a TTF, OTF or TTC file. From a collection a picture takes the face
// for its language: Japanese, Korean or Traditional Chinese. Any other language gets the
// Simplified Chinese face if there is one, or else the first.
func ParseFont(file []byte) (*Font, error) {
	face, err := typeset.ParseFace(file)
	if err != nil {
		return nil, err
	}
	return &Font{face}, nil
}

// Apply converts the options for package export. Its argument is of an internal type, so
// other modules have no use for it.
func (o Options) Apply(converted *layout.Options) {
	*converted = layout.Options{
		Width: o.Width, Height: o.Height, Paper: layout.Paper(o.Paper), View: layout.View(o.View),
		Theme: theme.Options{Name: theme.Name(o.Theme), Background: o.Background, Matte: o.Matte, Colors: o.Colors},
		Title: o.Title, Hide: content.Element(o.Hide),
		Code: o.Code, Lang: o.Lang, ShowBug: o.ShowBug, Depth: o.Depth, OutlineText: o.OutlineText,
		PegLabels: o.PegLabels, Blank: content.Blank(o.Blank),
	}
	if o.Font != nil {
		converted.Font = o.Font.face
	}
	if o.Listing != nil {
		converted.Listing = o.Listing.read
	}
	if o.Language != nil {
		converted.Language = o.Language.words
	}
}
