package export

import (
	"context"
	"fmt"
	"image"
	"net/url"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/testkit"
)

// browser is a tab of headless Chromium, which opens only local files and test servers.
type browser struct {
	testing.TB
	ctx context.Context
}

// sharedChromium is started by the first test that needs a browser, and stopped by TestMain.
var sharedChromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	m.Run()
	if sharedChromium.stop != nil {
		sharedChromium.stop()
	}
}

func startChromium(path string, extra ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func(), err error) {
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-lcd-text", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	options = append(options, extra...)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	stop = func() {
		closeBrowser()
		stopAllocator()
	}
	return ctx, stop, chromedp.Do(ctx)
}

// newBrowser opens a window of the shared Chromium.
func newBrowser(t testing.TB) browser {
	testkit.NeedViewerFonts(t)
	path := testkit.Need(t, "chromium")
	shared := &sharedChromium
	shared.once.Do(func() { shared.ctx, shared.stop, shared.err = startChromium(path) })
	testkit.OK(t, shared.err)
	ctx, closeWindow := chromedp.NewContext(shared.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(closeWindow)
	return browserIn(ctx, t)
}

// newOwnBrowser starts a Chromium for one test that needs a flag.
func newOwnBrowser(t testing.TB, flag chromedp.ExecAllocatorOption) browser {
	testkit.NeedViewerFonts(t)
	ctx, stop, err := startChromium(testkit.Need(t, "chromium"), flag)
	t.Cleanup(stop)
	testkit.OK(t, err)
	return browserIn(ctx, t)
}

func browserIn(ctx context.Context, t testing.TB) browser {
	limited, stopClock := context.WithTimeout(ctx, 3*time.Minute)
	t.Cleanup(stopClock)
	b := browser{t, limited}
	b.do(chromedp.EmulateViewport(1280, 720))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	testkit.OK(b, chromedp.Do(b.ctx, steps...))
}

func fileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

func (b browser) open(name string, content []byte) string {
	b.Helper()
	address := fileURL(saved(b, name, content))
	b.do(chromedp.Navigate(address))
	return address
}

// eval returns a JavaScript expression's value as text.
func (b browser) eval(expression string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)",
		func(p *runtime.EvaluateParams) { chromedp.EvalAwaitPromise(p) }))
	testkit.OK(b, err)
	return value
}

func (b browser) expect(expression, want string) {
	b.Helper()
	if got := b.eval(expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// await waits until a JavaScript expression is true.
func (b browser) await(expression string) {
	b.Helper()
	b.eventually(expression, func() bool { return b.eval(expression) == "true" })
}

// awaitPage is await while the tab goes to another page, and may answer with errors.
func (b browser) awaitPage(expression string) {
	b.Helper()
	b.eventually(expression, func() bool {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](expression))
		return err == nil && holds
	})
}

func (b browser) eventually(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never: %s", what)
		}
	}
}

func (b browser) screen() image.Image {
	b.Helper()
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	testkit.OK(b, err)
	return testkit.DecodePNG(b, file)
}

func (b browser) prefer(feature, value string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	testkit.OK(b, err)
}

func (b browser) pauseAt(seconds float64) {
	b.eval(fmt.Sprintf("document.getAnimations().forEach(a => { a.pause(); a.currentTime = %f })", 1000*seconds))
}

// instantOf returns when to look for a frame. A jump is placed to a millisecond, but
// a disk in flight must be caught at its instant.
func instantOf(f timeline.TimedFrame) float64 {
	if f.Flight > 0 && !f.IsAtRest() {
		return f.Start
	}
	return f.Start + 0.002
}

func TestAnimatedSVGShowsTheGIFsFrames(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for name, o := range map[string]Options{
		"towers":     {},
		"recursion":  {Picture: draw.Options{View: draw.Recursion, Theme: draw.Dark}},
		"blocks":     {Picture: draw.Options{Depth: 1, OutlineText: true, Theme: draw.Print}, Steps: span(t, "3-7")},
		"time-lapse": {MaxFrames: 4},
	} {
		line := outputOf(t, GIF, solved(t, 3), o)
		b.open("a.svg", written(t, SVG, solved(t, 3), o))
		frames := slices.Collect(line.timeline.Frames)
		for i := 0; i < len(frames); i += max(1, len(frames)/11) {
			at := instantOf(frames[i])
			b.pauseAt(at)
			testkit.LooksLike(t, fmt.Sprintf("%s at %.2f s", name, at), b.screen(), new(raster.Canvas).Paint(line.layout.Scene(frames[i].Frame)))
		}
	}
}

func TestInkscapeShowsOnlyTheFirstSceneOfAnAnimation(t *testing.T) {
	t.Parallel()
	for _, view := range []draw.View{draw.Towers, draw.Recursion} {
		t.Run(string(view), func(t *testing.T) {
			t.Parallel()
			o := Options{Picture: draw.Options{View: view}}
			shown := testkit.Output(t, written(t, SVG, solved(t, 3), o), "inkscape", "--pipe", "--export-type=png", "--export-filename=-")
			out := outputOf(t, SVG, solved(t, 3), o)
			first := out.layout.Scene(slices.Collect(out.timeline.Frames)[0].Frame)
			testkit.LooksLike(t, "the animation", testkit.DecodePNG(t, shown), new(raster.Canvas).Paint(first))
		})
	}
}

func TestAnimatedSVGLoopsRestsAndFollowsTheReader(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	solution := solved(t, 2)
	first := stillOf(t, solution, draw.Options{}, 0)
	last := stillOf(t, solution, draw.Options{Hide: draw.Arrow}, 3)
	twice := written(t, SVG, solution, Options{Plays: 2, Hold: 4 * time.Second, Picture: draw.Options{Theme: draw.Auto}})
	testkit.LooksLike(t, "in librsvg", testkit.DecodePNG(t, testkit.Output(t, twice, "rsvg-convert")), first)

	const length = 2 + 3*0.8 + 4
	for at, want := range map[float64]image.Image{1.9: first, 4.5: last, length + 1.9: first, 2*length + 1: last} {
		b.open("a.svg", twice)
		b.pauseAt(at)
		testkit.LooksLike(t, fmt.Sprint("at ", at), b.screen(), want)
	}
	b.pauseAt(4.5)
	b.prefer("prefers-color-scheme", "dark")
	testkit.LooksLike(t, "in the dark", b.screen(), stillOf(t, solution, draw.Options{Theme: draw.Dark, Hide: draw.Arrow}, 3))
	b.prefer("prefers-reduced-motion", "reduce")
	b.expect("document.getAnimations().length", "0")
	testkit.LooksLike(t, "with reduced motion", b.screen(), first)
}

func TestAnimatedSVGInAPage(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	quick := written(t, SVG, solved(t, 2), Options{Plays: 1, Duration: 900 * time.Millisecond})
	b.open("a.html", fmt.Appendf(nil, `<body style="margin:0;overflow:hidden"><img src="%s">`, fileURL(saved(t, "a.svg", quick))))
	end := stillOf(t, solved(t, 2), draw.Options{Hide: draw.Arrow}, 3)
	b.eventually("it plays to its end in <img>", func() bool { return testkit.MeanDifference(b.screen(), end) < 1 })

	one := written(t, SVG, solved(t, 2), Options{})
	other := written(t, SVG, solved(t, 2), Options{MoveTime: time.Minute})
	b.open("b.html", fmt.Appendf(nil, `<meta charset=utf-8><body style="margin:0;overflow:hidden">%s%s`, one, other))
	b.pauseAt(4)
	testkit.LooksLike(t, "beside another", b.screen(), end)
}

func TestAnimatedSVGSurvivesSVGOAndARightToLeftPage(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for name, look := range map[string]draw.Options{"recursion": {View: draw.Recursion, Theme: draw.Auto}, "outlines": {OutlineText: true}, "tree": {View: draw.CallTree}} {
		o := Options{Picture: look}
		line := outputOf(t, SVG, solved(t, 2), o)
		file := written(t, SVG, solved(t, 2), o)
		frames := slices.Collect(line.timeline.Frames)
		for how, svg := range asWrittenAndAfterSVGO(t, file) {
			b.openPage("direction:rtl", string(svg))
			for i := 0; i < len(frames); i += max(1, len(frames)/5) {
				b.pauseAt(instantOf(frames[i]))
				want := new(raster.Canvas).Paint(line.layout.Scene(frames[i].Frame))
				if err := testkit.UnlikeInTiles(b.screen(), want, 10); err != nil {
					t.Errorf("%s %s, frame %d: %v", name, how, i, err)
				}
			}
		}
	}
}
