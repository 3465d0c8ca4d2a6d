package listing

import (
	"cmp"
	"slices"
	"strings"

	"example.com/hanoi/internal/input/program"
)

// This file writes an edit for a picture: as the new text of a line, or else as a reason.

// fix returns what a picture shows of a repair, among the lines of the function. A new text is
// shown only if the file reads as right with that text.
func (v verdict) fix(shown []Line, file []string) *Fix {
	r, repair := v.reading, v.bug.repair
	blamed := repair.blamed.lines()
	place := cmp.Or(repair.gap, gapAfter(repair.blamed))
	top := r.function.all.First
	fix := &Fix{
		Wrong: r.function.within(blamed), Number: blamed.First + 1, Under: max(0, place.lineAbove-top),
		Line: Line{Indent: shown[place.indentedLike-top].Indent}, Reason: "fix." + repair.reason, MarksAGap: repair.gap != nil,
	}
	if repair.onlyAdds {
		fix.Wrong = NoLines
	}
	if text := repair.rewritten(file); text != "" {
		fixed := slices.Clone(file)
		fixed[blamed.First] = text
		if again := v.build.withText(strings.Join(fixed, "\n")).findRight(); again.isRight() && again.reading.pegs == r.pegs {
			fix.Line = again.reading.lines(fixed)[fix.Wrong.First].WithoutComment()
			fix.Under = fix.Wrong.Last
			fix.Line.Indent = shown[fix.Under].Indent
			fix.Reason = ""
			fix.MarksAGap = false
		}
	}
	return fix
}

// replacement is new text for a piece of code.
type replacement struct {
	old  code
	text string
}

// rewritten returns a line of a file with an edit made in it. It returns an empty text unless the
// edit has replacements, and they stand on one line with all the code that it blames.
func (e *edit) rewritten(file []string) string {
	lines := e.blamed.lines()
	isElsewhere := func(r replacement) bool { return r.old.lines() != lines }
	if len(e.replacements) == 0 || lines.First != lines.Last || slices.ContainsFunc(e.replacements, isElsewhere) {
		return ""
	}
	line := file[lines.First]
	fromTheRight := func(a, b replacement) int { return b.old[0].column - a.old[0].column }
	for _, r := range slices.SortedFunc(slices.Values(e.replacements), fromTheRight) {
		last := r.old[len(r.old)-1]
		line = line[:r.old[0].column] + r.text + line[last.column+len(last.text):]
	}
	return line
}

// spelled returns a name as the function writes it, with its $ if it has one.
func (rd *reader) spelled(name string) string {
	if rd.function.body.contains("$" + name) {
		return "$" + name
	}
	return name
}

// pegText returns the code for a peg. It is empty if the function has no name for that peg.
func (r *reading) pegText(role program.Role) string {
	name := [...]string{program.From: r.pegs.from, program.Via: r.viaName(), program.To: r.pegs.to}[role]
	if name == "" {
		return ""
	}
	return r.spelled(name)
}

// newArguments returns the replacements that turn one call into another, or nil if it cannot.
func (r *reading) newArguments(call, right step, count string) (replacements []replacement) {
	arguments := r.argumentsOf(call.code)
	if !r.areEqual(call.count, right.count) {
		replacements = append(replacements, replacement{call.count, count})
	}
	for role, parameter := range r.pegs.names() {
		if arguments[parameter] == nil || call.Pegs[role] == right.Pegs[role] {
			continue
		}
		text := r.pegText(right.Pegs[role])
		if text == "" {
			return nil
		}
		replacements = append(replacements, replacement{arguments[parameter], text})
	}
	return replacements
}

// newPegs returns the replacements that make a move go from the source to the target.
func (r *reading) newPegs(move step) (replacements []replacement) {
	rename := func(name string) string {
		switch role, isPeg := r.roleOf(name); {
		case isPeg && role == move.Pegs[program.From]:
			return r.pegs.from
		case isPeg && role == move.Pegs[program.To]:
			return r.pegs.to
		default:
			return name
		}
	}
	renameAll := func(text string) string { return word().ReplaceAllStringFunc(text, rename) }
	for i, t := range move.code {
		text := strings.TrimSuffix(t.text, t.name()) + rename(t.name())
		if t.kind == stringToken {
			text = interpolation().ReplaceAllStringFunc(t.text, renameAll)
		}
		if text != t.text {
			replacements = append(replacements, replacement{move.code[i : i+1], text})
		}
	}
	return replacements
}
