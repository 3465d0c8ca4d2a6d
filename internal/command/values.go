package command

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mazznoer/csscolorparser"
	"github.com/urfave/cli/v2"
	"golang.org/x/image/colornames"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// invocation is one run's flags. It keeps the first error in reading them.
type invocation struct {
	*cli.Context
	err    error
	inputs []fs.FileInfo // the files that were read, which no output may overwrite
}

// read parses a flag's value, or returns zero if the flag is not given.
func read[T any](in *invocation, name string, parse func(string) (T, error)) (value T) {
	if in.IsSet(name) {
		value = parseValue(in, name, in.String(name), parse)
	}
	return value
}

// readList parses the comma-separated items of a flag that may repeat.
func readList[T any](in *invocation, name string, parse func(string) (T, error)) (values []T) {
	for _, list := range in.StringSlice(name) {
		for _, item := range splitList(list) {
			values = append(values, parseValue(in, name, item, parse))
		}
	}
	return values
}

func parseValue[T any](in *invocation, name, text string, parse func(string) (T, error)) T {
	value, err := parse(strings.TrimSpace(text))
	if err != nil && in.err == nil {
		in.err = fmt.Errorf("--%s %q: %w", name, text, err)
	}
	return value
}

// splitList splits at commas outside parentheses, as rgb(1,2,3) needs.
func splitList(list string) (items []string) {
	depth := 0
	start := 0
	for i, r := range list {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ',' && depth == 0:
			items = append(items, list[start:i])
			start = i + 1
		}
	}
	return append(items, list[start:])
}

func oneOf(choices []string) func(string) (string, error) {
	return func(text string) (string, error) {
		text = strings.ToLower(text)
		if slices.Contains(choices, text) {
			return text, nil
		}
		if near := wording.Suggestion(text, choices, ""); near != "" {
			return "", fmt.Errorf("%s Use %s", near, wording.OrList(choices))
		}
		return "", errors.New("use " + wording.OrList(choices))
	}
}

func between(low, high int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		switch {
		case err == nil && low <= n && n <= high:
			return n, nil
		case high == math.MaxInt32:
			return 0, fmt.Errorf("use a whole number, %d or more", low)
		default:
			return 0, fmt.Errorf("use a whole number from %d to %d", low, high)
		}
	}
}

var positive = between(1, math.MaxInt32)

// orWord returns a parser that also accepts a word, such as "all", and reads that word as 0.
func orWord(word string, parse func(string) (int, error)) func(string) (int, error) {
	return func(text string) (int, error) {
		if strings.EqualFold(text, word) {
			return 0, nil
		}
		return parse(text)
	}
}

func parsePeg(text string) (solve.Peg, error) {
	text = strings.ToUpper(text)
	if len(text) != 1 || text[0] < 'A' || text[0] >= 'A'+solve.MaxPegs {
		return 0, errors.New("a peg is a letter: A, B, C and so on, from the left")
	}
	return solve.Peg(text[0]), nil
}

// parseCounts reads "3", "3,5,7", "3-8" and "3..8".
func parseCounts(text string) (counts []int, err error) {
	for item := range strings.SplitSeq(strings.ReplaceAll(text, "..", "-"), ",") {
		lowText, highText, isRange := strings.Cut(item, "-")
		if !isRange {
			highText = lowText
		}
		low, lowErr := between(1, solve.MaxDisks)(strings.TrimSpace(lowText))
		high, highErr := between(1, solve.MaxDisks)(strings.TrimSpace(highText))
		if lowErr != nil || highErr != nil {
			return nil, fmt.Errorf("use 1 to %d disks; pictures also take a list or range, as in 3,5,7 or 3-8", solve.MaxDisks)
		}
		if low > high {
			return nil, fmt.Errorf("the range runs backwards; use %d-%d", high, low)
		}
		for n := low; n <= high; n++ {
			counts = append(counts, n)
		}
	}
	return counts, nil
}

type size struct {
	width, height int
	paper         draw.Paper
}

func parseSize(text string) (s size, err error) {
	if paper := layout.Paper(strings.ToLower(text)); slices.Contains(layout.Papers, paper) {
		return size{paper: draw.Paper(paper)}, nil
	}
	width, height, hasHeight := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	side := between(layout.MinSide, layout.MaxSide)
	s.width, err = side(width)
	if err == nil && hasHeight {
		s.height, err = side(height)
	}
	if err != nil {
		return s, errors.New("use a width and height of 64 to 8192 pixels, as in 1280x720; a width alone; or " + wording.OrList(layout.Papers))
	}
	return s, nil
}

func parseHold(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(strings.ToLower(text))
	if _, bare := strconv.ParseFloat(text, 64); bare == nil && err != nil {
		return 0, fmt.Errorf("a time needs a unit, as in 500ms or 2s: did you mean %sms or %[1]ss?", text)
	}
	if err != nil || duration < 0 {
		return 0, errors.New("use a time such as 500ms or 2s")
	}
	return duration, nil
}

func parseTime(text string) (time.Duration, error) {
	duration, err := parseHold(text)
	if err == nil && duration == 0 {
		err = errors.New("use a time above zero, such as 500ms or 2s")
	}
	return duration, err
}

func parsePlays(text string) (int, error) {
	if strings.EqualFold(text, "once") {
		return 1, nil
	}
	plays, err := orWord("forever", positive)(text)
	if err != nil {
		const advice = "use forever, once, or a number of plays from 1"
		return 0, errors.New(wording.Suggestion(text, []string{"forever", "once"}, advice))
	}
	return plays, nil
}

func parseColor(text string) (color.Color, error) {
	// The parser takes any hex letters, such as "bad", for a colour.
	bareHex := regexp.MustCompile(`^[0-9A-Fa-f]*$`).MatchString(text)
	c, err := csscolorparser.Parse(text)
	sum := c.R + c.G + c.B + c.A
	isNoNumber := math.IsNaN(sum) || math.IsInf(sum, 0) || strings.Contains(strings.ToLower(text), "nan")
	if err != nil || isNoNumber || bareHex && len(text) != 6 {
		names := append([]string{"transparent"}, colornames.Names...)
		const advice = `use a CSS colour such as navy, "#1a2b3c", 1a2b3c or "rgb(0,114,178)"`
		return nil, errors.New("not a colour; " + wording.Suggestion(text, names, advice))
	}
	r, g, b, a := c.Clamp().RGBA255()
	return color.NRGBA{r, g, b, a}, nil
}

func parseBackground(text string) (color.Color, error) {
	if strings.EqualFold(text, "none") {
		return nil, errors.New("not a colour; for no background, use transparent")
	}
	return parseColor(text)
}
