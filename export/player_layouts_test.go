package export

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/hanoi/internal/testkit"
)

func TestAPhoneOnItsSideShowsTheCallTree(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	page := written(t, HTML, solved(t, 3), Options{Picture: recursionView})
	for _, size := range [][2]int64{{568, 320}, {667, 375}, {844, 340}, {844, 390}, {932, 380}} {
		b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile))
		b.open("a.html", page)
		b.expect(`["Call tree", "Call stack", "if n == 1"].every(text => picture.textContent.includes(text))`, "true")
	}
}

func TestALargerWindowNeverShowsLess(t *testing.T) {
	t.Parallel()
	// The sizes lie on both sides of each one at which the controls change.
	widths := []int{260, 320, 400, 401, 480, 481, 600, 844, 1280}
	heights := []int{240, 241, 320, 420, 421, 568, 690, 900}
	b := newBrowser(t)
	const frame = `<iframe id=frame src="/player" style="border: 0"></iframe>`
	b.do(chromedp.Navigate(framed(t, frame, written(t, HTML, solved(t, 3), Options{Picture: recursionView}))))
	panels := inFrame(`["Call tree", "Call stack", "if n == 1"].filter(text => picture.textContent.includes(text)).join()`)
	shown := map[[2]int]string{}
	for _, width := range widths {
		for _, height := range heights {
			b.eval(fmt.Sprintf("(frame.width = %d, frame.height = %d)", width, height))
			b.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
			shown[[2]int{width, height}] = b.eval(panels)
		}
	}
	testkit.Equal(t, "the panels in the smallest window", shown[[2]int{260, 240}], "")
	testkit.Equal(t, "the panels in the largest", shown[[2]int{1280, 900}], "Call tree,Call stack,if n == 1")
	for small, few := range shown {
		for large, many := range shown {
			if small[0] <= large[0] && small[1] <= large[1] && !strings.Contains(many, few) {
				t.Errorf("a window of %v shows %q, but one of %v only %q", small, few, large, many)
			}
		}
	}
}
