package listing

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

func TestAWordMeansADirectionOnlyWhereItIsUsedSo(t *testing.T) {
	const (
		backwards = "wrong: line 4: this does not move a disk from a to c"
		inDoubt   = "refused: line 4: cannot tell wh"
	)
	variants := map[string]variant{}
	for move, want := range map[string]string{
		"c.append(a.pop())":                  right,
		"a.append(c.pop())":                  backwards,
		"push(pop(a), c)":                    right,
		"put(t[c], self.t[a].pop())":         right,
		"t.get(c).add(t.get(a).remove(0))":   right,
		"a.push(c.top())":                    backwards,
		"shift(a, c)":                        right,
		"a.shift(c)":                         right,
		"shift(c, a)":                        inDoubt,
		"move(a, c, disks.pop())":            right,
		"move(a, c, c.top())":                inDoubt,
		"all.add(name.get(a) + name.get(c))": right,

		"move the top disk from a back to c":   right,
		"move the top disk from c to a":        backwards,
		"move the disk to a from c":            backwards,
		"put on c the top disk of a":           right,
		"put on a the top disk of c":           inDoubt,
		"move the disk on a to c":              right,
		"push onto c what you pop from a":      right,
		"print('Time to go from', a, 'to', c)": right,
		"print(c, '←', a)":                     right,
		"print(a, '←', c)":                     backwards,

		"print(c, a, sep='<-')": right,
		"print(c, a)":           backwards,
		"print_move(c, a)":      inDoubt,
		"log(c, a)":             inDoubt,
		"require(a, c)":         inDoubt,

		"d = a.pop(); c.push(d)":              right,
		"d = c.pop(); a.push(d)":              backwards,
		"t.get(c).push(n); t.get(a).pop()":    inDoubt,
		"x = c.top(); d = a.pop(); c.push(d)": inDoubt,
		"put it on top of c; take it off a":   inDoubt,
	} {
		variants[move] = variant{inPython.asText(), []string{"move(a, c)", move}, want}
	}
	variants["a peg called f"] = variant{inPython, []string{"move(a, c)", `print(f"{c} to {f}")`, "a,", "f,"}, "wrong: line 4"}
	checkVerdicts(t, variants)
}

// Each wording is tried as it is, and with its pegs swapped.
func TestAPrintedMoveHasTheDirectionThatCheckReadsInItsOutput(t *testing.T) {
	t.Parallel()
	statements := map[string]func(line string) string{
		"interpolated": func(line string) string { return `print(f"` + line + `")` },
		"joined": func(line string) string {
			return `print("` + strings.NewReplacer("{", `" + str(`, "}", `) + "`).Replace(line) + `")`
		},
		"formatted": func(line string) string {
			field := regexp.MustCompile(`\{.\}`)
			values := strings.NewReplacer("{", "", "}", "").Replace(strings.Join(field.FindAllString(line, -1), ", "))
			return `print("` + field.ReplaceAllString(line, "%s") + `" % (` + values + `))`
		},
		"numbered": func(line string) string {
			return `print("` + strings.NewReplacer("{c}", "{0}", "{n}", "{1}", "{a}", "{2}").Replace(line) + `".format(c, n, a))`
		},
	}
	for _, wording := range []string{
		"Move disk {n} to {c} off {a}", "Scheibe {n} nach {c} von {a}", "Mover disco {n} a {c} desde {a}", "{c} gets a disk from {a}",
		"{c} <= {a}", "{c}へ{a}から", "Time to go from {a} to {c}", "{n}: {a} {c}",
	} {
		for _, line := range []string{wording, strings.NewReplacer("{a}", "{c}", "{c}", "{a}").Replace(wording)} {
			var output strings.Builder
			for m := range puzzles.Solve(t, solve.Puzzle{Disks: 3}).Moves(solve.Count{}) {
				output.WriteString(strings.NewReplacer("{n}", strconv.Itoa(m.Disk), "{a}", m.From.String(), "{c}", m.To.String()).Replace(line) + "\n")
			}
			checked, err := solve.Check(t.Context(), strings.NewReader(output.String()), solve.Puzzle{Disks: 3, From: 'A', To: 'C'})
			isSolved := err == nil && checked.Solved
			testkit.Equal(t, "whether check passes "+line, isSolved, line == wording)
			for name, statement := range statements {
				t.Run(name+" "+line, func(t *testing.T) {
					l, err := Read(inPython.name, strings.Replace(inPython.text, "move(a, c)", statement(line), 1)+"h(3, 'A', 'B', 'C')")
					testkit.Equal(t, "whether it is right", err == nil && l.Bug(nil) == nil, isSolved)
				})
			}
		}
	}
}

func TestAFormatDecidesTheDirectionOnlyIfItsFieldsMatchItsValues(t *testing.T) {
	const (
		backwards = "wrong: line 4: this does not move a disk from a to c"
		whichWay  = "refused: line 4: cannot tell which way"
		unclear   = "refused: line 4: cannot tell in which order this format prints the pegs"
	)
	variants := map[string]variant{}
	// Each move is right as it stands, and has the second verdict if its pegs are swapped.
	for move, want := range map[string][2]string{
		`printf("to %c from %c%n", TO, FROM)`:                  {right, backwards},
		`printf("%nDisk %d to %c from %c", n, TO, FROM)`:       {right, backwards},
		`printf("100%%done: to %c from %c", TO, FROM)`:         {right, backwards},
		`write(("to %s from %s"):format(TO, FROM))`:            {right, backwards},
		`writeln(Format('to %s from %s', [TO, FROM]))`:         {right, backwards},
		`print("to %s" % TO, "from %s" % FROM)`:                {right, backwards},
		`print("from %s" % FROM, "to", str(TO))`:               {right, backwards},
		`printf("Disk %d " "from %c to %c", n, FROM, TO)`:      {right, whichWay},
		`printf("Move %c " + "-> %c", FROM, TO)`:               {right, whichWay},
		`printf("desde %c " "a %c", FROM, TO)`:                 {right, whichWay},
		`printf("%*sfrom %c to %c", 2, "", FROM, TO)`:          {right, whichWay},
		`NSLog("from %@ to %@", FROM, TO)`:                     {right, whichWay},
		`print(f"from {FROM} to {TO}, and {TO} is taller")`:    {right, whichWay},
		`print("from {x} to {y}".format(x=FROM, y=TO))`:        {right, unclear},
		`printf("to %c " "from %c", TO, FROM)`:                 {unclear, unclear},
		`printf("%c gets a disk " "from %c\n", TO, FROM)`:      {unclear, unclear},
		`printf("nach %c " "von %c", TO, FROM)`:                {unclear, unclear},
		`printf("%cへ" "%cから", TO, FROM)`:                       {unclear, unclear},
		`printf("%*s%c <- %c", 2, "", TO, FROM)`:               {unclear, unclear},
		`NSLog("to %@ from %@", TO, FROM)`:                     {unclear, unclear},
		`WriteLine("from {1} " + "to {0}", TO, FROM)`:          {unclear, unclear},
		`print("{1} -> {1}".format(FROM, TO))`:                 {unclear, unclear},
		`WriteLine("{1} " + "-> {1}", FROM, TO)`:               {unclear, unclear},
		`print("{x} -> {y}".format(y=TO, x=FROM))`:             {unclear, unclear},
		`print(f"to {TO} from {FROM}, and {FROM} is shorter")`: {unclear, unclear},
	} {
		for i, pegs := range []*strings.Replacer{strings.NewReplacer("FROM", "a", "TO", "c"), strings.NewReplacer("FROM", "c", "TO", "a")} {
			variants[pegs.Replace(move)] = variant{inPython, []string{"move(a, c)", pegs.Replace(move)}, want[i]}
		}
	}
	checkVerdicts(t, variants)
}
