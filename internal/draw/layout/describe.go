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

// Describe gives the headline and the position of the first and the last of some frames, and then what
// else the view shows, and what a worksheet asks for. If the frames are few, those between get their headlines.
func (l *Layout) Describe(frames ...content.Frame) string {
	const mostFramesTold = 16
	last := len(frames) - 1
	text := l.describePosition(frames[0])
	switch {
	case last == 0 && frames[0].IsMove() && len(l.cells) == 0:
		text = l.subject.Join(l.subject.Purpose(frames[0]), text)
	case last == 0:
	case last == 1 || len(frames) > mostFramesTold:
		text += " … " + l.describePosition(frames[last])
	default:
		for _, f := range frames[1:last] {
			text = l.subject.Join(text, l.subject.Purpose(f), l.Headline(f))
		}
		text = l.subject.Join(text, l.subject.Purpose(frames[last]), l.describePosition(frames[last]), l.subject.DescribeBlocks(frames[last]))
	}
	return l.subject.Join(text, l.describeView(frames), l.subject.Instructions())
}

// describeView says what the view shows beyond the position. In a comparison it says that of each board,
// but a text that they share only once.
func (l *Layout) describeView(frames []content.Frame) string {
	if l.view.describe == nil {
		return ""
	}
	if len(l.cells) == 0 {
		return l.view.describe(l.subject, frames)
	}
	var texts []string
	for _, cell := range l.cells {
		own := make([]content.Frame, len(frames))
		for i, f := range frames {
			own[i] = l.frameOf(cell, f)
		}
		texts = append(texts, cell.describeView(own))
	}
	return l.subject.Join(distinct(texts)...)
}

func (l *Layout) describePosition(f content.Frame) string {
	if len(l.cells) == 0 {
		return l.subject.Describe(l.subject.At(f))
	}
	var texts []string
	for _, cell := range l.cells {
		texts = append(texts, l.subject.Sentence(cell.title), cell.describePosition(l.frameOf(cell, f)))
	}
	return l.subject.Join(texts...)
}

// DescribeCases names the base case and the recursive case of the listing.
func (l *Layout) DescribeCases() string { return l.subject.DescribeCases() }
