package solve

import "slices"

// A Pairing is a strategy with which the side that has just moved cannot lose. It answers each move directly
// above it, but answers a gate in the partner column, and so too the first move of a base-inverse.
type Pairing struct {
	Pairs []Pair `json:"pairs"`
	Wins  bool   `json:"wins"` // whether it is sure to make a line of its own
}

// A Pair is two partner columns. Columns and rows count from 1.
type Pair struct {
	Columns [2]int `json:"columns"`
	Gates   [2]int `json:"gates"` // their rows
	// BaseInverse says that the lowest empty cell of one is first answered with that of the other.
	BaseInverse bool `json:"base_inverse"`
}

// Answer returns the column that answers a move to a cell, and the pairing that holds after that.
func (p *Pairing) Answer(column, row int) (answer int, next *Pairing) {
	for i, pair := range p.Pairs {
		side := slices.Index(pair.Columns[:], column)
		if side < 0 || !pair.BaseInverse && row != pair.Gates[side] {
			continue
		}
		next = &Pairing{Pairs: slices.Clone(p.Pairs), Wins: p.Wins}
		if pair.BaseInverse {
			next.Pairs[i].BaseInverse = false
		} else {
			next.Pairs = slices.Delete(next.Pairs, i, i+1)
		}
		return pair.Columns[1-side], next
	}
	return column, p
}

// Pairing returns a pairing that keeps the side to move from winning after some more moves, or nil.
// It gives up after so many steps, of which [ThoroughSteps] take some 20 ms.
func (s *Solver) Pairing(steps int, more ...int) *Pairing {
	b, err := s.root.after(more)
	if err != nil || b.won {
		return nil
	}
	return s.prover.pairing(b, steps)
}

func (s *searcher[S]) pairing(b *board, steps int) *Pairing {
	p := s.wholePosition(b)
	if s.canWinAtOnce(&p) {
		return nil
	}
	pairing := &Pairing{Pairs: []Pair{}, Wins: s.pairer.find(&p, Draw, steps)}
	if !pairing.Wins && !s.pairer.find(&p, Win, steps) {
		return nil
	}
	lanes, stride := s.pairer.lanes, b.Height+1
	paired := make([]bool, len(lanes))
	add := func(found pair) {
		named := Pair{BaseInverse: !lanes[found.lanes[0]].odd}
		for i, cell := range found.gates {
			named.Columns[i], named.Gates[i] = cell/stride+1, cell%stride+1
			paired[found.lanes[i]] = true
		}
		pairing.Pairs = append(pairing.Pairs, named)
	}
	for _, found := range s.pairer.pairs {
		add(found)
	}

	// The odd lanes that are left need a partner too, and any will do.
	var left []int
	for i, l := range lanes {
		if l.odd && !paired[i] {
			left = append(left, i)
		}
	}
	for ; len(left) > 0; left = left[2:] {
		add(pair{lanes: [2]int(left), gates: [2]int{lanes[left[0]].low, lanes[left[1]].low}})
	}
	return pairing
}
