// Package train teaches the E-XO network from nothing, by letting it play against itself.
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
	Window      int // how many samples are kept
	// The searches grow and the learning rate falls evenly, from the first value to the second.
	Nodes [2]int
	Rate  [2]float32
}

// Champion is the plan that made the embedded weights.
var Champion = Plan{Generations: 500, Games: 1000, Steps: 80, Window: 3_000_000, Nodes: [2]int{30, 70}, Rate: [2]float32{0.008, 0.0001}}

// A state is all that the rest of a run depends on.
type state struct {
	Plan       Plan
	Generation int
	Student    student
	Samples    []Sample
}

// saveEvery is the most generations that a killed run loses.
const saveEvery = 50

// Run carries out the plan, or what is left of it if the checkpoint file is there.
func (p Plan) Run(ctx context.Context, path string, report func(generation int, l Loss)) (*eval.Network, error) {
	s, err := checkpoint.Load(path, func() *state { return &state{Plan: p, Student: newStudent(rand.New(rand.NewPCG(0, 0)))} })
	if err != nil {
		return nil, err
	} else if s.Plan != p {
		return nil, fmt.Errorf("%s is the checkpoint of another plan, %+v", path, s.Plan)
	}
	network := s.Student.network()
	for s.Generation < p.Generations {
		nodes := p.Nodes[0] + (p.Nodes[1]-p.Nodes[0])*s.Generation/p.Generations
		rate := p.Rate[0] + (p.Rate[1]-p.Rate[0])*float32(s.Generation)/float32(p.Generations)
		fresh := selfPlay(ctx, network, p.Games, uint64(nodes), uint64(s.Generation))
		if ctx.Err() != nil {
			return nil, errors.Join(ctx.Err(), checkpoint.Save(path, s))
		}
		s.Generation++
		s.Samples = append(s.Samples, fresh...)
		// Old games are from a much weaker network at first, so the window opens slowly.
		s.Samples = s.Samples[len(s.Samples)-min(len(s.Samples), p.Window, len(fresh)*(2+s.Generation/4)):]
		loss := s.Student.learn(s.Samples, p.Steps, rate, rand.New(rand.NewPCG(uint64(s.Generation), 1<<63)))
		network = s.Student.network()
		report(s.Generation, loss)
		if s.Generation%saveEvery == 0 {
			if err := checkpoint.Save(path, s); err != nil {
				return nil, err
			}
		}
	}
	return network, checkpoint.Save(path, s)
}
