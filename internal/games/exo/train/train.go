// Package train trains the E-XO network by self-play.
// The same plan and the same start always give the same weights, however often the run is interrupted.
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
	// The visits for a move and the learning rate change linearly, from the first value to the second.
	Visits [2]int
	Rate   [2]float32
}

// Champion is the plan of the last run that went into the embedded weights.
var Champion = Plan{
	Generations: 480,
	Games:       1000,
	Steps:       56,
	Window:      8_000_000,
	Visits:      [2]int{50, 100},
	Rate:        [2]float32{0.003, 0.0001},
}

func (p Plan) visitsAt(generation int) int {
	return p.Visits[0] + (p.Visits[1]-p.Visits[0])*generation/p.Generations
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
	generationsKept := 2 + s.Generation/2
	kept := min(len(s.Samples), s.Plan.Window, len(fresh)*generationsKept)
	s.Samples = s.Samples[len(s.Samples)-kept:]
}

// saveEvery is the most generations that a killed run loses.
const saveEvery = 100

// Run carries out the plan, or what is left of it if there is a checkpoint at path. A new run begins with
// the weights of start, or with random ones if that is nil.
func (p Plan) Run(
	ctx context.Context, start *eval.Network, path string, report func(generation int, l Loss),
) (*eval.Network, error) {
	s, err := checkpoint.Load(path, func() *state {
		if start == nil {
			return &state{Plan: p, Student: randomModel(rand.New(rand.NewPCG(0, 0)))}
		}
		return &state{Plan: p, Student: modelOf(start)}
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
		fresh := selfPlay(ctx, network, p.Games, p.visitsAt(s.Generation), uint64(s.Generation))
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
