package solve

import "turnir/internal/games/exo"

// The two sides, as a position lists them: the side to move comes first.
const (
	mover = iota
	opponent
)

// A position holds only what can still affect the result.
type position[S lineSet] struct {
	// threats are the empty cells that would complete a side's line.
	threats [2]exo.Bitboard
	// open are the lines that a side could still complete, and that lack at least two cells.
	open [2]S
	// filled has the pieces, and all cells of the dead columns: those with no open line and no threat.
	filled exo.Bitboard
	// spare is whether the dead columns have an odd number of empty cells. A move there changes nothing
	// but the turn, and two such moves cancel: whoever gains from the position answers one with the other.
	spare bool
	// needTwo and needThree are the lines with that many empty cells.
	needTwo, needThree S
}

// pass stands for the spare move. It is not a cell on any board: it lies above a column, or past them all.
const pass = bitCount - 1

// noCell stands for the lack of a cell. Its cellInfo is zero.
const noCell = pass

func (g *geometry[S]) newPosition(b *board) position[S] {
	p := g.wholePosition(b)
	g.fillDeadColumns(&p)
	return p
}

// wholePosition keeps the dead columns.
func (g *geometry[S]) wholePosition(b *board) (p position[S]) {
	p.filled = b.filled()
	for i, line := range g.lines {
		w, mask := i/64, uint64(1)<<(i%64)
		empty := line.Without(p.filled)
		for side := range 2 {
			if line.Meets(b.pieces[1-side]) {
				continue
			}
			if empty.Count() == 1 {
				p.threats[side] = p.threats[side].Or(empty)
			} else {
				p.open[side][w] |= mask
			}
		}
		switch empty.Count() {
		case 2:
			p.needTwo[w] |= mask
		case 3:
			p.needThree[w] |= mask
		}
	}
	return p
}

// play sets next to the position after a move that does not win. In next the sides have changed places.
func (g *geometry[S]) play(p, next *position[S], cell int) {
	next.threats[mover] = p.threats[opponent].Without(bit(cell))
	next.threats[opponent] = p.threats[mover]
	next.filled = p.filled.Or(bit(cell).And(g.all))
	next.spare = p.spare && cell != pass

	var newThreats exo.Bitboard
	c := &g.cells[cell]
	for w := range len(c.through) {
		through := c.through[w]
		ours := p.open[mover][w]
		two, three := p.needTwo[w], p.needThree[w]

		// The move blocks the other side's lines through the cell, and advances ours.
		next.open[mover][w] = p.open[opponent][w] &^ through
		next.open[opponent][w] = ours
		next.needTwo[w] = (two &^ through) | (three & through)
		next.needThree[w] = three &^ through
		advanced := ours & through
		next.open[opponent][w] &^= advanced & two
		for word := advanced & two; word != 0; word &= word - 1 {
			newThreats = newThreats.Or(g.firstLine(w, word))
		}
		for word := advanced &^ (two | three); word != 0; word &= word - 1 {
			if g.firstLine(w, word).Without(next.filled).Count() == 3 {
				next.needThree[w] |= word & -word // its lowest bit
			}
		}
	}
	next.threats[opponent] = next.threats[opponent].Or(newThreats.Without(next.filled))
	g.fillDeadColumns(next)
}

// fillDeadColumns fills the columns that have no open line and no threat, and keeps their parity in p.spare.
func (g *geometry[S]) fillDeadColumns(p *position[S]) {
	threats := p.threats[mover].Or(p.threats[opponent])
	for rest := g.playable(p.filled); !rest.Empty(); {
		var cell int
		cell, rest = popFirst(rest)
		c := &g.cells[cell]
		var openLines uint64
		for w := range len(c.upward) {
			openLines |= c.upward[w] & (p.open[mover][w] | p.open[opponent][w])
		}
		if openLines == 0 && !c.column.Meets(threats) {
			p.filled = p.filled.Or(c.column)
			if c.parity == 0 { // the column had an odd number of empty cells
				p.spare = !p.spare
			}
		}
	}
}

// canWinAtOnce reports whether one of the mover's threats is playable.
func (g *geometry[S]) canWinAtOnce(p *position[S]) bool {
	return g.playable(p.filled).Meets(p.threats[mover])
}

// safeMoves returns the cells after which the opponent cannot win at once, and whether
// the mover has to block.
func (g *geometry[S]) safeMoves(p *position[S]) (moves exo.Bitboard, forced bool) {
	moves = g.playable(p.filled)
	theirThreats := p.threats[opponent]
	if blocks := moves.And(theirThreats); !blocks.Empty() {
		if blocks.Count() > 1 {
			return exo.Bitboard{}, true
		}
		return blocks.Without(theirThreats.Down()), true
	}
	moves = moves.Without(theirThreats.Down())
	if p.spare {
		moves = moves.Or(bit(pass))
	}
	return moves, false
}
