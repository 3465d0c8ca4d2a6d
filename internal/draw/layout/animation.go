package layout

import (
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
)

// Animation builds the scenes of consecutive frames. While a disk flies only the board
// changes, so the other regions keep their shapes from the scene before. It is not safe
// for concurrent use.
type Animation struct {
	layout    *Layout
	lastFrame content.Frame
	lastScene *scene.Scene
}

// Animate returns an animation that has had no frame yet.
func (l *Layout) Animate() *Animation { return &Animation{layout: l} }

// Scene returns the same scene as [Layout.Scene] does.
func (a *Animation) Scene(f content.Frame) *scene.Scene {
	if a.continuesFlight(f) {
		a.lastScene = a.layout.build(func(out geometry.Builder) { a.redrawBoard(out, f) })
	} else {
		a.lastScene = a.layout.Scene(f)
	}
	a.lastFrame = f
	return a.lastScene
}

// continuesFlight reports whether a frame differs from the last frame only in how far its disk has flown.
func (a *Animation) continuesFlight(f content.Frame) bool {
	areBothInFlight := f.Flight < 1 && a.lastFrame.Flight < 1
	f.Flight = a.lastFrame.Flight
	return a.layout.board != nil && areBothInFlight && f == a.lastFrame
}

func (a *Animation) redrawBoard(out geometry.Builder, f content.Frame) {
	for i, r := range a.layout.regions {
		if r == region(a.layout.board) {
			a.layout.board.DrawState(out.Member(i), a.layout.subject.BoardAt(f))
		} else {
			out.Member(i).Group.CopyFrom(a.lastScene)
		}
	}
}
