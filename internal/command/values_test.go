package command

import (
	"fmt"
	"image/color"
	"testing"

	"example.com/hanoi/internal/testkit"
)

// expectParses checks what a parser makes of each text that it takes, and what it says of each
// text that it refuses.
func expectParses[Value any](t *testing.T, parse func(string) (Value, error), taken, refused map[string]string) {
	t.Helper()
	for text, want := range taken {
		t.Run(text, func(t *testing.T) {
			value, err := parse(text)
			testkit.OK(t, err)
			testkit.Equal(t, "the value", fmt.Sprint(value), want)
		})
	}
	for text, want := range refused {
		t.Run(text, func(t *testing.T) {
			_, err := parse(text)
			testkit.Fails(t, err, want)
		})
	}
}

func TestAColourKeepsItsChannelsAtAnyOpacity(t *testing.T) {
	channels := func(text string) (color.Color, error) {
		c, err := parseBackground(text)
		if err != nil {
			return nil, err
		}
		return color.NRGBAModel.Convert(c), nil
	}
	expectParses(t, channels,
		map[string]string{
			"navy": "{0 0 128 255}", "#1a2b3c": "{26 43 60 255}", "1a2b3c": "{26 43 60 255}", "#f00": "{255 0 0 255}",
			"rgb(0,114,178)": "{0 114 178 255}", "rgb(300,0,0)": "{255 0 0 255}", "#c8643280": "{200 100 50 128}", "transparent": "{0 0 0 0}",
		},
		map[string]string{"nevy": "navy", "bad": "not a colour", "": "not a colour", "rgb(nan,0,0)": "not a colour", "none": "use transparent"})
}

func TestDiskCounts(t *testing.T) {
	expectParses(t, parseCounts,
		map[string]string{"1": "[1]", "64": "[64]", "7, 3": "[7 3]", "3-5": "[3 4 5]", "3..4,8": "[3 4 8]", "3-3": "[3]"},
		map[string]string{"0": "1 to 64", "65": "1 to 64", "3-": "1 to 64", "3,": "1 to 64", "5-3": "use 3-5"})
}

func TestSizes(t *testing.T) {
	expectParses(t, parseSize,
		map[string]string{"800": "{800 0 }", "64x8192": "{64 8192 }", "640X480": "{640 480 }", "640×480": "{640 480 }", "A4": "{0 0 a4}"},
		map[string]string{"63": "64 to 8192", "800x8193": "64 to 8192", "800x": "64 to 8192", "a5": "a4"})
}

func TestTimes(t *testing.T) {
	expectParses(t, parseTime,
		map[string]string{"500ms": "500ms", "1.5S": "1.5s"},
		map[string]string{"2": "2ms or 2s", "0": "above zero", "-1s": "such as", "soon": "such as"})
	expectParses(t, parseHold, map[string]string{"0": "0s"}, nil)
}

func TestPlays(t *testing.T) {
	expectParses(t, parsePlays,
		map[string]string{"Once": "1", "forever": "0", "3": "3"},
		map[string]string{"0": "from 1", "forevr": "did you mean forever"})
}

func TestPegs(t *testing.T) {
	expectParses(t, parsePeg,
		map[string]string{"a": "A", "H": "H"},
		map[string]string{"I": "a letter", "1": "a letter", "AB": "a letter", "": "a letter"})
}

func TestChoices(t *testing.T) {
	expectParses(t, oneOf([]string{"light", "dark"}),
		map[string]string{"DARK": "dark"},
		map[string]string{"drak": "did you mean dark", "sepia": "use light or dark"})
}

func TestAListIsSplitOutsideParentheses(t *testing.T) {
	testkit.Same(t, "the items", splitList("red,rgb(1,2,3),blue"), []string{"red", "rgb(1,2,3)", "blue"})
}
