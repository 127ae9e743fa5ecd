package search

import (
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// An opinion is the network's output in few bytes. The table keeps it, since each depth goes through
// the positions of the one before, and the network takes most of a node's time.
type opinion struct {
	score int16 // clamped, so that it is never taken for a proof
	// doubts are how far each column's policy trails the best, in steps of doubtStep.
	doubts [exo.Columns]uint8
}

const doubtStep = 4

// consult runs the network.
func (s *Searcher) consult(p *Position, o *opinion) {
	var output eval.Output
	s.network.Evaluate(&p.Position, &output)
	o.score = int16(min(max(output.Score, -maxEstimate), maxEstimate))

	best := int32(math.MinInt32)
	for c, stack := range &p.Stacks {
		if stack.Height() < exo.Rows {
			best = max(best, output.Policy[c])
		}
	}
	for c, policy := range &output.Policy {
		o.doubts[c] = uint8(min(uint32(best-policy)/doubtStep, math.MaxUint8))
	}
}
