package train

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

const (
	// To compare guesses, the best triedGuesses of ratedGuesses are tried, and one of the rest.
	triedGuesses = 4
	ratedGuesses = 40
	// compareRate is the share of sampled positions in which guesses are compared. Elsewhere the rating decides.
	compareRate = 0.5
	// searchRate is the share of comparisons that a search makes, if the plan has one.
	searchRate = 0.5
	// exploreRate is the share of comparisons after which a guess other than the best is played.
	// The search must judge what follows those too.
	exploreRate = 0.25
	// skipRate is the share of the games on large fields whose beginning is played in a hurry, without samples.
	skipRate = 0.85
	// countBudget ends a game whose counts would take longer than all its other moves.
	countBudget = 1 << 18
)

// A player makes samples by playing.
type player struct {
	// searchSize is the positions that a search evaluates, or 0 for no searches.
	searchSize int

	expander search.Expander
	tree     search.Tree
	rng      *rand.Rand
	field    *mines.Field
	moves    []move
}

func (p *player) expanders() []*search.Expander {
	return []*search.Expander{&p.expander, &p.tree.Expander}
}

// use makes the player play with a network's weights as they are now.
func (p *player) use(network *eval.Network) {
	for _, e := range p.expanders() {
		e.Counter.Budget = countBudget
		e.Evaluator.Reset(network)
	}
}

// play plays one game on a field that was drawn at a density, and returns its samples.
func (p *player) play(field *mines.Field, density, lambda float64) []*eval.Sample {
	p.field = field
	p.moves = p.moves[:0]
	// The last bits of a result depend on the caches, and it must not matter which games came before.
	for _, e := range p.expanders() {
		e.Counter.Reset()
		e.Evaluator.Clear()
	}
	p.playMoves(density)
	return p.samples(lambda)
}

// playMoves fills p.moves. It plays until the field is solved, or is too hard to count.
func (p *player) playMoves(density float64) {
	b := odds.NewBoard(p.field.Shape)
	b.Spare(p.field.BestFirst())
	b.UseDensity(density)
	if p.rng.Float64() < skipRate {
		p.skipAhead(b, int(logUniform(p.rng, 60, 240)))
	}
	var movesSinceGuess int
	for {
		if b.Density() != 0 && !search.CanUseDensity(b.Interior(), density) {
			p.correctForTotal(b)
			b.UseTotal(b.MinesLeft())
		}
		chances, estimate, err := p.expander.Evaluate(b)
		if err != nil {
			return
		}
		situation := search.SituationOf(b, chances)
		if situation == search.Solved {
			return
		}
		m := move{estimate: estimate}
		if p.shouldSample(b, situation, movesSinceGuess) {
			m.sample = p.expander.Evaluator.Sample()
			m.sample.Estimate = estimate
		}

		var options []search.Guess
		if situation == search.MustGuess {
			options = p.shortlist(b, chances)
			if m.sample == nil || p.rng.Float64() > compareRate {
				options = options[:1]
			} else if p.searchSize > 0 && p.rng.Float64() < searchRate {
				options = p.search(&m, b, chances, options[len(options)-1])[:1]
			}
			movesSinceGuess = 0
		} else {
			safe, _ := b.NextInformative()
			options = []search.Guess{{Spot: safe}}
			movesSinceGuess++
		}
		spot, err := p.choose(&m, b, chances.LogWeight, options)
		if err != nil {
			return
		}
		m.lost = p.open(b, spot)
		p.moves = append(p.moves, m)
	}
}

// open opens a cell, and reports whether that lost the game. A lost game goes on as
// if the mine had been known, since otherwise few would reach their ends.
func (p *player) open(b *odds.Board, spot odds.Spot) (lost bool) {
	clue := p.field.Reveal(b.Cell(spot))
	if clue.Mine && b.Variant().EndsAtMine() {
		b.Assume(spot, odds.Mined)
		return true
	}
	b.Open(spot, clue)
	return false
}

// skipAhead plays by the ratings alone, until only so many cells are unknown or the total of mines begins to matter.
func (p *player) skipAhead(b *odds.Board, unknown int) {
	if p.field.Cells() < largeField {
		return
	}
	for b.Unknown() > unknown && search.CanUseDensity(b.Interior(), b.Density()) {
		spot, ok := b.NextInformative()
		if !ok {
			chances, _, err := p.expander.Evaluate(b)
			if err != nil {
				return
			}
			spot, ok = b.NextInformative()
			if !ok {
				spot = p.expander.RateGuesses(b, chances, 1)[0].Spot
			}
		}
		p.open(b, spot)
	}
}

// shouldSample decides at random whether to keep a position as a sample.
func (p *player) shouldSample(b *odds.Board, situation search.Situation, movesSinceGuess int) bool {
	// A position with many cells is slow to learn from, and much like the next one.
	rate := min(1, 100/float64(b.Unknown()))
	if situation == search.MustGuess && p.rng.Float64() < rate {
		return true
	}
	// The search meets mostly positions just after a guess.
	return p.rng.Float64() < rate*rate*(0.25+1.5/float64(1+movesSinceGuess))
}

// shortlist returns the best rated guesses, and one random other.
func (p *player) shortlist(b *odds.Board, chances *odds.Odds) []search.Guess {
	rated := p.expander.RateGuesses(b, chances, ratedGuesses)
	if len(rated) <= triedGuesses {
		return rated
	}
	others := rated[triedGuesses:]
	// The product of two draws favours the better rated ones.
	pick := int(float64(len(others)) * p.rng.Float64() * p.rng.Float64())
	return append(rated[:triedGuesses], others[pick])
}

// search grows a tree that includes a given guess, and records its results in m.
// It returns the guesses, the best first.
func (p *player) search(m *move, b *odds.Board, chances *odds.Odds, extra search.Guess) []search.Guess {
	p.tree.Style = search.Tuned
	p.tree.Expander.Evaluations = 0
	p.tree.Reset(b, chances, extra.Spot)
	p.tree.GrowUntil(func() bool { return p.tree.Expander.Evaluations >= p.searchSize })
	guesses := p.tree.Guesses()
	m.searched = guesses[0].Cost
	for _, g := range guesses {
		m.sample.Guesses = append(m.sample.Guesses, g.Spot)
		m.sample.Costs = append(m.sample.Costs, g.Cost)
	}
	return guesses
}

// choose tries the options, records in m what they cost, and returns the one to play.
func (p *player) choose(m *move, b *odds.Board, logWeight float64, options []search.Guess) (odds.Spot, error) {
	type trial struct {
		spot               odds.Spot
		cost, nextEstimate float64
	}
	trials := make([]trial, len(options))
	for i, option := range options {
		outcomes, cost, err := p.expander.TryMove(b, logWeight, option.Spot, option.Risk)
		if err != nil {
			return 0, err
		}
		// The mean stands in if the real outcome was too unlikely to be tried.
		trials[i] = trial{spot: option.Spot, cost: cost, nextEstimate: cost - b.Variant().Cost(option.Risk)}
		realClue := p.field.Reveal(b.Cell(option.Spot))
		for _, o := range outcomes {
			if o.Clue == realClue {
				trials[i].nextEstimate = o.Value
			}
		}
		if m.sample != nil && len(options) > 1 {
			m.sample.Guesses = append(m.sample.Guesses, option.Spot)
			m.sample.Costs = append(m.sample.Costs, cost)
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(a.cost, b.cost) })
	chosen := trials[0]
	m.explored = len(trials) > 1 && p.rng.Float64() < exploreRate
	if m.explored {
		chosen = trials[1+p.rng.IntN(len(trials)-1)]
	}
	m.lookAhead = trials[0].cost
	m.nextEstimate = chosen.nextEstimate
	return chosen.spot, nil
}
