package solve

import "turnir/internal/games/exo"

// noCell stands for the lack of a cell. Its cellInfo is zero.
const noCell = pass

// followUpBound returns an upper bound on the mover's result: what it gets if the opponent plays
// follow-up. This is the claimeven rule of Connect Four, with baseinverse for the odd columns.
//
// With an even number of moves left, the opponent can answer each move in the same column,
// and so take every second cell counted from the top. Columns with an odd number of empty
// cells come in pairs, and the lowest cell of one is answered with that of another. If no
// line of the mover's lies within the cells that this leaves it, it cannot win.
//
// A threat of the opponent's ends its column, since the mover loses by playing below it.
// A threat on a row of the other parity also changes the number of moves left from odd to even.
// That is how the side that would otherwise not get to answer wins by zugzwang.
func (g *geometry[S]) followUpBound(p *position[S]) Value {
	threats := p.threats[opponent]
	ends := threats.And(g.topParity)
	if g.evenMovesLeft(p) {
		return g.playFollowUp(p, ends, noCell)
	}
	others := threats.Without(ends)
	for !others.Empty() {
		var cell int
		cell, others = popFirst(others)
		if g.playFollowUp(p, ends.Or(bit(cell)), cell) == Loss {
			return Loss
		}
	}
	return Win
}

// evenMovesLeft counts the empty cells and the spare move.
func (g *geometry[S]) evenMovesLeft(p *position[S]) bool {
	oddCells := g.all.Without(p.filled).Count()%2 == 1
	return oddCells == p.spare
}

// playFollowUp returns the most that the mover gets against follow-up, or Win if that proves nothing.
// The columns end at the opponent's threats in ends. Of those, only parityThreat is not in topParity;
// it may be noCell.
func (g *geometry[S]) playFollowUp(p *position[S], ends exo.Bitboard, parityThreat int) Value {
	// 1. Divide the cells of each column between the sides.
	var moverBlocked S    // the lines through a cell that the mover never gets
	var opponentBlocked S // the lines through a cell that the mover may get
	denied := g.topParity // the cells that the opponent gets, or that are never played
	playable := g.playable(p.filled)
	for rest := playable; !rest.Empty(); {
		var cell int
		cell, rest = popFirst(rest)
		c := &g.cells[cell]
		parity := c.parity
		end := noCell
		if columnEnds := c.column.And(ends); !columnEnds.Empty() {
			end, _ = popFirst(columnEnds)
			if end == parityThreat {
				// In this column the sides swap rows.
				parity = 1 - parity
				denied = denied.Without(c.column).Or(c.column.Without(g.topParity))
			} else if c.column.Meets(bit(parityThreat)) {
				return Win // the column ends below parityThreat
			}
			denied = denied.Or(g.cells[end].column)
		}

		// The mover may get the lowest cell. If that is on one of its own rows, the opponent gets the
		// next one up and the mover the one after. Otherwise it is the other way round.
		opponentsNext, moversNext := &g.cells[cell+1], &g.cells[noCell]
		if !opponentsNext.column.Empty() {
			moversNext = &g.cells[cell+2]
		}
		if parity == 0 {
			opponentsNext, moversNext = moversNext, opponentsNext
		}
		for w := range len(moverBlocked) {
			moverBlocked[w] |= opponentsNext.alternate[w] | g.cells[end].upward[w]
			opponentBlocked[w] |= c.through[w] | moversNext.alternate[w]
		}
	}

	// 2. Each threat of the mover's must lie on a cell that it never gets.
	if !p.threats[mover].Without(denied.Without(playable)).Empty() {
		return Win
	}

	// 3. So must a cell of each of its lines, unless the opponent completes a line earlier.
	var moverLines S
	for w := range len(moverLines) {
		moverLines[w] = p.open[mover][w] &^ moverBlocked[w]
	}
	opponentWins := !ends.Empty()
	for w := range len(moverLines) {
		for word := p.open[opponent][w] &^ opponentBlocked[w]; word != 0; word &= word - 1 {
			opponentWins = true
			g.removeLinesAbove(&moverLines, g.firstLine(w, word).Without(p.filled))
		}
	}
	var none S
	switch {
	case moverLines != none:
		return Win
	case opponentWins:
		return Loss
	}
	return Draw
}

// removeLinesAbove removes the lines that have a cell above each of cells. They cannot be completed
// until all of cells are filled. This is the aftereven rule of Connect Four.
func (g *geometry[S]) removeLinesAbove(lines *S, cells exo.Bitboard) {
	above := *lines
	for !cells.Empty() {
		var cell int
		cell, cells = popFirst(cells)
		for w := range len(above) {
			above[w] &= g.cells[cell+1].upward[w]
		}
	}
	for w := range len(above) {
		(*lines)[w] &^= above[w]
	}
}
