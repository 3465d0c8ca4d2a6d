package movelist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func listOf(t *testing.T, text string) *List {
	t.Helper()
	list, err := Read(strings.NewReader(text), nil)
	testkit.OK(t, err)
	return list
}

func TestTheLexerFindsValuesAndRecords(t *testing.T) {
	for rule, c := range map[string]struct{ text, want string }{
		"a lone letter is a peg":               {"move A to c", "A C"},
		"a letter before a digit is none":      {"d1 A C", "1 A C"},
		"a pair of pegs is two values":         {"AC", "A C"},
		"a peg's letter may end a word":        {"pegA -> pegB", "A B"},
		"a known name is a peg":                {"left -> right", "left right"},
		"a role that labels a peg is none":     {"source A target C", "A C"},
		"a spreadsheet's decimals are dropped": {"1.0,3.00", "1 3"},
		"a line that repeats itself is split":  {"A->C, A->B, C->B", "A C|A B|C B"},
	} {
		t.Run(rule, func(t *testing.T) {
			var records []string
			for r := range listOf(t, c.text).all() {
				var values []string
				for i, column := range r.columns {
					values = append(values, column.class.spell(r.values[i]))
				}
				records = append(records, strings.Join(values, " "))
			}
			if got := strings.Join(records, "|"); got != c.want {
				t.Errorf("%s: %q gives %q, want %q", rule, c.text, got, c.want)
			}
		})
	}
}

func TestATemplateFindsItsPegs(t *testing.T) {
	for rule, c := range map[string]struct {
		text     string
		from, to int
	}{
		"an arrow gives the direction":  {"1: A -> C", 1, 2},
		"an arrow may point back":       {"C <- A", 1, 0},
		"words give the direction":      {"to C from A", 1, 0},
		"a disk's number is not a peg":  {"disk 1 from 1 to 3", 1, 2},
		"letters go before bare digits": {"1 A C", 1, 2},
	} {
		t.Run(rule, func(t *testing.T) {
			found := listOf(t, c.text).templates[0]
			found.findPegs()
			testkit.Equal(t, "the values that are the pegs", [2]int{found.from, found.to}, [2]int{c.from, c.to})
		})
	}
}

func TestTheClassifierSortsLines(t *testing.T) {
	const moves = "move disk 1 from A to B\nmove disk 2 from A to C\nmove disk 1 from B to C\n"
	for rule, c := range map[string]struct{ text, want string }{
		"a title and a total are text":         {"Tower of Hanoi\n" + moves + "Total: 3", "3 moves, skipped [1 5]"},
		"a direction outweighs a bare pair":    {"A B\nB C\nA C\nA C\n" + strings.Repeat("1 -> 2\n1 -> 3\n", 2), "4 moves"},
		"most of a move's words are a break":   {moves + "move disk 1 from A to", "line 4"},
		"the moves' arrow alone is a break":    {"A->B\n->\nA->C\nB->C", "line 2"},
		"a lone word among moves is doubtful":  {"A->B\nA->C\nhm\nB->C", "doubt 3"},
		"text after every move is passed over": {"A->B\nok then\nA->C\nok then\nB->C\nok then", "3 moves, skipped [2 4 6]"},
		"a title alone is no move":             {"Hanoi with 3 disks and 3 pegs", "no moves"},
	} {
		t.Run(rule, func(t *testing.T) {
			s, err := newClassifier(listOf(t, c.text))
			got := fmt.Sprint(err)
			if err == nil {
				got = fmt.Sprintf("%d moves, skipped %v", s.moves, s.skipped)
			}
			if err == nil && s.doubt != nil {
				got += fmt.Sprint(", doubt ", s.doubt.line)
			}
			if !strings.Contains(got, c.want) {
				t.Errorf("%s: got %s, want %s", rule, got, c.want)
			}
		})
	}
}

func TestAnUnknownNameTakesThePlaceThatIsLeft(t *testing.T) {
	unknown := []int{firstUnknownName, firstUnknownName + 1, firstUnknownName + 2}
	for rule, c := range map[string]struct{ names, want []int }{
		"among places":           {[]int{right, -1, left}, []int{right, middle, left}},
		"among roles":            {[]int{-1, auxiliary, target}, []int{source, auxiliary, target}},
		"not among both kinds":   {[]int{left, -1, target}, unknown},
		"not if two are unknown": {[]int{left, -1, -1}, unknown},
		"not if two share one":   {[]int{left, source, right}, unknown},
	} {
		t.Run(rule, func(t *testing.T) {
			if got := completed(c.names); !slices.Equal(got, c.want) {
				t.Errorf("%s: got %v, want %v", rule, got, c.want)
			}
		})
	}
}
