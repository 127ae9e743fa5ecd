package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"turnir/internal/store"
	"turnir/internal/text"
)

// An Appeal chooses the games that fit all of its parts that are set.
type Appeal struct {
	Games   []int
	Entrant string
	Verdict string
}

func (a Appeal) covers(g store.Game) bool {
	return (a.Games == nil || slices.Contains(a.Games, g.ID)) &&
		(a.Entrant == "" || slices.Contains(g.Labels[:], a.Entrant)) && (a.Verdict == "" || a.Verdict == g.Verdict)
}

// byGame yields all the takes of each game together. The slice is used again.
func byGame(games iter.Seq2[store.Game, error]) iter.Seq2[[]store.Game, error] {
	return func(yield func([]store.Game, error) bool) {
		var takes []store.Game
		for g, err := range games {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(takes) > 0 && takes[0].ID != g.ID {
				if !yield(takes, nil) {
					return
				}
				takes = takes[:0]
			}
			takes = append(takes, g)
		}
		if len(takes) > 0 {
			yield(takes, nil)
		}
	}
}

// Rejudge queues new takes of the games. They do not count until [Contest.Settle] applies them.
// If a rejudge is waiting, they join it, and no game of that one is played yet again. The notice says so.
func (c *Contest) Rejudge(ctx context.Context, s *store.Store, a Appeal) (notice string, _ error) {
	err := c.changeGames(ctx, s, func(v store.View) (*gamesPlan, error) {
		waiting, err := v.Proposal(ctx, c.ID)
		if err != nil {
			return nil, err
		}
		plan, err := c.planRejudge(ctx, v, a)
		if err == nil && waiting.Games > 0 && notice == "" {
			notice = fmt.Sprintf("a rejudge of %s was already waiting, and this adds %d to it; they are applied or discarded together",
				text.Count(waiting.Games, "game"), len(plan.added)-len(plan.superseded))
		}
		return plan, err
	})
	return notice, err
}

func (c *Contest) planRejudge(ctx context.Context, v store.View, a Appeal) (*gamesPlan, error) {
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	unknown := map[int]bool{}
	for _, id := range a.Games {
		unknown[id] = true
	}
	p, fits := &gamesPlan{lineUp: l}, false
	for takes, err := range byGame(v.Games(ctx, c.ID)) {
		if err != nil {
			return nil, err
		}
		counted := slices.IndexFunc(takes, l.counts)
		if counted < 0 {
			continue
		}
		g := takes[counted]
		delete(unknown, g.ID)
		if !a.covers(g) {
			continue
		}
		fits = true
		proposed := slices.IndexFunc(takes, func(t store.Game) bool { return t.Standing == store.Proposed && l.isCurrent(t) })
		if proposed >= 0 && !l.isStuck(takes[proposed]) {
			continue
		} else if proposed >= 0 {
			p.superseded = append(p.superseded, takes[proposed].Key)
		}
		p.added = append(p.added, newTake{pairingOf(g), store.Key{ID: g.ID, Attempt: takes[len(takes)-1].Attempt + 1}, true})
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("%s has no game %d with a result that counts, so nothing is played again", c.Name, slices.Min(slices.Collect(maps.Keys(unknown))))
	} else if !fits {
		return nil, Refusal{"no game of " + c.Name + " fits", "`turnir contest status --json` lists their ids, entrants and verdicts", "they are listed under Games"}
	}
	return p, nil
}

// A Preview is what applying a rejudge would do.
type Preview struct {
	Before, After *Table
	Games         [][2]store.Game // each as it stands now, and as it was played again
	Token         string          // for [Contest.Settle]
}

// Changed returns the games that came out otherwise.
func (p Preview) Changed() [][2]store.Game {
	return slices.DeleteFunc(slices.Clone(p.Games), func(g [2]store.Game) bool { return g[0].Result == g[1].Result && g[0].Verdict == g[1].Verdict })
}

// Moved returns each line whose rank, score or prize would change, before and after.
func (p Preview) Moved() [][2]Line { return Moved(p.Before, p.After) }

// ErrNoProposal means that no rejudge is waiting.
var ErrNoProposal = Refusal{"no rejudge is waiting", "choose games with --game, --entrant or --verdict", "choose games under Rejudge"}

var errUnfinished = errors.New("the rejudge has games that have not been played again yet")

// Preview returns the effect of the rejudge that is waiting.
func (c *Contest) Preview(ctx context.Context, v store.View) (p Preview, _ error) {
	waiting, err := v.Proposal(ctx, c.ID)
	if err != nil {
		return p, err
	} else if waiting.Games == 0 {
		return p, ErrNoProposal
	}
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return p, err
	}
	p.Token = waiting.Token
	replacements := map[store.Key]store.Game{}
	for takes, err := range byGame(v.Games(ctx, c.ID)) {
		if err != nil {
			return p, err
		}
		for _, g := range takes {
			if g.Standing != store.Proposed {
				continue
			}
			old := slices.IndexFunc(takes, func(t store.Game) bool { return isResult(t) && l.sameContent(t, g.Versions) })
			if !g.Played() || old < 0 {
				return p, fmt.Errorf("%w, such as game %d", errUnfinished, g.ID)
			}
			p.Games, replacements[takes[old].Key] = append(p.Games, [2]store.Game{takes[old], g}), g
		}
	}
	if p.Before, err = c.tableOf(ctx, v, l, v.Games(ctx, c.ID), full); err != nil {
		return p, err
	}
	p.After, err = c.tableOf(ctx, v, l, func(yield func(store.Game, error) bool) {
		for g, err := range v.Games(ctx, c.ID) {
			if replacement, ok := replacements[g.Key]; ok {
				replacement.Standing = g.Standing
				g = replacement
			}
			if !yield(g, err) {
				return
			}
		}
	}, full)
	return p, err
}

// Settle applies the rejudge that is waiting, or discards it even while it is being played, and
// returns what it was. Either way both results are kept. With a token, it settles only the
// rejudge that had that token.
func (c *Contest) Settle(ctx context.Context, s *store.Store, apply bool, token string) (p Preview, _ error) {
	var waiting store.Proposal
	read := func(v store.View) (err error) {
		if waiting, err = v.Proposal(ctx, c.ID); err != nil {
			return err
		}
		if token != "" && token != waiting.Token {
			return errors.New("the rejudge that was shown has since been settled or added to, so nothing was done; look at it again")
		}
		if p, err = c.Preview(ctx, v); errors.Is(err, errUnfinished) && !apply {
			return nil
		}
		return err
	}
	err := c.decide(ctx, s, read, func(tx store.Tx) error {
		if err := tx.StampGames(ctx, c.ID); err != nil {
			return err
		} else if apply {
			return c.apply(ctx, tx, p)
		}
		said := fmt.Sprintf("A rejudge of %s is discarded, and the earlier results stand.", text.Count(waiting.Games, "game"))
		return errors.Join(tx.Supersede(ctx, c.ID, store.Proposed), c.note(ctx, tx, Event{Kind: eventDiscarded, Text: said}))
	})
	return p, err
}

func (c *Contest) apply(ctx context.Context, tx store.Tx, p Preview) error {
	for _, g := range p.Games {
		if err := tx.SetStanding(ctx, c.ID, g[0].Key, store.Superseded); err != nil {
			return err
		}
		if err := tx.SetStanding(ctx, c.ID, g[1].Key, g[0].Standing); err != nil {
			return err
		}
	}
	said := fmt.Sprintf("A rejudge of %s is applied, of which %d came out otherwise.", text.Count(len(p.Games), "game"), len(p.Changed()))
	return c.noteChange(ctx, tx, Event{Kind: eventApplied, Text: said}, p.Before, p.After)
}
