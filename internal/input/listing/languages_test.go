package listing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

// syntax is how a language writes the function. In its texts, N, SRC, TMP and DST stand for the parameters.
type syntax struct {
	extension                  string
	head, tail                 string
	ifLine, elseLine, endLine  string // The last is empty in Python.
	elseIfLine                 string
	move, leave, endsStatement string
	abort                      string      // ends the whole program
	formats                    []string    // other ways to print the move
	lineComments               []string    // how they start
	blockComments              [][2]string // how they open and close; each may hold code
	neutral                    []string    // statements with what another language takes for a comment
	names                      [4]string   // of the parameters, if they are not n, src, tmp and dst
}

// likeJava returns the syntax of a language with braces, parentheses and semicolons.
func likeJava(extension, head, move string, changes ...func(*syntax)) syntax {
	s := syntax{
		extension: extension, head: head + " {", tail: "}", ifLine: "if (%s) {", elseIfLine: "} else if (%s) {", elseLine: "} else {", endLine: "}",
		move: move, leave: "return", abort: "exit(1)", endsStatement: ";", lineComments: []string{"//"}, blockComments: [][2]string{{"/*", "*/"}, {"/* /* ", "*/"}},
	}
	for _, change := range changes {
		change(&s)
	}
	return s
}

func withNesting(s *syntax) {
	s.blockComments = [][2]string{{"/*", "*/"}, {"/* old /* first */", "*/"}}
}

func withoutParentheses(s *syntax) { s.ifLine, s.elseIfLine = "if %s {", "} else if %s {" }

// withLibrary gives a syntax its way to end the program, and its formats.
func withLibrary(abort string, formats ...string) func(*syntax) {
	return func(s *syntax) { s.abort, s.formats = abort, formats }
}

func withoutSemicolons(s *syntax) { s.endsStatement = "" }

const typedHead = "void h(int N, char SRC, char TMP, char DST)"

var inJavaScriptSyntax = likeJava(".js", "function h(N, SRC, TMP, DST)", "this.#say(`${SRC} -> ${DST}`)",
	withLibrary("process.exit()", `console.log("from %s " + "to %s", SRC, DST)`, `console.log("to %s from %s", DST, SRC)`))

var syntaxes = []syntax{
	likeJava(".c", typedHead, `printf("%c -> %c // done\n", SRC, DST)`, func(s *syntax) { s.neutral = []string{"-- k"} },
		withLibrary("abort()", `printf("100%% %c " "-> %c", SRC, DST)`, `printf("%*sfrom %c to %c", 2, "", SRC, DST)`)),
	likeJava(".cpp", typedHead, `cout << R"x(" /*)x" << SRC << " to " << DST`, withLibrary("throw 1", `printf("%c <- %c", DST, SRC)`)),
	likeJava(".cs", typedHead, `Console.WriteLine(@"\" + $"/* {SRC} -> {DST}")`,
		withLibrary("Environment.Exit(1)", `Console.WriteLine("{0} " + "-> {1}", SRC, DST)`, `Console.WriteLine("to {0} from {1}", DST, SRC)`)),
	likeJava(".dart", typedHead, `print('$SRC -> $DST')`, withNesting),
	likeJava(".go", "func h(N int, SRC, TMP, DST string)", `fmt.Println(SRC, "->", DST)`, withoutParentheses, withoutSemicolons,
		withLibrary(`panic("no")`, `fmt.Printf("from %s "+"to %s", SRC, DST)`, `fmt.Println(fmt.Sprintf("%v -> %v", SRC, DST))`)),
	likeJava(".java", typedHead, `System.out.println(SRC + " -> " + DST)`,
		withLibrary("System.exit(1)", `System.out.printf("%nfrom %c to %c", SRC, DST)`, `System.out.printf("to %c from %c%n", DST, SRC)`)),
	inJavaScriptSyntax,
	likeJava(".kt", "fun h(N: Int, SRC: Char, TMP: Char, DST: Char)", `println("$SRC -> $DST")`, withNesting, withoutSemicolons),
	likeJava(".php", "function h(N, SRC, TMP, DST)", `echo "SRC -> DST"`, func(s *syntax) {
		s.lineComments = []string{"//", "#"}
		s.names = [4]string{"$n", "$src", "$tmp", "$dst"}
	}, withLibrary("die()", `printf("from %s " . "to %s", SRC, DST)`)),
	likeJava(".r", "h <- function(N, SRC, TMP, DST)", `cat(SRC, "->", DST)`, withoutSemicolons, func(s *syntax) {
		s.leave, s.lineComments, s.blockComments = "return()", []string{"#"}, nil
		s.names = [4]string{"num.disks", "from.peg", "via.peg", "to.peg"}
	}, withLibrary(`stop("no")`, `cat(sprintf("from %s to %s", SRC, DST))`)),
	likeJava(".rs", "fn h<'a>(N: u32, SRC: &'a str, TMP: &'static str, DST: &'a str)", `println!("{} -> {}", SRC, DST)`, withoutParentheses, withNesting,
		withLibrary(`panic!("no")`, `println!("{SRC} -> {DST}")`, `println!("to {0} from {1}", DST, SRC)`)),
	likeJava(".swift", "func h(_ N: Int, _ SRC: String, _ TMP: String, _ DST: String)", `print(#line, "\(SRC) -> \(DST)")`,
		withoutParentheses, withNesting, withoutSemicolons),
	likeJava(".ts", "function h(N: number, SRC: string, TMP: string, DST: string): void", `console.log(SRC, "->", DST)`),
	{
		extension: ".lua", head: "local function h(N, SRC, TMP, DST)", tail: "end", ifLine: "if %s then", elseLine: "else", endLine: "end",
		move: `print(#log // 1 .. SRC .. " -> " .. DST)`, leave: "return",
		elseIfLine: "elseif %s then", abort: `error("no")`, formats: []string{`io.write(("to %s from %s"):format(DST, SRC))`},
		lineComments: []string{"--"}, blockComments: [][2]string{{"--[[", "]]"}, {"--[==[ ]]", "]==]"}},
	},
	{
		extension: ".pas", head: "procedure h(N: integer; SRC, TMP, DST: char);\nvar k: integer;\nbegin", tail: "end;",
		ifLine: "if %s then begin", elseLine: "end else begin", endLine: "end;", move: `writeln('\', SRC, ' -> ', DST, #10)`, leave: "exit", endsStatement: ";",
		elseIfLine: "end else if %s then begin", abort: "halt",
		lineComments: []string{"//"}, blockComments: [][2]string{{"{", "}"}, {"(*", "*)"}, {"{ old { first }", "}"}},
	},
	{
		extension: ".rb", head: "def h(N, SRC, TMP, DST)", tail: "end", ifLine: "if %s", elseLine: "else", endLine: "end",
		move: `puts "#{SRC} -> #{DST}"`, leave: "return", lineComments: []string{"#"}, blockComments: [][2]string{{"=begin", "=end"}},
		elseIfLine: "elsif %s", abort: "abort", formats: []string{`puts "from %s to %s" % [SRC, DST]`},
		neutral: []string{"k = :end", "k = k.end", "k = 1 if k"},
	},
	{
		extension: ".py", head: "def h(N, SRC, TMP, DST):", ifLine: "if %s:", elseLine: "else:",
		move: `print(8 // 2, SRC, "->", DST)`, leave: "return", lineComments: []string{"#"},
		elseIfLine: "elif %s:", abort: "quit()", formats: []string{`print("from %s" % SRC, "to", str(DST))`, `print("{} " "-> {}".format(SRC, DST))`},
	},
}

// A plan is a function's lines, in no language: a test after "if " or "elif ", or one of the other words below.
// A block is closed by "end".
var rightPlans = [][]string{
	{"if N == 0", "leave", "end", "aside", "move", "back"},
	{"if N == 1", "move", "leave", "end", "aside", "move", "back"},
	{"if N == 1", "move", "else", "aside", "move", "back", "end"},
	{"if N > 0", "aside", "move", "back", "end"},
	{"if N > 1", "aside", "end", "move", "if N > 1", "back", "end"},
	{"if N == 1", "move", "elif N > 1", "aside", "move", "back", "end"},
	{"if N < 1", "abort", "elif N == 1", "move", "else", "aside", "move", "back", "end"},
	{"if N == 0", "leave", "elif N == 1", "move", "leave", "end", "aside", "move", "back"},
	{"if N > 0", "if N == 1", "move", "else", "aside", "move", "back", "end", "end"},
	{"if N < 0", "abort", "end", "if N == 0", "leave", "end", "aside", "move", "back"},
	{"if N == 0", "else", "aside", "move", "back", "end"},
}

var plannedCalls = map[string]string{
	"aside": "h(N - 1, SRC, DST, TMP)", "back": "h(N - 1, TMP, SRC, DST)", "unswapped": "h(N - 1, SRC, TMP, DST)", "endless": "h(N, TMP, SRC, DST)",
}

func isAction(line string) bool { return line == "move" || plannedCalls[line] != "" }

func opensBranch(line string) bool { return strings.Contains(line, "if ") || line == "else" }

func closesBranch(line string) bool { return strings.HasPrefix(line, "el") || line == "end" }

// withMistake returns a plan with one line changed, dropped, repeated or moved. It may still be right.
func withMistake(random *rand.Rand, plan []string) []string {
	plan = slices.Clone(plan)
	for {
		i := random.IntN(len(plan))
		switch kind := random.IntN(4); {
		case kind == 0 && plannedCalls[plan[i]] != "":
			plan[i] = []string{"unswapped", "endless"}[random.IntN(2)]
		case kind == 0 && strings.Contains(plan[i], "if "):
			plan[i] = strings.Fields(plan[i])[0] + []string{" N == 0", " N == 1", " N > 0", " N > 1"}[random.IntN(4)]
		case kind == 0 && plan[i] == "leave":
			plan[i] = "abort"
		case kind == 1 && (isAction(plan[i]) || plan[i] == "leave"):
			plan = slices.Delete(plan, i, i+1)
		case kind == 2 && isAction(plan[i]):
			plan = slices.Insert(plan, i, plan[i])
		case kind == 3 && i > 0 && isAction(plan[i]) && plan[i-1] != "leave" && plan[i-1] != "end":
			plan[i-1], plan[i] = plan[i], plan[i-1]
		case kind == 3 && plan[i] == "end" && isAction(plan[i-1]):
			plan[i-1], plan[i] = plan[i], plan[i-1]
		default:
			continue
		}
		return plan
	}
}

// write returns the lines of a function, in the usual layout.
func (s syntax) write(plan []string) []string {
	names := s.names
	if names[0] == "" {
		names = [4]string{"n", "src", "tmp", "dst"}
	}
	lines := strings.Split(s.head, "\n")
	depth := 1
	add := func(text string) { lines = append(lines, strings.Repeat("    ", depth)+text) }
	for i, line := range plan {
		keyword, test, _ := strings.Cut(line, " ")
		if s.extension == ".pas" {
			test = strings.Replace(test, "==", "=", 1)
		}
		if isEmptyBlock := i > 0 && opensBranch(plan[i-1]) && closesBranch(line); isEmptyBlock && s.extension == ".py" {
			add("pass")
		}
		switch {
		case keyword == "if":
			add(fmt.Sprintf(s.ifLine, test))
			depth++
		case keyword == "elif":
			depth--
			add(fmt.Sprintf(s.elseIfLine, test))
			depth++
		case line == "else":
			depth--
			add(s.elseLine)
			depth++
		case line == "end":
			depth--
			add(s.endLine)
		default:
			add(map[string]string{"move": s.move, "leave": s.leave, "abort": s.abort}[line] + plannedCalls[line] + s.endsStatement)
		}
	}
	text := strings.Join(append(lines, s.tail), "\n")
	return strings.Split(strings.NewReplacer("SRC", names[1], "TMP", names[2], "DST", names[3], "N", names[0]).Replace(text), "\n")
}

// withNoise returns a function with random changes that its language ignores. The comments hold a
// right function, or one of its lines.
func (s syntax) withNoise(random *rand.Rand, lines []string) string {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	oldLines := s.write(rightPlans[0])
	comment := func(held []string) []string {
		if len(s.blockComments) > 0 && random.IntN(2) == 0 {
			marks := s.blockComments[random.IntN(len(s.blockComments))]
			return slices.Concat(marks[:1], held, marks[1:])
		}
		start := pick(s.lineComments...) + pick("", " ")
		return strings.Split(start+strings.Join(held, "\n"+start), "\n")
	}
	noisy := comment(oldLines)
	for i, line := range lines {
		if isInBody := i > strings.Count(s.head, "\n"); isInBody && len(s.neutral) > 0 && random.IntN(8) == 0 {
			noisy = append(noisy, pick(s.neutral...)+s.endsStatement)
		}
		if s.extension != ".py" {
			line = pick("", " ", "\t", "    ", "  \t", "            ") + strings.TrimSpace(line)
		}
		if s.extension == ".pas" && i > 0 && random.IntN(2) == 0 {
			line = strings.ToUpper(line)
		}
		if s.extension == ".php" {
			line = strings.Replace(line, "h($n -", pick("h($n -", "H($n -"), 1)
		}
		if random.IntN(3) == 0 {
			line += " " + pick(s.lineComments...) + " don't " + pick(oldLines...)
		}
		noisy = append(noisy, line)
		if random.IntN(3) == 0 {
			noisy = append(noisy, comment([]string{pick(oldLines...)})...)
		}
	}
	return strings.Join(noisy, "\n")
}

// repaired returns the plans that a student may get by doing what a fix says. Lines are the plan's.
func repaired(plan []string, fix *Fix) (plans [][]string) {
	wrong, gap := fix.Wrong.First-1, fix.Under
	insert := func(line string) []string {
		changed := slices.Insert(slices.Clone(plan), gap, line)
		switch {
		case wrong < 0:
			return changed
		case wrong >= gap:
			return slices.Delete(changed, wrong+1, wrong+2)
		default:
			return slices.Delete(changed, wrong, wrong+1)
		}
	}
	switch strings.TrimPrefix(fix.Reason, "fix.") {
	case "move":
		return [][]string{insert("move")}
	case "call":
		return [][]string{insert("aside"), insert("back")}
	case "return":
		return [][]string{insert("leave")}
	case "base_case":
		return [][]string{slices.Insert(slices.Clone(plan), gap, "if N < 1", "leave", "end")}
	case "extra", "early_return":
		return [][]string{slices.Delete(slices.Clone(plan), wrong, wrong+1)}
	case "block":
		for depth := 1; depth > 0; {
			wrong++
			depth += map[string]int{"if": 1, "end": -1}[strings.Fields(plan[wrong])[0]]
		}
		return [][]string{insert("end")}
	default:
		return nil
	}
}

func TestAFunctionIsRightOnceItsFixIsMadeWhereThePictureShowsIt(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	s := inJavaScriptSyntax
	isRight := func(lines []string) bool {
		l, err := Read("h"+s.extension, strings.Join(lines, "\n"))
		return err == nil && l.Bug(nil) == nil
	}
	tried := map[string]bool{}
	reasons := map[string]bool{}
	for range 400 {
		plan := withMistake(random, rightPlans[random.IntN(len(rightPlans))])
		text := strings.Join(s.write(plan), "\n")
		if tried[text] {
			continue
		}
		tried[text] = true
		l, err := Read("h"+s.extension, text+"\nh(3, 'A', 'B', 'C')")
		if err != nil || l.Fix == nil || l.Fix.Reason == "" { // A new text is read again before it is shown.
			continue
		}
		reasons[l.Fix.Reason] = true
		if !slices.ContainsFunc(repaired(plan, l.Fix), func(fixed []string) bool { return isRight(s.write(fixed)) }) {
			t.Errorf("the fix %+v does not work for\n%s", *l.Fix, text)
		}
	}
	testkit.AtLeast(t, "the kinds of fix that were tried", len(reasons), 5)
}
