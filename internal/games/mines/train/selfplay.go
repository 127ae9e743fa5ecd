package train

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

const (
	// Of the guesses, so many of the best rated are tried, and one of the rest.
	triedGuesses = 4
	ratedGuesses = 40
	// comparing is the share of guesses for which that is done. The others go by the rating.
	comparing = 0.5
	// exploring is the share of compared guesses for which the second best is played.
	exploring = 0.15
	// countBudget ends a game whose counts would take longer than all its other moves.
	countBudget = 1 << 18
)

// randomField draws a field of any shape and density. Small ones teach the most
// for their time, and most are near the densities at which play is hard.
func randomField(rng *rand.Rand) (field *mines.Field, density float64) {
	between := func(least, most float64) float64 { return least * math.Pow(most/least, rng.Float64()) }
	cells := between(40, 170)
	if rng.IntN(25) == 0 {
		cells = between(170, mines.MaxCells)
	}
	height := max(3, int(math.Sqrt(cells/(1+1.5*rng.Float64()))+0.5))
	if rng.IntN(40) == 0 {
		height = 1 + rng.IntN(3)
	}
	shape := mines.Shape{Width: int(cells) / height, Height: height}
	if density = 0.17 + 0.28*rng.Float64(); rng.IntN(10) == 0 && cells < 200 {
		density = 0.05 + 0.85*rng.Float64()
	}
	// Each cell is mined on its own, as a loose board supposes.
	for range shape.Cells() - 4 {
		if rng.Float64() < density {
			shape.Mines++
		}
	}
	return mines.Generate(shape, game.Seed("training"), rng.Int()), density
}

// A move is what self-play remembers of one move.
type move struct {
	lesson *eval.Sample // of the position before it, if that is kept
	// value is the mines to be hit with the best move, by a look one move ahead.
	value float64
	// before and next are the estimates of the position, and of the outcome that came.
	before, next float64
	explored     bool
}

// A player makes lessons by playing.
type player struct {
	scout search.Expander
	rng   *rand.Rand
	field *mines.Field
	moves []move
}

// play plays one game, and returns its lessons.
func (p *player) play(network *eval.Network, trust float64) []*eval.Sample {
	field, density := randomField(p.rng)
	p.scout.Counter.Budget = countBudget
	p.scout.Counter.Reset()
	p.scout.Evaluator.Reset(network)
	p.field, p.moves = field, p.moves[:0]
	b := odds.NewBoard(field.Shape)
	b.UseDensity(density)
	// A long game has many positions that are alike, each dear to learn from.
	keep := min(1, 150/float64(field.Cells()))
	for guessed := 0; ; guessed++ {
		if b.Density() != 0 && !search.CanUseDensity(b.Interior(), density) {
			p.tellTotal(b)
		}
		chances, value, err := p.scout.Evaluate(b)
		if err != nil {
			return p.lessons(trust)
		}
		situation := search.SituationOf(b, chances)
		if situation == search.Solved {
			return p.lessons(trust)
		}
		m := move{before: value}
		// The search meets mostly positions just after a guess.
		if situation == search.MustGuess && p.rng.Float64() < keep || p.rng.Float64() < keep*(0.3+1.5/float64(1+guessed)) {
			m.lesson = p.scout.Evaluator.Sample()
		}
		spot, _ := b.NextInformative()
		options := []search.Guess{{Spot: spot}}
		if situation == search.MustGuess {
			options, guessed = p.shortlist(b, chances), -1
			if m.lesson == nil || p.rng.Float64() > comparing {
				options = options[:1]
			}
		}
		if spot, err = p.choose(&m, b, chances.LogWeight, options); err != nil {
			return p.lessons(trust)
		}
		p.moves = append(p.moves, m)
		b.Open(spot, field.Reveal(b.Cell(spot)))
	}
}

// tellTotal gives a loose board its total of mines, as a search would from here on.
// The last move's value becomes a mean over all the totals that could have been told.
func (p *player) tellTotal(b *odds.Board) {
	defer b.UseTotal(b.MinesLeft())
	loose, err := p.scout.Counter.Count(b)
	if err != nil || len(p.moves) == 0 {
		return
	}
	var told odds.Board
	var values, chances []float64
	mined, density, weight := p.field.Mines-b.MinesLeft(), b.Density(), loose.LogWeight
	for left := range b.Unknown() + 1 {
		told.CopyFrom(b)
		told.UseTotal(left)
		seen, err := p.scout.Counter.Count(&told)
		if err != nil {
			continue
		}
		total := float64(mined + left)
		if chance := math.Exp(seen.LogWeight - weight + total*math.Log(density) + (float64(p.field.Cells())-total)*math.Log(1-density)); chance > 1e-3 {
			told.MarkCertain(seen)
			values, chances = append(values, p.scout.Evaluator.Evaluate(&told, seen)), append(chances, chance)
		}
	}
	if last := &p.moves[len(p.moves)-1]; values != nil {
		last.value += stat.Mean(values, chances) - last.next
	}
}

func (p *player) shortlist(b *odds.Board, chances *odds.Odds) []search.Guess {
	rated := p.scout.RateGuesses(b, chances, ratedGuesses)
	if rest := len(rated) - triedGuesses; rest > 0 {
		rated[triedGuesses] = rated[triedGuesses+int(float64(rest)*p.rng.Float64()*p.rng.Float64())]
		return rated[:triedGuesses+1]
	}
	return rated
}

// choose tries the options, and notes in m what they are worth.
func (p *player) choose(m *move, b *odds.Board, weight float64, options []search.Guess) (odds.Spot, error) {
	type trial struct {
		spot       odds.Spot
		cost, next float64
	}
	trials := make([]trial, len(options))
	for i, option := range options {
		outcomes, cost, err := p.scout.TryMove(b, weight, option.Spot, option.Risk)
		if err != nil {
			return 0, err
		}
		trials[i] = trial{option.Spot, cost, cost - option.Risk}
		for _, o := range outcomes {
			if o.Clue == p.field.Reveal(b.Cell(option.Spot)) {
				trials[i].next = o.Value
			}
		}
		if m.lesson != nil && len(options) > 1 {
			m.lesson.Guesses, m.lesson.Costs = append(m.lesson.Guesses, option.Spot), append(m.lesson.Costs, cost)
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(a.cost, b.cost) })
	chosen := trials[0]
	if m.explored = len(trials) > 1 && p.rng.Float64() < exploring; m.explored {
		chosen = trials[1]
	}
	m.value, m.next = trials[0].cost, chosen.next
	return chosen.spot, nil
}

// lessons gives each position its target: the look one move ahead, corrected by
// how wrong the estimates further along the game turned out to be. That is
// TD(λ) with trust as λ, but every step is a mean over all that the move could
// have shown, so the luck of the game is not in it.
func (p *player) lessons(trust float64) (lessons []*eval.Sample) {
	var correction float64
	for _, m := range slices.Backward(p.moves) {
		target := m.value
		if !m.explored {
			target += trust * correction
		}
		if m.lesson != nil {
			m.lesson.Value = target
			lessons = append(lessons, m.lesson)
		}
		correction = target - m.before
	}
	return lessons
}
