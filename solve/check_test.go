package solve

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"example.com/hanoi/internal/testkit"
)

const samples = "../testdata/move-lists"

// outcome sums a verdict up, or gives the error.
func outcome(t *testing.T, text string, p Puzzle) string {
	t.Helper()
	v, err := Check(t.Context(), strings.NewReader(text), p)
	switch {
	case err != nil:
		return "error: " + err.Error()
	case v.Fault != nil:
		return fmt.Sprintf("illegal %d of %d: %s", v.Fault.Number, v.Moves, v.Fault.Reason)
	case v.Solved:
		return fmt.Sprintf("solved %d in %d", v.Solution.Puzzle().Disks, v.Moves)
	default:
		return fmt.Sprintf("unfinished %d after %d", v.Solution.Puzzle().Disks, v.Moves)
	}
}

func TestSamples(t *testing.T) {
	t.Parallel()
	testSamples(t, samples)
	testSamples(t, filepath.Join(samples, "hard"))
}

func testSamples(t *testing.T, samples string) {
	table, err := os.ReadFile(filepath.Join(samples, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file := cells[0]
		exit := cells[2]
		disks := cells[3]
		moves := cells[4]
		illegal := cells[5]
		text, err := os.ReadFile(filepath.Join(samples, file))
		if err != nil {
			t.Fatal(err)
		}
		want := "unfinished " + disks + " after " + moves
		switch {
		case exit == "2":
			want = "error: line 4"
		case exit == "0":
			want = "solved " + disks + " in " + moves
		case illegal != "":
			want = "illegal " + illegal + " of"
		}
		p := map[string]Puzzle{"-n 3": {Disks: 3}, "--to C": {To: 'C'}}[cells[1]]
		if got := outcome(t, string(text), p); !strings.HasPrefix(got, want) && (cells[6] != "yes" || !strings.HasPrefix(got, "error: line")) {
			t.Errorf("%s %s: %s; want %s", file, cells[1], got, want)
		}
	}
}

// spelling prints a list. In move, {k} is the step, {d} the disk and {z} the
// disk from 0; {f} and {t} are the pegs, by the given names.
type spelling struct{ head, move, between, tail, pegs string }

func (s spelling) print(moves []Move) string {
	pegs := strings.Fields(cmp.Or(s.pegs, "A B C"))
	var records []string
	for i, m := range moves {
		records = append(records, strings.NewReplacer(
			"{k}", strconv.Itoa(i+1), "{d}", strconv.Itoa(m.Disk), "{z}", strconv.Itoa(m.Disk-1),
			"{f}", pegs[m.From.index()], "{t}", pegs[m.To.index()],
		).Replace(s.move))
	}
	return s.head + strings.Join(records, cmp.Or(s.between, "\n")) + s.tail
}

const fromOne, fromZero = "1 2 3", "0 1 2"

var spellings = []spelling{
	{move: "{f}-->{t}"}, {move: "{f} ⟶ {t}"}, {move: "{f} ➡️ {t}"}, {move: "{f}=>{t}", pegs: fromOne}, {move: "{t} <- {f}"},
	{move: "{f}-{t}"}, {move: "{f}{t}"}, {move: "{f}{t}", between: " "}, {move: "{f} {t}", between: " "}, {move: "{f}\t{t}", pegs: fromZero},
	{move: "{f} {t}", between: " ", pegs: fromOne}, {move: "{f} {t}", between: ", ", pegs: fromOne}, {move: "{f}->{t}", between: " ", pegs: fromZero},
	{move: "{k}. {f}->{t}", between: " "}, {move: "{k}) {f} {t}", pegs: fromOne}, {move: "{d} {f} {t}"}, {move: "{f} {t} {d}", pegs: fromOne},
	{move: "{z} {f} {t}", pegs: fromZero}, {move: "{k} {d} {f} {t}", pegs: fromOne}, {move: "{d}:{f}->{t}", between: ";"},
	{move: "{f} -> {t}", pegs: "X Y Z"}, {move: "{f} to {t}", pegs: "S A D"}, {move: "peg{f} -> peg{t}"}, {move: "d{d}: T{f} -> T{t}", pegs: fromOne},
	{move: "Move disk {z} from {f} to {t}."}, {move: "Move disk {d} to {t} from {f}"}, {move: "Move disk {d} from {f} to {t}.", between: " "},
	{move: "Move disk {d} from source {f} to destination {t}"}, {move: "Move disk {d} from {f} to {t}", pegs: "source auxiliary target"},
	{move: "Move a disk from {f} to {t}"}, {move: "Move a disk from {f} to {t}", pegs: fromOne}, {move: "{f} -> {t}", pegs: "left middle right"},
	{move: "Move {k}: disk #{d} ({f} -> {t})"}, {move: "Step {k}: move the top disk from tower {f} to tower {t}", pegs: fromOne},
	{move: "Move {k} of 99: {f} to {t}"}, {move: "Move {d} from {f} to {t}", pegs: fromOne}, {move: "Move disk: {f} -> {t} ", pegs: "a b c"},
	{move: "Put disk {d} on {t}, taking it from {f}"}, {move: "I move a disk from {f} to {t}", pegs: fromOne},
	{move: "Mover disco {d} de {f} a {t}"}, {move: "Mueve el disco {d} de la torre {f} a la torre {t}", pegs: fromOne},
	{move: "Déplacer le disque {d} de {f} à {t}"}, {move: "Bewege Scheibe {d} von {f} nach {t}"}, {move: "Sposta il disco {d} da {f} a {t}"},
	{move: "Переместить диск {d} с {f} на {t}"}, {move: "Przenieś krążek {d} z {f} na {t}"}, {move: "円盤{d}を{f}から{t}へ移動"},
	{move: "Mover disco {d} de {f} a {t}", pegs: "origen auxiliar destino"},
	{move: "원반 {d}을 {f}에서 {t}로 이동"}, {move: "انقل القرص {d} من {f} إلى {t}"}, {move: "第{k}步：将{d}号盘从{f}号柱移到{t}号柱", pegs: fromOne},
	{move: "从{f}柱移到{t}柱", pegs: "左 中 右"}, {move: "\x1b[32m{f}\x1b[0m -> \x1b[1;31m{t}\x1b[0m"}, {move: "[12:00:01] INFO move {f} -> {t}"},
	{head: "[", move: "({d}, '{f}', '{t}')", between: ", ", tail: "]"}, {head: "[", move: `"{f}\u2192{t}"`, between: ",", tail: "]"},
	{head: `{"disks": 3, "moves": [`, move: "[{f}, {t}]", between: ", ", tail: "]}", pegs: fromZero},
	{head: "[", move: `{"to":{t},"from":{f},"disk":{d}}`, between: ",", tail: "]", pegs: fromOne},
	{move: `{"source": "{f}", "target": "{t}"}`, pegs: "left middle right"}, {move: "move({f}, {t})."},
	{head: "[\n", move: "  [\n    {f},\n    {t}\n  ]", between: ",\n", tail: "\n]", pegs: fromOne},
	{head: "[\n", move: " {\n  \"disk\": {d},\n  \"dst\": \"{t}\",\n  \"src\": \"{f}\"\n }", between: ",\n", tail: "\n]"},
	{head: "[\n", move: `  "{f}->{t}"`, between: ",\n", tail: "\n]"},
	{head: "to;from;disk\n", move: "{t};{f};{d}", pegs: fromOne}, {head: "source,target\n", move: "{f},{t}"}, {head: ",from,to\n", move: "{k},{f},{t}", pegs: fromZero},
	{head: "| Step | Disk | From | To |\n|---:|---|:-:|---|\n", move: "| {k} | {d} | **{f}** | `{t}` |"}, {move: "- {f} → {t}"},
	{move: "Step {k}:\n{f} -> {t}"}, {move: "{f} -> {t}\nA: [3, 2] B: [] C: [{d}]"}, {move: "{f}->{t}\n-----"},
	{head: "Enter the number of disks: ", move: "Move disk {d} from {f} to {t}"},
	{head: "Moving 3 disks from A to C using B:\n", move: "Move disk {d} from {f} to {t}", tail: "\nDone in 7 moves (0.002 s)"},
	{head: "Tower of Hanoi: A -> C\n", move: "{f} -> {t}", tail: "\nAll disks are now on C"}, {head: "Solution from peg 1 to peg 3\nn = 3\n", move: "{f} {t}", pegs: fromOne},
}

// Each spelling must give the right verdict for a right list, and the right
// fault for a wrong one.
func TestSpellings(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	frames := map[string]func(string) string{
		"as is": func(s string) string { return s }, "upper": strings.ToUpper, "lower": strings.ToLower, "wide": width.Widen.String,
		"crlf":   strings.NewReplacer("\n", "\r\n").Replace,
		"cr":     strings.NewReplacer("\n", "\r").Replace,
		"spaced": strings.NewReplacer("\n", " \n\n").Replace,
		"titled": func(s string) string { return "\ufeffHomework 2, due 2026-03-01\n\n" + s + "\nTotal: 7\n" },
	}
	for _, s := range spellings {
		for name, frame := range frames {
			if strings.ContainsAny(s.move, "\x1b\\") && (name == "upper" || name == "wide") {
				continue // that would garble an escape
			}
			for _, disks := range []int{2, 3, 4, 9} {
				moves := slices.Collect(mustSolve(t, Puzzle{Disks: disks}).Moves(Count{}))
				text := frame(s.print(moves))
				if got, want := outcome(t, text, Puzzle{}), fmt.Sprintf("solved %d in %d", disks, len(moves)); got != want {
					t.Errorf("%q, %s: %s; want %s", s, name, got, want)
					break
				}
				if disks == 3 {
					moves[5].To = 'A'
					if got, want := outcome(t, frame(s.print(moves)), Puzzle{}), "illegal 6 of 7: disk 2 cannot go on disk 1 on peg A"; got != want {
						t.Errorf("%q, %s: %s; want %s", s, name, got, want)
						break
					}
				}
			}
		}
	}
}

// A list with slips in it gets one verdict, however it is spelled.
func TestSpellingNeverChangesAVerdict(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	right := slices.Collect(mustSolve(t, Puzzle{Disks: 4}).Moves(Count{}))
	for _, s := range spellings {
		rapid.Check(t, func(rt *rapid.T) {
			moves := slices.Clone(right[:rapid.IntRange(5, len(right)).Draw(rt, "length")])
			slip := &moves[rapid.IntRange(0, len(moves)-1).Draw(rt, "slip")]
			peg := rapid.SampledFrom([]Peg{'A', 'B', 'C'})
			slip.From, slip.To = peg.Draw(rt, "from"), peg.Draw(rt, "to")
			reference := spelling{move: "{f}-->{t}"}
			if strings.Contains(s.move, "{d}") && !strings.Contains(s.move, "[]") || strings.Contains(s.move, "{z}") {
				reference.move = "disk {d}: {f}-->{t}"
			}
			got := outcome(t, s.print(moves), Puzzle{})
			want := outcome(t, reference.print(moves), Puzzle{})
			if got != want && !strings.HasPrefix(got, "error: ") {
				rt.Fatalf("%s\n%s; want %s", s.print(moves), got, want)
			}
		})
	}
}

func TestHalfAMoveIsNeverSkipped(t *testing.T) {
	t.Parallel()
	moves := slices.Collect(mustSolve(t, Puzzle{Disks: 3}).Moves(Count{}))
	for _, s := range spellings {
		for _, at := range []int{0, 3, 6} {
			if at != 3 && (s.head != "" || !strings.Contains(s.move, ">")) {
				continue // at either end, a scrap without an arrow passes for a title or count
			}
			records := strings.Split(spelling{move: s.move, pegs: s.pegs, between: "\x00"}.print(moves), "\x00")
			half := spelling{move: strings.Replace(s.move, "{t}", "", 1), pegs: s.pegs}.print(moves[:at+1])
			records[at] = half[len(spelling{move: strings.Replace(s.move, "{t}", "", 1), pegs: s.pegs}.print(moves[:at])):]
			records[at] = strings.TrimPrefix(records[at], "\n")
			text := s.head + strings.Join(records, cmp.Or(s.between, "\n")) + s.tail
			if got := outcome(t, text, Puzzle{}); !strings.HasPrefix(got, "error: ") {
				t.Errorf("%q without the end of move %d: %s, want %q at its start", s, at+1, got, "error: ")
			}
		}
	}
}

func TestAListInAnotherEncodingIsReadOrToldToBeSavedAsUTF8(t *testing.T) {
	t.Parallel()
	const solved, notUTF8 = "solved 3 in 7", "error: it is not UTF-8"
	moves := slices.Collect(mustSolve(t, Puzzle{Disks: 3}).Moves(Count{}))
	for name, c := range map[string]struct {
		encoding   encoding.Encoding
		move, want string
	}{
		"UTF-8 with a mark":     {unicode.UTF8BOM, "{f}→{t}", solved},
		"UTF-16 with a mark":    {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "{t}←{f}", solved},
		"UTF-16 without a mark": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "{f}->{t}", "error: it is binary, or UTF-16"},
		"GBK":                   {simplifiedchinese.GBK, "把{d}号盘从{f}移到{t}", solved},
		"Russian":               {charmap.Windows1251, "Диск {d}: с {f} на {t}", solved},
		"an arrow that is lost": {simplifiedchinese.GBK, "{t}←{f}", notUTF8},
		"a word that is cut":    {charmap.Windows1252, "Déplacer le disque {d} de {f} à {t}", solved},
	} {
		t.Run(name, func(t *testing.T) {
			text, err := c.encoding.NewEncoder().String(spelling{move: c.move}.print(moves))
			testkit.OK(t, err)
			testkit.Matches(t, "the outcome", outcome(t, text, Puzzle{}), "^"+c.want)
		})
	}
}

func TestARefusalGivesTheLossOfCharactersAsItsCause(t *testing.T) {
	t.Parallel()
	const notUTF8, replaced = "^error: it is not UTF-8", "^error: it holds U.FFFD"
	manyMoves := strings.Repeat("A->B\nB->A\n", 10_000)
	for name, c := range map[string]struct{ text, want string }{
		"a fourth peg":            {"\xff A->B\n\xff A->D\n\xff B->C", notUTF8},
		"several runs":            {"\xff\nA->C\n\nA->B\nA->C\nB->C", notUTF8},
		"far into the file":       {manyMoves + "A->\xff", notUTF8},
		"lost before it was read": {"C\uFFFDA", replaced},
		"both":                    {"\uFFFD\nC\xffA", notUTF8},
		"none, on one long line":  {strings.Repeat("→", 50_000), "^error: line 1|^error: it holds no moves"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Matches(t, "the outcome", outcome(t, c.text, Puzzle{From: 'A'}), c.want)
		})
	}
}

func TestALaterFaultIsJudgedInAnyEncoding(t *testing.T) {
	t.Parallel()
	verdict, err := Check(t.Context(), strings.NewReader("\xff A->C\n\xff A->C\n"), Puzzle{})
	testkit.OK(t, err)
	testkit.Equal(t, "the illegal move", verdict.Fault.Number, 2)
}

func TestLongListsOnOneLine(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	moves := slices.Collect(mustSolve(t, Puzzle{Disks: 15}).Moves(Count{}))
	for _, s := range spellings {
		if s.between != "" && !strings.Contains(s.between, "\n") {
			if got := outcome(t, s.print(moves), Puzzle{}); got != "solved 15 in 32767" {
				t.Errorf("%q: %s, want %q", s, got, "solved 15 in 32767")
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	spread, _ := ParsePosition("A=2 B=1")
	for _, c := range []struct {
		text   string
		puzzle Puzzle
		want   string
	}{
		{"A->C", Puzzle{}, "solved 1 in 1"},
		{"1\n1 3", Puzzle{}, "solved 1 in 1"},
		{"Tower of Hanoi with 1 disk\nMove disk 1 from A to C\nTotal: 1", Puzzle{}, "solved 1 in 1"},
		{"B->A\nB->C\nA->C", Puzzle{}, "solved 2 in 3"},
		{"B->C", Puzzle{Disks: 3}, "illegal 1 of 1: peg B is empty"},
		{"Tower of Hanoi: A -> C\nC -> B\nA -> C\nB -> C", Puzzle{}, "illegal 1 of 3: peg C is empty"},
		{"A->A", Puzzle{}, "illegal 1 of 1: disk 1 is already on peg A"},
		{"A->C", Puzzle{Rule: Adjacent}, "illegal 1 of 1: the adjacent rule allows no move from A to C"},
		{"A->B\nB->A", Puzzle{Rule: Cyclic}, "illegal 2 of 2: the cyclic rule allows no move from B to A"},
		{"A->D", Puzzle{Pegs: 3}, "illegal 1 of 1: there is no peg D"},
		{"A->B\nA->D\nB->D", Puzzle{}, "solved 2 in 3"},
		{"A->B\nB->A", Puzzle{}, "unfinished 1 after 2"},
		{"A->C\nB->C", Puzzle{Start: spread}, "solved 2 in 2"},
		{"source -> aux\nsource -> target\naux -> target", Puzzle{To: 'B'}, "solved 2 in 3"},
		{"disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C", Puzzle{}, "solved 2 in 3"},
		{"Move disk 1 from rod A to rod B\nMove disk 2 from A to C\nMove disk 1 from rod B to rod C", Puzzle{}, "solved 2 in 3"},
		{"A->B\nA->D\nB->C", Puzzle{}, "error: line 2: only this move uses peg D"},
		{"A->B\nA->Q\nB->C", Puzzle{}, "error: line 2: Q in \"A->Q\" is not a peg"},
		{"A->B\nA->B->C\nB->C", Puzzle{}, "error: line 2"},
		{"1 2\n1 x\n2 3", Puzzle{}, "error: line 2"},
		{"1 2\n1 3\n2", Puzzle{}, "error: line 3"},
		{"0 1\n1 3\n2 1\n1 2", Puzzle{}, "error: line 2"},
		{"Move disk 1 to peg 2\nMove disk 2 to peg 3\nMove disk 1 to peg 3", Puzzle{}, "error: line 1"},
		{"7 A B\n5 A C\n9 B C", Puzzle{}, "error: line 1"},
		{"2 3\n0 1\n0 2\n1 2", Puzzle{}, "solved 2 in 3"},
		{"I -> II\nI -> III\nII -> III", Puzzle{}, "solved 2 in 3"},
		{"Bへ Aから\nCへ Aから\nCへ Bから", Puzzle{}, "solved 2 in 3"},
		{"1,1,B\n2,2,C\n3,1,C", Puzzle{}, "error: it holds no moves"},
		{"[[NaN, 2], [1, 3], [2, 3]]", Puzzle{}, "error: line 1"},
		{"NaN,1,A,B\n2,2,A,C\n3,1,B,C", Puzzle{}, "error: line 1"},
		{"Move the left one to the right.\x00\n", Puzzle{}, "error: it is binary"},
		{" \n\n", Puzzle{}, "error: it is empty"},
		{"Hello, world", Puzzle{}, "error: it holds no moves"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x05\x00\x00\x00\x02\xd0", Puzzle{}, "error: it is binary"},
		{"Move from A to B\nwe First take from A the disk to\nMove from B to C", Puzzle{}, `error: line 2: "we First take from A the disk to"`},
		{"с левого на средний\nс левого на правый\nсо среднего на правый", Puzzle{}, "error"},
		{"с левого на средний\nс левого на правый\nс среднего на правый", Puzzle{}, "solved 2 in 3"},
		{"Size of the Hanoi tower: A -> C\nA -> B\nC -> B", Puzzle{Disks: 3}, "unfinished 3 after 3"},
		{"src: src, dst: dst\nsrc: src, dst: aux\nsrc: dst, dst: aux\nsrc: src, dst: dst\nsrc: aux, dst: src", Puzzle{}, "unfinished 3 after 5"},
		{"[3, 2, 1] | [] | []", Puzzle{}, "error: it shows only one position"},
		{"0 | 2 | 1\n0 | 1 | 2\n2 | 1 | 1\n0 | 2 | 3\n1 | 0 | 1", Puzzle{Disks: 3}, "unfinished 3 after 5"},
		{"1にある円盤1を3へ\n1にある円盤2を3へ", Puzzle{}, "illegal 2 of 2"},
		{"移动盘子 1 -> 3\n移动盘子 1 -> 3", Puzzle{}, "illegal 2 of 2"},
		{"Disk 1: B A\nDisk 2: C A\nDisk 1: C B", Puzzle{}, "illegal 1 of 3"},
		{"[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]", Puzzle{}, "error: line 3: this position is not one move"},
		{"[3, 2, 1] [] []\n[3, 2] [] [1]", Puzzle{}, "unfinished 3 after 1"},
		{"[2, 1] [] []\n[2] [] [1]\n[] [] [1, 2]", Puzzle{}, "illegal 2 of 2: disk 2 cannot go on disk 1"},
		{"[2, 1] [] []\n[2] [] [1]", Puzzle{Disks: 3}, "error: its positions have 2 disks"},
		{"[3] [2] [1]\n[3] [2, 1] []", Puzzle{}, "error: line 1: the first position is not the start"},
		{"[2] [1] []\n[] [1] [2]\n[] [] [2, 1]", Puzzle{Start: spread}, "solved 2 in 2"},
		{"A->C", Puzzle{Pegs: 4, Rule: Cyclic}, "error: no solver takes --rule cyclic"},
	} {
		if got := outcome(t, c.text, c.puzzle); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: %s; want %s", c.text, got, c.want)
		}
	}
}

func TestReplaySeeksLikeTheSolver(t *testing.T) {
	t.Parallel()
	solver := mustSolve(t, Puzzle{Disks: 12})
	v, err := Check(t.Context(), strings.NewReader(spellings[0].print(slices.Collect(solver.Moves(Count{})))), Puzzle{})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []uint64{0, 1, checkpointEvery - 1, checkpointEvery, checkpointEvery + 1, 4095} {
		t.Run(fmt.Sprint(step), func(t *testing.T) {
			got, want := v.Solution.At(CountOf(step), 0), solver.At(CountOf(step), 0)
			testkit.Equal(t, "the position", got.Position, want.Position)
			testkit.Equal(t, "the move", got.Move, want.Move)
		})
	}
}

func FuzzCheck(f *testing.F) {
	files, _ := filepath.Glob(filepath.Join(samples, "*.*"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	for _, s := range spellings {
		f.Add([]byte(s.print([]Move{{1, 'A', 'B'}, {2, 'A', 'C'}, {1, 'B', 'C'}})))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		v, err := Check(t.Context(), bytes.NewReader(text), Puzzle{})
		if err != nil {
			return
		}
		p := v.Solution.Puzzle()
		end := v.Solution.At(v.Solution.Len(), 0)
		testkit.Above(t, "the moves", v.Moves, 0)
		if v.Solved {
			testkit.Equal(t, "the last position", end.Position, p.Goal)
		}
		if v.Solved && p.Pegs <= 4 {
			testkit.AtMost(t, "the fewest moves", v.Fewest.Lo, uint64(v.Moves))
		}
	})
}
