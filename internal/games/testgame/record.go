package testgame

import (
	"fmt"
	"slices"
	"strconv"

	"turnir/internal/game"
)

// A Record implements [game.Record].
type Record struct {
	game.Header
	ID      int          `json:"id"`
	Slot    int          `json:"number"`
	Bot     string       `json:"bot"`
	Score   int          `json:"score"`
	Verdict game.Verdict `json:"verdict"`
	Detail  string       `json:"detail"`
	Secret  int          `json:"secret,omitempty"`
	Guesses []int        `json:"guesses,omitempty"`
	game.Log
}

// Scoresheet implements [game.Record].
func (r *Record) Scoresheet() game.Scoresheet {
	pairing := game.Pairing{Labels: [2]string{r.Bot}, Slot: r.Slot}
	summary := game.Summary{ID: r.ID, Pairing: pairing, Result: strconv.Itoa(r.Score), Verdict: r.Verdict}
	return game.Scoresheet{Summary: summary, Detail: r.Detail}
}

// Logs implements [game.Record].
func (r *Record) Logs() []*game.Log { return []*game.Log{&r.Log} }

// SetDetail implements [game.Record].
func (r *Record) SetDetail(detail string) { r.Detail = detail }

// HideInput implements [game.Record].
func (r *Record) HideInput() { r.Secret, r.Guesses = 0, nil }

// Check implements [game.Record].
func (r *Record) Check() error {
	want := highest
	if r.Verdict == game.OK {
		want = slices.Index(r.Guesses, r.Secret) + 1
	}
	if r.Score != want {
		return fmt.Errorf("the score is %d, but the guesses give %d", r.Score, want)
	}
	return nil
}
