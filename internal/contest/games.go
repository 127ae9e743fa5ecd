package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"
	"unique"

	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// MaxGames is the most that a contest may have.
const MaxGames = 2_000_000

// CountGames returns how many games so many entrants have.
func (c *Contest) CountGames(entrants int) int64 {
	return game.CountGames(c.Info().Seats, c.Rules.Slots(), entrants)
}

// Pairings yields all the games among some entrants, in the order of play.
func (c *Contest) Pairings(labels []string) iter.Seq[game.Pairing] {
	return game.Pairings(c.Info().Seats, c.Rules.Slots(), labels)
}

// PairingOf returns who plays a stored game. It shares its labels with the other
// pairings, of which there may be millions.
func PairingOf(g store.Game) game.Pairing {
	return game.Pairing{Labels: [2]string{shared(g.Labels[0]), shared(g.Labels[1])}, Slot: g.Slot}
}

func shared(s string) string { return unique.Make(s).Value() }

// SummaryOf returns a stored game in brief.
func SummaryOf(g store.Game) game.Summary {
	return game.Summary{
		ID: g.ID, Pairing: PairingOf(g), Result: shared(g.Result), Verdict: game.Verdict(shared(g.Verdict)),
	}
}

// scoresheetOf undoes [OutcomeOf], so that a table never has to read a record.
func scoresheetOf(g store.Game) game.Scoresheet {
	sheet := game.Scoresheet{Summary: SummaryOf(g), Detail: g.Detail, Moves: g.Moves, Names: g.Names}
	for seat, micros := range g.Micros {
		sheet.Times[seat] = time.Duration(micros) * time.Microsecond
	}
	return sheet
}

// OutcomeOf returns what the store keeps of a game for tables.
func OutcomeOf(sheet game.Scoresheet) store.Outcome {
	outcome := store.Outcome{
		Verdict: string(sheet.Verdict), Detail: text.Printable(sheet.Detail),
		Result: sheet.Result, Moves: sheet.Moves, Names: sheet.Names,
	}
	for seat, spent := range sheet.Times {
		outcome.Micros[seat] = spent.Microseconds()
	}
	return outcome
}

// Unplayed returns an error if we have given up on any of the contest's games, or it has been deleted.
func (c *Contest) Unplayed(ctx context.Context, v store.View) error {
	current := *c // a copy, since Reload changes it
	if err := current.Reload(ctx, v); err != nil {
		return err
	}
	g, err := v.GivenUp(ctx, c.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	cause := fmt.Sprintf("game %d, %s, could not be played: %s", g.ID, c.Info().Describe(PairingOf(g)), g.Detail)
	if strings.Contains(cause, "\n") { // it ends with a program's own lines
		return refusal.Worded{
			ByCommand: cause + "\nSee to that, and run the contest again.",
			OnSite:    cause + "\nSee to that, and play the missing games.",
		}
	}
	return refusal.WithRemedies(cause,
		"see to that, and run the contest again", "see to that, and play the missing games")
}
