package contest

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"turnir/internal/arena"
	"turnir/internal/arena/check"
	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/mines"
	"turnir/internal/standings"
	"turnir/internal/store"
)

type exoDiscipline struct{}

func (exoDiscipline) builtIns() map[string]game.BuiltIn { return engine.BuiltIns() }
func (exoDiscipline) blankRecord() record               { return new(exoRecord) }

func (exoDiscipline) pairings(r *Rules, labels []string) iter.Seq[Pairing] {
	return func(yield func(Pairing) bool) {
		for round, pair := range exo.RoundRobin(labels, r.Rounds) {
			if !yield(Pairing{pair, round}) {
				return
			}
		}
	}
}

func (c *Contest) opening(round int) exo.Moves {
	if c.Rules.RandomOpenings {
		return exo.OpeningOf(round, exo.RandomOpenings(game.Seed(c.Seed), round))
	}
	return exo.OpeningOf(round, c.Rules.Openings)
}

func (r *Rules) exoConditions(seed game.Seed) exo.Conditions {
	return exo.Conditions{MoveTime: r.MoveTime.Duration(), Grace: r.Grace.Duration(), Memory: r.Memory, Seed: seed}
}

func playExo(ctx context.Context, f exo.Fixture, notify func(string)) (record, error) {
	r, err := arena.Play(ctx, f, notify)
	return (*exoRecord)(r), err
}

func (exoDiscipline) play(ctx context.Context, _ store.View, c *Contest, g store.Game, bots [2]game.Bot, notify func(string)) (record, error) {
	return playExo(ctx, exo.Fixture{ID: g.ID, Round: g.Slot, Bots: bots, Opening: c.opening(g.Slot), Conditions: c.Rules.exoConditions(game.Seed(c.Seed))}, notify)
}

func (exoDiscipline) rehearsals(r *Rules) (games []rehearsal) {
	conditions := r.exoConditions(practiceSeed)
	conditions.MoveTime = r.limits().ToldMove()
	for _, name := range []string{"greedy", "champion@20ms"} {
		for _, side := range []exo.Side{exo.A, exo.B} {
			games = append(games, rehearsal{fmt.Sprintf("as %v against %s", side, name), func(ctx context.Context, entry *check.Brief) (record, error) {
				opponents, err := (&bot.Roster{BuiltIns: engine.BuiltIns()}).Find(ctx, []string{name})
				if err != nil {
					return nil, err
				}
				f := exo.Fixture{Round: 1, Conditions: conditions}
				f.Bots[side], f.Bots[side.Other()] = entry, opponents[0]
				return playExo(ctx, f, nil)
			}})
		}
	}
	return games
}

func (exoDiscipline) place(m Mark, places map[string]int, put func(row, column int, points float64)) {
	for _, side := range []exo.Side{exo.A, exo.B} {
		put(places[m.Labels[side]], places[m.Labels[side.Other()]], exo.Outcome(m.Result).Points(side))
	}
}

type exoTally struct{ table *standings.Exo }

func (exoDiscipline) tally(_ *Rules, who participants) tally {
	return exoTally{standings.NewExo(who.labels, who.references...)}
}

func (e exoTally) add(g store.Game) (any, string) {
	moves, _ := exo.ParseMoves(g.Moves) // the referee has written them
	r := exo.Record{Result: exo.Result{
		ID: g.ID, Round: g.Slot, A: g.Labels[exo.A], B: g.Labels[exo.B], Moves: moves,
		Outcome: exo.Outcome(g.Result), Verdict: game.Verdict(g.Verdict), Detail: g.Detail,
	}}
	for side := range r.Seats {
		r.Seats[side] = exo.Seat{Name: g.Names[side], Thinking: game.Millis(g.Micros[side]) / 1000}
	}
	e.table.Add(&r)
	return r.Result, r.AtFault()
}

func (e exoTally) fill(t *Table) {
	rows := e.table.Table()
	t.Standings, t.Comparisons, t.Ranked = rows, e.table.Duels(), t.Played > 0
	t.Columns = []Column{
		{"points", "Points", true}, {"wins", "Won", false}, {"draws", "Drawn", false}, {"losses", "Lost", false}, {"faults", "Faults", false},
		{"tie_break", "Tie-break", false}, {"time_ms", "Time, ms", false}, {"contest_points", "Contest points", true},
	}
	for i, r := range rows {
		rows[i].Waiting = r.Games() == 0 && t.Played > 0 && !t.Complete
		t.Lines = append(t.Lines, Line{&rows[i].Place, []string{
			fmt.Sprint(r.Points), strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses), strconv.Itoa(r.Faults),
			fmt.Sprint(r.TieBreak), fmt.Sprintf("%.3f", r.Time), fmt.Sprintf("%.2f", r.ContestPoints),
		}})
	}
}

type exoRecord exo.Record

func (r *exoRecord) summary() store.Game {
	a, b := r.Seats[exo.A], r.Seats[exo.B]
	return store.Game{Key: store.Key{ID: r.ID}, Slot: r.Round, Labels: [2]string{r.A, r.B}, Outcome: store.Outcome{
		Verdict: string(r.Verdict), Detail: r.Detail, Result: string(r.Outcome), Moves: r.Moves.String(),
		Names: [2]string{a.Name, b.Name}, Micros: [2]int64{a.Thinking.Duration().Microseconds(), b.Thinking.Duration().Microseconds()},
	}}
}

func (r *exoRecord) redact(_ bool, viewer Viewer) {
	for side := range r.Seats {
		if r.Label(exo.Side(side)) != string(viewer) {
			r.Seats[side].Log = game.Log{}
		}
	}
	if r.Outcome == exo.Neither || r.AtFault() != string(viewer) {
		r.Detail = firstLine(r.Detail)
	}
}

func (r *exoRecord) audit(c *Contest, _ []*mines.Field) error {
	if r.Round >= 1 && (c.Published || !c.Rules.RandomOpenings) {
		if opening := c.opening(r.Round); r.Opening != len(opening) || !slices.Equal(r.Moves[:min(len(r.Moves), len(opening))], opening) {
			return fmt.Errorf("it does not begin with its round's opening, %v", opening)
		}
	}
	return (*exo.Record)(r).Check()
}
