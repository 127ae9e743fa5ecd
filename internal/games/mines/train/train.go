// Package train teaches the Mines network from nothing, by letting it play.
// The same plan always gives the same weights, however often the run is interrupted.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"turnir/internal/checkpoint"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/matrix"
)

// A Plan is a whole run. In each generation the network plays, and then learns from the latest games.
type Plan struct {
	Generations int
	Games       int // in a generation
	Steps       int // batches in a generation
	Batch       int // lessons
	Window      int // how many generations' lessons are kept
	// The learning rate and λ move evenly from the first value to the second.
	Rate, Trust [2]float64
}

// Champion is the plan that made the embedded weights.
var Champion = Plan{Generations: 3600, Games: 64, Steps: 45, Batch: 128, Window: 24, Rate: [2]float64{0.003, 0.00005}, Trust: [2]float64{0.8, 0.5}}

// A state is all that the rest of a run depends on.
type state struct {
	Plan       Plan
	Generation int
	Student    eval.Network
	// Player is a running mean of the student, and so is free of its jitter.
	Player   eval.Network
	Descents [len(eval.Network{})]descent
	Lessons  [][]*eval.Sample // by generation
}

const (
	// saveEvery is the most generations that a killed run loses.
	saveEvery = 200
	// hands is how many goroutines share the work. The order of sums depends on it.
	hands = 2
	// playerDecay is for each step.
	playerDecay = 0.97
)

// A Progress is how a run stands after a generation.
type Progress struct {
	Generation int
	Loss       eval.Loss // the mean over the lessons learned
	Network    *eval.Network
}

// Run carries out the plan, or what is left of it if the checkpoint file is there.
func (p Plan) Run(ctx context.Context, path string, report func(Progress)) (*eval.Network, error) {
	s, err := checkpoint.Load(path, func() *state {
		network := eval.Random(rand.New(rand.NewPCG(0, 0)))
		return &state{Plan: p, Student: *network, Player: *network}
	})
	if err != nil {
		return nil, err
	} else if s.Plan != p {
		return nil, fmt.Errorf("%s is the checkpoint of another plan, %+v", path, s.Plan)
	}
	var players [hands]player
	var learners [hands]eval.Learner
	for s.Generation < p.Generations {
		if ctx.Err() != nil {
			return nil, errors.Join(ctx.Err(), checkpoint.Save(path, s))
		}
		s.Lessons = append(s.Lessons, s.play(&players))
		// Old games are from a much weaker network at first, so the window opens slowly.
		s.Lessons = slices.Delete(s.Lessons, 0, max(len(s.Lessons)-min(p.Window, 2+s.Generation/12), 0))
		loss := s.learn(&learners)
		s.Generation++
		report(Progress{s.Generation, loss, &s.Player})
		if s.Generation%saveEvery == 0 {
			if err := checkpoint.Save(path, s); err != nil {
				return nil, err
			}
		}
	}
	return &s.Player, checkpoint.Save(path, s)
}

func (s *state) now(schedule [2]float64) float64 {
	return schedule[0] + (schedule[1]-schedule[0])*float64(s.Generation)/float64(s.Plan.Generations)
}

func together(work func(hand int)) {
	var group sync.WaitGroup
	for hand := range hands {
		group.Go(func() { work(hand) })
	}
	group.Wait()
}

func (s *state) play(players *[hands]player) []*eval.Sample {
	games := make([][]*eval.Sample, s.Plan.Games)
	var taken atomic.Int64
	together(func(hand int) {
		for g := taken.Add(1) - 1; g < int64(len(games)); g = taken.Add(1) - 1 {
			players[hand].rng = rand.New(rand.NewPCG(uint64(s.Generation), uint64(g)))
			games[g] = players[hand].play(&s.Player, s.now(s.Plan.Trust))
		}
	})
	return slices.Concat(games...)
}

func (s *state) learn(learners *[hands]eval.Learner) (loss eval.Loss) {
	lessons, rng := slices.Concat(s.Lessons...), rand.New(rand.NewPCG(uint64(s.Generation), 1<<63))
	batch, learned := make([]*eval.Sample, s.Plan.Batch), float64(s.Plan.Steps*s.Plan.Batch)
	for step := range s.Plan.Steps {
		for i := range batch {
			batch[i] = lessons[rng.IntN(len(lessons))]
		}
		// Dealt out by size, so that the hands finish together.
		slices.SortStableFunc(batch, func(a, b *eval.Sample) int { return len(a.Spots) - len(b.Spots) })
		together(func(hand int) {
			learners[hand].Reset(&s.Student)
			for i := hand; i < len(batch); i += hands {
				learners[hand].Learn(batch[i])
			}
		})
		together(func(hand int) {
			for m := hand; m < len(s.Student); m += hands {
				var gradient matrix.Matrix
				for i := range learners {
					matrix.Add(gradient[:], gradient[:], learners[i].Gradient[m][:])
				}
				s.Descents[m].step(&s.Student[m], &gradient, s.Generation*s.Plan.Steps+step+1, s.now(s.Plan.Rate))
				blend(&s.Player[m], &s.Student[m], playerDecay)
			}
		})
		for i := range learners {
			loss.Value += learners[i].Loss.Value / learned
			loss.Cost += learners[i].Loss.Cost / learned
		}
	}
	return loss
}
