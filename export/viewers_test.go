package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"codeberg.org/go-fonts/dejavu/dejavuserif"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func saved(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	testkit.OK(t, os.WriteFile(path, content, 0o666))
	return path
}

func stillOf(t *testing.T, solution *solve.Solution, o draw.Options, step uint64) *image.RGBA {
	t.Helper()
	picture, err := draw.New(solution, o)
	testkit.OK(t, err)
	return picture.Image(solve.CountOf(step))
}

func TestPDFPagesMatchThePNGs(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	serif, err := draw.ParseFont(dejavuserif.TTF)
	testkit.OK(t, err)
	for name, c := range map[string]struct {
		options    draw.Options
		selectable string
	}{
		"towers":    {draw.Options{}, "Disk 2: A → C"},
		"recursion": {draw.Options{View: draw.Recursion, Theme: draw.Dark}, "hanoi(2, A, B, C)"},
		"graph":     {draw.Options{View: draw.Graph}, "9 positions"},
		"tree":      {draw.Options{View: draw.CallTree, Theme: draw.Print}, "hanoi(1, B, A, C)"},
		"own font":  {draw.Options{Font: serif, Title: `(a\b) Ханой`}, `(a\b) Ханой`},
		"outlines":  {draw.Options{Lang: "zh", Title: "برج هانوي 汉诺塔 𝔸"}, "A"},
	} {
		t.Run(name, func(t *testing.T) {
			file := written(t, PDF, solved(t, 2), Options{Picture: c.options})
			if info := testkit.Output(t, file, "pdfinfo", "-"); !strings.Contains(strings.Join(strings.Fields(string(info)), " "), "Pages: 4 ") {
				t.Errorf("%s:\n%s, want %q in it", name, info, "Pages: 4 ")
			}
			for _, step := range []uint64{0, 2} {
				page := strconv.FormatUint(step+1, 10)
				rendered := testkit.Output(t, file, "pdftocairo", "-png", "-singlefile", "-r", "96", "-f", page, "-l", page, "-", "-")
				testkit.LooksLike(t, name+", page "+page, testkit.DecodePNG(t, rendered), stillOf(t, solved(t, 2), c.options, step))
			}
			if text := testkit.Output(t, file, "pdftotext", "-", "-"); !bytes.Contains(text, []byte(c.selectable)) {
				t.Errorf("%s: cannot select %q in\n%s", name, c.selectable, text)
			}
		})
	}
}

func TestSheetsHoldEveryStep(t *testing.T) {
	t.Parallel()
	testkit.NeedViewerFonts(t)
	o := Options{Sheet: true, Picture: draw.Options{Theme: draw.Print}}
	file := written(t, PNG, solved(t, 3), o)
	testkit.Golden(t, "testdata/golden/sheet.png", file)
	testkit.LooksLike(t, "the SVG", testkit.DecodePNG(t, testkit.Output(t, written(t, SVG, solved(t, 3), o), "rsvg-convert")), testkit.DecodePNG(t, file))

	pages := written(t, PDF, solved(t, 6), o)
	text := string(testkit.Output(t, pages, "pdftotext", "-", "-"))
	for step := range 63 {
		if strings.Count(text, fmt.Sprintf("Move %d of 63", step)) != 1 {
			t.Errorf("step %d is not there once, want 1", step)
		}
	}
	if !strings.Contains(text, "Solved") {
		t.Error("the last step is not there")
	}
	testkit.Equal(t, "the pages", strings.Count(text, "\f"), 5)
	testkit.Contains(t, "pdfinfo", string(testkit.Output(t, pages, "pdfinfo", "-")), "(A4)")
}

func TestVideoHasTheGIFsColoursAndLength(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "ffmpeg")
	look := draw.Options{Width: 641, Height: 361, Background: color.Transparent, Matte: color.RGBA{20, 60, 90, 255}}
	o := Options{Picture: look, MoveTime: 330 * time.Millisecond}
	length := float64(testkit.PlayGIF(t, written(t, GIF, solved(t, 3), o)).Hundredths()) / 100
	look.Background = look.Matte
	look.Hide = draw.Arrow
	for format, codec := range map[Format]string{MP4: "h264", WebM: "vp9"} {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			file := written(t, format, solved(t, 3), o)
			path := saved(t, "a."+string(format), file)
			var probed struct {
				Streams []struct {
					Codec  string `json:"codec_name"`
					Pixels string `json:"pix_fmt"`
					Width  int
					Height int
				}
				Format struct {
					Duration float64 `json:",string"`
				}
			}
			testkit.OK(t, json.Unmarshal(testkit.Output(t, nil, "ffprobe", "-v", "error", "-of", "json", "-show_streams", "-show_format", path), &probed))
			testkit.Equal(t, "the streams", fmt.Sprint(probed.Streams), fmt.Sprintf("[{%s yuv420p 642 362}]", codec))
			testkit.Near(t, "the seconds", probed.Format.Duration, length, 0.04)
			if format == MP4 && bytes.Index(file, []byte("moov")) > bytes.Index(file, []byte("mdat")) {
				t.Error("the MP4 has no fast start")
			}
			last := testkit.DecodePNG(t, testkit.Output(t, nil, "ffmpeg", "-v", "error", "-sseof", "-1", "-i", path, "-sws_flags", "accurate_rnd+full_chroma_int", "-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-"))
			want := stillOf(t, solved(t, 3), look, 7)
			testkit.LooksLike(t, string(format), testkit.RGBA(last, want.Rect), want)
			flat := image.Rect(470, 240, 500, 262) // on the largest disk
			testkit.Differs(t, "the colour where the disk should be", color.Color(want.RGBAAt(flat.Min.X, flat.Min.Y)), look.Matte)
			testkit.AtMost(t, "the error in the disk's colour", testkit.MeanDifference(last, want.SubImage(flat)), 3)
		})
	}
}

func TestAViewerWithoutColourSchemesDrawsAnAutoSVGInTheLightTheme(t *testing.T) {
	t.Parallel()
	testkit.NeedViewerFonts(t)
	for name, steps := range map[string]string{"a still": "0", "an animation": "all"} {
		t.Run(name, func(t *testing.T) {
			drawn := func(theme draw.Theme) image.Image {
				file := written(t, SVG, solved(t, 2), Options{Steps: span(t, steps), Picture: draw.Options{Theme: theme}})
				return testkit.DecodePNG(t, testkit.Output(t, file, "cairosvg", "--format", "png", "-"))
			}
			wrong, _ := testkit.Differences(drawn(draw.Auto), drawn(draw.Light), 0)
			testkit.Equal(t, "the pixels that differ from the light theme", wrong, 0)
		})
	}
}
