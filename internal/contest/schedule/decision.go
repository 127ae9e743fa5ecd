package schedule

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Preview is what applying a rejudge would do.
type Preview struct {
	Before, After *contest.Table
	Games         []Replacement
	Token         string // for [Apply] and [Discard]
}

// A Replacement is a game as it stands now, and as it was played again.
type Replacement struct{ Old, New store.Game }

// Changed returns the games that came out otherwise.
func (p Preview) Changed() []Replacement {
	return slices.DeleteFunc(slices.Clone(p.Games), func(r Replacement) bool {
		return r.Old.Result == r.New.Result && r.Old.Verdict == r.New.Verdict
	})
}

// Moved returns each line whose rank, score or prize would change, before and after.
func (p Preview) Moved() [][2]standings.Line { return contest.Moved(p.Before, p.After) }

var (
	errNoRejudge = refusal.WithRemedies("no rejudge is waiting",
		"choose games with --game, --entrant or --verdict", "choose games under Rejudge")
	errUnfinished = refusal.New("the rejudge has games that have not been played again yet")
	errStale      = refusal.New(
		"the rejudge that was shown has since been settled or added to, so nothing was done; look at it again")
)

// PreviewOf returns the effect of the rejudge that is waiting.
func PreviewOf(ctx context.Context, v store.View, c *contest.Contest) (Preview, error) {
	waiting, err := v.Proposal(ctx, c.ID)
	if err != nil {
		return Preview{}, err
	}
	if waiting.Games == 0 {
		return Preview{}, errNoRejudge
	}
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Token: waiting.Token}
	p.Games, err = replacements(lineUp, v.Games(ctx, c.ID))
	if err != nil {
		return p, err
	}
	p.Before, err = c.TableOf(ctx, v, lineUp, v.Games(ctx, c.ID), contest.Full)
	if err != nil {
		return p, err
	}
	p.After, err = c.TableOf(ctx, v, lineUp, replaced(v.Games(ctx, c.ID), p.Games), contest.Full)
	return p, err
}

// replacements pairs each proposed attempt with the result that the same content had.
func replacements(lineUp *contest.LineUp, games iter.Seq2[store.Game, error]) ([]Replacement, error) {
	var found []Replacement
	for attempts, err := range byGame(games) {
		if err != nil {
			return nil, err
		}
		for _, proposed := range attempts {
			if proposed.Standing != store.Proposed {
				continue
			}
			old := slices.IndexFunc(attempts, func(g store.Game) bool {
				return contest.IsResult(g) && lineUp.SameContent(g, proposed.Versions)
			})
			if !proposed.Played() || old < 0 {
				return nil, fmt.Errorf("%w, such as game %d", errUnfinished, proposed.ID)
			}
			found = append(found, Replacement{Old: attempts[old], New: proposed})
		}
	}
	return found, nil
}

// replaced yields the games as they would be after the replacements.
func replaced(games iter.Seq2[store.Game, error], replacements []Replacement) iter.Seq2[store.Game, error] {
	byOldKey := map[store.Key]store.Game{}
	for _, r := range replacements {
		r.New.Standing = r.Old.Standing
		byOldKey[r.Old.Key] = r.New
	}
	return func(yield func(store.Game, error) bool) {
		for g, err := range games {
			if replacement, ok := byOldKey[g.Key]; ok {
				g = replacement
			}
			if !yield(g, err) {
				return
			}
		}
	}
}

// waitingRejudge returns it, and refuses if a token is given and is not that rejudge's.
func waitingRejudge(ctx context.Context, v store.View, c *contest.Contest, token string) (store.Proposal, error) {
	waiting, err := v.Proposal(ctx, c.ID)
	if err == nil && token != "" && token != waiting.Token {
		return waiting, errStale
	}
	return waiting, err
}

// Apply makes the results of the rejudge that is waiting count, and keeps the earlier ones. With
// a token, it applies only the rejudge that had that token.
func Apply(ctx context.Context, s *store.Store, c *contest.Contest, token string) (Preview, error) {
	var p Preview
	read := func(v store.View) error {
		_, err := waitingRejudge(ctx, v, c, token)
		if err == nil {
			p, err = PreviewOf(ctx, v, c)
		}
		return err
	}
	err := c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) error {
		for _, r := range p.Games {
			if err := tx.SetStanding(ctx, c.ID, r.Old.Key, store.Superseded); err != nil {
				return err
			}
			if err := tx.SetStanding(ctx, c.ID, r.New.Key, r.Old.Standing); err != nil {
				return err
			}
		}
		if err := tx.StampGames(ctx, c.ID); err != nil {
			return err
		}
		said := fmt.Sprintf("A rejudge of %s is applied, of which %d came out otherwise.",
			text.Count(len(p.Games), "game"), len(p.Changed()))
		return c.NoteChange(ctx, tx, contest.Event{Kind: contest.EventApplied, Text: said}, p.Before, p.After)
	})
	return p, err
}

// Discard is like [Apply], but lets the earlier results stand. It also stops a rejudge that
// is still being played, whose preview then has no tables.
func Discard(ctx context.Context, s *store.Store, c *contest.Contest, token string) (Preview, error) {
	var p Preview
	var waiting store.Proposal
	read := func(v store.View) (err error) {
		waiting, err = waitingRejudge(ctx, v, c, token)
		if err != nil {
			return err
		}
		if err := CheckDiscardable(ctx, v, c); err != nil {
			return err
		}
		p, err = PreviewOf(ctx, v, c)
		if errors.Is(err, errUnfinished) {
			return nil
		}
		return err
	}
	err := c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) error {
		if err := errors.Join(tx.StampGames(ctx, c.ID), tx.Supersede(ctx, c.ID, store.Proposed)); err != nil {
			return err
		}
		said := fmt.Sprintf("A rejudge of %s is discarded, and the earlier results stand.",
			text.Count(waiting.Games, "game"))
		return c.Note(ctx, tx, contest.Event{Kind: contest.EventDiscarded, Text: said})
	})
	return p, err
}

// CheckDiscardable keeps a table from having the results of two referees. Even a published one can get
// new games, when an entrant is reinstated or a game is rejudged.
func CheckDiscardable(ctx context.Context, v store.View, c *contest.Contest) error {
	events, err := c.Events(ctx, v)
	if err != nil {
		return err
	}
	waiting, err := v.Proposal(ctx, c.ID)
	if err != nil || waiting.Games == 0 {
		return err
	}
	for _, e := range slices.Backward(events) {
		if e.Kind == contest.EventApplied {
			break
		}
		if e.Kind == contest.EventReferee {
			return refusal.New("this rejudge is a new referee's, and one table must not have the results of two; " +
				"apply it, or put the earlier game back and apply that one's")
		}
	}
	return nil
}
