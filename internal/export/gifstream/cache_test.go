package gifstream

import (
	"image"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

// patchesOf plans a series of scenes, and returns the patch of each frame.
func patchesOf(all []timedScene) (patches []*patch) {
	cache := newPatchCache(make(chan *patch, len(all)))
	p := newPlanner(all[0].Scene, cache, func(placed placement) { patches = append(patches, placed.patch) })
	for _, s := range all {
		p.add(s)
	}
	p.finish()
	return patches
}

func TestTheSameMoveElsewhereIsEncodedOnce(t *testing.T) {
	at := func(x, y float64) []scene.Shape { return []scene.Shape{scenes.Square(x, y)} }
	patches := patchesOf(series(scenes.NewStyle(), at(10.5, 10.5), at(15.5, 18.5), at(100.5, 50.5), at(105.5, 58.5), at(110.5, 50.5)))
	testkit.Equal(t, "the patch of the same move", patches[3], patches[1])
	testkit.Differs(t, "the patch of the same move upward", patches[4], patches[1])
}

func TestAFullCacheIsEmptied(t *testing.T) {
	cache := newPatchCache(make(chan *patch, 3))
	wanted := func() *patch {
		return &patch{after: scenes.Of(scenes.NewStyle(), scenes.Square(0, 0)), bounds: image.Rect(0, 0, 20, 20)}
	}
	first := cache.get(wanted())
	testkit.Equal(t, "the patch while there is room", cache.get(wanted()), first)
	first.block = []byte(strings.Repeat("x", maxCacheBytes))
	first.finish()
	second := cache.get(wanted())
	testkit.Differs(t, "the patch after the cache was full", second, first)
	testkit.Equal(t, "the patch after that", cache.get(wanted()), second)
}

// A patch leaves out the pixels that stay. So the one that erases a frame around a text lacks the text,
// and cannot erase a box that covers it.
func TestTwoWaysToTheSameSceneHaveTheirOwnPatches(t *testing.T) {
	text := scenes.Text("Hanoi")
	cover := box(4, 56, 80, 32)
	frame := []scene.Shape{text, box(4, 56, 80, 2), box(4, 86, 80, 2), box(4, 56, 2, 32), box(82, 56, 2, 32)}
	all := series(scenes.NewStyle(), frame, []scene.Shape{text}, []scene.Shape{text, cover}, []scene.Shape{text})
	checkPlayback(t, encoded(t, Options{}, all...), all)
}
