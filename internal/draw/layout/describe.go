package layout

import "example.com/hanoi/internal/draw/content"

// Headline says in a sentence or two what happens in a frame. In a comparison it names each
// board on which something happens.
func (l *Layout) Headline(f content.Frame) string {
	var texts []string
	for _, cell := range l.cells {
		if own := l.frameOf(cell, f); !own.IsOver || l.options.OnlyEnd {
			texts = append(texts, l.subject.Sentence(cell.title), cell.Headline(own))
		}
	}
	if texts == nil {
		return l.subject.Headline(l.subject.At(f))
	}
	return l.subject.Join(texts...)
}

// Describe gives the headline, and then the position in words.
func (l *Layout) Describe(f content.Frame) string {
	if len(l.cells) == 0 {
		return l.subject.Describe(l.subject.At(f))
	}
	var texts []string
	for _, cell := range l.cells {
		texts = append(texts, l.subject.Sentence(cell.title), cell.Describe(l.frameOf(cell, f)))
	}
	return l.subject.Join(texts...)
}

// DescribeCases names the base case and the recursive case of the listing.
func (l *Layout) DescribeCases() string { return l.subject.DescribeCases() }
