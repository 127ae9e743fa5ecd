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
	*s = Split{s.Unavoidable + other.Unavoidable, s.Needless + other.Needless, s.Luck + other.Luck, s.Forfeit + other.Forfeit}
}

// A Gamble is a move that could have hit a mine.
type Gamble struct {
	Move int     `json:"move"` // counted from 1
	Cell Point   `json:"cell"`
	Odds float64 `json:"odds"`
	Hit  bool    `json:"hit"`
	// Needless is the part of the odds that was, and Better the move to make instead.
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

// A guess is clearly worse if it costs this many mines more than the best: by
// proof, and by an estimate, which can be off by half as much.
const (
	provenMargin    = 0.02
	estimatedMargin = 0.08
)

type reviewer struct {
	*adviser
	counter odds.Counter
}

var reviewers = sync.Pool{New: func() any { return &reviewer{newAdviser(), odds.Counter{Budget: 3 * imaginedBudget}} }}

// ReviewGame judges each move by what its player could know, and spends up to
// think on each guess.
func ReviewGame(ctx context.Context, record *mines.Record, think time.Duration, progress func(done, total int)) (*Review, error) {
	g, field, err := record.Replay(len(record.Moves))
	if err != nil {
		return nil, err
	}
	v := reviewers.Get().(*reviewer)
	defer reviewers.Put(v)
	r := &Review{Split: Split{Luck: float64(g.Hits), Forfeit: record.Score - g.Hits}, Exact: true, Gambles: []Gamble{}}
	b := odds.NewBoard(field.Shape)
	for i, move := range record.Moves {
		c := field.At(move[0], move[1])
		if b.Grid()[b.Spot(c)].State != odds.Safe {
			chances, err := v.counter.CountOrEstimate(b)
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, err
			}
			b.MarkCertain(chances)
			if gamble := (Gamble{Move: i + 1, Cell: move, Odds: chances.Mine(b.Spot(c)), Hit: field.IsMine(c)}); gamble.Odds > 0 {
				if needless, better := v.judge(ctx, b, chances, b.Spot(c), think); needless > 0 {
					gamble.Needless, gamble.Better, gamble.BetterOdds = needless, new(pointOf(field.Shape, b.Cell(better))), chances.Mine(better)
				}
				r.Add(Split{Unavoidable: gamble.Odds - gamble.Needless, Needless: gamble.Needless, Luck: -gamble.Odds})
				r.Gambles, r.Exact = append(r.Gambles, gamble), r.Exact && chances.Exact
			}
		}
		b.Open(b.Spot(c), field.Reveal(c))
		progress(i+1, len(record.Moves))
	}
	return r, ctx.Err()
}

// judge returns how much of a guess's risk was needless, and if any was, a better move.
func (v *reviewer) judge(ctx context.Context, b *odds.Board, chances *odds.Odds, played odds.Spot, think time.Duration) (needless float64, better odds.Spot) {
	risk := chances.Mine(played)
	if safe, ok := b.NextSafe(); ok {
		return risk, safe
	}
	guesses, solved := v.weigh(ctx, b, chances, think, played)
	margin := estimatedMargin
	if solved {
		margin = provenMargin
	}
	// Without a cost of its own, all that is known against it is the extra risk.
	regret := risk - chances.Mine(guesses[0].Spot)
	if risk == 1 {
		regret = 1
	}
	for _, g := range guesses {
		if g.Spot == played {
			regret = g.Cost - guesses[0].Cost
		}
	}
	if regret < margin {
		return 0, 0
	}
	return min(regret, risk), guesses[0].Spot
}
