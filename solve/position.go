package solve

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
)

// Position says which peg each disk is on. Positions compare with ==. The
// zero Position has no disks.
type Position struct {
	pegs [MaxPegs]diskSet
}

// diskSet has bit d-1 set for disk d.
type diskSet uint64

// diskRun returns the set of count consecutive disks, of which smallest is the first.
func diskRun(smallest, count int) diskSet { return (1<<count - 1) << (smallest - 1) }

func tower(disks int, peg Peg) Position {
	var p Position
	p.pegs[peg.index()] = diskRun(1, disks)
	return p
}

// Locate returns a disk's peg and how many disks lie under it. The peg is
// zero if there is no such disk.
func (p Position) Locate(disk int) (peg Peg, level int) {
	if disk < 1 || disk > MaxDisks {
		return 0, 0
	}
	for i, set := range &p.pegs {
		if set&diskRun(disk, 1) != 0 {
			return pegAt(i), bits.OnesCount64(uint64(set >> disk))
		}
	}
	return 0, 0
}

// Stack returns the disks on a peg, bottom disk first.
func (p Position) Stack(peg Peg) []int {
	if !peg.among(MaxPegs) {
		return nil
	}
	var disks []int
	for set := p.pegs[peg.index()]; set != 0; {
		disk := bits.Len64(uint64(set))
		disks = append(disks, disk)
		set &^= diskRun(disk, 1)
	}
	return disks
}

// String returns the position as [ParsePosition] reads it.
func (p Position) String() string {
	var stacks []string
	for i := range p.pegs {
		var disks []string
		for _, disk := range p.Stack(pegAt(i)) {
			disks = append(disks, strconv.Itoa(disk))
		}
		if disks != nil {
			stacks = append(stacks, pegAt(i).String()+"="+strings.Join(disks, ","))
		}
	}
	return strings.Join(stacks, " ")
}

func (p *Position) disks() int {
	var all diskSet
	for _, set := range &p.pegs {
		all |= set
	}
	return bits.Len64(uint64(all))
}

// top returns the top disk of a peg, or 0 if the peg is empty.
func (p *Position) top(peg Peg) int {
	if set := p.pegs[peg.index()]; set != 0 {
		return bits.TrailingZeros64(uint64(set)) + 1
	}
	return 0
}

// towerPeg returns the peg that holds all of the smallest disks, or zero if
// they are spread out.
func (p *Position) towerPeg(disks int) Peg {
	all := diskRun(1, disks)
	for i, set := range &p.pegs {
		if set&all == all {
			return pegAt(i)
		}
	}
	return 0
}

// lastPeg returns the rightmost peg that holds a disk.
func (p *Position) lastPeg() Peg {
	for i := MaxPegs - 1; i > 0; i-- {
		if p.pegs[i] != 0 {
			return pegAt(i)
		}
	}
	return 'A'
}

func (p *Position) put(disks diskSet, peg Peg) {
	for i := range p.pegs {
		p.pegs[i] &^= disks
	}
	p.pegs[peg.index()] |= disks
}

func (p *Position) play(m Move) {
	disk := diskRun(m.Disk, 1)
	p.pegs[m.From.index()] &^= disk
	p.pegs[m.To.index()] |= disk
}

const positionExample = `write each peg's disks from the bottom up, as in "A=3 B=2,1"`

// ParsePosition reads a position such as "A=3 B=2,1": each peg's disks, from
// the bottom up. Every disk from 1 to the largest must appear once.
func ParsePosition(text string) (Position, error) {
	var (
		position Position
		peg      Peg
		named    [MaxPegs]bool
	)
	fields := strings.FieldsFunc(strings.ReplaceAll(text, "=", "= "), func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == ';'
	})
	for _, field := range fields {
		if name, isPeg := strings.CutSuffix(strings.ToUpper(field), "="); isPeg {
			if len(name) != 1 || !Peg(name[0]).among(MaxPegs) {
				return Position{}, fmt.Errorf("%q is not a peg from A to H; %s", name, positionExample)
			}
			peg = Peg(name[0])
			if named[peg.index()] {
				return Position{}, fmt.Errorf("peg %s appears twice", peg)
			}
			named[peg.index()] = true
			continue
		}
		disk, err := strconv.ParseUint(field, 10, 32)
		if err != nil || peg == 0 {
			return Position{}, fmt.Errorf("cannot read %q; %s", field, positionExample)
		}
		if err := position.add(int(disk), peg); err != nil {
			return Position{}, err
		}
	}
	if position.disks() == 0 {
		return Position{}, fmt.Errorf("there are no disks; %s", positionExample)
	}
	for disk := 1; disk < position.disks(); disk++ {
		if on, _ := position.Locate(disk); on == 0 {
			return Position{}, fmt.Errorf("disk %d is missing; list every disk from 1 to %d", disk, position.disks())
		}
	}
	return position, nil
}

func (p *Position) add(disk int, peg Peg) error {
	if disk < 1 || disk > MaxDisks {
		return fmt.Errorf("there is no disk %d; disks are 1 to %d", disk, MaxDisks)
	}
	if on, _ := p.Locate(disk); on != 0 {
		return fmt.Errorf("disk %d appears twice", disk)
	}
	if under := p.top(peg); under != 0 && under < disk {
		return fmt.Errorf("disk %d cannot be on disk %d on peg %s; %s", disk, under, peg, positionExample)
	}
	p.put(diskRun(disk, 1), peg)
	return nil
}
