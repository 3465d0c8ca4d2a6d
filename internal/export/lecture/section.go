package lecture

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/markdown"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/solve"
)

const defaultDisks = 3

// Section is a part of the lecture, in a course's look and language.
type Section struct {
	Part
	Solution *solve.Solution
	Steps    solve.Span
	Picture  layout.Options

	Heading   string
	sentences []string // what to see
	items     []string // of a numbered list under the sentences
	code      *listing.Listing
}

// Sections returns the whole lecture. The traced tower has a number of disks, or three if that
// is 0. On slides each picture holds its heading and text; a Markdown page has those itself.
func Sections(disks int, look draw.Options, onSlides bool) ([]*Section, error) {
	sections := make([]*Section, len(parts))
	for i, part := range parts {
		part.puzzle.Disks = cmp.Or(part.puzzle.Disks, disks, defaultDisks)
		if !onSlides {
			part.puzzle.Disks = cmp.Or(part.disksOnPage, part.puzzle.Disks)
		}
		var err error
		sections[i], err = newSection(part, look, onSlides)
		if err != nil {
			return nil, err
		}
	}
	for _, tree := range []string{"traced", "exercise"} {
		if err := fitTree(sections, tree, look); err != nil {
			return nil, err
		}
	}
	return sections, nil
}

// fitTree gives the sections of a tree the most disks for which their figures leave nothing out. It
// changes nothing if no count does, or if the figures have a size of the user's or are slides.
func fitTree(sections []*Section, tree string, look draw.Options) error {
	const fewestDisks = 2
	first := slices.IndexFunc(sections, func(s *Section) bool { return s.tree == tree })
	if sections[first].Picture.ColumnHeight == 0 {
		return nil
	}
	for disks := sections[first].puzzle.Disks; disks >= fewestDisks; disks-- {
		fitted := slices.Clone(sections)
		for i := first; i < len(fitted) && fitted[i].tree == tree; i++ {
			var err error
			fitted[i], err = newSection(fitted[i].withDisks(disks), look, false)
			if err != nil {
				return err
			}
		}
		if !slices.ContainsFunc(fitted, func(s *Section) bool { return s.tree == tree && !s.fits() }) {
			copy(sections, fitted)
			break
		}
	}
	return nil
}

// fits reports whether the section's figure leaves nothing out.
func (s *Section) fits() bool {
	l, err := layout.New(s.Picture, s.Solution)
	return err == nil && !l.LeavesOut()
}

func newSection(part Part, look draw.Options, onSlides bool) (s *Section, err error) {
	s = &Section{Part: part, Picture: part.picture(look, onSlides)}
	s.Solution, err = solve.Solve(part.puzzle)
	if err != nil {
		return nil, err
	}
	s.Steps, err = solve.ParseSpan(cmp.Or(part.steps, "all"))
	if err != nil {
		return nil, err
	}
	words, err := s.Picture.Words()
	if err != nil {
		return nil, err
	}

	s.code, err = listing.Choose(s.Picture.Listing, cmp.Or(look.Code, listing.Pseudocode), s.Solution.Solver(), words)
	if err != nil {
		return nil, err
	}

	// Calls for no disks add a level to the stack and the tree, as one more disk would.
	if hasEmptyCalls := s.code.Bug(nil) == nil && s.code.Cases().BaseCount < 1; hasEmptyCalls && s.Picture.ColumnHeight > 0 {
		s.Picture.ColumnHeight += part.heightPerDisk
	}

	pegs := notation.Notation{Labels: look.PegLabels, Isolates: true}
	puzzle := s.Solution.Puzzle()
	s.Heading = words.Say("lecture." + part.Name)
	for _, key := range append([]string{cmp.Or(part.text, part.Name+"_text")}, part.more...) {
		sentence := words.Say("lecture."+key, "from", pegs.Peg(puzzle.From), "to", pegs.Peg(puzzle.To), "signature", s.code.Signature())
		s.sentences = append(s.sentences, sentence)
	}
	s.Picture.Title = s.Heading
	s.Picture.Lead = slices.Clone(s.sentences)
	for i, key := range part.list {
		item := words.Say("lecture." + key)
		s.items = append(s.items, item)
		s.Picture.Lead = append(s.Picture.Lead, fmt.Sprintf("%d. %s", i+1, item))
	}
	return s, nil
}

// picture combines a course's look with what the part shows.
func (p Part) picture(look draw.Options, onSlides bool) (picture layout.Options) {
	hasSize := look.Width != 0 || look.Height != 0 || look.Paper != ""
	look.Width = cmp.Or(look.Width, layout.DefaultWidth) // Without a width, a sheet would pick its own size.
	look.View = p.view
	look.Depth = p.depth
	look.Blank = p.blank
	look.Hide = p.hide | draw.Progress
	if !onSlides {
		look.Hide |= draw.Title
	}
	look.Apply(&picture)
	picture.IsStill = !p.IsTrace
	picture.IsOverview = p.isOverview
	picture.ShowsFunction = p.IsFunction
	picture.NamesCounter = true
	picture.NamesCases = true
	if !onSlides && !hasSize {
		picture.ColumnHeight = p.height + p.heightPerDisk*p.puzzle.Disks
	}
	return picture
}

// Slides turns the pages of the section's figure into its slides. The first slide has a bookmark.
// Only the trace's slides have headlines of their own, and move.
func (s *Section) Slides(pages iter.Seq[scene.Page]) iter.Seq[scene.Page] {
	return func(yield func(scene.Page) bool) {
		bookmark := s.Heading
		skipsStart := s.IsTrace // The function's slide stands in its place.
		for page := range pages {
			if skipsStart {
				skipsStart = false
				continue
			}
			if !s.IsTrace {
				page.Label.Headline = s.Heading
				page.Motions = nil
			}
			page.Label.Bookmark = bookmark
			bookmark = ""
			if !yield(page) {
				return
			}
		}
	}
}

// Markdown returns the paragraphs of the section's text. They come before its figure.
func (s *Section) Markdown() []string {
	paragraphs := []string{markdown.Heading(2, s.Heading)}
	for _, sentence := range s.sentences {
		paragraphs = append(paragraphs, markdown.TextWithCode(sentence, s.code.Signature()))
	}
	if s.items != nil {
		paragraphs = append(paragraphs, markdown.NumberedList(s.items))
	}
	if s.IsFunction {
		paragraphs = append(paragraphs, markdown.CodeBlock(s.code.Language, s.code.Text()))
	}
	return paragraphs
}
