package draw

import (
	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/solve"
)

// Stage returns the picture's layout, or nil if [New] did not make the picture.
//
// Deprecated: Use [Picture.Image], [Picture.SVG] or package export. The result
// is made of internal types, and stays only for programs that already call it.
func (p *Picture) Stage() stager { //nolint:revive // the type was never one that callers could name
	if p.laidOut() == nil {
		return nil
	}
	return stage{p.laidOut()}
}

// stager has the methods that the result of Stage was released with.
type stager interface {
	Scene(content.Frame) *scene.Scene
	Sheet(steps int, paged bool) (stageGrid, error)
	Title() string
	Size() string
	Headline(*solve.Event) string
	Describe(*solve.Event) string
	Notes() []string
}

type stage struct{ *layout.Layout }

type stageGrid struct {
	Cells      int
	Page       func(steps []solve.Event) *scene.Scene
	Notes      []string
	PaperWidth float64
}

func (s stage) Headline(e *solve.Event) string { return s.Layout.Headline(content.Still(e)) }

func (s stage) Describe(e *solve.Event) string { return s.Layout.Describe(content.Still(e)) }

func (s stage) Sheet(steps int, paged bool) (stageGrid, error) {
	paging := layout.OneCanvas
	if paged {
		paging = layout.OnA4
	}
	grid, err := s.Layout.Sheet(steps, paging)
	if err != nil {
		return stageGrid{}, err
	}
	page := func(events []solve.Event) *scene.Scene {
		frames := make([]content.Frame, len(events))
		for i := range events {
			frames[i] = content.Still(&events[i])
		}
		return grid.Page(frames)
	}
	return stageGrid{grid.Cells[0], page, advice.Texts(grid.Problems), grid.Paper.Width}, nil
}
