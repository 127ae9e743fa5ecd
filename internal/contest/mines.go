package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/arena"
	"turnir/internal/arena/check"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
	"turnir/internal/store"
	"turnir/internal/text"
)

type minesDiscipline struct{}

func (minesDiscipline) builtIns() map[string]game.BuiltIn { return sweeper.BuiltIns() }
func (minesDiscipline) blankRecord() record               { return new(minesRecord) }

func (minesDiscipline) pairings(r *Rules, labels []string) iter.Seq[Pairing] {
	return func(yield func(Pairing) bool) {
		for field := range r.FieldCount() {
			for _, label := range labels {
				if !yield(Pairing{[2]string{label}, field + 1}) {
					return
				}
			}
		}
	}
}

func (minesDiscipline) play(ctx context.Context, v store.View, c *Contest, g store.Game, bots [2]game.Bot, notify func(string)) (record, error) {
	layout, err := v.Field(ctx, c.ID, g.Slot)
	if err != nil {
		return nil, err
	}
	fields, err := mines.ReadFields("the database", strings.NewReader(layout))
	if err != nil {
		return nil, err
	}
	return playMines(ctx, mines.Fixture{
		ID: g.ID, FieldNumber: g.Slot, Field: fields[0], Bot: bots[0],
		Conditions: mines.Conditions{CPU: c.Rules.CPU.Duration(), Memory: c.Rules.Memory, Seed: game.Seed(c.Seed)},
	}, notify)
}

func playMines(ctx context.Context, f mines.Fixture, notify func(string)) (record, error) {
	r, err := arena.Play(ctx, f, notify)
	return (*minesRecord)(r), err
}

// PracticeFields returns a few public fields of the contest's kinds.
func (r *Rules) PracticeFields() []*mines.Field {
	const count = 4
	var shapes []mines.Shape
	for _, set := range r.Fields {
		if set.Seeded() {
			shapes = append(shapes, set.shape())
		}
	}
	if shapes == nil { // even the size of a hand-made field is secret
		shapes = []mines.Shape{{Width: 16, Height: 16, Mines: 40}}
	}
	fields := make([]*mines.Field, count)
	for i := range fields {
		fields[i] = mines.Generate(shapes[i%len(shapes)], practiceSeed, i+1)
	}
	return fields
}

func (minesDiscipline) rehearsals(r *Rules) (games []rehearsal) {
	conditions := mines.Conditions{CPU: r.limits().ToldCPU(), Memory: r.Memory}
	for i, field := range r.PracticeFields() {
		title := fmt.Sprintf("field %d, %dx%d with %s", i+1, field.Width, field.Height, text.Count(field.Mines, "mine"))
		games = append(games, rehearsal{title, func(ctx context.Context, entry *check.Brief) (record, error) {
			return playMines(ctx, mines.Fixture{FieldNumber: i + 1, Field: field, Bot: entry, Conditions: conditions}, nil)
		}})
	}
	return games
}

func (minesDiscipline) place(m Mark, places map[string]int, put func(row, column int, points float64)) {
	score, _ := strconv.ParseFloat(m.Result, 64)
	put(m.Slot-1, places[m.Labels[0]], score)
}

type minesRecord mines.Record

func (r *minesRecord) summary() store.Game {
	return store.Game{Key: store.Key{ID: r.ID}, Slot: r.Field, Labels: [2]string{r.Bot}, Outcome: store.Outcome{
		Verdict: string(r.Verdict), Detail: r.Detail, Result: strconv.Itoa(r.Score),
		Names: [2]string{r.Name}, Micros: [2]int64{r.CPU.Duration().Microseconds()},
	}}
}

func (r *minesRecord) redact(secret bool, viewer Viewer) {
	if secret { // from its own author too, since a program can print what it has seen
		r.Layout, r.Moves, r.Log, r.Detail = nil, nil, game.Log{}, ""
	} else if r.Bot != string(viewer) {
		r.Log, r.Detail = game.Log{}, firstLine(r.Detail)
	}
}

func (r *minesRecord) audit(c *Contest, fields []*mines.Field) error {
	if !c.Published {
		return nil
	}
	if r.Field < 1 || r.Field > len(fields) {
		return fmt.Errorf("there is no field %d", r.Field)
	}
	if !slices.Equal(r.Layout, fields[r.Field-1].Rows()) {
		return errors.New("its layout is not the contest's field")
	}
	return (*mines.Record)(r).Check()
}

// firstLine leaves out the stderr or the compiler's message that a detail can quote.
func firstLine(detail string) string {
	first, _, _ := strings.Cut(detail, "\n")
	return first
}
