package external

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"turnir/internal/game"
	"turnir/internal/text"
)

// Rules are those of one contest or match. They implement [game.RefereedRules].
type Rules struct {
	game.BaseRules
	// These repeat game.toml, so that a table can be made while the game is still secret.
	Title    string `json:"title"`
	Seats    int    `json:"seats"`
	Better   string `json:"better,omitempty"`
	Language string `json:"language"` // the referee's

	Count    int               `json:"slots"`
	Cases    int               `json:"cases,omitempty"` // different ones
	Scoring  string            `json:"scoring,omitempty"`
	MoveTime game.Millis       `json:"move_time_ms,omitempty"`
	CPU      game.Millis       `json:"cpu_ms,omitempty"`
	Settings map[string]string `json:"settings,omitempty"`

	game *Game
	// recordedSeed is set for a game that is played again.
	recordedSeed *int64
}

// ReadRules implements [game.Game].
func (g *Game) ReadRules(encoded []byte) (game.Rules, error) {
	rules := &Rules{game: g}
	if err := json.Unmarshal(encoded, rules); err != nil {
		return nil, err
	}
	if rules.Count < 1 || rules.Cases < 0 || rules.Seats != g.Seats || rules.Better != g.Better {
		return nil, errors.New("the rules do not fit the game")
	}
	return rules.withCases(), nil
}

func (r *Rules) withCases() game.Rules {
	if r.Cases > 0 {
		return caseRules{r}
	}
	return r
}

// Allowance implements [game.Rules].
func (r *Rules) Allowance() game.Allowance {
	return game.Allowance{CPU: r.CPU.Duration(), Move: r.MoveTime.Duration(), Memory: r.Memory}
}

// Slots implements [game.Rules].
func (r *Rules) Slots() int { return r.Count }

// Rescore implements [game.ScoringRules].
func (r *Rules) Rescore(scoring *game.Scoring) { scoring.Relative = r.Scoring == relative }

// Need implements [game.RefereedRules].
func (r *Rules) Need() string { return r.Language }

// refereeSeed is below 2^53, so that it is exact in a language that has only floating point.
func refereeSeed(seed game.Seed, slot int) int64 {
	rng := seed.Rand(fmt.Sprint("referee/", slot))
	return int64(rng.Below(1<<26))<<27 | int64(rng.Below(1<<27))
}

func (r *Rules) seedOf(f game.Fixture) int64 {
	if r.recordedSeed != nil {
		return *r.recordedSeed
	}
	return refereeSeed(f.Seed, f.Slot)
}

// Audit implements [game.Rules].
func (r *Rules) Audit(played game.Record, seed game.Seed, input game.Input) error {
	own := played.(record).course()
	if own.Seed != refereeSeed(seed, played.Scoresheet().Slot) {
		return errors.New("its seed is not the one that the contest's gives")
	}
	if own.Case != caseHash(input) {
		return errors.New("its case is not the contest's")
	}
	return nil
}

// Trials implements [game.Rules].
func (r *Rules) Trials(told game.Allowance) []game.Trial { return r.publicGames(told, 2) }

// Practice implements [game.Rules].
func (r *Rules) Practice(told game.Allowance) []game.Trial { return r.publicGames(told, 4) }

// publicGames returns so many games on the public cases, or on public seeds. The seats take turns.
func (r *Rules) publicGames(told game.Allowance, count int) []game.Trial {
	rules := *r
	rules.CPU, rules.MoveTime, rules.Memory = game.ToMillis(told.CPU), game.ToMillis(told.Move), told.Memory
	public := r.game.public
	if len(public) > 0 {
		count = min(count, len(public)*r.Seats)
	}
	trials := make([]game.Trial, count)
	for i := range trials {
		slot := i/r.Seats + 1
		trial := game.Trial{
			What: fmt.Sprint("game ", i+1), Seat: i % r.Seats, Opponent: r.game.opponent(),
			Fixture: game.Fixture{Rules: &rules, ID: i + 1, Slot: slot, Seed: game.PracticeSeed},
		}
		if len(public) > 0 {
			trial.Fixture.Input = public[slot-1]
			trial.What = "the case " + text.Printable(public[slot-1].(inputCase).Name)
		}
		if r.Seats > 1 {
			trial.What += fmt.Sprintf(", in seat %d against %s", trial.Seat+1, cmp.Or(trial.Opponent, "itself"))
		}
		trials[i] = trial
	}
	return trials
}

// PublicGame implements [game.Rules]. A lone bot plays each public case once, and two take them in turn.
func (r *Rules) PublicGame(seed game.Seed, slot int) (game.Fixture, bool) {
	fixture := game.Fixture{Rules: r, Slot: slot, Seed: seed}
	if r.Cases == 0 {
		return fixture, true
	}
	public := r.game.public
	if len(public) == 0 || r.Seats == 1 && slot > len(public) {
		return fixture, false
	}
	fixture.Input = public[(slot-1)%len(public)]
	return fixture, true
}
