package export

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
)

// embeddings returns the two ways to put an SVG file in a page.
func embeddings(t *testing.T, file []byte) map[string]string {
	return map[string]string{"inlined": string(file), "as an image": `<img src="` + fileURL(saved(t, "a.svg", file)) + `">`}
}

func (b browser) openPage(bodyStyle, body string) {
	b.Helper()
	b.open("a.html", fmt.Appendf(nil, `<meta charset="utf-8"><body style="margin:0;overflow:hidden;%s">%s`, bodyStyle, body))
}

func asWrittenAndAfterSVGO(t *testing.T, file []byte) map[string][]byte {
	return map[string][]byte{"as written": file, "after SVGO": testkit.Output(t, file, "svgo", "--input", "-", "--output", "-")}
}

func TestAnAutoSVGFollowsItsPageAndNotTheSystem(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	solution := solved(t, 2)
	for version, file := range asWrittenAndAfterSVGO(t, written(t, SVG, solution, Options{Steps: span(t, "1"), Picture: draw.Options{Theme: draw.Auto}})) {
		for page, system := range map[draw.Theme]string{draw.Light: "dark", draw.Dark: "light"} {
			b.prefer("prefers-color-scheme", system)
			for how, element := range embeddings(t, file) {
				b.openPage("color-scheme:"+string(page), element)
				testkit.LooksLike(t, fmt.Sprintf("%s, %s in a %s page", version, how, page), b.screen(), stillOf(t, solution, draw.Options{Theme: page}, 1))
			}
		}
	}
}

func TestAnInlinedSVGLooksTheSameInAnyContainer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	const container = "font:italic small-caps bold condensed 40px serif;letter-spacing:3px;word-spacing:9px;text-transform:uppercase;" +
		"text-shadow:2px 2px red;font-feature-settings:'smcp';text-decoration:underline;writing-mode:vertical-lr;color:red"
	o := Options{Steps: span(t, "1"), Picture: draw.Options{View: draw.Recursion}}
	for version, file := range asWrittenAndAfterSVGO(t, written(t, SVG, solved(t, 2), o)) {
		b.openPage("", string(file))
		plain := b.screen()
		b.openPage(container, string(file))
		changed, _ := testkit.Differences(b.screen(), plain, 0)
		testkit.Equal(t, version+": the pixels that change", changed, 0)
	}
}

func TestAnInlinedAnimationIsHiddenWithItsParent(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openPage("", "")
	empty := b.screen()
	for version, file := range asWrittenAndAfterSVGO(t, written(t, SVG, solved(t, 2), Options{})) {
		for _, motion := range []string{"no-preference", "reduce"} {
			b.prefer("prefers-reduced-motion", motion)
			b.openPage("", `<div style="visibility:hidden">`+string(file)+"</div>")
			for _, seconds := range []float64{0, 2} {
				b.pauseAt(seconds)
				shown, _ := testkit.Differences(b.screen(), empty, 0)
				testkit.Equal(t, fmt.Sprintf("%s, motion %s, at %v s: the pixels that show", version, motion, seconds), shown, 0)
			}
		}
	}
}

// zoom is how many pixels of a screenshot make one of the picture. With fewer, no pixel of a thin
// letter has the letter's full colour.
const zoom = 2

// contrastIn returns the contrast between the commonest colour of an area of the picture, and the
// colour there that stands out from it most.
func contrastIn(screen *image.RGBA, area image.Rectangle) (contrast float64) {
	counts := map[color.RGBA]int{}
	var commonest color.RGBA
	for y := zoom * area.Min.Y; y < zoom*area.Max.Y; y++ {
		for x := zoom * area.Min.X; x < zoom*area.Max.X; x++ {
			c := screen.RGBAAt(x, y)
			counts[c]++
			if counts[c] > counts[commonest] {
				commonest = c
			}
		}
	}
	for c := range counts {
		contrast = max(contrast, theme.Contrast(c, commonest))
	}
	return contrast
}

// checkContrast measures the texts and marks of a scene in a screenshot.
func checkContrast(t *testing.T, where string, screen *image.RGBA, drawn *scene.Scene, leastForText float64) {
	t.Helper()
	page := screen.RGBAAt(0, 0)
	for _, shape := range drawn.Shapes {
		what := fmt.Sprintf("%s: the %s %q", where, shape.Name, shape.Text)
		area := drawn.Bounds(&shape)
		switch {
		case shape.Kind == scene.Text && !area.Empty():
			testkit.AtLeast(t, what, contrastIn(screen, area.Inset(-1)), leastForText)
		case shape.Name == "arrow":
			testkit.AtLeast(t, what, contrastIn(screen, area.Inset(-2)), 3)
		case shape.Name == "target":
			area.Max.X = area.Min.X + area.Dx()/3 // This leaves out the peg.
			testkit.AtLeast(t, what, contrastIn(screen, area), 3)
		case shape.Kind == scene.Box && shape.Stroke == 0 && (shape.Name == "peg" || shape.Ink == theme.Track):
			nearTop := screen.RGBAAt(int(zoom*(shape.X+shape.W/2)), int(zoom*(shape.Y+1)))
			if contrast := theme.Contrast(nearTop, page); shape.Ink == theme.Track {
				testkit.AtLeast(t, what, contrast, 1.5)
				testkit.AtMost(t, what, contrast, 2.5)
			} else {
				testkit.AtLeast(t, what, contrast, 2)
			}
		}
	}
}

func TestATransparentAutoSVGCanBeReadOnAnyPageInAnyScheme(t *testing.T) {
	t.Parallel()
	cases := map[string]Options{"an animation": {Hold: time.Hour}}
	for _, view := range allViews {
		cases[string(view)] = Options{Steps: span(t, "4"), Picture: draw.Options{View: view}}
	}
	cases["the end"] = Options{Steps: span(t, "last")}
	pages := map[string]string{"light": "#ffffff", "dark": "#1e2129"}
	for name, o := range cases {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			b.do(chromedp.EmulateViewport(1280, 720, chromedp.EmulateScale(zoom)))
			o.Picture.Theme = draw.Auto
			o.Picture.Background = color.Transparent
			drawn := outputOf(t, SVG, solved(t, 3), o).firstScene
			for how, element := range embeddings(t, written(t, SVG, solved(t, 3), o)) {
				for page, pageColor := range pages {
					for scheme := range pages {
						b.openPage("background:"+pageColor+";color-scheme:"+scheme, element)
						least := 3.0
						if scheme == page {
							least = 4.5
						}
						screen := b.screen()
						where := fmt.Sprintf("%s on a %s page in the %s scheme", how, page, scheme)
						checkContrast(t, where, testkit.RGBA(screen, screen.Bounds()), drawn, least)
					}
				}
			}
		})
	}
}
