package gifstream

import (
	"image"
	"slices"

	"example.com/hanoi/internal/draw/scene"
)

// placement is one frame of the file.
type placement struct {
	patch *patch
	at    image.Point // of the patch's bounds
	delay int
}

// planner decides what each frame must hold.
type planner struct {
	first *scene.Scene
	cache *patchCache
	emit  func(placement)

	// Each scene is held back until the next is known, so that equal scenes can
	// be joined, and so that we know what the next one erases.
	pending timedScene

	before  *scene.Scene      // before is the scene that the viewer shows until the pending scene comes.
	areas   []image.Rectangle // areas hold every pixel in which those two scenes differ.
	cleared image.Rectangle   // cleared is the rectangle that the last frame's disposal made transparent.

	eraser *eraser // It is nil unless the GIF is transparent.
}

func newPlanner(first *scene.Scene, cache *patchCache, emit func(placement)) *planner {
	return &planner{
		first: first, cache: cache, emit: emit,
		pending: timedScene{Scene: first}, areas: []image.Rectangle{first.Canvas()},
	}
}

func (p *planner) add(next timedScene) {
	changes := scene.Changes(p.pending.Scene, next.Scene)
	if len(changes) == 0 {
		p.pending.Delay += next.Delay
		return
	}
	p.show(p.pending, next.Scene, changes)
	p.pending = next
}

// finish shows the last scene. The first scene follows it, and not every viewer clears
// the canvas when it loops.
func (p *planner) finish() { p.show(p.pending, p.first, scene.Changes(p.pending.Scene, p.first)) }

// show places a frame. The scene next follows it, and differs from it in the changes.
func (p *planner) show(frame timedScene, next *scene.Scene, changes []image.Rectangle) {
	for frame.Delay > MaxDelay {
		part := timedScene{frame.Scene, min(MaxDelay, frame.Delay-MinDelay)}
		frame.Delay -= part.Delay
		p.show(part, frame.Scene, nil)
	}
	var erase image.Rectangle
	if p.eraser != nil {
		erase = p.eraser.vanishing(frame.Scene, next, changes)
	}
	if !erase.Empty() && p.eraser.takeSpareFrame(frame.Delay, p.changed(), erase) {
		p.place(timedScene{frame.Scene, frame.Delay - MinDelay}, image.Rectangle{})
		frame.Delay = MinDelay
	}
	p.place(frame, erase)
	p.areas = changes
}

// changed returns the rectangle around all that the next frame must paint.
func (p *planner) changed() image.Rectangle { return union(p.areas).Union(p.cleared) }

// place emits a frame that paints all that has changed. Unless erase is empty, the frame
// also covers erase, and the viewer clears the frame's rectangle when its time is over.
func (p *planner) place(frame timedScene, erase image.Rectangle) {
	wanted := &patch{areas: p.areasToPaint(), cleared: p.cleared, isDisposed: !erase.Empty()}
	painted := union(wanted.areas)
	wanted.bounds = painted.Union(erase)
	if wanted.bounds.Empty() {
		wanted.bounds = image.Rect(0, 0, 1, 1) // A frame needs a pixel.
	}
	wanted.after = frame.Scene.Within(painted)
	if p.before != nil {
		wanted.before = p.before.Within(painted)
	}
	p.emit(placement{patch: p.cache.get(wanted), at: wanted.bounds.Min, delay: frame.Delay})

	p.before = frame.Scene
	p.areas = nil
	p.cleared = image.Rectangle{}
	if wanted.isDisposed {
		p.cleared = wanted.bounds
	}
}

// areasToPaint joins areas that lie close together, because a transparent strip between
// them would break the runs that compress well.
func (p *planner) areasToPaint() []image.Rectangle {
	areas := slices.Clone(p.areas)
	if !p.cleared.Empty() {
		areas = append(areas, p.cleared)
	}
	covered := 0
	for _, area := range areas {
		covered += pixels(area)
	}
	if 4*covered > pixels(p.changed()) {
		return []image.Rectangle{p.changed()}
	}
	return areas
}

func union(areas []image.Rectangle) (all image.Rectangle) {
	for _, area := range areas {
		all = all.Union(area)
	}
	return all
}

func pixels(r image.Rectangle) int { return r.Dx() * r.Dy() }
