package listing

import (
	"fmt"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// summary gives a listing's first call for 3 disks from A to C, the lines of its
// parts from 1, and where it stops; or the error.
func summary(source string) string {
	l, err := Read("", source)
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
		firstCallOf(l), stop, base, line(3, 1), line(3, 2), line(3, 3), len(l.Lines))
}

// firstCallOf returns the call for 3 disks from A to C.
func firstCallOf(l *Listing) string {
	return l.Notation.Call(&solve.Call{Disks: 3, From: 'A', To: 'C', Via: "B"})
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

	// In Python, // divides and % formats.
	`def h(n, a, b, c):
    if n == 0: return
    h(n - 1, a, c, b)
    print(" " * (8 // n if n else 1), "%s %s"
          % (a, c))
    h(n - 1, b, a, c)`: "h(3, A, B, C); stops at 0 on 2; parts on 3 4 6; 6 lines",

	// This only looks like Python.
	`def h(n, a, b, c):
    if n == 0: return
    h(n - 1, a, c, b) // park them from a on b
    print(a, c)
    h(n - 1, b, a, c)`: "h(3, A, B, C); stops at 0 on 2; parts on 3 4 5; 5 lines",

	// A local changes only after its last use, and the disks are numbered from 0.
	`def h(n, a, b, c):
    if n == 0: return
    m = n - 1
    h(m, a, c, b)
    print(f"disk {m}: {a} to {c}")
    h(m, b, a, c)
    m -= 1`: "h(3, A, B, C); stops at 0 on 2; parts on 4 5 6; 7 lines",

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
	t.Parallel()
	for source, want := range readable {
		t.Run(want, func(t *testing.T) {
			testkit.Equal(t, "the summary", summary(source), want)
			testkit.Equal(t, "with a byte order mark and CRLF", summary("\uFEFF"+strings.ReplaceAll(source, "\n", "\r\n")), want)
			testkit.Equal(t, "with empty lines around it", summary("\n\n"+source+"\n\n"), want)
		})
	}
}

func TestTheCallsOfATallTowerAreShared(t *testing.T) {
	l, err := Read("", string(testkit.Read(t, testkit.Path("testdata/listings/forms/middle-call.py"))))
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
	numbered := func(format string) (text string) {
		for i := 0; len(text) < MaxBytes-300; i++ {
			text += fmt.Sprintf(format, i)
		}
		return text
	}
	const (
		head  = "def h(n, a, b, c):\n if n < 1: return\n "
		calls = "\n h(n-1, a, c, b)\n h(n-1, b, a, c)\n"
	)
	for name, source := range map[string]string{
		"open heads": filled("f(){"), "heads": filled("f()"), "nested": strings.Repeat("f(a,b,c){", 6000) + strings.Repeat("}", 6000),
		"comments": filled("/* "), "quotes": `"` + filled(`\"`), "brackets": strings.Repeat("f(", 20000) + strings.Repeat(")", 20000),
		"moves": head + filled("m(a,c);") + calls, "statements": head + filled("x=y;") + calls, "ifs": head + filled("if n: ") + "x" + calls,
		"moves and calls": head + filled("m(a,b);m(b,c);") + calls, "worded moves": head + numbered("m%d(a,c);") + calls,
		"logs": head + numbered("m%d(a,c);m(c,a);") + calls, "one peg": head + filled("m(a);m(b);") + calls,
		"one list": head + "m=[];" + numbered("m.add(a,c,%d);") + calls, "many lists": head + numbered("m%[1]d=[];m%[1]d.add(a,c);") + calls,
		"few moves":    head + strings.Repeat("m(a,b);m(b,c);", 8) + calls,
		"more moves":   head + strings.Repeat("m(a,b);m(b,c);", 135) + calls,
		"many tests":   head + strings.Repeat("if n > 3: x\n ", 190) + "x" + calls,
		"many returns": head + strings.Repeat("if n > 3: x\n if n > 70: return\n ", 95) + "x" + calls,
		"locals":       head + numbered("x%d=n;") + calls, "first calls": head + "x" + calls + filled("h(3,x,x,x)\n"),
		"many pegs":   "def h(n, a, b, c, d, e, f):\n if n < 1: return\n h(n-1, b, a, d, c, f, e)\n " + filled("m(a,c);m(c,e);"),
		"words":       head + `p(a, c, "` + filled("ab ") + `")` + calls,
		"long move":   head + `p(a, c, "` + filled("{n}{0}%d to ") + `")` + calls + ` h(n-1, a, b, c)`,
		"many fields": head + `p(a, c, "` + numbered("{x%d}") + `")` + calls + ` h(n-1, a, b, c)`,
		"many words":  head + `print("` + numbered("x%d ") + `")` + "\n if n > 5: m(a, b)\n if n > 6: return" + calls + ` h(n-1, a, b, c)`,
		"long disk":   head + `p(a, c, "{n - ` + filled("0") + `}")` + calls + ` h(n-1, a, b, c)`,
		"long call":   head + filled("x") + "(a, c)" + "\n if n > 5: m(a, b)\n if n > 6: return" + calls + ` h(n-1, a, b, c)`,
		"long count":  head + "m(a, b)\n if n > " + filled("0") + ": y" + calls + ` h(n-1, a, b, c)`,
		"long value":  head + `x = "` + filled("{ab}") + `"` + "\n if n > 2 + x: y\n m(a, b)" + calls + ` h(n-1, a, b, c)`,
		"long log":    head + `p("` + filled("{ab}") + `")` + calls, "long name": head + filled("x") + "(a, c)" + calls,
		"long test": head + `if x == "` + filled("{ab}") + `": y` + calls, "long local": head + `x = "` + filled("{ab}") + `"` + "\n if x: y" + calls,
		"long target": head + `x["` + filled("{ab}") + `"] = a + c` + calls, "long number": head + "if n == " + filled("0") + ": y" + calls,
		"long argument": "def h(n, a, b, c, s):\n if n < 1: return\n h(n-1, a, b, c, '" + filled("{ab}") + "')\n m(a, b)\n h(n-1, a, b, c, s)",
		"long return":   head + `if n == 2: return "` + filled("{ab}") + `"` + calls,
		"directives":    "h(n, a, b, c) {\n" + filled("#if 0\nx\n#endif\n") + "h(n-1, a, b, c); }", "branches": "{\n#if 0\n" + filled("#elif\n") + "#endif",
		"Pascal": "procedure h(n);\nbegin\n" + filled("{(*"), "slashes": filled("=/x/**/"),
		"string": head + `p("` + filled(`{a`) + `")` + calls, "trailing ifs": head + "x" + filled(" if n") + calls,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read("", source) // only the time matters
			}
		})
	}
}
