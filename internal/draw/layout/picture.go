package layout

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// picture is what to draw and how it should look, whatever the canvas.
type picture struct {
	options Options
	ownSize bool // whether the user chose the size
	view    *view
	style   *scene.Style

	subjects         []*content.Subject // several in a comparison
	longest, tallest *content.Subject   // with the most moves, and with the most disks
}

func newPicture(given Options, solutions []*solve.Solution) (*picture, error) {
	o := given.withDefaults()
	if err := cmp.Or(o.check(), checkComparison(o, len(solutions))); err != nil {
		return nil, err
	}
	ownSize := given.Width != 0 || given.Height != 0 || given.Paper != ""
	p := &picture{options: o, ownSize: ownSize, view: findView(o.View)}
	if o.ShowsFunction {
		p.view = &functionView
	}
	fonts := o.Fonts
	if fonts == nil {
		fonts = typeset.NewFonts(o.Font, p.Words().Tag)
	}
	for _, solution := range solutions {
		subject, err := p.newSubject(solution, fonts)
		if err != nil {
			return nil, err
		}
		p.subjects = append(p.subjects, subject)
	}
	p.longest = slices.MaxFunc(p.subjects, func(a, b *content.Subject) int {
		return a.Solution().Len().Cmp(b.Solution().Len())
	})
	p.tallest = slices.MaxFunc(p.subjects, func(a, b *content.Subject) int { return a.Disks() - b.Disks() })

	p.style = theme.NewStyle(o.Theme, p.tallest.Disks(), p.view.showsCalls)
	p.style.Fonts = fonts
	p.style.Lang = p.Words().Tag.String()
	p.style.OutlineText = o.OutlineText || o.Font != nil
	return p, cmp.Or(fonts.Check(p.shownTitle(), typeset.Bold), fonts.Check(strings.Join(o.Lead, " "), typeset.Regular))
}

func (p *picture) newSubject(solution *solve.Solution, fonts *typeset.Fonts) (*content.Subject, error) {
	if err := p.checkSolution(solution); err != nil {
		return nil, err
	}
	code, err := p.chooseListing(solution)
	if err != nil {
		return nil, err
	}
	return content.NewSubject(solution, content.Course{
		Words: p.Words(), PegLabels: p.options.PegLabels, Listing: code, ShowsCode: p.showsCode(),
		Depth: p.options.Depth, Fonts: fonts,
	})
}

func (p *picture) checkSolution(solution *solve.Solution) error {
	switch {
	case solution == nil || solution.Puzzle().Disks == 0:
		return errors.New("there is no solution to draw")
	case p.options.Blank&content.BlankCalls != 0 && !p.view.showsCalls:
		return advice.Problemf(advice.NeedsCalls, "--blank calls needs a view that shows calls")
	case p.options.ShowBug && !p.view.showsCalls:
		return advice.Problemf(advice.NeedsCalls, "--show-bug needs hanoi trace, or a view that shows calls")
	case solution.IsList() && p.view.showsCalls:
		return advice.Problemf(advice.WrongView, "a move list has no calls for the %s view to show", p.view.name)
	case p.view.check != nil:
		return p.view.check(solution)
	default:
		return nil
	}
}

func (p *picture) showsCode() bool {
	// A worksheet needs the code to be filled in, even if its view has no panel for it.
	hasCode := p.view.showsCode || p.view.showsCalls && p.options.Blank != 0
	return hasCode && !p.options.Hide.Has(content.CodeElement)
}

// chooseListing returns nil for a view without calls, which has no use for a listing.
func (p *picture) chooseListing(solution *solve.Solution) (*listing.Listing, error) {
	if !p.view.showsCalls {
		return nil, nil
	}
	name := p.options.Code
	if !p.showsCode() {
		name = listing.Pseudocode // every built-in listing then gives the same picture
	}
	return listing.Choose(p.options.Listing, name, solution.Solver(), p.Words())
}

// Title returns the user's title or the default title, even if the title is hidden. Any
// character that cannot stand in one line of text, or in XML, becomes a space.
func (p *picture) Title() string { return p.TitleFor(p.Disks()) }

// TitleFor is Title with another text in place of {n}.
func (p *picture) TitleFor(disks string) string {
	title := strings.ReplaceAll(p.options.Title, "{n}", disks)
	words := strings.FieldsFunc(strings.ToValidUTF8(title, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || wording.IsUnprintable(r)
	})
	if len(words) == 0 {
		return p.Words().Say(cmp.Or(p.view.title, "caption.title"))
	}
	return strings.Join(words, " ")
}

// shownTitle returns the title that is drawn. It is empty if the picture has none.
func (p *picture) shownTitle() string {
	hasTitle := p.options.Title != "" || p.view.title != ""
	if hasTitle && !p.options.Hide.Has(content.TitleElement) {
		return p.Title()
	}
	return ""
}

// Disks returns the disk count, or the counts of a comparison, as text.
func (p *picture) Disks() string {
	counts := make([]string, len(p.subjects))
	for i, subject := range p.subjects {
		counts[i] = strconv.Itoa(subject.Disks())
	}
	return strings.Join(counts, ", ")
}

// Words returns the picture's language.
func (p *picture) Words() *language.Language { return p.options.Language }

// ShowsCalls reports whether calls and returns change the picture.
func (p *picture) ShowsCalls() bool { return p.view.showsCalls && len(p.subjects) == 1 }

// Solution returns the solution whose events the frames hold.
func (p *picture) Solution() *solve.Solution { return p.longest.Solution() }

// StillAt returns the still of a step. A step past the last counts as the last.
func (p *picture) StillAt(step solve.Count) content.Frame { return p.longest.StillAt(step) }

// Size gives the number of disks and moves, in words.
func (p *picture) Size() string { return p.longest.Size() }

// Counter says how far a frame has come, in figures only.
func (p *picture) Counter(f content.Frame) string { return p.longest.ShortCounter(f) }

// Fails reports whether the solution ends in a fault, or with the puzzle unsolved.
func (p *picture) Fails() bool { return p.longest.Fails() }
