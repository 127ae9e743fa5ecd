package solve

import "turnir/internal/games/exo"

// minRelaxed is the fewest cells that must die for a relaxed position to be worth its search.
const minRelaxed = 4

// failsWhenRelaxed reports whether the mover misses the goal even in a smaller game that favours it.
//
// The opponent can reserve the top of a column, any even number of cells, for follow-up: it never plays
// there first, and always answers above. If that blocks all the mover's lines through those cells, and the
// opponent gives up its own, the cells are dead. Each column that dies leaves several times fewer positions.
func (s *searcher[S]) failsWhenRelaxed(n *node[S], goal Value) bool {
	// Follow-up holds only if the opponent makes the last move in the rest of the board, or wins there.
	// Otherwise it can still give up its lines in the columns where the mover has none.
	followsUp := goal == Draw || s.evenMovesLeft(&n.position)
	r := s.reserve(&n.position, followsUp)
	if r.cells.Count() < minRelaxed {
		return false
	}
	relaxed := &s.free[0]
	relaxed.position, relaxed.move = n.position, n.move
	relaxed.open[mover] = difference(n.open[mover], r.through)
	relaxed.open[opponent] = difference(n.open[opponent], r.through)
	relaxed.threats[mover] = n.threats[mover].Without(r.cells)
	s.fillDeadColumns(&relaxed.position)
	if relaxed.filled.Without(n.filled).Count() < minRelaxed {
		return false
	}

	s.free = s.free[1:]
	if !s.table.find(relaxed, goal) && !s.failsAtOnce(relaxed, goal, quickSteps) {
		s.search(relaxed, goal)
	}
	if relaxed.reached || s.err != nil {
		return false
	}
	n.proof = relaxed.proof
	if followsUp {
		// In the reserved cells, follow-up takes the place of whatever the proof did there.
		n.proof.blocked = union(difference(n.proof.blocked, r.through), r.blocked)
		n.proof.denied = n.proof.denied.Without(r.cells).Or(r.cells.And(s.topParity))
	}
	return true
}

// A reservation is the tops of some columns.
type reservation[S lineSet] struct {
	cells   exo.Bitboard
	through S // the lines through them
	blocked S // the lines through those that the opponent gets
}

// reserve returns the largest reservation that blocks all the mover's lines through it, and
// leaves the opponent its threats and the lines that lack two cells.
func (g *geometry[S]) reserve(p *position[S], followsUp bool) reservation[S] {
	kept := intersection(p.open[opponent], p.needTwo)
	threats := p.threats[opponent].Or(p.threats[mover])
	if followsUp {
		threats = p.threats[opponent].Or(p.threats[mover].Without(g.topParity))
	}

	// Begin with all that can be, by the lowest cell in each column. Giving up some may unblock more lines.
	playable := g.playable(p.filled)
	starts := playable.Or(playable.Up()).And(g.all).Without(g.topParity)
	for {
		var r reservation[S]
		for rest := starts; followsUp && !rest.Empty(); {
			var cell int
			cell, rest = popFirst(rest)
			r.blocked = union(r.blocked, g.cells[cell+1].alternate)
		}
		live := union(kept, difference(p.open[mover], r.blocked))

		before := starts
		starts = exo.Bitboard{}
		for rest := before; !rest.Empty(); {
			var cell int
			cell, rest = popFirst(rest)
			// Two rows above the last start lies the clear bit over the column, and its cellInfo is zero.
			for !isEmpty(intersection(g.cells[cell].upward, live)) || g.cells[cell].column.Meets(threats) {
				cell += 2
			}
			starts = starts.Or(bit(cell).And(g.all))
			r.cells, r.through = r.cells.Or(g.cells[cell].column), union(r.through, g.cells[cell].upward)
		}
		if starts == before {
			return r
		}
	}
}
