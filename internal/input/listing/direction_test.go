package listing

import "testing"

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

		"print(c, a)":      backwards,
		"print_move(c, a)": inDoubt,
		"log(c, a)":        inDoubt,
		"require(a, c)":    inDoubt,

		"d = a.pop(); c.push(d)":              right,
		"d = c.pop(); a.push(d)":              backwards,
		"t.get(c).push(n); t.get(a).pop()":    inDoubt,
		"x = c.top(); d = a.pop(); c.push(d)": inDoubt,
		"put it on top of c; take it off a":   inDoubt,
	} {
		variants[move] = variant{inPython.asText(), []string{"move(a, c)", move}, want}
	}
	checkVerdicts(t, variants)
}
