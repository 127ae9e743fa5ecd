package solve

import "turnir/internal/games/exo"

// A lane is the empty part of a column, as the opponent's strategy uses it. The opponent's rows in
// a lane are the top one and every second row below it, and the others are the mover's.
type lane[S lineSet] struct {
	low int  // the lowest empty cell, or pass
	odd bool // whether that is on one of the opponent's rows, so that the lane needs a partner
	// gateCells are those that can be its gate.
	gateCells exo.Bitboard
	// alone is what the lane gives by itself: by follow-up, or else as half of any base-inverse.
	alone yield[S]
	// lowest and upper are the lines through the lowest cell, and through a higher one on the mover's rows.
	lowest, upper S
	// vertical has the lines that a raised gate can block whatever the partner is.
	vertical S
	gates    []gate[S] // empty until they are needed
}

// A yield is what some lanes give the opponent, however the mover plays in them.
type yield[S lineSet] struct {
	blocked S            // the lines that the mover cannot complete
	exposed S            // the lines through a cell that the mover may get
	claimed exo.Bitboard // the cells that the opponent is sure to get
}

func (y yield[S]) plus(other yield[S]) yield[S] {
	return yield[S]{union(y.blocked, other.blocked), union(y.exposed, other.exposed), y.claimed.Or(other.claimed)}
}

// A gate is a cell on one of the opponent's rows, in a lane that has a partner. Below the gates the
// opponent answers above, and so gets the mover's rows. When the mover plays a gate, the opponent
// enters the partner, and gets its own rows in both from there up.
type gate[S lineSet] struct {
	cell int
	// passed has the lines that are blocked in this lane if the mover plays this gate, and entered
	// those that are blocked if it plays the partner's, however far this lane has been filled by then.
	passed, entered S
	exposed         S
	claimed         exo.Bitboard
}

// setLane describes the column whose lowest empty cell is low. If the column holds parityThreat,
// it ends there, and so the sides swap rows. It reports false if the mover can get a threat of its own.
func (g *geometry[S]) setLane(l *lane[S], p *position[S], low, parityThreat int) bool {
	column := g.cells[low].column
	ownRows := column.And(g.topParity)
	swapped := column.Meets(bit(parityThreat))
	ends := p.threats[opponent].And(ownRows).Without(bit(low))
	if swapped {
		ownRows = column.Without(g.topParity)
		ends = bit(parityThreat)
	}
	l.low = low
	end := noCell
	l.odd = ownRows.Meets(bit(low))
	l.gates = l.gates[:0]
	if !ends.Empty() {
		end, _ = popFirst(ends)
	}

	threats := p.threats[mover].And(column)
	if !threats.Without(ownRows).Without(g.cells[end].column).Empty() {
		return false
	}
	// The mover may get the cells up to a gate. So a gate lies below its threats, and below an end that must hold.
	limits := threats
	if swapped || !threats.Without(ownRows).Empty() {
		limits = limits.Or(bit(end))
	}
	l.gateCells = ownRows
	if !limits.Empty() {
		limit, _ := popFirst(limits)
		l.gateCells = ownRows.Without(g.cells[limit].column)
	}

	next, afterNext := g.above(low, 1), g.above(low, 2)
	var none S
	l.lowest, l.upper, l.vertical = g.cells[low].through, afterNext.alternate, none
	claimed := next.alternate
	if l.odd {
		l.upper, claimed = next.alternate, afterNext.alternate
		l.vertical = intersection(l.lowest, next.through)
	}
	l.alone = yield[S]{claimed, union(l.lowest, l.upper), ownRows.Without(bit(low))}
	return true
}

// above returns the cell so many rows up, which is zero if that is past the top.
func (g *geometry[S]) above(cell, rows int) *cellInfo[S] {
	if !g.cells[cell].column.Meets(bit(cell + rows)) {
		return &g.cells[noCell]
	}
	return &g.cells[cell+rows]
}

// gatesOf returns the lane's possible gates, from the lowest up.
func (g *geometry[S]) gatesOf(l *lane[S]) []gate[S] {
	if len(l.gates) > 0 {
		return l.gates
	}
	var skipped S // the lines through the cells that the opponent gets below the gate
	var entered S
	reached := l.lowest // the lines through any cell up to the gate
	for rest := l.gateCells; !rest.Empty(); {
		var cell int
		cell, rest = popFirst(rest)
		if len(l.gates) == 0 {
			entered = g.cells[cell].alternate
		} else {
			skipped = union(skipped, g.cells[cell-1].through)
			entered = intersection(entered, union(skipped, g.cells[cell].alternate))
		}
		reached = union(reached, g.cells[cell].through)
		l.gates = append(l.gates, gate[S]{
			cell:    cell,
			passed:  union(skipped, g.above(cell, 2).alternate),
			entered: entered,
			exposed: union(reached, l.upper),
			claimed: l.alone.claimed.And(g.cells[cell+1].column),
		})
	}
	return l.gates
}

// pairBlocks returns the lines that two lanes block as partners with these gates.
func pairBlocks[S lineSet](first, second *lane[S], a, b *gate[S]) S {
	blocked := intersection(union(a.passed, b.entered), union(b.passed, a.entered))
	if !first.odd {
		// Even lanes begin with a base-inverse, which makes them odd.
		blocked = union(blocked, intersection(first.lowest, second.lowest))
	}
	return blocked
}
