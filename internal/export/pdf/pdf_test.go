package pdf

import (
	"io"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
)

func TestOnlyAPanicOfTheLibraryIsBlamedOnAFont(t *testing.T) {
	d := newDocument(&scene.Scene{Width: 64, Height: 64, Style: &scene.Style{}}, "", scene.Paper{})
	d.readingFonts(func() { panic("a bad table") })
	testkit.Fails(t, d.Output(io.Discard), "--font")

	defer func() {
		if recover() == nil {
			t.Error("a fault in making the pages was hidden")
		}
	}()
	_ = Write(t.Context(), io.Discard, scene.Document{Pages: func(func(scene.Page) bool) { panic("our own fault") }})
}

func TestAPathIsMeasuredFromTheBottomOfThePage(t *testing.T) {
	p := path{scale: 0.5, height: 100}
	p.MoveTo(10, 20)
	p.LineTo(30, 180)
	testkit.Equal(t, "the operators", string(p.operators), "5 90 m 15 10 l ")
}
