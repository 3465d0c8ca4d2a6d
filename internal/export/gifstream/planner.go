package gifstream

import (
	"image"
	"slices"

	"example.com/hanoi/internal/draw/scene"
)

// placement is one frame of the file.
type placement struct {
	patch   *patch
	at      image.Point // of the patch's bounds
	delay   int
	dispose bool // clear the frame's rectangle afterwards
}

// planner decides what each frame must hold.
type planner struct {
	first *scene.Scene
	spare int // how many frames may still be added; see showOnClear
	cache *patchCache
	emit  func(placement)

	// Each scene is held back until the next is known, so that equal scenes can
	// be joined, and so that we know what the next one erases.
	pending timedScene

	// The next frame must repaint these areas, which show the scene before.
	before *scene.Scene
	areas  []image.Rectangle
}

func newPlanner(first *scene.Scene, spare int, cache *patchCache, emit func(placement)) *planner {
	return &planner{
		first: first, spare: spare, cache: cache, emit: emit,
		pending: timedScene{Scene: first}, areas: []image.Rectangle{first.Canvas()},
	}
}

func (p *planner) add(next timedScene) {
	changes := scene.Changes(p.pending.Scene, next.Scene)
	if len(changes) == 0 {
		p.pending.Delay += next.Delay
		return
	}
	p.show(p.pending, changes)
	p.pending = next
}

// finish shows the last scene. The first follows it, and not every viewer clears
// the canvas when it loops.
func (p *planner) finish() { p.show(p.pending, scene.Changes(p.pending.Scene, p.first)) }

// show places a frame, given where the next one differs from it.
func (p *planner) show(frame timedScene, next []image.Rectangle) {
	for frame.Delay > maxDelay {
		part := timedScene{frame.Scene, min(maxDelay, frame.Delay-MinDelay)}
		frame.Delay -= part.Delay
		p.show(part, nil)
	}
	if frame.Scene.Transparent {
		p.showOnClear(frame, union(next))
		return
	}
	p.emit(p.place(p.before, frame, p.areas, false))
	p.before = frame.Scene
	p.areas = next
}

// showOnClear places a frame of a transparent GIF.
//
// A GIF frame cannot paint a pixel clear. The only way to erase is for the
// frame before to cover the pixel and ask to be disposed of, which clears its
// whole rectangle. The next frame must then repaint all of that rectangle, so
// the rectangles keep growing. When one has become much larger than the part to
// erase, the frame is split in two: the first paints and stays, and a short,
// small second one is disposed of.
func (p *planner) showOnClear(frame timedScene, erase image.Rectangle) {
	area := union(p.areas).Union(erase)
	if erase.Empty() {
		p.areas = nil
		p.emit(p.place(nil, frame, []image.Rectangle{area}, false))
		return
	}
	canSplit := p.spare > 0 && frame.Delay >= 2*MinDelay
	worthSplitting := pixels(area) > 2*pixels(erase)+pixels(p.first.Canvas())/16
	if canSplit && worthSplitting {
		p.spare--
		p.emit(p.place(nil, timedScene{frame.Scene, frame.Delay - MinDelay}, p.areas, false))
		area = erase
		frame.Delay = MinDelay
	}
	p.areas = []image.Rectangle{area}
	p.emit(p.place(nil, frame, p.areas, true))
}

func (p *planner) place(before *scene.Scene, frame timedScene, areas []image.Rectangle, dispose bool) placement {
	if union(areas).Empty() {
		areas = []image.Rectangle{image.Rect(0, 0, 1, 1)} // a frame needs a pixel
	}
	bounds := union(areas)
	covered := 0
	for _, area := range areas {
		covered += pixels(area)
	}
	// A clear strip between close areas would break the runs that compress well.
	if 4*covered > pixels(bounds) {
		areas = []image.Rectangle{bounds}
	}
	wanted := &patch{bounds: bounds, areas: slices.Clone(areas), after: frame.Scene.Within(bounds)}
	if before != nil {
		wanted.before = before.Within(bounds)
	}
	return placement{p.cache.get(wanted), bounds.Min, frame.Delay, dispose}
}

func union(areas []image.Rectangle) (all image.Rectangle) {
	for _, area := range areas {
		all = all.Union(area)
	}
	return all
}

func pixels(r image.Rectangle) int { return r.Dx() * r.Dy() }
