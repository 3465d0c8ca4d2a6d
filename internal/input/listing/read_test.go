package listing

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/hanoi/internal/notation"
	"example.com/hanoi/internal/testkit"
)

// summary gives a listing's first call for 3 disks from A to C, the lines of its
// parts from 1, and where it stops; or the error.
func summary(source string) string {
	l, err := Read(source)
	if err != nil {
		return "error: " + err.Error()
	}
	base, stop := l.Running(1, 1), 1
	if l.StopsAtZero {
		base, stop = l.Running(0, 0), 0
	}
	return fmt.Sprintf("%s; stops at %d on %d; parts on %d %d %d; %d lines", l.Notation.Call(notation.Arguments{Disks: 3, From: 'A', To: 'C', Via: "B"}),
		stop, base.First+1, l.Running(1, 3).First+1, l.Running(2, 3).First+1, l.Running(3, 3).First+1, len(l.Lines))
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

func TestAWrongOrUnclearFunctionIsRefusedWithItsLine(t *testing.T) {
	const right = "def h(n, a, b, c):\n if n == 1:\n  print(a, c)\n  return\n h(n - 1, a, c, b)\n print(a, '->', c)\n h(n - 1, b, a, c)\n"
	if got := summary(right); strings.HasPrefix(got, "error") {
		t.Fatal(got)
	}
	for _, c := range []struct{ old, with, want string }{
		{"a, c, b)", "a, b, c)", "line 5: this call does not move the smaller disks aside"},
		{"b, a, c)", "b, c, a)", "line 7: this call does not move the smaller disks back"},
		{"n - 1, a", "n, a", "line 5: this call does not pass one disk fewer"},
		{"n - 1, b", "n - 2, b", "line 7: this call does not pass one disk fewer"},
		{"a, '->', c", "a, '->', b", "line 6: this does not move a disk from a to c"},
		{"a, '->', c", "c, '->', a", "line 6: this does not move a disk from a to c"},
		{"a, '->', c", "'to', a, 'from', c", "line 6: this does not move"},
		{"print(a, '->', c)", "a.append(c.pop())", "line 6: this does not move"},
		{"print(a, c)", "print(a, b)", "line 3: this does not move"},
		{" print(a, '->', c)\n", "", "line 6: nothing before this call moves a disk"},
		{"  print(a, c)\n", "", "line 2: nothing moves the disk from a to c when n is 1"},
		{"  return\n", "", "line 3: this moves a disk, but not between"},
		{"n == 1", "n == 0", "line 3: this moves a disk when n is 0"},
		{"n == 1", "n == 2", "line 2: h does not make both of its calls when n is 2"},
		{"n == 1", "n == 9", "when n is 9"},
		{"n == 1", "n < 0", "line 5: h still calls itself when n is 0"},
		{"n == 1", "n % 2", "line 2: cannot tell when this holds"},
		{"n == 1", "done", "line 2: cannot tell when this holds"},
		{" print(a, '->', c)\n", " print(a, '->', c)\n print(a, '->', c)\n", "line 7: this moves the disk a second time"},
		{" print(a, '->', c)", " h(1, a, b, c)", "line 7: h calls itself 3 times"},
		{" h(n - 1, b, a, c)", " pass", "line 5: h calls itself only here"},
		{" h(n - 1, b", " n -= 1\n h(n - 1, b", "line 7: this changes n"},
		{" h(n - 1, b", " a, b, c = b, c, a\n h(n - 1, b", "line 7: this changes a"},
		{" h(n - 1, b", " for i in a:\n  h(n - 1, b", "line 7: cannot follow 'for'"},
		{" h(n - 1, b", " ok and h(n - 1, b", "line 7: cannot tell when this runs"},
		{" h(n - 1, b", " return\n h(n - 1, b", "does not make both of its calls"},
		{"def", "@cache\ndef", "line 2: h is cached"},
		{"def h", "def g", "no function that calls itself"},
		{"def", strings.Repeat("\n", MaxBytes) + "def", "larger than 64 KiB"},
		{"  return\n", "  return\n" + strings.Repeat(" pass\n", maxLines), "longer than 200 lines"},
	} {
		if got := summary(strings.Replace(right, c.old, c.with, 1)); !strings.HasPrefix(got, "error") || !strings.Contains(got, c.want) {
			t.Errorf("with %.40q: %s; want %s", c.with, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for source := range readable {
		f.Add(source)
	}
	paths, _ := filepath.Glob(testkit.Path("testdata/listings/*"))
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
		for _, lines := range l.parts {
			if lines.First < 0 || lines.Last >= len(l.Lines) {
				t.Fatalf("%v is not among %d lines", lines, len(l.Lines))
			}
		}
	})
}
