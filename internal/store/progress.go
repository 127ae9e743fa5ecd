package store

import (
	"context"
	"crypto/sha256"
	"fmt"
)

// Results counts the attempts that have been played, and that count or could count again.
func (v View) Results(ctx context.Context, contest string) (int, error) {
	const query = `SELECT COUNT(*) FROM games
		WHERE contest = $1 AND verdict <> '' AND standing IN ('counts', 'withdrawn')`
	return one(ctx, v, oneColumn[int], query, contest)
}

// A Backlog counts those attempts of a contest that have the same needs, and are waiting or in play.
type Backlog struct {
	Contest string
	Needs   string
	Games   int
}

func (b *Backlog) columns() []any { return []any{&b.Contest, &b.Needs, &b.Games} }

// Backlogs returns what is still to be played in one contest, or with an empty ID in all, the oldest first.
func (v View) Backlogs(ctx context.Context, contest string) ([]Backlog, error) {
	var filter string
	var args []any
	if contest != "" {
		filter = "AND contest = $1"
		args = append(args, contest)
	}
	query := `SELECT contest, needs, n FROM (
			SELECT contest, needs, COUNT(*) AS n FROM games WHERE pending = 1 ` + filter + ` GROUP BY contest, needs
		) AS waiting
		JOIN contests ON contests.id = contest AND deleted = 0 ORDER BY created, needs`
	return all(ctx, v, (*Backlog).columns, query, args...)
}

// Left adds up the games of backlogs.
func Left(backlogs []Backlog) int {
	games := 0
	for _, b := range backlogs {
		games += b.Games
	}
	return games
}

// GivenUp returns one of the attempts that failed too often to be tried again.
func (v View) GivenUp(ctx context.Context, contest string) (Game, error) {
	const query = selectGames + `WHERE contest = $1
		AND verdict = '' AND pending = 0 AND standing <> 'superseded' LIMIT 1`
	return one(ctx, v, (*Game).columns, query, contest)
}

// A Proposal is how far a rejudge has come.
type Proposal struct {
	Games, Left int
	// Token names it, so that a decision on one rejudge is never taken for another. A game's
	// attempts are numbered upwards, so no later rejudge has the same token.
	Token string
}

// Proposal counts the attempts of the rejudge that is waiting.
func (v View) Proposal(ctx context.Context, contest string) (Proposal, error) {
	const query = "SELECT id, take, pending FROM games WHERE contest = $1 AND standing = 'proposed' ORDER BY id, take"
	columns := func(g *Game) []any { return []any{&g.ID, &g.Attempt, &g.Pending} }
	var p Proposal
	hash := sha256.New()
	for g, err := range each(ctx, v, columns, query, contest) {
		if err != nil {
			return p, err
		}
		p.Games++
		if g.Pending {
			p.Left++
		}
		fmt.Fprintln(hash, g.ID, g.Attempt)
	}
	p.Token = fmt.Sprintf("%.8x", hash.Sum(nil))
	return p, nil
}
