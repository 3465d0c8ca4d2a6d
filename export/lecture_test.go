package export

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/testkit"
)

// slidesOf returns the pages of a lecture, and its notes.
func slidesOf(t *testing.T, l Lecture, name string) ([]scene.Page, []string) {
	t.Helper()
	outputs, err := l.outputs(name)
	testkit.OK(t, err)
	return slices.Collect(outputs[0].document.Pages), outputs[0].notes
}

func TestEverySlideOfALectureHasItsHeadingInOnePlace(t *testing.T) {
	testkit.NeedFonts(t, testkit.ChineseFont)
	for i, lang := range language.Names() {
		pages, notes := slidesOf(t, Lecture{Picture: draw.Options{Lang: lang}}, []string{"a.pptx", "a.pdf"}[i%2])
		if len(pages) != 30 || len(notes) > 0 {
			t.Errorf("%s: it has %d slides, and the notes %q", lang, len(pages), notes)
		}
		var headings []string
		for number, page := range pages {
			heading := page.Shapes[0]
			first := pages[0].Shapes[0]
			if heading.Name != "title" || heading.X != first.X || heading.Y != first.Y || heading.Size != first.Size || page.Height != 720 {
				t.Fatalf("%s: slide %d starts with %+v", lang, number+1, heading)
			}
			_, lead := shapesOf(page, "lead")
			if ofAnimation, _ := shapesOf(page, "progress|playhead"); len(lead) == 0 || ofAnimation > 0 {
				t.Errorf("%s: slide %d has the text %q, and %d shapes of an animation", lang, number+1, lead, ofAnimation)
			}
			headings = append(headings, heading.Text)
		}
		if len(slices.Compact(headings)) != 9 {
			t.Errorf("%s: the headings are %q", lang, headings)
		}
	}
}

func TestALecturesExerciseIsAnsweredOnlyOnTheNextSlide(t *testing.T) {
	pages, _ := slidesOf(t, Lecture{Picture: draw.Options{PegLabels: []string{"L", "M", "R"}}}, "a.pptx")
	_, tree := shapesOf(pages[24], "call")
	_, asked := shapesOf(pages[26], "call")
	_, answer := shapesOf(pages[27], "call")
	if !slices.Equal(asked, []string{"hanoi(3, M, R, L)"}) || len(answer) != 7 || answer[0] != asked[0] || tree[0] == asked[0] {
		t.Errorf("after the tree %q, it asks %q and answers %q", tree, asked, answer)
	}
	if _, lead := shapesOf(pages[0], "lead"); len(lead) != 4 || !strings.Contains(lead[0], "from L to R") {
		t.Errorf("the puzzle is told as %q", lead)
	}
	moving := slices.DeleteFunc(pages, func(page scene.Page) bool { return len(page.Motions) == 0 })
	if len(moving) != 7 {
		t.Errorf("a disk flies on %d slides", len(moving))
	}
}

func TestALecturesPageEmbedsItsFigures(t *testing.T) {
	folder := t.TempDir()
	plan, err := Lecture{Outputs: []string{filepath.Join(folder, "week 3.md")}}.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	page := string(testkit.Read(t, filepath.Join(folder, "week 3.md")))
	var animated []string
	links := matches(`\]\(week%203/(.*)\)`, page)
	for _, link := range links {
		figure := string(testkit.Read(t, filepath.Join(folder, "week 3", link)))
		if strings.Contains(figure, "@keyframes") {
			animated = append(animated, link)
		}
		if title := matches(`<title>(.*)</title>`, figure)[0]; !strings.Contains(page, "## "+title) || strings.Contains(figure, title+"</text>") {
			t.Errorf("the heading %q is not on the page alone", title)
		}
	}
	if len(links) != 9 || fmt.Sprint(animated) != "[3-trace.svg]" || !strings.Contains(page, "\n3. Never put") {
		t.Errorf("%q are animated in\n%s", animated, page)
	}
}
