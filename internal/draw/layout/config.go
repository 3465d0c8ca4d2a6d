package layout

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// config is what to draw and how it should look, whatever the canvas.
type config struct {
	solution *solve.Solution
	puzzle   solve.Puzzle
	options  Options
	view     *view
	ownSize  bool   // whether the user chose the size
	title    string // empty if none is drawn
	calls    callStats
	words    *language.Language
	notation notation.Notation
	listing  *listing.Listing // nil unless the view shows calls
	style    *scene.Style

	disksText string // the disk count, for {n} in a title

	// compared holds the solutions of a comparison, and is nil otherwise. For one
	// of those, tallest is the one with the most disks; otherwise it is this one.
	compared []*config
	tallest  *config
}

func newConfig(solution *solve.Solution, given Options) (*config, error) {
	o := given.withDefaults()
	if err := o.check(); err != nil {
		return nil, err
	}
	if solution == nil || solution.Puzzle().Disks == 0 {
		return nil, errors.New("there is no solution to draw")
	}
	c := &config{
		solution: solution, puzzle: solution.Puzzle(), options: o, view: findView(o.View),
		ownSize: given.Width != 0 || given.Height != 0, words: o.Language,
	}
	if c.words == nil {
		c.words = language.Builtin(o.Lang)
	}
	c.tallest, c.disksText = c, strconv.Itoa(c.puzzle.Disks)
	if err := c.checkPuzzle(); err != nil {
		return nil, err
	}
	if err := c.setListing(); err != nil {
		return nil, err
	}
	if o.shows(Title) && (o.Title != "" || c.view.hasTitle) {
		c.title = c.fullTitle()
	}
	c.setStyle()
	if err := c.checkGlyphs(); err != nil {
		return nil, err
	}
	c.calls = c.measureCalls()
	return c, nil
}

func (c *config) checkPuzzle() error {
	if err := notation.CheckLabels(c.options.PegLabels, c.puzzle.Pegs); err != nil {
		return err
	}
	switch {
	case c.options.Blank&BlankCalls != 0 && !c.view.showsCalls:
		return fmt.Errorf("--blank calls needs a picture that shows calls; use %s", ViewsOfCalls())
	case c.solution.IsList() && c.view.showsCalls:
		return fmt.Errorf("a move list has no calls for --view %s to show; use --view towers", c.view.name)
	case c.solution.IsList() && c.options.Depth > 0:
		return errors.New("a move list has no calls for --depth to follow; leave it out")
	case c.view.check != nil:
		return c.view.check(c)
	default:
		return nil
	}
}

// setListing picks the code, and with it the way that calls are made and written.
// A view without calls has no use for a listing, so it does not judge one.
func (c *config) setListing() (err error) {
	c.notation = notation.OfSolver(c.solution.Solver())
	if c.view.showsCalls {
		// Without the code on show, every built-in listing gives the same picture.
		name := listing.Pseudocode
		if c.showsCode() {
			name = c.options.Code
		}
		if c.listing, err = listing.Choose(c.options.Listing, name, c.solution.Solver(), c.words); err != nil {
			return err
		}
		if c.notation = c.listing.Notation; c.listing.StopsAtZero {
			c.solution = c.solution.WithEmptyCalls()
		}
	}
	c.notation.Labels = slices.Clone(c.options.PegLabels)
	return nil
}

func (c *config) showsCode() bool { return c.view.showsCode && c.options.shows(Code) }

func (c *config) setStyle() {
	c.style = theme.NewStyle(c.options.Theme, c.puzzle.Disks, c.view.showsCalls)
	c.style.Fonts, c.style.Lang = typeset.NewFonts(c.options.Font, c.words.Tag), c.words.Tag.String()
	c.style.OutlineText = c.options.OutlineText || c.options.Font != nil
}

// fullTitle returns the user's title or the default one, with {n} filled in.
// What cannot stand in one line of text, or in XML, becomes a space.
func (c *config) fullTitle() string {
	title := strings.ReplaceAll(c.options.Title, "{n}", c.disksText)
	words := strings.FieldsFunc(strings.ToValidUTF8(title, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || wording.IsUnprintable(r)
	})
	if len(words) == 0 {
		return c.words.Say("caption.title")
	}
	return strings.Join(words, " ")
}

// checkGlyphs finds a missing glyph now, so that laying out a scene cannot fail.
func (c *config) checkGlyphs() error {
	type text struct {
		content string
		style   typeset.Style
	}
	words := c.words.Characters("caption", "reason", "stack", "tree", "graph", "binary", "code") + strings.Join(c.options.PegLabels, " ")
	texts := []text{{c.title, typeset.Bold}, {words, typeset.Bold}, {words, typeset.Regular}}
	if c.listing != nil {
		names := c.notation.Function + c.listing.From + c.listing.Via + c.listing.To
		texts = append(texts, text{words + names, typeset.Mono}, text{words + names, typeset.MonoBold}, text{names, typeset.Bold})
	}
	if c.showsCode() {
		for _, line := range c.listing.Lines {
			texts = append(texts, text{line.Text, typeset.Mono})
		}
	}
	for _, t := range texts {
		if err := c.style.Fonts.Check(t.content, t.style); err != nil {
			return err
		}
	}
	return nil
}

// width returns a text's width in ems.
func (c *config) width(text string, style typeset.Style) float64 {
	return c.style.Fonts.Line(text, style).Width
}

// callText writes a call in the picture's notation.
func (c *config) callText(call *solve.Call) string {
	return c.notation.Call(notation.Arguments{Disks: call.Disks, From: byte(call.From), To: byte(call.To), Via: call.Via})
}

func (c *config) pegName(peg solve.Peg) string { return c.notation.Peg(byte(peg)) }

// widestPeg returns the peg whose name takes the most room.
func (c *config) widestPeg() solve.Peg {
	widest := solve.Peg('A')
	for i := range c.puzzle.Pegs {
		if peg := solve.Peg('A' + i); c.width(c.pegName(peg), typeset.Bold) > c.width(c.pegName(widest), typeset.Bold) {
			widest = peg
		}
	}
	return widest
}
