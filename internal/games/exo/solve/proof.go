package solve

import "turnir/internal/games/exo"

// A proof says what a result depends on. The prover is the mover if it reaches its goal, and otherwise
// the opponent. The result holds in every position with the same empty cells in which the prover has what
// it needs, and its rival has only what is blocked anyway. That is Ginsberg's partition search.
type proof[S lineSet] struct {
	needed        S            // lines of the prover's
	neededThreats exo.Bitboard // and threats
	blocked       S            // lines that the rival never completes, whether it has them or not
	denied        exo.Bitboard // cells that it never gets
}

// and narrows a proof to the positions in which another holds too.
func (pr *proof[S]) and(other *proof[S]) {
	pr.needed = union(pr.needed, other.needed)
	pr.neededThreats = pr.neededThreats.Or(other.neededThreats)
	pr.blocked = intersection(pr.blocked, other.blocked)
	pr.denied = pr.denied.And(other.denied)
}

// covers reports whether a proof holds wherever another does.
func (pr *proof[S]) covers(other *proof[S]) bool {
	return isEmpty(difference(pr.needed, other.needed)) && isEmpty(difference(other.blocked, pr.blocked)) &&
		pr.neededThreats.Without(other.neededThreats).Empty() && other.denied.Without(pr.denied).Empty()
}

// holdsIn reports whether the proof holds in a position that has the same empty cells.
func (pr *proof[S]) holdsIn(p *position[S], prover int) bool {
	rival := 1 - prover
	return isEmpty(difference(p.open[rival], pr.blocked)) && isEmpty(difference(pr.needed, p.open[prover])) &&
		p.threats[rival].Without(pr.denied).Empty() && pr.neededThreats.Without(p.threats[prover]).Empty()
}

// proofOfUnsafeMoves returns the proof that the mover cannot win at once, and loses by any move that is not safe.
func (g *geometry[S]) proofOfUnsafeMoves(p *position[S]) (pr proof[S]) {
	playable := g.playable(p.filled)
	pr.denied = g.all.Without(p.filled).Without(playable)
	var once S
	for rest := playable; !rest.Empty(); {
		var low int
		low, rest = popFirst(rest)
		through := g.cells[low].through
		pr.blocked = union(pr.blocked, union(intersection(once, through), g.cells[low+1].upward))
		once = union(once, through)
	}

	threats := p.threats[opponent]
	if blocks := playable.And(threats); !blocks.Empty() {
		pr.neededThreats = blocks.Or(blocks.Up().And(threats))
	} else {
		pr.neededThreats = playable.Up().And(threats)
	}
	return pr
}

// proofByMove turns the proof that the opponent fails after a move into one that the mover succeeds.
func (g *geometry[S]) proofByMove(p *position[S], cell int, pr proof[S]) proof[S] {
	through := g.cells[cell].through
	pr.blocked = union(pr.blocked, through)
	pr.denied = pr.denied.Or(bit(cell).And(g.all))

	// A threat that the move has made was a line before it.
	made := pr.neededThreats.Without(p.threats[mover])
	pr.neededThreats = pr.neededThreats.Without(made)
	advanced := intersection(intersection(p.open[mover], p.needTwo), through)
	for !made.Empty() {
		var threat int
		threat, made = popFirst(made)
		pr.needed = union(pr.needed, firstOf(intersection(advanced, g.cells[threat].through)))
	}
	return pr
}
