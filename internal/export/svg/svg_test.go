package svg

import (
	"image/color"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

func still(t *testing.T, s *scene.Scene, label scene.Label) string {
	t.Helper()
	var file strings.Builder
	testkit.OK(t, Write(&file, s, label))
	parse(t, file.String())
	return file.String()
}

func TestEachShapeIsAPlainElement(t *testing.T) {
	dashed := scenes.Square(10, 30)
	dashed.Stroke = 2
	dashed.Dash = 4
	code := scenes.Text("a  < b")
	code.Font = typeset.MonoBold
	code.Anchor = scene.End
	centred := scenes.Text("1")
	centred.Anchor = scene.Middle
	pill := scenes.Square(0, 0)
	pill.Radius = 6
	var path scene.PathBuilder
	path.MoveTo(scene.Point{X: 10, Y: 20})
	path.LineTo(scene.Point{X: 30.5, Y: 20})
	path.CubicTo(scene.Point{X: 40, Y: 20}, scene.Point{X: 50, Y: 30}, scene.Point{X: 50, Y: 40.05})
	path.Close()
	const curve = `<path d="M10 20L30.5 20C40 20 50 30 50 40.05Z" `
	line := path.Shape(scenes.Red)
	line.Stroke = 3
	dashedLine := line
	dashedLine.Dash = 5
	for name, c := range map[string]struct {
		shape scene.Shape
		want  string
	}{
		"a box":          {scenes.Square(10.126, -3.5), `<rect x="10.13" y="-3.5" width="20" height="20" fill="#c80000"/>`},
		"a dashed rim":   {dashed, `<rect x="11" y="31" width="18" height="18" fill="none" stroke-width="2" stroke-dasharray="4" stroke="#c80000"/>`},
		"a round box":    {pill, `height="20" rx="6" fill=`},
		"a filled path":  {path.Shape(scenes.Red), curve + `fill="#c80000"/>`},
		"a line":         {line, curve + `stroke-linecap="round" stroke-linejoin="round" fill="none" stroke-width="3" stroke="#c80000"/>`},
		"a dashed line":  {dashedLine, curve + `fill="none" stroke-width="3" stroke-dasharray="5" stroke="#c80000"/>`},
		"a centred text": {centred, `text-anchor="middle"`},
		"a text":         {scenes.Text("Hanoi"), `<text x="10" y="80" font-size="20" fill="#000000">Hanoi</text>`},
		"code":           {code, `monospace" font-weight="bold" xml:space="preserve" text-anchor="end" fill="#000000">a  &lt; b</text>`},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Contains(t, "the file", still(t, scenes.Of(scenes.NewStyle(), c.shape), scene.Label{}), c.want)
		})
	}
}

func TestAFileHasItsLabelAndABackdropUnlessItIsTransparent(t *testing.T) {
	style := scenes.NewStyle()
	file := still(t, scenes.Of(style), scene.Label{Title: "A & B", Description: "<none>"})
	testkit.Contains(t, "the file", file, "<title>A &amp; B</title>\n<desc>&lt;none&gt;</desc>")
	testkit.Contains(t, "the file", file, `width="200" height="100" fill="#ffffff"`)
	style.Transparent = true
	testkit.Lacks(t, "a transparent file", still(t, scenes.Of(style), scene.Label{}), "<rect")
}

func TestAColourThatFollowsThePageKeepsItsLightAttribute(t *testing.T) {
	style := scenes.NewStyle()
	style.Colors[scenes.Red].Dark = color.RGBA{255, 128, 128, 255}
	file := still(t, scenes.Of(style, scenes.Square(0, 0)), scene.Label{})
	testkit.Contains(t, "the file", file, `fill="#c80000" class="`)
	testkit.Contains(t, "the file", file, "."+parse(t, file).all("rect")[1].attribute("class")+"{fill:light-dark(#c80000,#ff8080)}")
	testkit.Lacks(t, "a file with fixed colours", still(t, scenes.Of(scenes.NewStyle(), scenes.Square(0, 0)), scene.Label{}), "<style>")
}

func TestOutlinedTextStoresEachGlyphOnce(t *testing.T) {
	style := scenes.NewStyle()
	style.OutlineText = true
	file := still(t, scenes.Of(style, scenes.Text("abab")), scene.Label{})
	testkit.Lacks(t, "the file", file, "<text")
	testkit.Equal(t, "the glyphs", strings.Count(file, "<path"), 2)
}

// The letter I of Liberation Sans is a rectangle. In ems, it reaches from 0.092 to 0.186 after its
// origin, and is 0.688 high. The next letter starts 0.278 further on, and so does one after a space.
func TestOutlinedTextStandsWhereItsFontSays(t *testing.T) {
	style := scenes.NewStyle()
	style.OutlineText = true
	atRight := textAt("I", 150, 40, 50)
	atRight.Anchor = scene.End
	root := parse(t, still(t, scenes.Of(style, textAt("I", 10, 80, 100), textAt("I", 50, 60, 50), textAt("I I", 0, 90, 100), atRight), scene.Label{}))
	for i, want := range []extent{{19.2, 11.2, 28.6, 80}, {54.6, 25.6, 59.3, 60}, {9.2, 21.2, 74.2, 90}, {140.7, 5.6, 145.4, 40}} {
		got := extentOfUse(t, root, root.all("use")[i])
		testkit.Near(t, "the left", got.left, want.left, 0.1)
		testkit.Near(t, "the top", got.top, want.top, 0.1)
		testkit.Near(t, "the right", got.right, want.right, 0.1)
		testkit.Near(t, "the bottom", got.bottom, want.bottom, 0.1)
	}
}

func TestAnOutlinedAccentRisesOverACapital(t *testing.T) {
	style := scenes.NewStyle()
	style.OutlineText = true
	root := parse(t, still(t, scenes.Of(style, textAt("Q", 50, 70, 60), textAt("Q\u0301", 50, 70, 60)), scene.Label{}))
	plain, accented := extentOfUse(t, root, root.all("use")[0]), extentOfUse(t, root, root.all("use")[1])
	testkit.Near(t, "how much taller it is", plain.top-accented.top, 11, 4)
}

func TestALineOfSeveralStylesIsOneText(t *testing.T) {
	name, rest, comment := scenes.Text("hanoi"), scenes.Text("(n) "), scenes.Text("# why")
	name.Font = typeset.MonoBold
	rest.Font = typeset.Mono
	rest.Continues = true
	comment.Font = typeset.Mono
	comment.Ink = scenes.Red
	comment.Continues = true
	file := still(t, scenes.Of(scenes.NewStyle(), name, rest, comment), scene.Label{})
	testkit.Contains(t, "the file", file,
		`monospace" fill="#000000"><tspan font-weight="bold" fill="#000000">hanoi</tspan>(n) <tspan fill="#c80000"># why</tspan></text>`)
}
