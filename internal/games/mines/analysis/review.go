package analysis

import (
	"context"
	"errors"
	"sync"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// A Split divides a score into four parts that add up to it.
type Split struct {
	// Unavoidable and Needless together are the sum of the odds of all the moves.
	Unavoidable float64 `json:"unavoidable"`
	Needless    float64 `json:"needless"`
	// Luck is the mines hit less that sum, so it is below 0 when good.
	Luck float64 `json:"luck"`
	// Forfeit is the mines charged, but not hit, for a game that was not finished.
	Forfeit int `json:"forfeit"`
}

// Add adds the split of another game.
func (s *Split) Add(other Split) {
	s.Unavoidable += other.Unavoidable
	s.Needless += other.Needless
	s.Luck += other.Luck
	s.Forfeit += other.Forfeit
}

// A Gamble is a move that could have hit a mine.
type Gamble struct {
	Move int     `json:"move"` // counted from 1
	Cell Point   `json:"cell"`
	Odds float64 `json:"odds"`
	Hit  bool    `json:"hit"`
	// Needless is the part of the odds that could have been avoided, by playing Better instead.
	Needless   float64 `json:"needless"`
	Better     *Point  `json:"better,omitempty"`
	BetterOdds float64 `json:"better_odds,omitempty"`
}

// A Review tells skill from luck in one game.
type Review struct {
	Split
	// Exact is false if some of the odds are estimates.
	Exact   bool     `json:"exact"`
	Gambles []Gamble `json:"gambles"`
}

// A guess is clearly worse if it costs this many mines more than the best one.
const (
	provenMargin    = 0.02 // where the costs are exact
	estimatedMargin = 0.08 // where they are estimates, which can be off by half as much
)

// A reviewer holds the memory for reviewing, which is shared between games.
type reviewer struct {
	ranker  *ranker
	counter odds.Counter
}

var reviewers = sync.Pool{New: func() any {
	return &reviewer{ranker: newRanker(), counter: odds.Counter{Budget: 3 * searchBudget}}
}}

// ReviewGame judges each move by what its player could know, and spends up to
// think on each guess.
func ReviewGame(
	ctx context.Context, record *mines.Record, think time.Duration, progress func(done, total int),
) (*Review, error) {
	g, field, err := record.Replay(len(record.Moves))
	if err != nil {
		return nil, err
	}
	r := reviewers.Get().(*reviewer)
	defer reviewers.Put(r)
	review := &Review{
		Split:   Split{Luck: float64(g.Hits), Forfeit: record.Score - g.Hits},
		Exact:   true,
		Gambles: []Gamble{},
	}
	b := odds.NewBoard(field.Shape)
	for i, move := range record.Moves {
		c := field.At(move[0], move[1])
		spot := b.Spot(c)
		if i == 0 {
			b.Spare(c)
		}
		if b.Grid()[spot].State != odds.Safe {
			chances, err := r.counter.CountOrEstimate(b)
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, err
			}
			b.MarkCertain(chances)
			if risk := chances.Mine(spot); risk > 0 {
				gamble := Gamble{Move: i + 1, Cell: move, Odds: risk, Hit: field.IsMine(c)}
				needless, better := r.needlessRisk(ctx, b, chances, spot, think)
				if needless > 0 {
					gamble.Needless = needless
					gamble.Better = new(pointOf(field.Shape, b.Cell(better)))
					gamble.BetterOdds = chances.Mine(better)
				}
				review.addGamble(gamble, chances.Exact)
			}
		}
		b.Open(spot, field.Reveal(c))
		progress(i+1, len(record.Moves))
	}
	return review, ctx.Err()
}

func (r *Review) addGamble(g Gamble, exactOdds bool) {
	r.Gambles = append(r.Gambles, g)
	r.Add(Split{Unavoidable: g.Odds - g.Needless, Needless: g.Needless, Luck: -g.Odds})
	r.Exact = r.Exact && exactOdds
}

// needlessRisk returns how much of a guess's risk was needless, and if any was, a better move.
func (r *reviewer) needlessRisk(
	ctx context.Context, b *odds.Board, chances *odds.Odds, played odds.Spot, think time.Duration,
) (needless float64, better odds.Spot) {
	risk := chances.Mine(played)
	if safe, ok := b.NextSafe(); ok {
		return risk, safe
	}
	extra := []odds.Spot{played}
	if risk == 1 && b.Variant().EndsAtMine() {
		extra = nil // it has no outcome to search
	}
	guesses, exact := r.ranker.rank(ctx, b, chances, think, extra...)
	best := guesses[0]
	// If the move played got no cost, all that is known against it is its extra risk.
	regret := risk - chances.Mine(best.Spot)
	if risk == 1 {
		regret = 1
	}
	for _, g := range guesses {
		if g.Spot == played {
			regret = g.Cost - best.Cost
		}
	}
	margin := estimatedMargin
	if exact {
		margin = provenMargin
	}
	if regret < margin {
		return 0, 0
	}
	return min(regret, risk), best.Spot
}
