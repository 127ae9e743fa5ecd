package schedule

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// An Appeal chooses the games that fit all of its parts that are set.
type Appeal struct {
	Games   []int
	Entrant string
	Verdict string
}

// IsEmpty reports whether no part of it is set.
func (a Appeal) IsEmpty() bool { return a.Games == nil && a.Entrant == "" && a.Verdict == "" }

func (a Appeal) covers(g store.Game) bool {
	return (a.Games == nil || slices.Contains(a.Games, g.ID)) &&
		(a.Entrant == "" || slices.Contains(g.Labels[:], a.Entrant)) &&
		(a.Verdict == "" || a.Verdict == g.Verdict)
}

// byGame yields all the attempts at each game together. The slice is used again.
func byGame(games iter.Seq2[store.Game, error]) iter.Seq2[[]store.Game, error] {
	return func(yield func([]store.Game, error) bool) {
		var attempts []store.Game
		for g, err := range games {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(attempts) > 0 && attempts[0].ID != g.ID {
				if !yield(attempts, nil) {
					return
				}
				attempts = attempts[:0]
			}
			attempts = append(attempts, g)
		}
		if len(attempts) > 0 {
			yield(attempts, nil)
		}
	}
}

// Rejudge queues new attempts at the games. They do not count until [Apply]. If a rejudge
// is waiting, they join it, and no game of that one is played yet again. The notice says so.
func Rejudge(ctx context.Context, s *store.Store, c *contest.Contest, a Appeal) (notice string, _ error) {
	err := changeGames(ctx, s, c, func(v store.View) (*plan, error) {
		waiting, err := v.Proposal(ctx, c.ID)
		if err != nil {
			return nil, err
		}
		p, err := planRejudge(ctx, v, c, a)
		if err == nil && waiting.Games > 0 && notice == "" {
			notice = fmt.Sprintf("a rejudge of %s was already waiting, and this adds %d to it; "+
				"they are applied or discarded together",
				text.Count(waiting.Games, "game"), len(p.added)-len(p.superseded))
		}
		return p, err
	})
	return notice, err
}

func planRejudge(ctx context.Context, v store.View, c *contest.Contest, a Appeal) (*plan, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	isAsked := func(r store.Role) bool { return r.Label == a.Entrant }
	if a.Entrant != "" && !slices.ContainsFunc(lineUp.Roles, isAsked) {
		return nil, refusal.Errorf("no game of %s fits, as it has no entrant %s; give the label that its table shows",
			c.Name, text.Quote(a.Entrant))
	}
	unknown := map[int]bool{}
	for _, id := range a.Games {
		unknown[id] = true
	}
	p := &plan{lineUp: lineUp}
	anyFits := false
	for attempts, err := range byGame(v.Games(ctx, c.ID)) {
		if err != nil {
			return nil, err
		}
		counted := slices.IndexFunc(attempts, lineUp.Counts)
		if counted < 0 {
			continue
		}
		delete(unknown, attempts[counted].ID)
		if a.covers(attempts[counted]) {
			anyFits = true
			p.propose(attempts)
		}
	}
	if len(unknown) > 0 {
		return nil, refusal.Errorf("%s has no game %d with a result that counts, so nothing is played again",
			c.Name, slices.Min(slices.Collect(maps.Keys(unknown))))
	}
	if !anyFits {
		return nil, refusal.WithRemedies("no game of "+c.Name+" fits",
			"`turnir contest status --json` lists their ids, entrants and verdicts", "they are listed under Games")
	}
	return p, nil
}

// propose plans one more attempt at a game, unless a rejudge already has one that is played or under way.
func (p *plan) propose(attempts []store.Game) {
	isProposed := func(g store.Game) bool { return g.Standing == store.Proposed && p.lineUp.IsCurrent(g) }
	if i := slices.IndexFunc(attempts, isProposed); i >= 0 {
		if !p.isStuck(attempts[i]) {
			return
		}
		p.superseded = append(p.superseded, attempts[i].Key)
	}
	latest := attempts[len(attempts)-1]
	next := store.Key{ID: latest.ID, Attempt: latest.Attempt + 1}
	p.added = append(p.added, newAttempt{Pairing: contest.PairingOf(latest), Key: next, proposed: true})
}

// RejudgeAll is for a contest whose referee has just been replaced in the same transaction. It queues a
// new attempt at each game that counts, and sets aside all else that the old referee has had a hand
// in: results that could come to count, and games under way. It returns how many it has queued.
func RejudgeAll(ctx context.Context, tx store.Tx, c *contest.Contest) (int, error) {
	lineUp, err := c.LineUp(ctx, tx.View)
	if err != nil {
		return 0, err
	}
	p := &plan{lineUp: lineUp}
	for attempts, err := range byGame(tx.Games(ctx, c.ID)) {
		if err != nil {
			return 0, err
		}
		for _, g := range attempts {
			if lineUp.Counts(g) {
				next := store.Key{ID: g.ID, Attempt: attempts[len(attempts)-1].Attempt + 1}
				p.added = append(p.added, newAttempt{Pairing: contest.PairingOf(g), Key: next, proposed: true})
			} else if g.Standing != store.Superseded {
				p.superseded = append(p.superseded, g.Key)
			}
		}
	}
	for step := range p.steps() {
		if err := p.do(ctx, tx, c.ID, step); err != nil {
			return 0, err
		}
	}
	return len(p.added), tx.StampGames(ctx, c.ID)
}
