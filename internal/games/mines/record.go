package mines

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"turnir/internal/game"
)

// A Result is a game's line in a table.
type Result struct {
	ID      int          `json:"id"`
	Field   int          `json:"field"`
	Bot     string       `json:"bot"`
	Score   int          `json:"score"`
	Verdict game.Verdict `json:"verdict"`
	Detail  string       `json:"detail"`
	CPU     game.Millis  `json:"cpu_ms"`
}

// A Record is one whole game.
type Record struct {
	game.Header
	Result
	Name    string   `json:"name"`
	Variant Variant  `json:"rules,omitzero"`
	Layout  []string `json:"layout,omitzero"` // the field's rows, once the first move has been spared
	Moves   [][2]int `json:"moves,omitzero"`  // x and y of every legal move
	Machine string   `json:"machine"`
	game.Setup
	game.Log
}

// Scoresheet implements [game.Record].
func (r *Record) Scoresheet() game.Scoresheet {
	pairing := game.Pairing{Labels: [2]string{r.Bot}, Slot: r.Field}
	return game.Scoresheet{
		Summary: game.Summary{ID: r.ID, Pairing: pairing, Result: strconv.Itoa(r.Score), Verdict: r.Verdict},
		Detail:  r.Detail, Names: [2]string{r.Name}, Times: [2]time.Duration{r.CPU.Duration()},
	}
}

// Logs implements [game.Record].
func (r *Record) Logs() []*game.Log { return []*game.Log{&r.Log} }

// SetDetail implements [game.Record].
func (r *Record) SetDetail(detail string) { r.Detail = detail }

// HideInput implements [game.Record].
func (r *Record) HideInput() { r.Layout, r.Moves = nil, nil }

// Replay plays the first n moves again. It also returns the field.
func (r *Record) Replay(n int) (*Game, *Field, error) {
	fields, err := r.Variant.ReadFields("layout", strings.NewReader(strings.Join(r.Layout, "\n")))
	if err != nil {
		return nil, nil, err
	}
	g := NewGame(fields[0])
	for i, move := range r.Moves[:n] {
		if _, err := g.Open(move[0], move[1]); err != nil {
			return nil, nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return g, fields[0], nil
}

// Check returns an error unless the moves are legal and give the score.
func (r *Record) Check() error {
	g, field, err := r.Replay(len(r.Moves))
	if err != nil {
		return err
	}
	if r.Verdict == game.OK && !g.Over() {
		return fmt.Errorf("the verdict is %s, but the moves leave safe cells closed", r.Verdict)
	}
	if want := score(g, field, r.Verdict); r.Score != want {
		return fmt.Errorf("the score is %d, but the moves give %d", r.Score, want)
	}
	return nil
}

// score charges an unfinished game the most that a game can score, so that giving up never pays.
func score(g *Game, field *Field, verdict game.Verdict) int {
	switch {
	case verdict == game.OK:
		return g.Hits
	case field.Variant.EndsAtMine():
		return 1
	}
	return field.Mines
}
