// Package schedule decides which games a contest has to play, and queues them: those that
// its entries are missing, and those that an appeal wants played again.
//
// A game keeps its ID for good, and gets a new attempt whenever it must be played anew.
package schedule

import (
	"context"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// Missing queues the games that the entries which count have not yet played. If there are
// none, it closes a correction that was left open, as by a worker that was killed after its last game.
func Missing(ctx context.Context, s *store.Store, c *contest.Contest) error {
	err := changeGames(ctx, s, c, func(v store.View) (*plan, error) { return planMissing(ctx, v, c) })
	if err != nil {
		return err
	}
	return c.CloseCorrection(ctx, s)
}

func checkSize(c *contest.Contest, entrants int) error {
	if err := standings.CheckSize(entrants); err != nil {
		return refusal.Mark(err)
	}
	if c.CountGames(entrants) > contest.MaxGames {
		return refusal.Errorf("a contest may have %d games; use fewer %s", contest.MaxGames, c.Info().Slots())
	}
	return nil
}

// A history is what the stored attempts at one game come to.
type history struct {
	latest  store.Key
	covered bool // one of them counts, or will once it is played
	retry   bool // its rejudge must be tried again
}

// planMissing makes the stored games those of the entries that count.
func planMissing(ctx context.Context, v store.View, c *contest.Contest) (*plan, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	labels := lineUp.Labels()
	if err := checkSize(c, len(labels)); err != nil {
		return nil, err
	}
	p := &plan{lineUp: lineUp}
	histories := map[game.Pairing]history{}
	lastID := 0
	for g, err := range v.Games(ctx, c.ID) {
		if err != nil {
			return nil, err
		}
		pairing := contest.PairingOf(g)
		histories[pairing] = p.review(g, histories[pairing])
		lastID = g.ID
	}
	for pairing := range c.Pairings(labels) {
		past := histories[pairing]
		if past.covered && !past.retry {
			continue
		}
		k := store.Key{ID: past.latest.ID, Attempt: past.latest.Attempt + 1}
		if k.ID == 0 {
			lastID++
			k.ID = lastID
		}
		p.added = append(p.added, newAttempt{Pairing: pairing, Key: k, proposed: past.covered})
	}
	return p, nil
}

// review plans what becomes of one stored attempt, and adds it to its game's history.
func (p *plan) review(g store.Game, past history) history {
	past.latest = g.Key
	isCurrent := p.lineUp.IsCurrent(g)
	isProposed := g.Standing == store.Proposed
	isGivenUp := !g.Played() && !g.Pending
	switch {
	case g.Standing == store.Superseded:
	case isCurrent && p.isStuck(g), isProposed && isGivenUp:
		p.superseded = append(p.superseded, g.Key)
		past.retry = isCurrent && isProposed
	case isProposed: // it waits for a decision, whatever has become of its entries
	case isCurrent:
		past.covered = true
		if g.Standing == store.Withdrawn {
			p.restored = append(p.restored, g.Key)
		}
	case g.Standing == store.Counts:
		p.shelved = append(p.shelved, g.Key)
	}
	return past
}

// isStuck reports whether we have given up on an attempt that is not played, or it waits for the wrong machine.
func (p *plan) isStuck(g store.Game) bool {
	if g.Played() {
		return false
	}
	return !g.Pending || p.lineUp.Attempt(contest.PairingOf(g), g.Key, g.Standing).Needs != g.Needs
}
