package listing

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestListingsRunAndMakeOurMoves(t *testing.T) {
	solution, err := solve.Solve(solve.Puzzle{})
	testkit.OK(t, err)
	var want strings.Builder
	for move := range solution.Moves(solve.Count{}) {
		want.WriteString(move.String() + "\n")
	}
	for name, c := range map[string]struct{ file, program, run string }{
		"c": {"a.c", `#include <stdio.h>
void move(char a, char b) { printf("%c-->%c\n", a, b); }
LISTING
int main(void) { hanoi(4, 'A', 'B', 'C'); }`, "gcc -Wall -Werror -o a a.c && ./a"},
		"cpp": {"a.cpp", `#include <iostream>
using std::cout;
LISTING
int main() { hanoi(4, 'A', 'B', 'C'); }`, "g++ -Wall -Werror -o a a.cpp && ./a"},
		"javascript": {"a.js", `function move(a, b) { console.log(a + "-->" + b); }
LISTING
hanoi(4, "A", "B", "C");`, "node a.js"},
		"go": {"a.go", `package main
import "fmt"
func move(a, b rune) { fmt.Printf("%c-->%c\n", a, b) }
LISTING
func main() { hanoi(4, 'A', 'B', 'C') }`, "go run a.go"},
		"java": {"A.java", `class A {
static void move(char a, char b) { System.out.println(a + "-->" + b); }
LISTING
public static void main(String[] args) { hanoi(4, 'A', 'B', 'C'); } }`, "javac A.java && java A"},
		"python": {"a.py", `def move(a: str, b: str) -> None: print(f"{a}-->{b}")
LISTING
hanoi(4, "A", "B", "C")`, "python3 a.py"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testkit.Need(t, strings.Fields(c.run)[0])
			code, err := Builtin(name, "hanoi", language.Builtin("en"))
			testkit.OK(t, err)
			var source strings.Builder
			for _, line := range code.Lines {
				fmt.Fprintf(&source, "%*s%s\n", line.Indent, "", line.Text)
			}
			folder := t.TempDir()
			testkit.OK(t, os.WriteFile(filepath.Join(folder, c.file), []byte(strings.Replace(c.program, "LISTING", source.String(), 1)), 0o666))
			if got := testkit.Output(t, nil, "sh", "-c", `cd "$0" && `+c.run, folder); string(got) != want.String() {
				t.Errorf("it prints\n%s, want %v", got, want.String())
			}
		})
	}
}

func TestTheLitLineMovesOrCalls(t *testing.T) {
	start, _ := solve.ParsePosition("A=4,3 B=2,1")
	goal, _ := solve.ParsePosition("A=4,2,1 B=3")
	for _, p := range []solve.Puzzle{{}, {Pegs: 4}, {Rule: solve.Cyclic}, {Rule: solve.Adjacent}, {Start: start, Goal: goal}} {
		solution, err := solve.Solve(p)
		testkit.OK(t, err)
		code, err := Builtin(Pseudocode, solution.Solver(), language.Builtin("en"))
		testkit.OK(t, err)
		function, _, _ := strings.Cut(solution.Root().String(), "(")
		for event := range solution.Events(solve.Count{}, 0) {
			for i, frame := range event.Stack {
				want := function + "("
				line := code.Running(frame.Call, frame.Part).First
				if event.Kind == solve.Moved && i == len(event.Stack)-1 {
					want = "move("
				}
				if !strings.Contains(code.Lines[line].Text, want) || (line == 0) != (frame.Part == 0) {
					t.Fatalf("%s in part %d is on %q", frame.Call, frame.Part, code.Lines[line].Text)
				}
			}
		}
	}
}
