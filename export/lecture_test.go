package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/testkit"
)

// slidesOf returns the pages of a lecture, and its notes.
func slidesOf(t *testing.T, l Lecture, name string) ([]scene.Page, []*advice.Problem) {
	t.Helper()
	outputs, err := l.outputs(name)
	testkit.OK(t, err)
	return slices.Collect(outputs[0].document.Pages), outputs[0].problems
}

func TestEverySlideOfALectureHasItsHeadingInOnePlace(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	for i, lang := range language.Names() {
		t.Run(lang, func(t *testing.T) {
			pages, notes := slidesOf(t, Lecture{Picture: draw.Options{Lang: lang}}, []string{"a.pptx", "a.pdf"}[i%2])
			testkit.Equal(t, "the slides", len(pages), 30)
			testkit.Equal(t, "the number of notes", len(notes), 0)
			var headings []string
			for number, page := range pages {
				heading := page.Shapes[0]
				first := pages[0].Shapes[0]
				slide := fmt.Sprint("slide ", number+1)
				testkit.Equal(t, slide+": the first shape", heading.Name, "title")
				testkit.Equal(t, slide+": the heading's place and size", [3]float64{heading.X, heading.Y, heading.Size}, [3]float64{first.X, first.Y, first.Size})
				testkit.Equal(t, slide+": the height", page.Height, 720)
				_, lead := shapesOf(page, "lead")
				ofAnimation, _ := shapesOf(page, "progress|playhead")
				testkit.Above(t, slide+": the lines under the heading", len(lead), 0)
				testkit.Equal(t, slide+": the shapes of an animation", ofAnimation, 0)
				headings = append(headings, heading.Text)
			}
			if len(slices.Compact(headings)) != 10 {
				t.Errorf("%s: the headings are %q", lang, headings)
			}
		})
	}
}

func TestEachCallsSlideSaysWhichCaseItTakes(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	for _, lang := range language.Names() {
		t.Run(lang, func(t *testing.T) {
			words := language.Builtin(lang)
			pages, _ := slidesOf(t, Lecture{Picture: draw.Options{Lang: lang}}, "a.pptx")
			cases := ""
			for _, page := range pages {
				_, lines := shapesOf(page, "caption")
				for letter, key := range map[string]string{"b": "lecture.base_case", "r": "lecture.recursive_case"} {
					if strings.HasSuffix(strings.Join(lines, " "), words.Say(key)) {
						cases += letter
					}
				}
			}
			testkit.Equal(t, "the cases of the seven calls", cases, "rrbbrbb")
		})
	}
}

func TestALecturesExerciseIsAnsweredOnlyOnTheNextSlide(t *testing.T) {
	t.Parallel()
	pages, _ := slidesOf(t, Lecture{Picture: draw.Options{PegLabels: []string{"L", "M", "R"}}}, "a.pptx")
	_, tree := shapesOf(pages[24], "call")
	_, asked := shapesOf(pages[26], "call")
	_, answer := shapesOf(pages[27], "call")
	testkit.Same(t, "the calls of the exercise", asked, []string{"hanoi(3, M, R, L)"})
	testkit.Equal(t, "the number of calls in the answer", len(answer), 7)
	testkit.Equal(t, "the answer's first call", answer[0], asked[0])
	testkit.Differs(t, "the first call of the tree before", tree[0], asked[0])
	_, setup := shapesOf(pages[26], "lead")
	testkit.Has(t, "the exercise's text", setup, "The function is hanoi(n, from, via, to). The tower starts on M, and must end on L.")
	_, lead := shapesOf(pages[0], "lead")
	testkit.Equal(t, "the lines of the puzzle", len(lead), 4)
	testkit.Contains(t, "the puzzle", lead[0], "from L to R")
	moving := slices.DeleteFunc(pages, func(page scene.Page) bool { return len(page.Motions) == 0 })
	if len(moving) != 7 {
		t.Errorf("a disk flies on %d slides, want 7", len(moving))
	}
}

func TestALecturesPageEmbedsItsFigures(t *testing.T) {
	t.Parallel()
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
		title := matches(`<title>(.*)</title>`, figure)[0]
		testkit.Contains(t, "the page", page, "## "+title)
		testkit.Lacks(t, link, figure, title+"</text>")
	}
	testkit.Equal(t, "the figures", len(links), 9)
	testkit.Same(t, "the animated figures", animated, []string{"3-trace.svg"})
	testkit.Contains(t, "the page", page, "\n3. Never put")
	testkit.Contains(t, "the page", page, "\n```\nhanoi(n, from, via, to):\n  if n == 1:\n")
	testkit.Contains(t, "the page", page, "```\n\nBase case: n = 1. Recursive case: n &gt; 1.\n")
	testkit.Equal(t, "the last figure", links[8], "9-graph.svg")
}

func TestALecturesFiguresCanBeReadOnAPhone(t *testing.T) {
	t.Parallel()
	const column = 340.0
	for name, l := range map[string]Lecture{
		"default":    {},
		"one disk":   {Disks: 1},
		"Russian":    {Picture: draw.Options{Lang: "ru"}},
		"long lines": {Picture: draw.Options{Code: "java", PegLabels: []string{"Source", "Spare", "Target"}}},
	} {
		t.Run(name, func(t *testing.T) {
			figures, err := l.outputs("a.md")
			testkit.OK(t, err)
			for _, figure := range figures {
				name := figure.files[0].Name
				drawn := figure.layout.Scene(figure.steps.LastFrame())
				if figure.document.Pages != nil {
					drawn = slices.Collect(figure.document.Pages)[0].Scene
				}
				testkit.Equal(t, name+": the notes", len(figure.problems), 0)
				for _, shape := range drawn.Shapes {
					if shape.Kind == scene.Text {
						testkit.AtLeast(t, name+": the size of "+shape.Text, shape.Size*column/float64(drawn.Width), 8)
					}
				}
				if strings.Contains(name, "growth") {
					isMark := func(s scene.Shape) bool { return s.Name == "row" && s.W > 0 }
					marks := slices.DeleteFunc(drawn.Shapes, func(s scene.Shape) bool { return !isMark(s) })
					testkit.Equal(t, "the marks, one for each move", len(marks), 1+3+7+15+31)
				}
			}
		})
	}
}

func TestALecturesFiguresTakeTheSizeThatIsGiven(t *testing.T) {
	t.Parallel()
	l := Lecture{Picture: draw.Options{Width: 800, Height: 600}}
	figures, err := l.outputs("a.md")
	testkit.OK(t, err)
	for _, figure := range figures {
		testkit.Equal(t, figure.files[0].Name, [2]int{figure.width, figure.height}, [2]int{800, 600})
	}
}

func TestALecturesOlderPageStaysIfOneOfItsFiguresFails(t *testing.T) {
	t.Parallel()
	page := saved(t, "a.md", []byte("older"))
	otherPage := filepath.Join(t.TempDir(), "b.md")
	plan, err := Lecture{Outputs: []string{page, otherPage}}.Plan()
	testkit.OK(t, err)
	plan.outputs[3].write = func(*job, *output) error { return errors.New("the disk is full") }
	testkit.Fails(t, plan.Run(t.Context()), "the disk is full")
	testkit.Equal(t, "the page", string(testkit.Read(t, page)), "older")
	testkit.Contains(t, "the page whose figures were written", string(testkit.Read(t, otherPage)), "(b/9-graph.svg)")
}

// writtenLecture returns the parts of the default lecture's deck.
func writtenLecture(t *testing.T) map[string]string {
	name := filepath.Join(t.TempDir(), "a.pptx")
	plan, err := Lecture{Outputs: []string{name}}.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	return partsOf(t, testkit.Read(t, name))
}

func TestTheDisksOfALecturesTraceFly(t *testing.T) {
	t.Parallel()
	var times []string
	for _, part := range writtenLecture(t) {
		times = append(times, matches(`dur="(\d+)"`, part)...)
	}
	testkit.Same(t, "the milliseconds of the flights", times, slices.Repeat([]string{"600"}, 7))
}

func TestALecturesSlideHasItsHeadingAsItsTitle(t *testing.T) {
	t.Parallel()
	pages, _ := slidesOf(t, Lecture{}, "a.pptx")
	for number, want := range map[int]string{
		1: "The Tower of Hanoi puzzle", 2: "The key idea", 3: "The function", 7: "Move 1 of 7: disk 1 from A to C.", 25: "All the calls", 30: "All positions",
	} {
		testkit.Equal(t, fmt.Sprint("the title of slide ", number), pages[number-1].Label.Headline, want)
	}
}

func TestALecturesTreesShowAllCallsAlike(t *testing.T) {
	t.Parallel()
	pages, _ := slidesOf(t, Lecture{}, "a.pptx")
	for _, page := range []scene.Page{pages[24], pages[27]} {
		testkit.Matches(t, "the description", page.Label.Description, `^Call tree: hanoi\(3, `)
		for _, shape := range page.Shapes {
			if shape.Name == "call" && shape.Kind == scene.Text {
				testkit.Equal(t, shape.Text+" is bold", shape.Font.IsBold(), true)
			}
		}
	}
}

func TestALectureDoesNotOverwriteItsInput(t *testing.T) {
	t.Parallel()
	name := saved(t, "code.md", nil)
	input, err := os.Stat(name)
	testkit.OK(t, err)
	_, err = Lecture{Outputs: []string{name}, Inputs: []fs.FileInfo{input}}.Plan()
	testkit.Fails(t, err, "is also an input")
}

func TestALecturesThirdSlideHasTheWholeFunctionWithItsCases(t *testing.T) {
	t.Parallel()
	own, err := draw.ParseListing("def h(n, a, b, c):\n  # the test\n  if n > 0:\n    h(n - 1, a, c, b)\n    print(a, c)\n    h(n - 1, b, a, c)\n")
	testkit.OK(t, err)
	pages, _ := slidesOf(t, Lecture{Picture: draw.Options{Listing: own}}, "a.pptx")
	_, cases := shapesOf(pages[2], "case")
	_, code := shapesOf(pages[2], "code")
	testkit.Same(t, "the labels", cases, []string{"Base case", "n = 0", "nothing to move", "Recursive case", "n > 0"})
	testkit.Has(t, "the code", code, "# the test")
	testkit.Equal(t, "the next slide", pages[3].Label.Headline, "Move 0 of 7: Call h(3, A, B, C) – Recursive case.")
}

func TestALecturesAnswerHasEveryMove(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	toZero, err := draw.ParseListing(string(testkit.Read(t, testkit.Path("testdata/listings/zero.py"))))
	testkit.OK(t, err)
	for name, picture := range map[string]draw.Options{
		"long names": {PegLabels: []string{"Izquierda", "Centro", "Derecha"}},
		"on paper":   {PegLabels: []string{"左", "中央", "右"}, Lang: "ja", Paper: draw.Letter, Listing: toZero},
	} {
		t.Run(name, func(t *testing.T) {
			pages, _ := slidesOf(t, Lecture{Disks: 4, Picture: picture}, "a.pdf")
			for fromEnd, want := range map[int]int{6: 15, 3: 7} { // These are the tree and the answer.
				_, texts := shapesOf(pages[len(pages)-fromEnd], "move")
				arrows := slices.DeleteFunc(texts, func(text string) bool { return !strings.ContainsAny(text, "→↓") })
				testkit.Equal(t, "the moves that are written", len(arrows), want)
			}
		})
	}
}

func TestALecturesPDFHasABookmarkForEachPart(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "pdftohtml")
	name := filepath.Join(t.TempDir(), "a.pdf")
	plan, err := Lecture{Outputs: []string{name}, Picture: draw.Options{Lang: "ru"}}.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	outline := string(testkit.Output(t, nil, "pdftohtml", "-xml", "-stdout", "-i", name))
	testkit.Same(t, "the pages", matches(`<item page="(\d+)"`, outline), strings.Fields("1 2 3 4 25 26 27 28 29 30"))
	testkit.Contains(t, "the outline", outline, `"3">Функция<`)
}

func TestAPagePicksTreesThatLeaveNothingOut(t *testing.T) {
	t.Parallel()
	toZero, err := draw.ListingFile{Name: "towers.py", Text: string(testkit.Read(t, testkit.Path("docs/examples/towers.py")))}.Parse()
	testkit.OK(t, err)
	for name, c := range map[string]struct {
		lecture              Lecture
		treeDisks, exercises string
	}{
		"four disks":                 {Lecture{Disks: 4}, "3", "3"},
		"a function that stops at 0": {Lecture{Disks: 4, Picture: draw.Options{Listing: toZero}}, "2", "2"},
	} {
		t.Run(name, func(t *testing.T) {
			figures, err := c.lecture.outputs("a.md")
			testkit.OK(t, err)
			testkit.Equal(t, "the number of notes", len(problemsOf(figures)), 0)
			var disks []string
			for _, figure := range []*output{figures[2], figures[3], figures[5], figures[6]} {
				disks = append(disks, figure.layout.Disks())
			}
			testkit.Same(t, "the disks of the trace, the tree, the exercise and the answer", disks, []string{"4", c.treeDisks, c.exercises, c.exercises})
			paragraphs, err := figures[0].shownOn.paragraphs()
			testkit.OK(t, err)
			testkit.Contains(t, "the page", strings.Join(paragraphs, " "), map[string]string{"2": "any two disks", "3": "any three disks"}[c.exercises])
		})
	}
}

func TestATreeExplainsItsShortFormWhereThatFirstAppears(t *testing.T) {
	t.Parallel()
	figures, err := (&Lecture{}).outputs("a.md")
	testkit.OK(t, err)
	_, legend := shapesOf(slices.Collect(figures[3].document.Pages)[0], "legend")
	testkit.Same(t, "the tree's legend", legend, []string{"1,A,B,C = hanoi(1, A, B, C)"})
}

// reportOf writes a lecture, and returns its notes and lines.
func reportOf(t *testing.T, l Lecture, name string) (report string) {
	t.Helper()
	l.Outputs = []string{filepath.Join(t.TempDir(), name)}
	l.Report = func(line string) { report += line + "\n" }
	plan, err := l.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	return report
}

func TestAPageIsNeverAdvisedTheSizeOfASlide(t *testing.T) {
	t.Parallel()
	small := Lecture{Disks: 4, Picture: draw.Options{Width: 480, Height: 480}}
	testkit.Contains(t, "the report on slides", reportOf(t, small, "a.pdf"), "; --size ")
	onPage := reportOf(t, small, "a.md")
	testkit.Lacks(t, "the report on a page", onPage, "; --size ")
	testkit.Contains(t, "the report on a page", onPage, "; without --size")
}

func TestNamesThatAreTooLongAreToldALengthThatFits(t *testing.T) {
	t.Parallel()
	names := []string{"Исходный стержень", "Вспомогательный стержень", "Целевой стержень"}
	for _, output := range []string{"a.pptx", "a.md"} {
		t.Run(output, func(t *testing.T) {
			plan := func(labels []string) error {
				_, err := Lecture{Picture: draw.Options{PegLabels: labels}, Outputs: []string{output}}.Plan()
				return err
			}
			lengths := matches(`cut the names to (\d+) characters`, fmt.Sprint(plan(names)))
			testkit.Equal(t, "the lengths that are advised", len(lengths), 1)
			length, err := strconv.Atoi(strings.Join(lengths, ""))
			testkit.OK(t, err)
			testkit.OK(t, plan(cutNames(names, length)))
			testkit.Fails(t, plan(cutNames(names, length+1)), "too long")
		})
	}
}
