package movelist_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// printed returns the shortest solution in a wording, in which {d} is the disk, and {f}, {t} and {v} are
// the source, the target and the spare. The pegs' names are one character each.
func printed(t *testing.T, wording, pegs string, disks int) string {
	var text strings.Builder
	for m := range puzzles.Solve(t, solve.Puzzle{Disks: disks}).Moves(solve.Count{}) {
		from, to := m.From-'A', m.To-'A'
		text.WriteString(strings.NewReplacer("{d}", strconv.Itoa(m.Disk),
			"{f}", string(pegs[from]), "{t}", string(pegs[to]), "{v}", string(pegs[3-from-to])).Replace(wording) + "\n")
	}
	return text.String()
}

// verdictOn returns "solved", "unfinished", "illegal" with the move's number, or "refused" with the cause.
func verdictOn(t *testing.T, text string, disks int) string {
	switch v, err := solve.Check(t.Context(), strings.NewReader(text), solve.Puzzle{Disks: disks, To: 'C'}); {
	case err != nil:
		return "refused: " + err.Error()
	case v.Fault != nil:
		return "illegal " + strconv.Itoa(v.Fault.Number)
	case v.Solved:
		return "solved"
	default:
		return "unfinished"
	}
}

// script is the words of some language that are not ASCII, and an encoding that loses them.
type script struct {
	encoding encoding.Encoding
	words    []string
}

var scripts = []script{
	{unicode.UTF8, []string{"then", "slowly", "Türmchen"}},
	{charmap.Windows1252, []string{"posição", "Türmchen", "déplacé", "à", "tårn", "nº"}},
	{charmap.Windows1250, []string{"krążek", "věže", "č."}},
	{japanese.ShiftJIS, []string{"ディスク", "移動", "円盤"}},
	{traditionalchinese.Big5, []string{"將", "圓盤", "移動", "柱"}},
	{simplifiedchinese.GBK, []string{"圆盘", "移動", "柱"}},
}

// randomWording returns a move with one-letter words and the words of a script strewn in.
func randomWording(random *rand.Rand, s script) string {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	parts := strings.Split(pick(
		"move|disk {d}|from|{f}|to|{t}", "goes|from|{f}|to|{t}|using {v}", "disk {d}|to|{t}|from|{f}", "n={d}:|{f} -> {t}",
		"von|{f}|nach|{t}|(via {v})", "cincin {d}|dari|{f}|ke|{t}", "{t}|gets|disk {d}|from|{f}",
	), "|")
	var words []string
	for _, part := range append(parts, "") {
		switch random.IntN(8) {
		case 0:
			words = append(words, pick("I", "a", "A", "o", "e", "y", "z", "u", "n", "b"))
		case 1:
			words = append(words, pick(s.words...))
		}
		words = append(words, part)
	}
	colour := [][2]string{{}, {}, {"\x1b[1;32m", "\x1b[0m"}, {"\x1b[32m", "\x1b(B\x1b[m"}, {"\x1b[1m", "\x1b[m\x0f"}}[random.IntN(5)]
	return colour[0] + strings.TrimSpace(strings.Join(words, " ")) + colour[1]
}

func TestARightListInARandomWordingIsNeverFailed(t *testing.T) {
	t.Parallel()
	const count = 600
	random := rand.New(rand.NewPCG(1, 2))
	refused := 0
	for range count {
		s := scripts[random.IntN(len(scripts))]
		disks := 2 + random.IntN(3)
		text := printed(t, randomWording(random, s), []string{"ABC", "abc", "XYZ", "123", "012"}[random.IntN(5)], disks)
		saved, err := s.encoding.NewEncoder().String(text)
		testkit.OK(t, err)
		switch verdict := verdictOn(t, saved, disks); {
		case strings.HasPrefix(verdict, "refused"):
			refused++
		case verdict != "solved":
			t.Errorf("%.120q in %v is %s", text, s.encoding, verdict)
		}
	}
	t.Logf("%d of %d are refused", refused, count)
	testkit.AtMost(t, "the refused lists", refused, count/25)
}

func TestAWordThatNeverChangesIsWording(t *testing.T) {
	t.Parallel()
	for _, wording := range []string{
		"I move disk {d} from {f} to {t} using {v}", "a disc goes from {f} to {t} (via {v})", "Ring from level n:{d} on {f} to {t}",
		"disk {d} s {f} v {t}", "a={f} c={t}", "to a peg {t} from a peg {f}", "{t} gets disk {d} from {f}",
		"disco {d} da posi\xe7\xe3o {f} para a posi\xe7\xe3o {t}", "nach T\xfcrmchen {t} von T\xfcrmchen {f}", "skiva {d} från {f} till {t} med {v}",
	} {
		for _, pegs := range []string{"ABC", "XYZ", "123", "012"} {
			t.Run(strings.ToValidUTF8(wording, "?")+" with "+pegs, func(t *testing.T) {
				testkit.Equal(t, "two disks", verdictOn(t, printed(t, wording, pegs, 2), 2), "solved")
				lines := strings.SplitAfter(printed(t, wording, pegs, 3), "\n")
				testkit.Equal(t, "three disks", verdictOn(t, strings.Join(lines, ""), 3), "solved")
				testkit.Equal(t, "after a prompt", verdictOn(t, "n: "+strings.Join(lines, ""), 3), "solved")
				testkit.Equal(t, "the fourth move twice", verdictOn(t, strings.Join(lines[:4], "")+strings.Join(lines[3:], ""), 3), "illegal 5")
			})
		}
	}
}

func TestAPegThatNeverChangesIsStillAPeg(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"the source":          {"Ring from level n:1 on A to B\nRing from level n:2 on A to C\n", "unfinished"},
		"both, beside counts": {"Step 1: disk 1 from A to C\nStep 2: disk 2 from A to C\nStep 3: disk 1 from A to C\n", "illegal 2"},
		"both, after a word":  {"d 1 A C\nd 2 A C\nd 1 A C\n", "illegal 2"},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "the verdict", verdictOn(t, c.text, 2), c.want) })
	}
}

func TestNoListIsFailedOnAReadingThatLeavesPegsUnexplained(t *testing.T) {
	for name, text := range map[string]string{
		"a number between the pegs": printed(t, "Ring from level {d} on {f} to {t}", "123", 3),
		"a third letter":            "från A till B med C\nfrån A till C med B\n",
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Contains(t, "the verdict", verdictOn(t, text, 3), "more than two values could be the move's pegs")
		})
	}
}

// If the disks count from 1, the first move names a disk 0. The last move is illegal in any case.
func TestOfTheReadingsThatFailTheOneThatStaysLegalLongestIsChosen(t *testing.T) {
	const text = "disk 0: A -> C\ndisk 1: A -> B\ndisk 0: C -> B\ndisk 2: A -> B\n"
	testkit.Equal(t, "the verdict", verdictOn(t, text, 3), "illegal 4")
}

func TestARightListIsNotFailedOnANumberThatCannotBeItsDisk(t *testing.T) {
	const noDisk = "a number is neither the step nor the disk"
	timed := func(wording, pegs string) string {
		times := strings.NewReplacer("=1ms", "=0ms", "=2ms", "=40ms", "=3ms", "=10ms")
		return times.Replace(printed(t, wording, pegs, 3))
	}
	for name, c := range map[string]struct{ text, want string }{
		"a time":                   {timed("{f} -> {t} t={d}ms", "ABC"), noDisk},
		"a time, beside numbers":   {timed("{f} {t} t={d}ms", "123"), noDisk},
		"a test's number":          {printed(t, "Test 1 move {f} {t}", "123", 3), noDisk},
		"the same, beside a disk":  {printed(t, "Test 1 disk {d} {f} {t}", "123", 3), noDisk},
		"the same, last":           {printed(t, "{f} {t} 1", "123", 3), noDisk},
		"a word calls it the disk": {printed(t, "disk 1: {f} -> {t}", "ABC", 3), "illegal 2"},
		"it could be the disk":     {strings.Replace(printed(t, "{d} {f} {t}", "ABC", 3), "3", "2", 1), "illegal 4"},
		"the pegs fail too":        {strings.Replace(printed(t, "{d} {f} {t}", "ABC", 3), "3 A C", "9 A B", 1), "illegal 4"},
	} {
		t.Run(name, func(t *testing.T) { testkit.Contains(t, "the verdict", verdictOn(t, c.text, 3), c.want) })
	}
}

func TestLettersThatChangeAreExplainedThoughADigitIsJoinedToThem(t *testing.T) {
	for _, wording := range []string{"{f}{d} => {t}{d}", "{f}{d} {t}{d}", "move {f}{d} to {t}{d}", "{f}1 -> {t}2"} {
		for disks := 1; disks <= 4; disks++ {
			t.Run(wording+" "+strconv.Itoa(disks), func(t *testing.T) {
				testkit.Contains(t, "the verdict", verdictOn(t, printed(t, wording, "ABC", disks), disks), "refused")
				testkit.Contains(t, "with other letters", verdictOn(t, printed(t, wording, "XYZ", disks), disks), "refused")
			})
		}
	}
	const constantLetters = "d1: T1 -> T3\nd2: T1 -> T3\n"
	testkit.Equal(t, "letters that never change", verdictOn(t, constantLetters, 2), "illegal 2")
}
