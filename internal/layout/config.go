package layout

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/hanoi/internal/language"
	"example.com/hanoi/internal/listing"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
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
	rimmed   []bool // by disk: whether it needs a rim to stand out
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
		ownSize: given.Width != 0 || given.Height != 0, words: language.Builtin(o.Lang),
	}
	if err := c.checkPuzzle(); err != nil {
		return nil, err
	}
	if err := c.setListing(); err != nil {
		return nil, err
	}
	c.calls = c.measureCalls()
	if o.shows(Title) && (o.Title != "" || c.view.hasTitle) {
		c.title = c.fullTitle()
	}
	c.setStyle()
	return c, c.checkGlyphs()
}

func (c *config) checkPuzzle() error {
	switch {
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

// setListing picks the code. A picture without code takes the pseudocode's
// names, whatever listing was asked for.
func (c *config) setListing() (err error) {
	c.notation = notation.OfSolver(c.solution.Solver())
	if !c.view.showsCalls {
		return nil
	}
	name := listing.Pseudocode
	if c.view.showsCode && c.options.shows(Code) {
		name = c.options.Code
	}
	c.listing, err = listing.Builtin(name, c.solution.Solver(), c.words)
	return err
}

func (c *config) setStyle() {
	c.style, c.rimmed = newStyle(c.options, c.puzzle.Disks)
	c.style.Fonts, c.style.Lang = typeset.NewFonts(c.options.Font), c.words.Tag.String()
	c.style.OutlineText = c.options.OutlineText || c.options.Font != nil
}

// fullTitle returns the user's title or the default one, with {n} filled in.
// What cannot stand in one line of text, or in XML, becomes a space.
func (c *config) fullTitle() string {
	title := strings.ReplaceAll(c.options.Title, "{n}", strconv.Itoa(c.puzzle.Disks))
	words := strings.FieldsFunc(strings.ToValidUTF8(title, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF
	})
	if len(words) == 0 {
		return c.words.Say("caption.title")
	}
	return strings.Join(words, " ")
}

// checkGlyphs finds a missing glyph now, so that laying out a scene cannot fail.
func (c *config) checkGlyphs() error {
	if err := c.style.Fonts.Check(c.title, typeset.Bold); err != nil {
		return err
	}
	styles := []typeset.Style{typeset.Bold, typeset.Regular}
	if c.view.showsCalls {
		styles = append(styles, typeset.Mono, typeset.MonoBold)
	}
	drawn := c.words.Characters("caption", "reason", "stack", "tree", "graph", "binary", "code")
	for _, style := range styles {
		if err := c.style.Fonts.Check(drawn, style); err != nil {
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
