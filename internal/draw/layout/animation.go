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
	buffer    []scene.Shape // of a released scene, for the next scene
}

// Animate returns an animation that has had no frame yet.
func (l *Layout) Animate() *Animation { return &Animation{layout: l} }

// Scene returns the same scene as [Layout.Scene] does.
func (a *Animation) Scene(f content.Frame) *scene.Scene {
	addShapes := a.layout.addShapes
	if a.continuesFlight(f) {
		addShapes = a.redrawBoard
	}
	a.lastScene = a.layout.build(a.buffer, func(out geometry.Builder) { addShapes(out, f) })
	a.lastFrame = f
	a.buffer = nil
	return a.lastScene
}

// Release lets the next scene reuse the memory of an old one, which spares a long animation most of its
// garbage. Nothing may read the old scene after that. It must not be the latest scene, since the next
// scene copies from the latest.
func (a *Animation) Release(old *scene.Scene) { a.buffer = old.Shapes }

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
