package lecture

import (
	"cmp"
	"fmt"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/export/markdown"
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

	Heading  string
	sentence string   // It says what to see.
	items    []string // They make a numbered list under the sentence.
}

// Sections returns the whole lecture. The traced tower has a number of disks, or three if that
// is 0. On slides each picture holds its heading and text; a Markdown page has those itself.
func Sections(disks int, look draw.Options, onSlides bool) ([]*Section, error) {
	sections := make([]*Section, len(parts))
	for i, part := range parts {
		part.puzzle.Disks = cmp.Or(part.puzzle.Disks, disks, defaultDisks)
		var err error
		sections[i], err = newSection(part, look, onSlides)
		if err != nil {
			return nil, err
		}
	}
	return sections, nil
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

	pegs := notation.Notation{Labels: look.PegLabels, Isolates: true}
	s.Heading = words.Say("lecture." + part.Name)
	s.sentence = words.Say("lecture."+part.Name+"_text", "from", pegs.Peg('A'), "to", pegs.Peg('C'))
	s.Picture.Title = s.Heading
	s.Picture.Lead = []string{s.sentence}
	for i, key := range part.list {
		item := words.Say("lecture." + key)
		s.items = append(s.items, item)
		s.Picture.Lead = append(s.Picture.Lead, fmt.Sprintf("%d. %s", i+1, item))
	}
	return s, nil
}

// picture combines a course's look with what the part shows.
func (p Part) picture(look draw.Options, onSlides bool) (picture layout.Options) {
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
	return picture
}

// Markdown returns the section's paragraphs, with the figure that has a description and a path.
func (s *Section) Markdown(description, path string) []string {
	paragraphs := []string{markdown.Heading(2, s.Heading), markdown.Text(s.sentence)}
	if s.items != nil {
		paragraphs = append(paragraphs, markdown.NumberedList(s.items))
	}
	return append(paragraphs, markdown.Image(description, path))
}
