package solve

import "math/bits"

// A pairer looks for a pairing: a way to split the columns into single lanes and pairs, so that
// the opponent blocks every line of the mover's by always answering within the lane or the pair.
// docs/exo-theorem.md explains the strategy.
//
// It begins with each lane alone, which is follow-up, or claimeven in Connect Four. Then it takes a line that
// is still open, and tries each pair with each two gates that block it. Raising a gate can open other lines.
type pairer[S lineSet] struct {
	*geometry[S]
	p     *position[S]
	goal  Value // what the mover is to be kept from
	lanes []lane[S]
	pairs []pair
	// steps is how many more pairs may be tried.
	steps int
	// early makes it try the highest gates first. While most rows are empty, few others block enough lines.
	early        bool
	parityThreat int
	proof        proof[S] // of the pairing that was found
}

// earlyEmpties is the number of empty cells above which a position is early.
const earlyEmpties = 70

// A pair is two lanes by their indexes, and the cells of their gates.
type pair struct{ lanes, gates [2]int }

// A laneSet has a bit for each of the first 64 lanes. Any others stay alone.
type laneSet uint64

// find reports whether a pairing keeps the mover below the goal. It gives up after so many steps.
// The mover must not be able to win at once.
func (f *pairer[S]) find(p *position[S], goal Value, steps int) bool {
	f.p, f.goal, f.steps = p, goal, steps
	f.early = f.all.Without(p.filled).Count() > earlyEmpties
	if f.evenMovesLeft(p) {
		return f.findWith(noCell)
	}
	// The opponent does not get to answer last, unless a threat on one of the mover's rows turns the parity.
	threats := p.threats[opponent].Without(f.topParity).Without(f.playable(p.filled))
	for !threats.Empty() {
		var cell int
		cell, threats = popFirst(threats)
		if f.findWith(cell) {
			return true
		}
	}
	return false
}

func (f *pairer[S]) findWith(parityThreat int) bool {
	f.lanes, f.pairs, f.parityThreat = f.lanes[:0], f.pairs[:0], parityThreat
	for rest := f.playable(f.p.filled); !rest.Empty(); {
		var low int
		low, rest = popFirst(rest)
		if !f.setLane(f.addLane(), f.p, low, parityThreat) {
			return false
		}
	}
	if f.p.spare {
		l := f.addLane()
		*l = lane[S]{low: pass, odd: true, gates: append(l.gates[:0], gate[S]{cell: pass})}
	}
	return f.extend(0, yield[S]{})
}

// addLane returns a lane that may have been used before, so that its gates need no new memory.
func (f *pairer[S]) addLane() *lane[S] {
	if f.lanes == nil {
		f.lanes = make([]lane[S], 0, f.bottom.Count()+1) // one more for the spare move
	}
	f.lanes = f.lanes[:len(f.lanes)+1]
	return &f.lanes[len(f.lanes)-1]
}

// extend reports whether the pairs so far, which have that yield, can be made into a pairing.
func (f *pairer[S]) extend(paired laneSet, ofPairs yield[S]) bool {
	total := ofPairs
	var blockable S
	var lowest, upper [2]S // by whether the lanes are odd
	for i := range f.lanes {
		if paired>>i&1 != 0 {
			continue
		}
		l := &f.lanes[i]
		kind := 0
		if l.odd {
			kind = 1
		}
		total.claimed = total.claimed.Or(l.alone.claimed)
		for w := range len(blockable) {
			total.blocked[w] |= l.alone.blocked[w]
			total.exposed[w] |= l.alone.exposed[w]
			// A pair blocks a further line only if that has the same kind of cell in both lanes.
			blockable[w] |= l.lowest[w]&lowest[kind][w] | l.upper[w]&upper[kind][w] | l.vertical[w]
			lowest[kind][w] |= l.lowest[w]
			upper[kind][w] |= l.upper[w]
		}
	}

	wins := f.setProof(total)
	if f.goal == Draw && !wins {
		return false // more pairs would only give the opponent fewer cells
	}
	open := difference(f.p.open[mover], f.proof.blocked)
	if isEmpty(open) {
		return true
	}
	return isEmpty(difference(open, blockable)) && f.block(f.mostUrgent(open), paired, ofPairs)
}

// setProof adds the opponent's own wins to a yield, and reports whether it has any. The mover never
// gets past a threat that the opponent is sure to play, nor past all the cells of such a line, which is the
// aftereven rule of Connect Four. The proof takes only the wins that it needs, so that it holds more widely.
func (f *pairer[S]) setProof(y yield[S]) (wins bool) {
	p, pr := f.p, &f.proof
	*pr = proof[S]{blocked: y.blocked, denied: y.claimed}
	for threats := p.threats[opponent].And(y.claimed); !threats.Empty(); {
		var cell int
		cell, threats = popFirst(threats)
		c := &f.cells[cell]
		helps := !isEmpty(difference(intersection(c.upward, p.open[mover]), pr.blocked)) ||
			c.column.Without(pr.denied).Meets(p.threats[mover])
		if helps || cell == f.parityThreat || f.goal == Draw && !wins {
			pr.neededThreats = pr.neededThreats.Or(bit(cell))
			pr.blocked, pr.denied = union(pr.blocked, c.upward), pr.denied.Or(c.column)
			wins = true
		}
	}
	completed := difference(p.open[opponent], y.exposed)
	for w := range len(completed) {
		for word := completed[w]; word != 0; word &= word - 1 {
			above := f.linesAbove(f.firstLine(w, word).Without(p.filled))
			if !isEmpty(difference(intersection(above, p.open[mover]), pr.blocked)) || f.goal == Draw && !wins {
				pr.needed[w] |= word & -word
				pr.blocked = union(pr.blocked, above)
				wins = true
			}
		}
	}
	return wins
}

// mostUrgent returns one of the lines that lack the fewest cells, since the fewest pairs can block those.
func (f *pairer[S]) mostUrgent(lines S) S {
	for _, short := range [...]S{f.p.needTwo, f.p.needThree} {
		if urgent := intersection(lines, short); !isEmpty(urgent) {
			return firstOf(urgent)
		}
	}
	return firstOf(lines)
}

// block tries each new pair that blocks a line.
func (f *pairer[S]) block(line S, paired laneSet, ofPairs yield[S]) bool {
	var free, crossed laneSet
	for i := range min(len(f.lanes), 64) {
		if paired>>i&1 == 0 {
			free |= 1 << i
			if !isEmpty(intersection(line, f.lanes[i].alone.exposed)) {
				crossed |= 1 << i
			}
		}
	}
	for crossed != 0 {
		i := bits.TrailingZeros64(uint64(crossed))
		crossed &^= 1 << i
		partners := crossed
		if !isEmpty(intersection(line, f.lanes[i].vertical)) {
			partners = free &^ (1 << i)
		}
		for ; partners != 0; partners &= partners - 1 {
			j := bits.TrailingZeros64(uint64(partners))
			if f.lanes[i].odd == f.lanes[j].odd && f.tryGates(i, j, line, paired, ofPairs) {
				return true
			}
		}
	}
	return false
}

// tryGates makes partners of two lanes, with each two gates that block a line.
func (f *pairer[S]) tryGates(i, j int, line S, paired laneSet, ofPairs yield[S]) bool {
	first, second := &f.lanes[i], &f.lanes[j]
	firstGates, secondGates := f.gatesOf(first), f.gatesOf(second)
	for x := range firstGates {
		for y := range secondGates {
			a, b := &firstGates[x], &secondGates[y]
			if f.early {
				a, b = &firstGates[len(firstGates)-1-x], &secondGates[len(secondGates)-1-y]
			}
			blocked := pairBlocks(first, second, a, b)
			if isEmpty(intersection(blocked, line)) {
				continue
			}
			if f.steps <= 0 {
				return false
			}
			f.steps--
			ofPair := yield[S]{blocked, union(a.exposed, b.exposed), a.claimed.Or(b.claimed)}
			if f.extend(paired|1<<i|1<<j, ofPairs.plus(ofPair)) {
				f.pairs = append(f.pairs, pair{[2]int{i, j}, [2]int{a.cell, b.cell}})
				return true
			}
		}
	}
	return false
}
