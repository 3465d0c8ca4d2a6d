package gifstream

import (
	"cmp"
	"encoding/binary"
	"image"
	"math"
	"sync/atomic"

	"example.com/hanoi/internal/draw/scene"
)

const (
	// maxCacheBytes bounds all that a cache holds. A full cache is emptied.
	maxCacheBytes = 12 << 20

	// entryBytes is about what a patch or a numbered shape takes in its map.
	entryBytes = 256
)

// patch is a change to the canvas, and later its encoding.
type patch struct {
	before, after *scene.Scene // before is nil if all of bounds is to be painted
	areas         []image.Rectangle
	cleared       image.Rectangle // The canvas is transparent here, whatever the scene before has.
	bounds        image.Rectangle // It holds the areas.

	// A viewer clears a disposed patch after showing it. Such a patch covers all of its bounds.
	isDisposed bool

	done       chan struct{}
	block      []byte
	offset     image.Point // of the block within bounds
	err        error
	cacheBytes *atomic.Int64
}

func (p *patch) finish() {
	p.before = nil
	p.after = nil
	p.areas = nil
	p.cacheBytes.Add(int64(len(p.block)))
	close(p.done)
}

// patchCache lets equal patches share one encoding. The number of moves grows
// exponentially with the disks, but the number of distinct patches does not.
type patchCache struct {
	toEncode chan<- *patch
	patches  map[string]*patch
	bytes    atomic.Int64
	key      []byte // a buffer

	// shapeNumbers gives each distinct shape a short name for use in keys.
	shapeNumbers map[scene.Shape]int
}

func newPatchCache(toEncode chan<- *patch) *patchCache {
	return &patchCache{toEncode: toEncode, patches: map[string]*patch{}, shapeNumbers: map[scene.Shape]int{}}
}

// get returns a patch with the wanted pixels. It may still be waiting to be encoded.
func (c *patchCache) get(wanted *patch) *patch {
	if c.bytes.Load() > maxCacheBytes {
		clear(c.patches)
		clear(c.shapeNumbers)
		c.bytes.Store(0)
	}
	c.setKey(wanted)
	if known := c.patches[string(c.key)]; known != nil {
		return known
	}
	c.bytes.Add(int64(len(c.key) + entryBytes))
	wanted.done = make(chan struct{})
	wanted.cacheBytes = &c.bytes
	c.patches[string(c.key)] = wanted
	c.toEncode <- wanted
	return wanted
}

// setKey puts in c.key all that decides a patch's pixels. Places count from the
// patch's corner, so the same change elsewhere on the canvas has the same key.
func (c *patchCache) setKey(p *patch) {
	c.key = c.key[:0]
	add := func(numbers ...int) {
		for _, number := range numbers {
			c.key = binary.AppendVarint(c.key, int64(number))
		}
	}
	corner := p.bounds.Min
	addArea := func(area image.Rectangle) {
		area = area.Sub(corner)
		add(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y)
	}
	add(len(p.areas))
	for _, area := range p.areas {
		addArea(area)
	}
	// An empty rectangle has no place of its own, so it counts as one at the corner.
	addArea(cmp.Or(p.cleared, image.Rectangle{corner, corner}))
	if p.isDisposed {
		add(p.bounds.Dx(), p.bounds.Dy())
	} else {
		add(0, 0)
	}
	for _, s := range []*scene.Scene{p.after, p.before} {
		if s == nil {
			break
		}
		add(len(s.Shapes))
		for i := range s.Shapes {
			shape := &s.Shapes[i]
			x, y := math.Floor(shape.X), math.Floor(shape.Y)
			unplaced := shape.Appearance()
			unplaced.X, unplaced.Y = shape.X-x, shape.Y-y
			add(c.numberOf(unplaced), int(x)-corner.X, int(y)-corner.Y)
		}
	}
}

// numberOf compares whole shapes, so a field that is added to a shape later
// cannot be left out of the key.
func (c *patchCache) numberOf(shape scene.Shape) int {
	number, known := c.shapeNumbers[shape]
	if !known {
		number = len(c.shapeNumbers)
		c.shapeNumbers[shape] = number
		c.bytes.Add(entryBytes)
	}
	return number
}
