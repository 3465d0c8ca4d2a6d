package layout

import "example.com/hanoi/internal/draw/content"

// Headline says in a sentence or two what happens in a frame.
func (l *Layout) Headline(f content.Frame) string { return l.figure.Headline(l.figure.At(f)) }

// Describe gives the headline, and then the position in words.
func (l *Layout) Describe(f content.Frame) string {
	if len(l.cells) == 0 {
		return l.figure.Describe(l.figure.At(f))
	}
	var texts []string
	for _, cell := range l.cells {
		texts = append(texts, l.figure.Sentence(cell.title), cell.Describe(l.frameOf(cell, f)))
	}
	return l.figure.Join(texts...)
}
