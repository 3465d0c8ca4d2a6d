package pdf

import (
	"io"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/scene"
)

func TestOnlyAPanicOfTheLibraryIsBlamedOnAFont(t *testing.T) {
	d := newDocument(&scene.Scene{Width: 64, Height: 64, Style: &scene.Style{}}, "", scene.Paper{})
	d.readingFonts(func() { panic("a bad table") })
	if err := d.Output(io.Discard); err == nil || !strings.Contains(err.Error(), "--font") {
		t.Errorf("a bad font gives %v", err)
	}

	defer func() {
		if recover() == nil {
			t.Error("a fault in making the pages was hidden")
		}
	}()
	_ = Write(t.Context(), io.Discard, scene.Document{Pages: func(func(scene.Page) bool) { panic("our own fault") }})
}
