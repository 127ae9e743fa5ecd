package search

import (
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// An evaluation is the network's output in few bytes. The table keeps it, since each depth goes through
// the positions of the one before, and the network takes most of a node's time.
type evaluation struct {
	score int16 // clamped, so that it is never taken for a proof
	// policyGaps are how far each column's policy trails the best, in steps of policyGapStep.
	policyGaps [exo.Columns]uint8
}

const policyGapStep = 4

// evaluate runs the network.
func (s *Searcher) evaluate(p *Position, e *evaluation) {
	var output eval.Output
	s.network.Evaluate(&p.Position, &output)
	e.score = int16(min(max(output.Score, -maxEstimate), maxEstimate))

	best := int32(math.MinInt32)
	for c, stack := range &p.Stacks {
		if stack.Height() < exo.Rows {
			best = max(best, output.Policy[c])
		}
	}
	for c, policy := range &output.Policy {
		e.policyGaps[c] = uint8(min(uint32(best-policy)/policyGapStep, math.MaxUint8))
	}
}
