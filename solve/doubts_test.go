package solve

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestAnIllegalListIsJudgedOnlyAsWhatItIs(t *testing.T) {
	t.Parallel()
	sample := func(name string) string {
		text, err := os.ReadFile(filepath.Join(samples, "hard", name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	const (
		picture = "could be part of a picture"
		two     = "A->B\nA->C\nB->C\n"
		three   = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"
	)
	for _, c := range []struct {
		text  string
		disks int
		want  string
	}{
		{sample("drawn-towers"), 0, `error: line 4: "A          B          C" ` + picture},
		{strings.NewReplacer("A", "0", "B", "1", "C", "2", "1", "=", "2", "=", "3", "=").Replace(sample("drawn-towers")), 0, "error: line"},
		{sample("numbered-stacks"), 0, picture},
		{strings.ReplaceAll(sample("numbered-stacks"), " |", ":"), 4, "error: line"},
		{"B -> C\n | | |\n=====\nA -> C\n | | |\n=====\n", 3, "illegal 1 of 2: peg B is empty"},

		{sample("several-runs"), 0, "error: line 6: the puzzle is solved before this line, and more moves follow"},
		{"A->C\n\n" + two + "\n" + three, 0, "error: line 3: the puzzle is solved"},
		{three + "Solving for 3 disks\n" + three, 3, "error: line 9: the puzzle is solved"},
		{three + three, 3, "illegal 8 of 14"},
		{"A->C\nA->B\nC->B\nNow the largest\nA->C\nB->C\nB->C\n", 0, "illegal 6 of 6"},
	} {
		if got := outcome(t, c.text, Puzzle{Disks: c.disks}); !strings.Contains(got, c.want) {
			t.Errorf("%.30q: %s; want %s", c.text, got, c.want)
		}
	}
	for text, want := range map[string]int{
		sample("named-disks-count"):                              3,
		"disk 2: A->C\ndisk 3: A->C\ndisk 2: C->A":               3,
		"disk 1: A->B\ndisk 2: A->C\ndisk 9: B->C\ndisk 1: A->C": 2,
	} {
		t.Run(text, func(t *testing.T) {
			v, err := Check(t.Context(), strings.NewReader(text), Puzzle{})
			testkit.OK(t, err)
			testkit.Differs(t, "the fault", v.Fault, nil)
			testkit.Equal(t, "the disks", v.Solution.Puzzle().Disks, want)
		})
	}
}

func TestTheDirectionComesFromTheTextAndNotFromTheOutcome(t *testing.T) {
	t.Parallel()
	const solved, illegal, inDoubt = "^solved 3 in 7", "^illegal", "^error: line 1: .* only if every move is read backwards"
	moves := slices.Collect(mustSolve(t, Puzzle{Disks: 3}).Moves(Count{}))
	for move, want := range map[string]string{
		"Take the disk off {f} and put it on {t}":   solved,
		"Take the disk off {t} and put it on {f}":   inDoubt,
		"Pindahkan cakram {d} dari {t} ke {f}":      inDoubt,
		"Siirrä levy tappiin {t} tapista {f}":       inDoubt,
		"{t} z {f}":                                 inDoubt,
		"Přesuň disk na {t} z {f}":                  solved,
		"Přesuň disk na {f} z {t}":                  inDoubt,
		"Put it onto {f}, taking it off {t}":        inDoubt,
		"Take the disk off {t} and put it onto {f}": illegal,
		"Steps to take: {f} {t}":                    solved,
		"{t} {f}":                                   illegal,
		"Disk {d}: {t} {f}":                         illegal,
	} {
		t.Run(move, func(t *testing.T) {
			testkit.Matches(t, "the outcome", outcome(t, spelling{move: move}.print(moves), Puzzle{}), want)
		})
	}
}
