package solve

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/testkit"
)

// simulate plays moves on three plain stacks, and words the result as outcome does.
func simulate(moves []Move, disks int, namesDisks bool) (verdict string, positions [][3][]int) {
	var pegs [3][]int
	for disk := disks; disk >= 1; disk-- {
		pegs[0] = append(pegs[0], disk)
	}
	positions = append(positions, pegs)
	for i, m := range moves {
		from, to := pegs[m.From-'A'], pegs[m.To-'A']
		if len(from) == 0 || m.From == m.To || namesDisks && from[len(from)-1] != m.Disk || len(to) > 0 && to[len(to)-1] < from[len(from)-1] {
			return fmt.Sprintf("illegal %d of %d", i+1, len(moves)), positions
		}
		pegs[m.From-'A'], pegs[m.To-'A'] = from[:len(from)-1], append(slices.Clone(to), from[len(from)-1])
		positions = append(positions, pegs)
	}
	if len(pegs[1]) == disks || len(pegs[2]) == disks {
		return fmt.Sprintf("solved %d in %d", disks, len(moves)), positions
	}
	return fmt.Sprintf("unfinished %d after %d", disks, len(moves)), positions
}

// buggyMoves returns a solution with one of the bugs that students' programs have.
func buggyMoves(t *rapid.T, disks int, mayReverse bool) (moves []Move) {
	bug := rapid.SampledFrom([]string{"none", "cut short", "dropped", "repeated", "wrong peg", "unswapped", "reversed"}).Draw(t, "bug")
	var hanoi func(n int, from, via, to Peg)
	hanoi = func(n int, from, via, to Peg) {
		if n == 0 {
			return
		}
		if bug == "unswapped" {
			hanoi(n-1, from, via, to)
		} else {
			hanoi(n-1, from, to, via)
		}
		moves = append(moves, Move{n, from, to})
		if bug == "reversed" && mayReverse {
			moves[len(moves)-1] = Move{n, to, from}
		}
		hanoi(n-1, via, from, to)
	}
	hanoi(disks, 'A', 'B', 'C')
	switch at := rapid.IntRange(3, len(moves)-1).Draw(t, "at"); bug {
	case "cut short":
		moves = moves[:at]
	case "dropped":
		moves = slices.Delete(moves, at, at+1)
	case "repeated":
		moves = slices.Insert(moves, at, moves[at])
	case "wrong peg":
		moves[at].To = thirdPeg(moves[at].From, moves[at].To)
	}
	return moves
}

// Each of these says the direction in words or by an arrow.
var directedWordings = []string{
	"Move disk {d} from {f} to {t}", "take a ring from {f} over to {t}.", "{k}. {f} -> {t}", "disk {d}: {f} => {t}", "To {t} from {f}",
	"Mover el disco {d} de {f} a {t}", "Llevar un aro de la varilla {f} a la varilla {t}", "Mover el disco {d} a {t} desde {f}",
	"Paso {k} de 15: de {f} a {t}", "Déplacer le disque {d} de {f} vers {t}", "On porte un disque du piquet {f} au piquet {t}",
	"Mova o disco {d} do pino {f} para o pino {t}", "Mover da torre {f} para a torre {t}", "Lege Scheibe {d} von {f} auf {t}", "Scheibe {d} vom Turm {f} zum Turm {t}",
	"Кладём диск {d} со штыря {f} на штырь {t}", "Перенести диск {d} на {t} с {f}", "Ход {k}: из {f} в {t}",
	"円盤{d}を {f} から {t} へ移動", "{d}番の円盤を {t} に {f} から移す", "원판 {d}을 {f} 에서 {t} 로 옮긴다", "{d}번 원반: {f} 에서 {t} 으로",
	"把第{d}个盘子从 {f} 搬到 {t}", "第{k}步：盘子{d} 从 {f} 到 {t}",
}

var (
	// A list may start on any peg of known names, so only these can be told to be reversed.
	placedPegs = []string{"A B C", "1 2 3", "left middle right", "izquierda central derecha", "A_(Start) B_(Ablage) C_(Ziel)"}
	otherPegs3 = []string{"10 11 12", "100 200 300", "gauche central droit", "origen apoyo final", "Rot Grün Blau", "North_Pole Equator South_Pole", "Q G M", "Альфа Бета Гамма"}

	heads = []string{"", "Tower of Hanoi\n\n", "Number of disks: 3\n", "How many disks? ", "Size of the Hanoi tower: "}
	tails = []string{"", "\nDone.", "\nTotal moves: 7", "\n\nThat is, disk 1 goes from peg 0 to peg 2, then disk 2 goes from peg 0 to peg 1, and so on."}
)

func TestAVerdictIsThatOfASimulationOrNone(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	var verdicts, refusals int
	for _, wording := range directedWordings {
		rapid.Check(t, func(rt *rapid.T) {
			disks := rapid.IntRange(3, 4).Draw(rt, "disks")
			pegs := rapid.SampledFrom(slices.Concat(placedPegs, otherPegs3)).Draw(rt, "pegs")
			moves := buggyMoves(rt, disks, slices.Contains(placedPegs, pegs))
			s := spelling{head: rapid.SampledFrom(heads).Draw(rt, "head"), move: wording, tail: rapid.SampledFrom(tails).Draw(rt, "tail"), pegs: pegs}
			text := strings.ReplaceAll(s.print(moves), "_", " ")
			want, _ := simulate(moves, disks, strings.Contains(wording, "{d}"))
			switch got := outcome(t, text, Puzzle{Disks: disks}); {
			case strings.HasPrefix(got, "error: "):
				refusals++
			case !strings.HasPrefix(got, want):
				rt.Fatalf("%s\n%s; want %s", text, got, want)
			default:
				verdicts++
			}
		})
	}
	if 100*refusals > 4*(verdicts+refusals) { // the fixed seed gives 3 %
		t.Errorf("%d lists are refused, and %d judged", refusals, verdicts)
	}
}

func TestAListOfPositionsIsAListOfMoves(t *testing.T) {
	t.Parallel()
	list := func(stack []int, between string) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(stack), "[]"), " ", between)
	}
	topFirst := func(stack []int) []int { return slices.Sorted(slices.Values(stack)) }
	padded := func(stack []int) []int { return append(slices.Clone(stack), 0, 0, 0, 0)[:4] }
	for name, spell := range map[string]func(step int, p [3][]int) string{
		"brackets": func(_ int, p [3][]int) string {
			return fmt.Sprintf("[%s] | [%s] | [%s]", list(p[0], ", "), list(p[1], ", "), list(p[2], ", "))
		},
		"nested": func(k int, p [3][]int) string { return fmt.Sprint("Step ", k, ": ", p) },
		"lines": func(k int, p [3][]int) string {
			return fmt.Sprintf("Move %d\nA: %v\nC: %v\nB: %v\n", k, p[0], p[2], p[1])
		},
		"labels": func(_ int, p [3][]int) string {
			return fmt.Sprintf("Tower 1: %s\nTower 2: %s\nTower 3: %s\n---", list(p[0], " "), list(p[1], " "), list(p[2], " "))
		},
		"inline": func(_ int, p [3][]int) string {
			return fmt.Sprintf("A=%s B=%s C=%s", list(p[0], ","), list(p[1], ","), list(p[2], ","))
		},
		"bars": func(_ int, p [3][]int) string {
			return list(p[0], " ") + " | " + list(p[1], " ") + " | " + list(p[2], " ")
		},
		"top first": func(_ int, p [3][]int) string { return fmt.Sprint(topFirst(p[0]), topFirst(p[1]), topFirst(p[2])) },
		"zeros":     func(_ int, p [3][]int) string { return fmt.Sprint(padded(p[0]), padded(p[1]), padded(p[2])) },
	} {
		t.Run(name, func(t *testing.T) {
			rapid.Check(t, func(rt *rapid.T) {
				disks := rapid.IntRange(3, 4).Draw(rt, "disks")
				moves := buggyMoves(rt, disks, false)
				_, positions := simulate(moves, disks, false)
				want, _ := simulate(moves[:len(positions)-1], disks, false)
				lines := []string{"Solving 3 disks from A to C"}
				for step := rapid.IntRange(0, 1).Draw(rt, "first"); step < len(positions); step++ {
					lines = append(lines, spell(step, positions[step]))
				}
				if len(positions) < 5 {
					rt.Skip("too short to tell from a title")
				}
				if got := outcome(t, strings.Join(lines, "\n"), Puzzle{}); got != want {
					rt.Fatalf("%s:\n%s\n%s; want %s", name, strings.Join(lines, "\n"), got, want)
				}
			})
		})
	}
}
