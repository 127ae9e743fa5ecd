package solve

import "turnir/internal/games/exo"

// followUp returns the most that the mover can get if the waiter only answers.
//
// With an even number of moves left, the waiter can answer each move in the same column,
// and so take every second cell counted from the top. Columns with an odd number of empty
// cells come in pairs, and the lowest cell of one is answered with that of another. If no
// line of the mover's lies within the cells that this leaves it, it cannot win.
//
// A threat of the waiter's ends its column, since the mover loses by playing below it.
// One on a row of the other parity also changes the number of moves from odd to even,
// which is how the side that would otherwise not get to answer wins by zugzwang.
func (g *geometry[S]) followUp(p *position[S]) Value {
	threats := p.threats[waiter]
	ends := threats.And(g.topParity)
	if g.evenMovesLeft(p) {
		return g.answerAll(p, ends, pass)
	}
	for cell, others := 0, threats.Without(ends); !others.Empty(); {
		if cell, others = first(others); g.answerAll(p, ends.Or(bit(cell)), cell) == Loss {
			return Loss
		}
	}
	return Win
}

func (g *geometry[S]) evenMovesLeft(p *position[S]) bool {
	return (g.all.Without(p.filled).Count()%2 == 1) == p.spare
}

// answerAll tries that with the columns ending at ends, of which turning has the other parity.
func (g *geometry[S]) answerAll(p *position[S], ends exo.Bitboard, turning int) Value {
	var denied, granted S // the lines through a cell that the mover never gets, and through one that it may
	theirs := g.topParity // the cells that the waiter gets, or that are never played
	bases := g.playable(p.filled)
	for cell, rest := 0, bases; !rest.Empty(); {
		cell, rest = first(rest)
		c := &g.cells[cell]
		parity, end := c.parity, pass
		if inColumn := c.column.And(ends); !inColumn.Empty() {
			if end, _ = first(inColumn); end == turning {
				parity, theirs = 1-parity, theirs.Without(c.column).Or(c.column.Without(g.topParity))
			} else if c.column.Meets(bit(turning)) {
				return Win // it lies above another end
			}
			theirs = theirs.Or(g.cells[end].column)
		}
		// The waiter gets the next cell up if the lowest is of the mover's parity, and otherwise the one after.
		next, after := &g.cells[cell+1], &g.cells[pass]
		if !next.column.Empty() {
			after = &g.cells[cell+2]
		}
		if parity == 0 {
			next, after = after, next
		}
		for w := range len(denied) {
			denied[w] |= next.alternate[w] | g.cells[end].upward[w]
			granted[w] |= c.through[w] | after.alternate[w]
		}
	}
	if !p.threats[mover].Without(theirs.Without(bases)).Empty() {
		return Win
	}

	// A line that falls to the waiter wins, and comes before any line with a cell above each of its own.
	var left S
	for w := range len(left) {
		left[w] = p.open[mover][w] &^ denied[w]
	}
	wins := !ends.Empty()
	for w := range len(left) {
		for word := p.open[waiter][w] &^ granted[w]; word != 0; word &= word - 1 {
			wins = true
			g.preempt(&left, g.line(w, word).Without(p.filled))
		}
	}
	var none S
	switch {
	case left != none:
		return Win
	case wins:
		return Loss
	}
	return Draw
}

// preempt takes out of lines those that have a cell above each of cells.
func (g *geometry[S]) preempt(lines *S, cells exo.Bitboard) {
	late := *lines
	for cell := 0; !cells.Empty(); {
		cell, cells = first(cells)
		for w := range len(late) {
			late[w] &= g.cells[cell+1].upward[w]
		}
	}
	for w := range len(late) {
		(*lines)[w] &^= late[w]
	}
}
