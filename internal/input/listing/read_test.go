package listing

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// summary gives a listing's first call for 3 disks from A to C, the lines of its
// parts from 1, and where it stops; or the error.
func summary(source string) string {
	l, err := Read(source)
	if err != nil {
		return "error: " + err.Error()
	}
	if bug := l.Bug(nil); bug != nil {
		return "wrong: " + bug.Error()
	}
	line := func(disks, part int) int { return l.Running(&solve.Call{Disks: disks}, part).First + 1 }
	base := line(1, 1)
	stop := 1
	if l.Parts(&solve.Call{Disks: 1}) == 3 {
		base = line(0, 0)
		stop = 0
	}
	return fmt.Sprintf("%s; stops at %d on %d; parts on %d %d %d; %d lines",
		l.Notation.Call(&solve.Call{Disks: 3, From: 'A', To: 'C', Via: "B"}), stop, base, line(3, 1), line(3, 2), line(3, 3), len(l.Lines))
}

var readable = map[string]string{
	`def tower(n: int, src: str = "A", dst: str = "C", aux: str = "B") -> None:
    """Move n disks; tower(n - 1, x) is no call here."""
    if n == 1:  # tower(n - 1, nor here)
        print(f"Move disk 1 from {src} to {dst}")
        return

    tower(n - 1, src, aux, dst)
    print(f"Move disk {n} from {src} to {dst}")
    tower(n - 1, dst=dst, src=aux, aux=src)
print("done")`: "tower(3, A, C, B); stops at 1 on 4; parts on 7 8 9; 9 lines",

	`class Game:
	def play(self, height, a, b, c, depth=0):
		if height >= 1:
			self.play(height-1, a, c, b, depth + 1)
			if a:
				c.append(a.pop())
			print(a, b, c)
			self.play(height-1, b, a, c, depth + 1)`: "play(3, A, B, C); stops at 0 on 2; parts on 3 5 7; 7 lines",

	`def fib(n):
    return fib(n - 1) + fib(n - 2)
def moves(n, a, b, c):
    if not n: return []
    return (moves(n - 1, a, c, b)
            + [(a, c)]
            + moves(n - 1, b, a, c))`: "moves(3, A, B, C); stops at 0 on 2; parts on 3 4 5; 5 lines",

	`def h(n, a, b, c):
    if n > 1: h(n - 1, a, c, b)
    disk = a.pop()
    c.append(disk)
    if n > 1: h(n - 1, b, a, c)`: "h(3, A, B, C); stops at 1 on 3; parts on 2 3 5; 5 lines",

	`void toh(int, char, char, char);
int main() { toh(3, 'A', 'C', 'B'); }
void toh(int n, const std::string &from_rod, const std::string &to_rod,
         const std::string &aux_rod)
{
    if (n <= 0) return; else { steps++; }
    toh(n - 1, from_rod, aux_rod, to_rod);
    cout << "Move disk " << n << " from rod " << from_rod
         << " to rod " << to_rod << endl;
    toh(n - 1, aux_rod, to_rod, from_rod);
}`: "toh(3, A, C, B); stops at 0 on 4; parts on 5 6 8; 9 lines",

	`func (g *Game) solve(from, to, via string, n int) error {
	if n == 0 { return nil }
	g.solve(from, via, to, n-1)
	fmt.Printf("to %s from %s\n", to, from)
	return g.solve(via, to, from, n-1)
}`: "solve(A, C, B, 3); stops at 0 on 2; parts on 3 4 5; 6 lines",

	"const go2 = (n, a, c, b) => {\n  if (n < 1) return\n  go2(n - 1, a, b, c)\n  log(`${a} -> ${c}`)\n  go2(n - 1, b, c, a)\n}": "go2(3, A, C, B); stops at 0 on 2; parts on 3 4 5; 6 lines",

	`fn hanoi(n: u32, a: u8, c: u8, out: &mut Vec<(u8, u8)>) {
    if n > 0 {
        hanoi(n - 1, a, 3 - (a + c), out);
        out.push((a, c));
        hanoi(n - 1, 3 - a - c, c, out);
    }
}`: "hanoi(3, A, C); stops at 0 on 2; parts on 3 4 5; 7 lines",

	`function hanoi($n, $a, $b, $c) {
    if (1 === $n) { echo "$a to $c\n"; }
    else { hanoi($n - 1, $a, $c, $b); echo "$a to $c\n"; hanoi($n - 1, $b, $a, $c); }
}`: "hanoi(3, A, B, C); stops at 1 on 2; parts on 3 3 3; 4 lines",

	`def hanoi(n, a, b, c)
  return if n == 0
  hanoi(n - 1, a, c, b)
  puts "#{a} -> #{c}"
  hanoi(n - 1, b, a, c)
end`: "hanoi(3, A, B, C); stops at 0 on 2; parts on 3 4 5; 6 lines",

	`procedure Mover(n: integer; de, por, para: char);
begin
  if n = 1 then
    writeln(de, para)
  else
  begin
    Mover(n - 1, de, para, por);
    writeln(de, para);
    Mover(n - 1, por, de, para)
  end
end;`: "Mover(3, A, B, C); stops at 1 on 4; parts on 7 8 9; 11 lines",

	`func hanoi(_ n: Int, from a: String, to c: String, via b: String) {
    if n == 0 { return }
    hanoi(n - 1, from: a, to: b, via: c)
    print("\(a) \(c)")
    hanoi(n - 1, from: b, to: c, via: a)
}`: "hanoi(3, A, C, B); stops at 0 on 2; parts on 3 4 5; 6 lines",

	`function 汉诺塔(n, 起, 中, 终) -- 移动 n 个
  if n == 0 then return end
  汉诺塔(n - 1, 起, 终, 中)
  print(起, 终)
  汉诺塔(n - 1, 中, 起, 终)
end`: "汉诺塔(3, A, B, C); stops at 0 on 2; parts on 3 4 5; 6 lines",

	`def move_stack(n, start, end):
    assert 1 <= start <= 3 and 1 <= end <= 3 and start != end, "Bad start/end"
    if n == 1 or n < 0:
        print_move(start, end)
    else:
        other = 6 - start - end
        fewer = n - 1
        move_stack(fewer, start, other)
        move_stack(1, start, end)
        move_stack(fewer, other, end)`: "move_stack(3, A, C); stops at 1 on 4; parts on 8 9 10; 10 lines",

	`void h(int n, char a, char c) {
    if (n == 0)
        return;
    char b = (char) ('A' + 'B' + 'C' - a - c);
    h(n - 1, a, b);
    printf("%d: %c to %c", count++, a, c);
    h(n - 1, b, c);
}`: "h(3, A, C); stops at 0 on 3; parts on 5 6 7; 8 lines",

	`def h(n, a, b, c)
  return unless n > 0
  h(n - 1, a, c, b)
  @pegs[c].add(@pegs[a].remove(0))
  h(n - 1, b, a, c)
end`: "h(3, A, B, C); stops at 0 on 2; parts on 3 4 5; 6 lines",

	// It goes only between neighbours, so it takes more moves, and yet it solves the puzzle.
	`def slow(n, a, b, c):
    if n == 1:
        move(a, b)
        move(b, c)
        return
    slow(n - 1, a, b, c)
    move(a, b)
    slow(n - 1, c, b, a)
    move(b, c)
    slow(n - 1, a, b, c)`: "slow(3, A, B, C); stops at 1 on 3; parts on 6 7 8; 10 lines",
}

func TestWordingsAreRead(t *testing.T) {
	for source, want := range readable {
		for _, variant := range []string{source, "\uFEFF" + strings.ReplaceAll(source, "\n", "\r\n"), "\n\n" + source + "\n\n"} {
			if got := summary(variant); got != want {
				t.Errorf("%s\n%s; want %s", variant, got, want)
				break
			}
		}
	}
}

func TestAWrongOrUnclearFunctionGetsItsLineAndTheCause(t *testing.T) {
	const right = "def h(n, a, b, c):\n if n == 1:\n  print(a, c)\n  return\n h(n - 1, a, c, b)\n print(a, '->', c)\n h(n - 1, b, a, c)\n"
	if got := summary(right); !strings.HasPrefix(got, "h(") {
		t.Fatal(got)
	}
	for _, c := range []struct{ old, with, want string }{
		{"a, c, b)", "a, b, c)", "wrong: line 5: this call does not move the smaller disks aside, from a to b; with 2 disks, move 2 is illegal"},
		{"b, a, c)", "b, c, a)", "wrong: line 7: this call does not move the smaller disks back"},
		{"n - 1, a", "n, a", "wrong: line 5: this call does not pass one disk fewer, n - 1; with 2 disks it never stops"},
		{"n - 1, b", "n - 2, b", "wrong: line 7: this call does not pass one disk fewer"},
		{"a, '->', c", "a, '->', b", "wrong: line 6: this does not move a disk from a to c"},
		{"a, '->', c", "c, '->', a", "wrong: line 6: this does not move a disk from a to c"},
		{"a, '->', c", "'to', a, 'from', c", "wrong: line 6: this does not move"},
		{"print(a, '->', c)", "a.append(c.pop())", "wrong: line 6: this does not move"},
		{"print(a, c)", "print(a, b)", "wrong: line 3: this does not move"},
		{" print(a, '->', c)\n", "", "wrong: line 6: nothing before this call moves a disk from a to c; with 2 disks it ends with the puzzle unsolved"},
		{"  print(a, c)\n", "", "wrong: line 2: nothing moves the disk from a to c when n is 1"},
		{"  return\n", "", "wrong: line 3: this moves a disk, but not between"},
		{"n == 1", "n == 0", "wrong: line 3: this moves a disk when n is 0"},
		{"n == 1", "n == 2", "wrong: line 2: h does not make both of its calls when n is 2"},
		{"n == 1", "n == 1 or n == 9", "when n is 9; with 9 disks"},
		{"n == 1:\n  print(a, c)", "n < 0:", "wrong: line 5: this moves a disk when n is 0; with 1 disk, move 2 is illegal"},
		{" if n == 1:\n  print(a, c)\n  return\n", "", "wrong: line 2: h still calls itself when n is 0, and nothing stops it; with 1 disk it never"},
		{" print(a, '->', c)\n", " print(a, '->', c)\n print(a, '->', c)\n", "wrong: line 7: this moves the disk a second time"},
		{" print(a, '->', c)", " h(1, a, c, b)", "wrong: line 6: this does not move a disk from a to c"},
		{" h(n - 1, b, a, c)", " pass", "wrong: line 5: h calls itself only here"},
		{" h(n - 1, b, a, c)", " h(n - 1, b, a, c)\n h(n - 1, b, a, c)", "wrong: h is no right solution: with 2 disks, move 4 is illegal"},

		// Each of these may be right.
		{"print(a, c)\n  return\n h(n - 1, a, c, b)\n print(a, '->', c)", "put(c, a)\n  return\n h(n - 1, a, c, b)\n put(c, a)", "error: line 6: cannot tell which way"},
		{" if n", " print('from', a, 'to', c)\n if n", "error: line 2: cannot tell whether this is a move, or only a log"},
		{"print(a, '->', c)", "carry(n)", "error: line 6: cannot tell whether this moves a disk"},
		{"print(a, '->', c)", "carry(a, b, c)", "error: line 6: cannot tell whether this moves a disk"},
		{" print(a, '->', c)", " if quiet: print(a, c)\n else: print(a, c)", "error: line 6: cannot tell when this holds"},
		{"n == 1", "n == -1000", "error: its calls go too deep"},
		{"n == 1", "n % 2", "error: line 2: cannot tell when this holds"},
		{"n == 1", "done", "error: line 2: cannot tell when this holds"},
		{"n - 1, b", "n * 1, b", "error: line 7: cannot tell how many disks"},
		{"b, a, c)", "b, a, 'C')", "error: line 7: this call passes a fixed peg"},
		{" h(n - 1, b", " n -= 1\n h(n - 1, b", "error: line 7: this changes n"},
		{" h(n - 1, b", " print(n--)\n h(n - 1, b", "error: line 7: this changes n"},
		{" h(n - 1, b", " a, b, c = b, c, a\n h(n - 1, b", "error: line 7: this changes a"},
		{" h(n - 1, b", " for i in a:\n  h(n - 1, b", "error: line 7: cannot follow 'for'"},
		{" h(n - 1, b", " ok and h(n - 1, b", "error: line 7: cannot tell when this runs"},
		{"def", "@cache\ndef", "line 2: h is cached"},
		{"def h", "def g", "no function that calls itself"},
		{"def", strings.Repeat("\n", MaxBytes) + "def", "larger than 64 KiB"},
		{"  return\n", "  return\n" + strings.Repeat(" pass\n", maxLines), "longer than 200 lines"},
	} {
		if got := summary(strings.Replace(right, c.old, c.with, 1)); !strings.Contains(got, c.want) {
			t.Errorf("with %.40q: %s; want %s", c.with, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for source := range readable {
		f.Add(source)
	}
	paths, _ := filepath.Glob(testkit.Path("testdata/listings/forms/*"))
	for _, path := range paths {
		source, err := os.ReadFile(path)
		testkit.OK(f, err)
		f.Add(string(source))
	}
	f.Fuzz(func(t *testing.T, source string) {
		l, err := Read(source)
		if err != nil {
			return
		}
		solution, err := solve.Solve(solve.Puzzle{Disks: 2})
		testkit.OK(t, err)
		followed, err := l.Follow(solution)
		if err != nil {
			return
		}
		for event := range followed.Events(solve.Count{}, 0) {
			for _, frame := range event.Stack {
				if lines := l.Running(frame.Call, frame.Part); lines.First < 0 || lines.Last >= len(l.Lines) {
					t.Fatalf("%v is not among %d lines", lines, len(l.Lines))
				}
			}
		}
	})
}

func TestTheCallsOfATallTowerAreShared(t *testing.T) {
	l, err := Read(string(testkit.Read(t, testkit.Path("testdata/listings/forms/middle-call.py"))))
	testkit.OK(t, err)
	solution, err := solve.Solve(solve.Puzzle{Disks: 64})
	testkit.OK(t, err)
	followed, err := l.Follow(solution)
	testkit.OK(t, err)
	distinct := map[*solve.Call]bool{}
	var visit func(*solve.Call)
	visit = func(call *solve.Call) {
		if call != nil && !distinct[call] {
			distinct[call] = true
			for _, part := range call.Parts {
				visit(part.Call)
			}
		}
	}
	visit(followed.Root())
	step := solve.CountOf(12_345_678_901_234_567_890)
	if len(distinct) > 64*6 || followed.At(step, 0).Position != solution.At(step, 0).Position {
		t.Errorf("it has %d distinct calls, and reaches %v", len(distinct), followed.At(step, 0).Position)
	}
}

// BenchmarkHardFiles reads files of the largest size that are made to be slow.
func BenchmarkHardFiles(b *testing.B) {
	filled := func(piece string) string { return strings.Repeat(piece, (MaxBytes-200)/len(piece)) }
	const (
		head  = "def h(n, a, b, c):\n if n < 1: return\n "
		calls = "\n h(n-1, a, c, b)\n h(n-1, b, a, c)\n"
	)
	for name, source := range map[string]string{
		"open heads": filled("f(){"), "heads": filled("f()"), "nested": strings.Repeat("f(a,b,c){", 6000) + strings.Repeat("}", 6000),
		"comments": filled("/* "), "quotes": `"` + filled(`\"`), "brackets": strings.Repeat("f(", 20000) + strings.Repeat(")", 20000),
		"moves": head + filled("m(a,c);") + calls, "statements": head + filled("x=y;") + calls, "ifs": head + filled("if n: ") + "x" + calls,
		"string": head + `p("` + filled(`{a`) + `")` + calls, "trailing ifs": head + "x" + filled(" if n") + calls,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(source) // only the time matters
			}
		})
	}
}
