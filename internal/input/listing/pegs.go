package listing

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/hanoi/internal/input/program"
	"example.com/hanoi/internal/notation"
)

// pegs names the parameters that hold a call's pegs.
type pegs struct {
	from, to string
	via      string // empty if the function works out the third peg
}

// names returns the names of the pegs, indexed by [program.Role].
func (p pegs) names() []string { return []string{p.from, cmp.Or(p.via, "the third peg"), p.to} }

// findReadings returns the function with each way to give roles to its parameters.
func (f *flow) findReadings() ([]*reading, error) {
	const mostReadings = 48
	readings := f.readings()
	if len(readings) == 0 || len(readings) > mostReadings {
		return nil, cmp.Or(f.reader.whyNoPegs(), errorAt(f.reader.calls[0], "cannot tell which pegs the calls pass. "+knownPegs))
	}
	for _, r := range readings {
		r.findMoveForms()
	}
	return readings, nil
}

// readings returns the ways to give roles in which every call passes pegs for pegs. A
// parameter that is always passed on in its place is a peg only if there are too few others.
func (f *flow) readings() (found []*reading) {
	fewestStill := len(f.reader.parameters)
	for _, from := range f.reader.parameters {
		for _, to := range f.reader.parameters {
			for _, via := range slices.Concat(f.reader.parameters, []string{""}) {
				if distinct := slices.Compact(slices.Sorted(slices.Values([]string{f.reader.count, from, to, via}))); len(distinct) < 4 {
					continue
				}
				candidate := &reading{reader: f.reader, flow: f, pegs: pegs{from, to, via}, outlines: map[*dryRun]*behaviour{}}
				still, isClosed := candidate.findCallPegs()
				if isClosed && still < fewestStill {
					found = nil
					fewestStill = still
				}
				if isClosed && still == fewestStill {
					found = append(found, candidate)
				}
			}
		}
	}
	return found
}

// findCallPegs records the pegs that each call passes. It returns how many pegs keep their place in
// every call, and whether every call passes a peg for each peg parameter.
func (r *reading) findCallPegs() (still int, isClosed bool) {
	var moves [3]bool
	for _, arguments := range r.arguments {
		var passed [3]program.Role
		for role, parameter := range r.pegs.names() {
			peg, isPeg := r.roleOfArgument(arguments[parameter])
			if !isPeg && (r.pegs.via != "" || program.Role(role) != program.Via) {
				return 0, false
			}
			passed[role] = peg
		}
		if r.pegs.via == "" {
			if passed[program.From] == passed[program.To] {
				return 0, false // A call from a peg to itself has no third peg.
			}
			passed[program.Via] = program.From + program.Via + program.To - passed[program.From] - passed[program.To]
		}
		for role, peg := range passed {
			moves[role] = moves[role] || peg != program.Role(role)
		}
		r.callPegs = append(r.callPegs, passed)
	}
	for _, hasMoved := range moves {
		if !hasMoved {
			still++
		}
	}
	return still, r.pegs.via != "" || moves[program.Via] || len(r.parameters) == fewestParameters
}

func (r *reading) roleOfArgument(argument code) (program.Role, bool) {
	if len(argument) == 1 && r.changeBefore(argument[0]) != nil && !slices.Contains(r.parameters, argument[0].name()) {
		return program.Via, false
	}
	if len(argument) == 1 {
		return r.roleOf(argument[0].name())
	}
	return program.Via, r.pegs.isThirdPeg(argument)
}

// roleOf returns the role of a parameter, or of a local that holds the third peg.
func (r *reading) roleOf(name string) (program.Role, bool) {
	if role := slices.Index(r.pegs.names(), name); role >= 0 {
		return program.Role(role), true
	}
	return program.Via, r.passed[name] && r.pegs.isThirdPeg(r.firstValue(name))
}

// thirdPeg matches the usual ways to work out the third peg from two, which are written
// as P: from the sum of all three, by xor, or by a helper. A cast may come first.
var thirdPeg = compiledOnUse(`^(\( char \) \( )?(` +
	`(\( )?(3|6|198|0 \+ 1 \+ 2|1 \+ 2 \+ 3|3 \+ 2 \+ 1|'.' \+ '.' \+ '.')( \))? - (P - P|\( P \+ P \))` +
	`|P \^ P|(\S+ \. )?\S+ \( P , P \))( \))?$`)

func (p pegs) isThirdPeg(expression code) bool {
	if p.via != "" || len(expression) == 0 || len(expression) > longestExpression {
		return false
	}
	var named []string
	texts := make([]string, 0, len(expression))
	for _, t := range expression.unwrapped() {
		if t.name() == p.from || t.name() == p.to {
			named = append(named, t.name())
			t.text = "P"
		}
		texts = append(texts, t.text)
	}
	return len(named) == 2 && named[0] != named[1] && thirdPeg().MatchString(strings.Join(texts, " "))
}

// viaName returns what the code calls the third peg, or "" if that peg has no name.
func (r *reading) viaName() string {
	for _, name := range slices.Sorted(maps.Keys(r.locals)) {
		if role, isPeg := r.roleOf(name); isPeg && role == program.Via {
			return name
		}
	}
	return r.pegs.via
}

// notation returns how the function writes a call, without the parameters that are neither the
// count nor a peg.
func (r *reading) notation() notation.Notation {
	n := notation.Notation{Function: r.function.name}
	p := r.pegs
	roles := map[string]notation.Role{
		r.count: notation.Disks, p.from: notation.From, p.via: notation.Via, p.to: notation.To,
	}
	for _, name := range r.parameters {
		if role, counts := roles[name]; counts {
			n.Parameters = append(n.Parameters, role)
		}
	}
	return n
}
