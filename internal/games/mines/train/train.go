// Package train trains the Mines networks by self-play.
// The same plan always gives the same weights, however often the run is interrupted.
package train

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"turnir/internal/checkpoint"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/matrix"
)

// A Plan is one round of training. In each generation the network plays, and then learns from the latest games.
// The names of the fields are stored in checkpoints.
type Plan struct {
	// Winning trains for the rules in which a mine ends the game.
	Winning bool
	// Fresh begins with random weights. Otherwise the round begins with the embedded ones.
	Fresh       bool
	Generations int
	Games       int // in a generation
	Search      int // the positions that a search evaluates, or 0 to learn from no searches
	Steps       int // batches in a generation
	Batch       int // samples in a batch
	Window      int // how many generations' samples the replay buffer keeps
	// These move linearly from the first value to the second.
	Rate  [2]float64 // the learning rate
	Trust [2]float64 // the λ of TD(λ)
}

// Round is the usual plan, which takes some 40 minutes on two cores.
var Round = Plan{
	Generations: 1500,
	Games:       64,
	Search:      300,
	Steps:       45,
	Batch:       128,
	Window:      24,
	Rate:        [2]float64{0.0009, 0.00003},
	Trust:       [2]float64{0.6, 0.35},
}

// A state is all that the rest of a run depends on. It is the checkpoint, which stores the names of the fields.
type state struct {
	Plan       Plan
	Generation int
	// Seed comes from the first weights, so that each round has other fields.
	Seed uint32
	// Student is the network that the optimizers change.
	Student eval.Network
	// Player is the network that plays: an exponential moving average of Student, which has less noise.
	Player eval.Network
	// Descents has an optimizer for each matrix.
	Descents [len(eval.Network{})]optimizer
	// Lessons is the replay buffer, by generation.
	Lessons [][]*eval.Sample
}

const (
	// saveEvery is the most generations that a killed run loses.
	saveEvery = 200
	// workers is how many goroutines share the work. The order of sums depends on it, and so do the weights.
	workers = 2
	// playerDecay is the decay of the moving average, for each step.
	playerDecay = 0.97
)

// Progress is how a run stands after a generation.
type Progress struct {
	Generation int
	Loss       eval.Loss // the mean over the generation's batches, for one sample
	Network    *eval.Network
}

// Run carries out the plan, or what is left of it if the checkpoint file is there.
func (p Plan) Run(ctx context.Context, path string, report func(Progress)) (*eval.Network, error) {
	s, err := checkpoint.Load(path, p.newState)
	if err != nil {
		return nil, err
	}
	if s.Plan != p {
		return nil, fmt.Errorf("%s is the checkpoint of another plan, %+v", path, s.Plan)
	}
	var players [workers]player
	var learners [workers]eval.Learner
	for s.Generation < p.Generations {
		if ctx.Err() != nil {
			return nil, errors.Join(ctx.Err(), checkpoint.Save(path, s))
		}
		s.addSamples(s.selfPlay(&players))
		loss := s.learn(&learners)
		s.Generation++
		report(Progress{Generation: s.Generation, Loss: loss, Network: &s.Player})
		if s.Generation%saveEvery == 0 {
			if err := checkpoint.Save(path, s); err != nil {
				return nil, err
			}
		}
	}
	return &s.Player, checkpoint.Save(path, s)
}

func (p Plan) newState() *state {
	var network *eval.Network
	switch {
	case p.Fresh:
		network = eval.Random(rand.New(rand.NewPCG(0, 0)))
	case p.Winning:
		network = eval.Trained(mines.Classic)
	default:
		network = eval.Trained(mines.Contest)
	}
	seed := math.Float32bits(network[0][0][0])
	return &state{Plan: p, Seed: seed, Student: *network, Player: *network}
}

// newRand returns one of this generation's streams of random numbers.
func (s *state) newRand(stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.Seed)<<32|uint64(s.Generation), stream))
}

// interpolate returns the value of a schedule in this generation.
func (s *state) interpolate(schedule [2]float64) float64 {
	return schedule[0] + (schedule[1]-schedule[0])*float64(s.Generation)/float64(s.Plan.Generations)
}

// inParallel runs work once for each worker, and waits for them all.
func inParallel(work func(worker int)) {
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() { work(worker) })
	}
	group.Wait()
}

// selfPlay plays a generation's games. Each has its own seed, so it does not matter which worker takes it.
func (s *state) selfPlay(players *[workers]player) []*eval.Sample {
	games := make([][]*eval.Sample, s.Plan.Games)
	lambda := s.interpolate(s.Plan.Trust)
	draw := randomField
	if s.Plan.Winning {
		draw = randomUsualField
	}
	var started atomic.Int64
	inParallel(func(worker int) {
		p := &players[worker]
		p.searchSize = s.Plan.Search
		p.use(&s.Player)
		for {
			g := int(started.Add(1)) - 1
			if g >= len(games) {
				return
			}
			p.rng = s.newRand(uint64(g))
			field, density := draw(p.rng)
			games[g] = p.play(field, density, lambda)
		}
	})
	return slices.Concat(games...)
}

// addSamples adds a generation to the replay buffer, and drops those that are too old.
func (s *state) addSamples(samples []*eval.Sample) {
	s.Lessons = append(s.Lessons, samples)
	window := s.Plan.Window
	if s.Plan.Fresh {
		// Early in the run, old games come from a much weaker network, so the window grows slowly.
		window = min(window, 2+s.Generation/12)
	}
	if excess := len(s.Lessons) - window; excess > 0 {
		s.Lessons = slices.Delete(s.Lessons, 0, excess)
	}
}

// learn takes a generation's steps, and returns the mean loss of a sample.
func (s *state) learn(learners *[workers]eval.Learner) (loss eval.Loss) {
	samples := slices.Concat(s.Lessons...)
	rng := s.newRand(1 << 63)
	batch := make([]*eval.Sample, s.Plan.Batch)
	sampleCount := float64(s.Plan.Steps * s.Plan.Batch)
	for step := range s.Plan.Steps {
		for i := range batch {
			batch[i] = samples[rng.IntN(len(samples))]
		}
		s.computeGradients(learners, batch)
		s.applyGradients(learners, s.Generation*s.Plan.Steps+step+1)
		for i := range learners {
			loss.Value += learners[i].Loss.Value / sampleCount
			loss.Cost += learners[i].Loss.Cost / sampleCount
		}
	}
	return loss
}

// computeGradients shares a batch among the learners.
func (s *state) computeGradients(learners *[workers]eval.Learner, batch []*eval.Sample) {
	// The workers take turns in order of size, so that they finish together.
	slices.SortStableFunc(batch, func(a, b *eval.Sample) int { return len(a.Spots) - len(b.Spots) })
	inParallel(func(worker int) {
		learners[worker].Reset(&s.Student)
		for i := worker; i < len(batch); i += workers {
			learners[worker].Learn(batch[i])
		}
	})
}

// applyGradients updates both networks by the sum of the learners' gradients. step counts from 1 over the whole run.
func (s *state) applyGradients(learners *[workers]eval.Learner, step int) {
	rate := s.interpolate(s.Plan.Rate)
	inParallel(func(worker int) {
		for m := worker; m < len(s.Student); m += workers {
			var gradient matrix.Matrix
			for i := range learners {
				matrix.Add(gradient[:], gradient[:], learners[i].Gradient[m][:])
			}
			s.Descents[m].update(&s.Student[m], &gradient, step, rate)
			updateAverage(&s.Player[m], &s.Student[m], playerDecay)
		}
	})
}
