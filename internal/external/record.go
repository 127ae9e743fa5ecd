package external

import (
	"fmt"
	"slices"
	"time"

	"turnir/internal/game"
	"turnir/internal/standings"
)

// A record is that of a game with any number of seats.
type record interface {
	game.RefereedRecord
	course() *Course
}

// A Course is how a game went between the judge and the referee.
type Course struct {
	Hash string `json:"game_hash"`
	Seed int64  `json:"referee_seed,omitempty"`
	Case string `json:"case_hash,omitempty"`
	// Answers are all that the bots have answered, in order. With them the referee can judge the game again.
	Answers []string `json:"answers,omitempty"`
	// Digest is the same for two games in which the bots heard and said the same.
	Digest  string `json:"digest,omitempty"`
	Comment string `json:"comment,omitempty"` // the referee's last words
	game.Film
	Referee game.Log `json:"referee,omitzero"`
	Machine string   `json:"machine"`
}

func (c *Course) course() *Course { return c }

// GameHash implements [game.RefereedRecord].
func (c *Course) GameHash() string { return c.Hash }

// RefereeLog implements [game.RefereedRecord].
func (c *Course) RefereeLog() *game.Log { return &c.Referee }

// Replay implements [game.RefereedRecord].
func (c *Course) Replay() game.Film { return c.Film }

// LastWords implements [game.RefereedRecord].
func (c *Course) LastWords() string { return c.Comment }

// HideInput implements [game.Record].
func (c *Course) HideInput() { *c = Course{Hash: c.Hash, Machine: c.Machine} }

// A soloRecord has the keys that every game for one has.
type soloRecord struct {
	game.Header
	ID      int          `json:"id"`
	Slot    int          `json:"field"`
	Bot     string       `json:"bot"`
	Score   float64      `json:"score"`
	Verdict game.Verdict `json:"verdict"`
	Detail  string       `json:"detail"`
	CPU     game.Millis  `json:"cpu_ms"`
	Name    string       `json:"name"`
	Better  string       `json:"better,omitempty"` // so that a file of records can be sorted without its game
	Course
	game.Setup
	game.Log
}

func (r *soloRecord) Scoresheet() game.Scoresheet {
	pairing := game.Pairing{Labels: [2]string{r.Bot}, Slot: r.Slot}
	return game.Scoresheet{
		Summary: game.Summary{ID: r.ID, Pairing: pairing, Result: standings.FormatScore(r.Score), Verdict: r.Verdict},
		Detail:  r.Detail, Names: [2]string{r.Name}, Times: [2]time.Duration{r.CPU.Duration()},
	}
}

func (r *soloRecord) Logs() []*game.Log       { return []*game.Log{&r.Log} }
func (r *soloRecord) SetDetail(detail string) { r.Detail = detail }

// Check can do little, since only the referee knows the rules.
func (r *soloRecord) Check() error {
	if !isScore(r.Score) {
		return errScore
	}
	return nil
}

// A duelRecord has the keys that every game for two has.
type duelRecord struct {
	game.Header
	ID      int          `json:"id"`
	Slot    int          `json:"round"`
	A       string       `json:"a"`
	B       string       `json:"b"`
	Result  string       `json:"result"`
	Verdict game.Verdict `json:"verdict"`
	Detail  string       `json:"detail"`
	Players [2]duelist   `json:"players"`
	Course
}

type duelist struct {
	Name     string      `json:"name"`
	Thinking game.Millis `json:"time_ms"`
	game.Setup
	game.Log
}

func (r *duelRecord) Scoresheet() game.Scoresheet {
	pairing := game.Pairing{Labels: [2]string{r.A, r.B}, Slot: r.Slot}
	sheet := game.Scoresheet{
		Summary: game.Summary{ID: r.ID, Pairing: pairing, Result: r.Result, Verdict: r.Verdict},
		Detail:  r.Detail, Moves: game.DigestMark + r.Digest,
	}
	for seat, player := range r.Players {
		sheet.Names[seat] = player.Name
		sheet.Times[seat] = player.Thinking.Duration()
	}
	return sheet
}

func (r *duelRecord) Logs() []*game.Log       { return []*game.Log{&r.Players[0].Log, &r.Players[1].Log} }
func (r *duelRecord) SetDetail(detail string) { r.Detail = detail }

func (r *duelRecord) Check() error {
	if !slices.Contains([]string{game.FirstWins, game.SecondWins, game.Drawn, game.NoResult}, r.Result) {
		return fmt.Errorf("the result is %q; it must be a, b, draw or none", r.Result)
	}
	return nil
}
