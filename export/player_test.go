package export

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/testkit"
)

const (
	counterText = `document.getElementById("counter").textContent`
	isPlaying   = `document.getAnimations().every(a => a.playState === "running")`
)

func click(id string) chromedp.Action[chromedp.Void] { return chromedp.Click(chromedp.ID(id)) }

func TestPlayer(t *testing.T) {
	b := newBrowser(t)
	look := draw.Options{View: draw.Recursion, Title: `</title></script><b>{{svg}}`}
	page := written(t, HTML, solved(t, 4), Options{Picture: look, Plays: 1, MoveTime: 200 * time.Millisecond, Hold: NoHold})
	if outside := regexp.MustCompile(`(src|href)="[^d]|url\(|@import`).Find(page); outside != nil {
		t.Errorf("the page loads something: %s", outside)
	}
	address := b.open("a.html", page)
	b.expect("document.title + document.querySelectorAll('b').length", look.Title+"0")

	b.do(chromedp.EmulateViewport(1280, 772), chromedp.Navigate("about:blank"), chromedp.Navigate(address+"#step=7"))
	b.expect(counterText, "7 / 15")
	b.expect(`document.querySelector("[aria-live]").textContent`, "Move 7 of 15: disk 1 from A to B.")
	look.Hide = draw.Arrow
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
		b.expect(counterText, fmt.Sprint(c.step, " / 15"))
	}

	b.do(chromedp.KeyEvent(" "))
	b.expect(isPlaying, "true")
	b.do(click("play"))
	b.expect(isPlaying, "false")
	b.eval(`(s => { s.value = "4"; s.dispatchEvent(new Event("change")) })(document.getElementById("speed"))`)
	b.expect("document.getAnimations().every(a => a.playbackRate === 4)", "true")
	b.do(click("play"))
	b.await(counterText + ` === "15 / 15" && document.getElementById("play").title === "Play"`)

	b.do(click("full"))
	b.await("document.fullscreenElement !== null")
}

func TestPlayerFitsAPhoneAndAnIframe(t *testing.T) {
	b := newBrowser(t)
	const fits = `[...DOCUMENT.querySelectorAll("#picture, #controls > :not([hidden])")].map(e => e.getBoundingClientRect()).every(
		r => r.width > 20 && r.height > 10 && r.left >= 0 && r.top >= 0 && r.right <= WIDTH && r.bottom <= HEIGHT)`
	check := func(document string, width, height int) {
		b.expect(regexp.MustCompile(`[A-Z]{5,}`).ReplaceAllStringFunc(fits, func(name string) string {
			return map[string]string{"DOCUMENT": document, "WIDTH": strconv.Itoa(width), "HEIGHT": strconv.Itoa(height)}[name]
		}), "true")
	}
	page := written(t, HTML, solved(t, 64), Options{Steps: span(t, "18446744073709551610-last")})
	b.open("a.html", page)
	b.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile))
	check("document", 320, 568)

	b.do(chromedp.EmulateViewport(1280, 720))
	b.open("b.html", fmt.Appendf(nil, `<iframe width=500 height=300 srcdoc="%s"></iframe>`, html.EscapeString(string(page))))
	check("frames[0].document", 500, 300)

	b.open("c.html", written(t, HTML, solved(t, 3), Options{Steps: span(t, "5")}))
	b.do(chromedp.KeyEvent(" "), chromedp.KeyEvent(kb.End))
	b.expect(counterText, "5 / 5")
}
