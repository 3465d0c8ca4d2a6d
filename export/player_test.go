package export

import (
	"fmt"
	"html"
	"image/color"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

const (
	counterText = `document.getElementById("counter").textContent`
	announced   = `document.querySelector("[aria-live]").textContent`
	isPlaying   = `document.getAnimations().every(a => a.playState === "running")`

	// shownTexts are the text elements that lie on the canvas.
	shownTexts = `[...document.querySelectorAll("#picture text")].filter(t => {
		const canvas = document.querySelector("#picture rect").getBoundingClientRect(), r = t.getBoundingClientRect();
		return r.left >= canvas.left - 2 && r.right <= canvas.right + 2 && r.top >= canvas.top - 9 && r.bottom <= canvas.bottom + 9;
	})`
	pictureStep = shownTexts + `.map(t => /^(?:Move |Solved in )?(\d+) (?:of \d+|moves)$/.exec(t.textContent)?.[1]).find(Boolean)`
)

var recursionView = draw.Options{View: draw.Recursion}

func click(id string) chromedp.Action[chromedp.Void] { return chromedp.Click(chromedp.ID(id)) }

func (b browser) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		b.do(chromedp.KeyEvent(key))
	}
}

func (b browser) pickSpeed(value string) {
	b.eval(`(s => { s.focus(); s.value = "` + value + `"; s.dispatchEvent(new Event("change")) })(document.getElementById("speed"))`)
}

// pauseOnceAt lets the player run on from a time, and pauses it in the same instant.
func (b browser) pauseOnceAt(seconds float64) {
	b.press(" ")
	b.eval(fmt.Sprintf(`(document.getAnimations().forEach(a => a.currentTime = %f), document.getElementById("play").click())`, 1000*seconds))
}

func TestPlayer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	look := draw.Options{View: draw.Recursion, Title: `</title></script><b>{{stops}}`}
	page := written(t, HTML, solved(t, 4), Options{Picture: look, Stops: AtMoves, Plays: 1, MoveTime: 200 * time.Millisecond, Hold: NoHold})
	if outside := regexp.MustCompile(`(src|href)="[^d]|url\(|@import`).Find(page); outside != nil {
		t.Errorf("the page loads something: %s", outside)
	}
	address := b.open("a.html", page)
	b.expect("document.title + document.querySelectorAll('b').length", look.Title+"0")

	b.do(chromedp.EmulateViewport(1280, 772), chromedp.Navigate("about:blank"), chromedp.Navigate(address+"#step=7"))
	b.expect(counterText, "7 / 15")
	b.expect(announced, "Move 7 of 15: disk 1 from A to B.")
	want := stillOf(t, solved(t, 4), look, 7)
	testkit.LooksLike(t, "step 7", testkit.RGBA(b.screen(), want.Rect), want)

	for _, c := range []struct {
		action chromedp.Action[chromedp.Void]
		step   int
	}{
		{chromedp.KeyEvent(kb.ArrowRight), 8}, {chromedp.KeyEvent(kb.PageDown), 9}, {chromedp.KeyEvent(kb.PageUp), 8},
		{chromedp.KeyEvent(kb.ArrowLeft), 7}, {chromedp.KeyEvent(kb.End), 15}, {chromedp.KeyEvent(kb.ArrowRight), 15},
		{chromedp.KeyEvent(kb.Home), 0}, {click("back"), 0}, {click("forward"), 1},
		{click("scrubber"), 8}, {chromedp.KeyEvent(kb.ArrowRight), 9}, {click("back"), 8},
	} {
		b.do(c.action)
		b.expect(counterText+" + ' ' + "+pictureStep, fmt.Sprint(c.step, " / 15 ", c.step))
	}

	b.press(" ")
	b.expect(isPlaying+` + getComputedStyle(document.querySelector(".hanoi-annotation")).opacity`, "true0")
	b.do(click("play"))
	b.expect(isPlaying, "false")
	b.pickSpeed("4")
	b.do(click("play"))
	b.expect(`document.getAnimations().every(a => a.playbackRate === 4 && a.playState !== "paused")`, "true")
	b.await(counterText + ` === "15 / 15" && document.getElementById("play").title === "Play"`)

	b.do(click("full"))
	b.await("document.fullscreenElement !== null")
}

func TestThePlayerStopsAtAndAnnouncesEachCall(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 3), Options{Picture: recursionView, MoveTime: 100 * time.Millisecond, Hold: NoHold}))
	b.expect(`document.getElementById("scrubber").max`, "21")
	b.press(kb.PageDown, kb.PageDown)
	b.expect(announced, "Move 0 of 7: Call hanoi(2, A, C, B).")
	b.do(chromedp.Reload())
	b.expect(announced, "Move 0 of 7: Call hanoi(2, A, C, B).")

	b.press(" ")
	b.await(counterText + ` >= "3"`)
	b.expect(announced, "Move 0 of 7: Call hanoi(2, A, C, B).") // play does not flood a screen reader
	b.press(kb.End)
	b.expect(announced, "Move 7 of 7: hanoi(3, A, B, C) returns. Solved in 7 moves.")
}

func TestPausingLeavesTheBarAndThePictureAgreed(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 3), Options{Picture: recursionView, Stops: AtMoves}))
	b.pauseOnceAt(1 + 5*0.8 + 0.05) // move 2 has begun, after three calls, a move and a return
	b.expect(counterText+" + ' ' + "+pictureStep, "2 / 7 2")
	b.press(kb.PageUp)
	b.expect(counterText+" + ' ' + "+pictureStep, "1 / 7 1")

	b.open("b.html", written(t, HTML, solved(t, 3), Options{Picture: recursionView}))
	b.pauseOnceAt(1 + 17*0.8 + 0.7) // the last move has landed, and three returns remain
	b.press(" ")
	b.expect(isPlaying+` && document.getAnimations()[0].currentTime > 15000`, "true")
	b.do(click("play"))
	b.pauseOnceAt(1 + 21*0.8)
	b.press(" ")
	b.expect(`document.getAnimations()[0].currentTime < 10000`, "true")
}

func TestTheAddressAndHistoryKeepThePlayersPlace(t *testing.T) {
	t.Parallel()
	page := written(t, HTML, solved(t, 4), Options{})
	// Chromium keeps no local file in its back/forward cache.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		if r.URL.Path == "/player" {
			_, _ = w.Write(page)
		}
	}))
	defer server.Close()
	for _, isCached := range []bool{true, false} {
		features := "disable-features"
		if isCached {
			features = "enable-features"
		}
		b := newOwnBrowser(t, chromedp.Flag(features, "BackForwardCache"))
		b.do(chromedp.Navigate(server.URL + "/player#step=7"))
		entries := b.eval("history.length")
		b.press(kb.PageDown, kb.PageDown, kb.PageDown)
		b.expect("location.hash + ' ' + history.length", "#step=10 "+entries)
		b.do(chromedp.Reload())
		b.expect(counterText, "10 / 15")

		b.press(kb.PageDown)
		b.pickSpeed("4")
		b.eval("window.survived = true")
		b.do(chromedp.Navigate(server.URL + "/elsewhere"))
		b.eval("setTimeout(() => history.back())")
		b.awaitPage(`location.pathname === "/player" && document.readyState === "complete"`)
		b.expect("window.survived === true", strconv.FormatBool(isCached))
		b.expect(`[`+pictureStep+`, scrubber.value, speed.value, document.getAnimations()[0].playbackRate]`, "11,11,4,4")
	}
}

func TestTheBarHasThePicturesTotal(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 5), Options{Steps: span(t, "10-20")}))
	b.expect(counterText, "10 / 31")
	illegal, err := solve.Check(t.Context(), strings.NewReader("A->C\nA->C\nA->B"), solve.Puzzle{})
	testkit.OK(t, err)
	b.open("b.html", written(t, HTML, illegal.Solution, Options{}))
	b.expect(counterText, "0 / 3")
	b.open("c.html", written(t, HTML, solved(t, 3), Options{Steps: span(t, "5")}))
	b.press(" ", kb.End)
	b.expect(counterText, "5 / 7")
}

func TestATransparentPlayerIsReadableInTheDark(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.prefer("prefers-color-scheme", "dark")
	for theme, wantsDarkPage := range map[draw.Theme]bool{draw.Auto: true, draw.Light: false} {
		b.open("a.html", written(t, HTML, solved(t, 1), Options{Picture: draw.Options{Theme: theme, Background: color.Transparent}}))
		if page := color.GrayModel.Convert(b.screen().At(2, 2)).(color.Gray); (page.Y < 60) != wantsDarkPage {
			t.Errorf("%s: the page's grey is %d, want %v", theme, page.Y, wantsDarkPage)
		}
	}
}

const controlsFit = `[...document.querySelectorAll("#picture, #controls > :not([hidden])")].map(e => e.getBoundingClientRect()).every(
	r => r.width > 20 && r.height > 10 && r.left >= 0 && r.top >= 0 && r.right <= innerWidth && r.bottom <= innerHeight)`

const smallestText = `Math.min(...` + shownTexts + `.map(t => t.getAttribute("font-size") * t.getScreenCTM().a))`

func TestThePlayerIsReadableOnAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for _, view := range allViews {
		b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile))
		b.do(chromedp.Navigate(fileURL(saved(t, "a.html", written(t, HTML, solved(t, 3), Options{Picture: draw.Options{View: view}}))) + "#step=4"))
		for _, size := range [][2]int64{{390, 844}, {844, 390}} {
			b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile))
			b.await(fmt.Sprint("innerWidth === ", size[0], " && ", smallestText, " >= 11"))
			b.expect(controlsFit, "true")
			if view != draw.Growth { // which has no counter
				b.expect(pictureStep, "4")
			}
		}
	}
	b.open("b.html", written(t, HTML, solved(t, 64), Options{Steps: span(t, "18446744073709551610-last")}))
	b.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile))
	b.expect(controlsFit, "true")
}

func TestThePlayerInAFrame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	page := written(t, HTML, solved(t, 2), Options{Picture: recursionView})
	b.open("a.html", fmt.Appendf(nil, `<script>keys = 0; onkeydown = () => keys++</script><iframe id=frame srcdoc="%s"></iframe>`, html.EscapeString(string(page))))
	b.expect(inFrame(controlsFit+` && innerHeight === 150 && document.querySelector("#picture rect").getBoundingClientRect().height > 110`), "true")

	b.do(click("frame"))
	b.press(kb.End)
	b.expect("keys + ' ' + "+inFrame(counterText), "0 3 / 3")
	b.press(kb.PageDown, kb.PageDown)
	b.expect("keys", "1")
}

// framed serves a page around a player, which is at /player.
func framed(t *testing.T, page string, player []byte) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		if r.URL.Path == "/player" {
			_, _ = w.Write(player)
		} else {
			_, _ = w.Write([]byte(page))
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func inFrame(expression string) string { return "frames[0].eval(" + strconv.Quote(expression) + ")" }

func TestThePlayerKeepsItsPlaceWhileItsFrameIsHidden(t *testing.T) {
	t.Parallel()
	const frame = `<iframe id=frame src="/player#step=3" style="width: 960px; aspect-ratio: 16 / 10"></iframe>`
	b := newBrowser(t)
	player := written(t, HTML, solved(t, 3), Options{Picture: recursionView, Stops: AtMoves})
	for _, c := range []struct{ page, show, hide string }{
		{`<div id=tab hidden>` + frame + `</div>`, "tab.hidden = false", "tab.hidden = true"},
		{`<details id=tab><summary>More</summary>` + frame + `</details>`, "tab.open = true", "tab.open = false"},
	} {
		b.do(chromedp.Navigate(framed(t, c.page, player)))
		b.eval(c.show)
		b.await(inFrame(pictureStep + ` === "3" && ` + counterText + ` === "3 / 7"`))
		b.eval(`frame.focus()`)
		b.press(kb.PageDown)
		b.eval(c.hide)
		b.eval("new Promise(done => setTimeout(done, 200))")
		b.eval(c.show)
		b.await(inFrame(pictureStep + ` === "4" && ` + counterText + ` === "4 / 7"`))
		b.do(click("frame"))
		b.await(inFrame(pictureStep + ` === "5"`))
	}
}

func TestThePlayerInADocsColumnHasTheCallTree(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	const frame = `<iframe id=frame src="/player" style="aspect-ratio: 16 / 10; border: 0"></iframe>`
	b.do(chromedp.Navigate(framed(t, frame, written(t, HTML, solved(t, 3), Options{Picture: recursionView}))))
	for _, width := range []int{560, 700, 860} {
		b.eval(fmt.Sprint("frame.style.width = '", width, "px'"))
		b.await(inFrame(fmt.Sprint("innerWidth === ", width, ` && picture.textContent.includes("Call tree") &&
			picture.querySelector("rect").getBoundingClientRect().height > 0.95 * picture.clientHeight`)))
	}
}

func TestTheAddressKeepsUpWithAHeldKey(t *testing.T) {
	t.Parallel()
	b := newOwnBrowser(t, chromedp.Flag("disable-ipc-flooding-protection", false))
	b.do(chromedp.Navigate(framed(t, "", written(t, HTML, solved(t, 8), Options{NoMotion: true})) + "/player#step=999"))
	b.expect("location.hash", "#step=255")
	b.eval(`Array.from({length: 230}, () => dispatchEvent(new KeyboardEvent("keydown", {key: "PageUp"})))`)
	b.do(chromedp.Reload())
	b.expect(counterText+" + location.hash", "25 / 255#step=25")
}

func TestSteppingLandsTheDiskInTheAirAndEndsSolved(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 3), Options{Picture: recursionView, Stops: AtMoves}))
	b.pauseOnceAt(1 + 5*0.8 + 0.2)
	b.press(kb.PageDown)
	b.expect(counterText, "2 / 7")
	b.press(kb.PageDown)
	b.expect(counterText, "3 / 7")
	b.press(kb.End)
	b.expect(announced+`.endsWith("Solved in 7 moves.") && `+shownTexts+`.some(t => t.textContent.startsWith("Solved"))`, "true")
}

func TestAPhoneShowsTheWholeCounterAndEachComparedBoard(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	folder := t.TempDir()
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile))
	b.open("a.html", written(t, HTML, solved(t, 10), Options{Steps: span(t, "1010-last")}))
	b.expect(`counter.scrollWidth <= counter.clientWidth && `+controlsFit, "true")

	name := filepath.Join(folder, "b.html")
	solutions := []*solve.Solution{solved(t, 2), solved(t, 3), solved(t, 4), solved(t, 5)}
	plan, err := Batch{Solutions: solutions, Compare: true, Outputs: []string{name}}.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	b.do(chromedp.Navigate(fileURL(name) + "#step=7"))
	b.expect(smallestText+" >= 11", "true")
	b.expect(announced+`.startsWith("3 disks, 7 moves. Move 7 of 7: disk 1 from A to C. Solved in 7 moves. 4 disks")`, "true")
}

func TestTheLastMoveIsTheLastStopBetweenMoves(t *testing.T) {
	t.Parallel()
	for depth, says := range []string{"Move 7 of 7: disk 1 from A to C.", "Move 7 of 7: disks 1–2 from B to C."} {
		t.Run(fmt.Sprint("depth ", depth), func(t *testing.T) {
			b := newBrowser(t)
			page := written(t, HTML, solved(t, 3), Options{Picture: draw.Options{View: draw.Recursion, Depth: depth}, Stops: AtMoves})
			b.do(chromedp.Navigate(framed(t, "", page) + "/player#step=7"))
			b.expect(announced, says+" Solved in 7 moves.")
			b.expect(shownTexts+`.some(t => t.textContent.startsWith("Solved"))`, "true")
			b.expect(shownTexts+`.some(t => t.textContent.endsWith(" back"))`, "true") // This is a row of the stack.
		})
	}
}

func TestThePlayerDoesNotPlayOnOutOfSight(t *testing.T) {
	t.Parallel()
	const frame = `<iframe id=frame src="/player" style="width: 960px; aspect-ratio: 16 / 10"></iframe>`
	player := written(t, HTML, solved(t, 5), Options{MoveTime: 250 * time.Millisecond, Hold: NoHold})
	for name, c := range map[string]struct{ page, hide, show string }{
		"in details":     {`<details id=tab open><summary>More</summary>` + frame + `</details>`, "tab.open = false", "tab.open = true"},
		"invisible":      {`<div id=tab>` + frame + `</div>`, "tab.style.visibility = 'hidden'", "tab.style.visibility = ''"},
		"clear":          {`<div id=tab>` + frame + `</div>`, "tab.style.opacity = 0", "tab.style.opacity = 1"},
		"on a far slide": {`<div id=tab>` + frame + `</div>`, "tab.style.transform = 'translateX(-150%)'", "tab.style.transform = ''"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			b.do(chromedp.Navigate(framed(t, c.page, player)))
			b.await(inFrame(counterText + ` === "0 / 31"`))
			b.eval(inFrame(`document.getElementById("play").click()`))
			b.await(inFrame(`parseInt(` + counterText + `) > 0`))
			time := inFrame(`document.getAnimations()[0].currentTime`)
			b.eval("(window.before = " + time + ", " + c.hide + ")")
			b.eval("new Promise(done => setTimeout(done, 4000))")
			b.expect(inFrame(announced+` + document.getElementById("play").title`), "Goal: disks 1–5 from A to C.Pause") // It says nothing new.
			b.eval(c.show)
			b.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
			b.expect(time+" - before < 3000", "true")
			b.await(inFrame(isPlaying))
		})
	}
}

func TestTheControlsStandStillOnANarrowScreen(t *testing.T) {
	t.Parallel()
	const places = `[...controls.querySelectorAll("button, select, input")].map(e => Math.round(e.getBoundingClientRect().right) + "," + e.offsetTop).join(" ")`
	b := newBrowser(t)
	address := b.open("a.html", written(t, HTML, solved(t, 10), Options{Steps: span(t, "998-1001")}))
	for _, size := range [][2]int64{{360, 740}, {320, 568}, {320, 400}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]), chromedp.Navigate("about:blank"), chromedp.Navigate(address+"#step=999"))
		before := b.eval(places)
		b.press(kb.PageDown)
		b.expect(counterText, "1,000 / 1,023")
		b.expect(places, before)
		b.expect(`counter.scrollWidth <= counter.clientWidth && controls.offsetHeight < 100`, "true")
	}
}

func TestAComparisonIsReadableBetweenAPhonesBars(t *testing.T) {
	t.Parallel()
	solutions := []*solve.Solution{solved(t, 2), solved(t, 3), solved(t, 4), solved(t, 5)}
	compared := func(view draw.View) (address string, report string) {
		name := filepath.Join(t.TempDir(), "a.html")
		batch := Batch{Solutions: solutions, Compare: true, Outputs: []string{name}, Report: func(line string) { report += line }}
		batch.Options.Picture.View = view
		plan, err := batch.Plan()
		testkit.OK(t, err)
		testkit.OK(t, plan.Run(t.Context()))
		return fileURL(name), report
	}
	b := newBrowser(t)
	graph, _ := compared(draw.Graph)
	b.do(chromedp.EmulateViewport(390, 664, chromedp.EmulateMobile), chromedp.Navigate(graph))
	b.expect(smallestText+" >= 11", "true")

	recursion, report := compared(draw.Recursion)
	b.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate(recursion))
	b.expect(`picture.textContent.includes("Call stack")`, "true")
	testkit.Contains(t, "the report", report, "in a small window, the page may have no room for the call tree, the code")
}

func TestThePageOfAWrongFunctionStopsOnItsFault(t *testing.T) {
	t.Parallel()
	endless, err := draw.ParseListingAsWritten("def h(n, a, b, c):\n h(n - 1, a, c, b)\n print(a, c)\n h(n - 1, b, a, c)\n")
	testkit.OK(t, err)
	b := newBrowser(t)
	look := draw.Options{View: draw.Recursion, Listing: endless}
	b.open("a.html", written(t, HTML, solved(t, 3), Options{Picture: look, MoveTime: 50 * time.Millisecond, Hold: NoHold}))
	b.press(" ")
	b.await(announced + `.includes("never stop")`) // Only a player at rest announces.
	b.expect(announced, "The calls never stop. Under line 1: a base case is missing here.")
	b.expect(counterText, "0")
	b.expect(`picture.querySelector("desc").textContent`, "Goal: disks 1–3 from A to C. Peg A holds disks 3, 2, 1. Peg B is empty. Peg C is empty. Call tree: h(3, A, B, C).")
}

func TestThePlayerAnnouncesWhatEachViewShows(t *testing.T) {
	t.Parallel()
	for view, want := range map[draw.View]string{
		draw.Growth: "Move 3 of 7. The last row that is finished: 2 disks, 3 moves.",
		draw.Binary: "Move 3 of 7: disk 1 from C to B. The digits are 0 1 1.",
	} {
		t.Run(string(view), func(t *testing.T) {
			b := newBrowser(t)
			page := written(t, HTML, solved(t, 3), Options{Picture: draw.Options{View: view}})
			b.do(chromedp.Navigate(framed(t, "", page) + "/player#step=3&utm=x"))
			b.expect(announced, want)
		})
	}
}

func TestTheMenuAndTheSliderKeepTheirOwnKeysAndWords(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 3), Options{}))
	b.expect(`speed.dispatchEvent(new KeyboardEvent("keydown", {key: " ", bubbles: true, cancelable: true}))`, "true")
	b.expect(isPlaying, "false")

	b.eval("scrubber.focus()")
	b.press(kb.ArrowRight)
	b.expect(`scrubber.getAttribute("aria-valuetext")`, "Move 1 of 7: disk 1 from A to C.")
	b.expect(announced, "")
}

func TestAMenuThatIsClosedWithEscapeGivesTheKeysBack(t *testing.T) {
	t.Parallel()
	page := written(t, HTML, solved(t, 3), Options{})
	for name, open := range map[string]func(browser){
		"by pointer": func(b browser) { b.do(click("speed")) },
		"by keyboard": func(b browser) {
			b.eval("speed.focus()")
			b.press(kb.ArrowUp, kb.ArrowDown, " ")
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			b.open("a.html", page)
			open(b)
			b.await(`speed.matches(":open")`)
			b.press(kb.Escape)
			b.await(`!speed.matches(":open")`)
			b.press(kb.ArrowDown)
			b.expect(counterText+" + ' at ' + speed.value", "1 / 7 at 1")
		})
	}
}

func TestAnAddressMayEndInPunctuation(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	address := b.open("a.html", written(t, HTML, solved(t, 4), Options{Picture: recursionView}))
	for given, want := range map[string]string{
		"#step=7.": "#step=7", "#step=7).": "#step=7", "#step=7&after=2,": "#step=7&after=2", "#step=1e1": "#step=0",
		"#step=last": "#step=15&after=4", "#step=last.": "#step=15&after=4", "#step=last&after=1": "#step=15&after=4",
	} {
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address+given))
		b.expect("location.hash", want)
	}
}

func TestTheLastStepOfAnAddressIsTheEnd(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	oneCall, err := draw.ParseListingAsWritten("def h(n, a, b, c):\n  if n == 0: return\n  h(n - 1, a, c, b)\n  print(a, c)\n")
	testkit.OK(t, err)
	look := draw.Options{View: draw.Recursion, Listing: oneCall, ShowBug: true}
	address := b.open("a.html", written(t, HTML, solved(t, 2), Options{Picture: look}))
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address+"#step=last"))
	testkit.Contains(t, "the announcement", b.eval(announced), "Not solved. Under line 4: a call is missing here.")
}

func TestThePictureTakesTheWidthOfASmallPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile))
	for _, view := range allViews {
		b.open("a.html", written(t, HTML, solved(t, 3), Options{Picture: draw.Options{View: view}}))
		b.expect(`picture.querySelector("rect").getBoundingClientRect().width > 315`, "true")
		b.expect(smallestText+" >= 9", "true")
	}
}

func TestTheFrameInTheDocsShowsThePanelsAtEveryWidth(t *testing.T) {
	t.Parallel()
	snippet := regexp.MustCompile(`(?s)<iframe.*</iframe>`).FindString(string(testkit.Read(t, testkit.Path("docs/outputs.md"))))
	page := `<body style="margin: 0 16px">` + strings.Replace(snippet, "hanoi.html", "/player", 1)
	b := newBrowser(t)
	b.do(chromedp.Navigate(framed(t, page, written(t, HTML, solved(t, 3), Options{Picture: recursionView}))))
	for _, width := range []int64{320, 360, 414, 480, 540, 600, 768, 1280} {
		b.do(chromedp.EmulateViewport(width, 900))
		b.await(inFrame(fmt.Sprint("innerWidth === ", width-32)))
		b.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
		b.expect(inFrame(`["Call stack", "if n == 1"].every(text => picture.textContent.includes(text)) && `+smallestText+" >= 8"), "true")
	}
	for _, width := range []int64{600, 620, 640} {
		b.do(chromedp.EmulateViewport(width+32, 900))
		b.await(inFrame(fmt.Sprint("innerWidth === ", width, ` && picture.textContent.includes("Call tree")`)))
	}
}

func TestATabletShowsTheCallTree(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	page := written(t, HTML, solved(t, 4), Options{Picture: recursionView})
	for _, size := range [][2]int64{{768, 1024}, {820, 1106}} {
		b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile))
		b.open("a.html", page)
		b.expect(`picture.textContent.includes("Call tree") && `+smallestText+" >= 11", "true")
	}
}

func TestThePictureIsOneNamedImageToAScreenReader(t *testing.T) {
	t.Parallel()
	wrong, err := draw.ParseListingAsWritten(string(testkit.Read(t, testkit.Path("docs/examples/student.py"))))
	testkit.OK(t, err)
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 3), Options{Picture: draw.Options{View: draw.Recursion, Listing: wrong}}))
	tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	testkit.OK(t, err)
	var said string
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Name != nil {
			said += fmt.Sprintf("%s %s\n", node.Role.Value, node.Name.Value)
		}
	}
	testkit.Contains(t, "the tree", said, `"image" "Tower of Hanoi"`)
	testkit.Lacks(t, "the tree", said, "hanoi(")
	testkit.Lacks(t, "the tree", said, "Illegal")
}

func TestADoubleClickSelectsNothingAndACapitalFFillsTheScreen(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("a.html", written(t, HTML, solved(t, 3), Options{}))
	var x, y float64
	_, err := fmt.Sscan(b.eval(`(r => r.left + 20 + " " + (r.top + r.height / 2))(picture.querySelector("text").getBoundingClientRect())`), &x, &y)
	testkit.OK(t, err)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.expect("getSelection()", "")
	b.press("F")
	b.await("document.fullscreenElement !== null")
}

func TestAPlayerInAFrameFollowsItsPagesDarkSwitch(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	const frame = `<body style="margin: 0"><iframe id=frame src="/player" style="width: 100%; height: 100vh; border: 0"></iframe>`
	b.do(chromedp.Navigate(framed(t, frame, written(t, HTML, solved(t, 3), Options{Picture: draw.Options{Theme: draw.Auto}}))))
	for _, scheme := range []string{"dark", "light"} {
		b.eval("document.documentElement.style.colorScheme = '" + scheme + "'")
		b.eventually("the picture and the bar are "+scheme, func() bool {
			screen := b.screen()
			isDark := func(y int) bool { return color.GrayModel.Convert(screen.At(20, y)).(color.Gray).Y < 128 }
			return isDark(300) == (scheme == "dark") && isDark(718) == (scheme == "dark")
		})
	}
}

func TestThePlayerNotesWhatAPhoneLeavesOut(t *testing.T) {
	t.Parallel()
	s, err := newSource(Options{Picture: draw.Options{View: draw.CallTree}}, nil, solved(t, 4))
	testkit.OK(t, err)
	testkit.Contains(t, "the note", fmt.Sprint(windowProblems(s.layout)), "no room for the pegs of every call")
}
