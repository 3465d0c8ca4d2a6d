package listing

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestMovesThatOnlyGoIntoAResultThatIsThrownAwayAreRefused(t *testing.T) {
	const lost = "the result of this call is thrown away"
	// In a body, ASIDE and BACK stand for the calls, which pass the list on if they are given it in brackets.
	frames := map[string]string{
		".py":  "def h(n, a, b, c%s):\n  if n == 0: return []\n  %s",
		".js":  "function h(n, a, b, c%s) {\n  if (n == 0) return [];\n  %s\n}",
		".cpp": "auto h(int n, char a, char b, char c%s) {\n  if (n == 0) return {};\n  %s;\n}",
		".go":  "func h(n, a, b, c int%s) []Move {\n  if n == 0 { return nil }\n  %s\n}",
		".php": "function h($n, $a, $b, $c%s) {\n  if ($n == 0) return [];\n  %s;\n}",
		".r":   "h <- function(n, a, b, c%s) {\n  if (n == 0) return(list())\n  %s\n}",
		".rb":  "def h(n, a, b, c%s)\n  return [] if n == 0\n  %s\nend",
	}
	variants := map[string]variant{}
	for _, c := range []struct{ extension, parameter, body, want string }{
		{".py", "", "m = []; ASIDE; m.append((a, c)); BACK; return m", lost},
		{".py", "", "m = []; m += ASIDE; m.append((a, c)); BACK; return m", lost},
		{".py", "", "m = ASIDE; m.append((a, c)); m = BACK; return m", lost},
		{".py", "", "m = ASIDE; m.append((a, c)); BACK; return m", lost},
		{".py", "", "x = ASIDE; return [(a, c)] + BACK", lost},
		{".py", "", "ASIDE; yield (a, c); BACK", lost},
		{".py", ", m=None", "m = []; ASIDE; m.append((a, c)); BACK; return m", lost},
		{".py", ", m", "ASIDE[m]; m = m + [(a, c)]; BACK[m]; return m", lost},
		{".py", ", m: list[str]", "ASIDE[m]; m = m + [a + c]; BACK[m]; return m", lost},
		{".js", "", "let s = ''; ASIDE; s += `${a} -> ${c}`; BACK; return s", lost},
		{".js", ", m = []", "ASIDE; m.push([a, c]); BACK; return m", lost},
		{".cpp", "", "vector<Move> m; ASIDE; m.push_back({a, c}); BACK; return m", lost},
		{".cpp", ", vector<Move> m", "ASIDE[m]; m.push_back({a, c}); BACK[m]; return m", lost},
		{".go", "", "var m []Move; ASIDE; m = append(m, Move{a, c}); BACK; return m", lost},
		{".go", ", m []Move", "ASIDE[m]; m = append(m, Move{a, c}); BACK[m]; return m", lost},
		{".php", "", "ASIDE; $m[] = [$a, $c]; BACK; return $m", lost},
		{".php", ", $m", "ASIDE[$m]; array_push($m, [$a, $c]); BACK[$m]", lost},
		{".r", "", "ASIDE; m <- append(m, paste(a, '->', c)); BACK", lost},
		{".rb", "", "m = []; ASIDE; m << [a, c]; BACK; m", lost},

		{".py", "", "m = []; m += ASIDE; m.append((a, c)); m.extend(BACK); return m", right},
		{".py", "", "m = ASIDE; m.append((a, c)); m += BACK; return m", right},
		{".py", "", "m = ASIDE; m.append((a, c)); m = m + BACK; return m", right},
		{".py", "", "x = ASIDE; return x + [(a, c)] + BACK", right},
		{".py", "", "yield from ASIDE; yield (a, c); yield from BACK", right},
		{".py", "", "ASIDE; m.append((a, c)); BACK; return m", right},
		{".py", "", "m = game.moves; ASIDE; m.append((a, c)); BACK; return m", right},
		{".py", "", "m = []; ASIDE; m.append((a, c)); print(m); BACK", right},
		{".py", "", "m = []; ASIDE; m.append((a, c)); print(a, c); BACK; return m", right},
		{".py", "", "ASIDE; line = f'{a} -> {c}'; print(line); BACK", right},
		{".py", "", "global m; ASIDE; m = m + [(a, c)]; BACK", right},
		{".py", ", m=[]", "ASIDE; m.append((a, c)); BACK; return m", right},
		{".py", ", m=None", "m = m or []; ASIDE[m]; m.append((a, c)); BACK[m]; return m", right},
		{".py", ", m", "ASIDE[m]; m += [(a, c)]; BACK[m]", right},
		{".js", ", m = []", "ASIDE[m]; m.push([a, c]); BACK[m]; return m", right},
		{".cpp", "", "static vector<Move> m; ASIDE; m.push_back({a, c}); BACK; return m", right},
		{".cpp", "", "ASIDE; cout << a << c; BACK", right},
		{".cpp", ", vector<Move>& m", "ASIDE[m]; m.push_back({a, c}); BACK[m]", right},
		{".cpp", ", vector<Move> m[]", "ASIDE[m]; m[k++] = {a, c}; BACK[m]", right},
		{".py", ", list", "ASIDE[list]; list += [(a, c)]; BACK[list]", right},
		{".py", ",,", "ASIDE[_]; _.append((a, c)); BACK[_]", right},
		{".js", ", stack", "ASIDE[stack]; stack.push([a, c]); BACK[stack]", right},
		{".rb", ", vec", "ASIDE[vec]; vec << [a, c]; BACK[vec]", right},
		{".go", "", "ASIDE; m = append(m, Move{a, c}); BACK; return m", right},
		{".go", ", m []Move", "m = ASIDE[m]; m = append(m, Move{a, c}); return BACK[m]", right},
		{".php", "", "global $m; ASIDE; $m[] = [$a, $c]; BACK", right},
		{".php", "", "ASIDE; $this->m[] = [$a, $c]; BACK", right},
		{".php", ", &$m", "ASIDE[$m]; $m[] = [$a, $c]; BACK[$m]", right},
		{".r", "", "ASIDE; m <<- append(m, paste(a, '->', c)); BACK", right},
		{".rb", ", m", "m = ASIDE[m]; m = m + [[a, c]]; BACK[m]", right},
		{".rb", "", "ASIDE; [a, c].tap { |m| p m }; BACK", right},
		{".rb", ", &block", "ASIDE[&block]; yield a, c; BACK[&block]", right},
	} {
		body := c.body
		for word, arguments := range map[string]string{"ASIDE": "$n - 1, $a, $c, $b", "BACK": "$n - 1, $b, $a, $c"} {
			if c.extension != ".php" {
				arguments = strings.ReplaceAll(arguments, "$", "")
			}
			body = regexp.MustCompile(word+`\[(.*?)\]`).ReplaceAllString(body, "h(ARGUMENTS, $1)")
			body = strings.NewReplacer("ARGUMENTS", arguments, word, "h("+arguments+")").Replace(body)
		}
		text := fmt.Sprintf(frames[c.extension], c.parameter, body)
		variants[c.extension+c.parameter+" "+c.body] = variant{file{"h" + c.extension, text}, nil, c.want}
	}
	checkVerdicts(t, variants)
}
