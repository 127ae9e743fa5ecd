// Package train trains the E-XO network from random weights, by self-play.
// The same plan always gives the same weights, however often the run is interrupted.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"turnir/internal/checkpoint"
	"turnir/internal/games/exo/eval"
)

// A Plan is a whole run. In each generation the network plays, and then learns from the latest games.
type Plan struct {
	Generations int
	Games       int // in a generation
	Steps       int // batches in a generation
	Window      int // the most samples that are kept
	// The nodes for a move and the learning rate change linearly, from the first value to the second.
	Nodes [2]int
	Rate  [2]float32
}

// Champion is the plan that made the embedded weights.
var Champion = Plan{
	Generations: 500,
	Games:       1000,
	Steps:       80,
	Window:      3_000_000,
	Nodes:       [2]int{30, 70},
	Rate:        [2]float32{0.008, 0.0001},
}

func (p Plan) nodesAt(generation int) uint64 {
	return uint64(p.Nodes[0] + (p.Nodes[1]-p.Nodes[0])*generation/p.Generations)
}

func (p Plan) rateAt(generation int) float32 {
	return p.Rate[0] + (p.Rate[1]-p.Rate[0])*float32(generation)/float32(p.Generations)
}

// A state is all that the rest of a run depends on. Checkpoints store its fields by name.
type state struct {
	Plan       Plan
	Generation int // how many are finished
	Student    model
	Samples    []Sample
}

// addSamples appends a generation's samples, and drops those that fall out of the window. Early in a
// run the older games come from a much weaker network, so the window grows slowly.
func (s *state) addSamples(fresh []Sample) {
	s.Samples = append(s.Samples, fresh...)
	generationsKept := 2 + s.Generation/4
	kept := min(len(s.Samples), s.Plan.Window, len(fresh)*generationsKept)
	s.Samples = s.Samples[len(s.Samples)-kept:]
}

// saveEvery is the most generations that a killed run loses.
const saveEvery = 50

// Run carries out the plan, or what is left of it if there is a checkpoint at path.
func (p Plan) Run(ctx context.Context, path string, report func(generation int, l Loss)) (*eval.Network, error) {
	s, err := checkpoint.Load(path, func() *state {
		return &state{Plan: p, Student: newModel(rand.New(rand.NewPCG(0, 0)))}
	})
	if err != nil {
		return nil, err
	}
	if s.Plan != p {
		return nil, fmt.Errorf("%s is the checkpoint of another plan, %+v", path, s.Plan)
	}
	network := s.Student.quantize()
	for s.Generation < p.Generations {
		rate := p.rateAt(s.Generation)
		fresh := selfPlay(ctx, network, p.Games, p.nodesAt(s.Generation), uint64(s.Generation))
		if ctx.Err() != nil {
			return nil, errors.Join(ctx.Err(), checkpoint.Save(path, s))
		}
		s.Generation++
		s.addSamples(fresh)

		rng := rand.New(rand.NewPCG(uint64(s.Generation), 1<<63))
		loss := s.Student.learn(s.Samples, p.Steps, rate, rng)
		network = s.Student.quantize()
		report(s.Generation, loss)
		if s.Generation%saveEvery == 0 {
			if err := checkpoint.Save(path, s); err != nil {
				return nil, err
			}
		}
	}
	return network, checkpoint.Save(path, s)
}
