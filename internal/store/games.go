package store

import (
	"context"
	"iter"
)

// A Standing says what part an attempt at a game had in the table at the last scheduling.
// The contest's line-up decides whether it counts now.
type Standing string

// The standings.
const (
	Counts     Standing = "counts"
	Proposed   Standing = "proposed"   // by a rejudge that is not yet applied
	Withdrawn  Standing = "withdrawn"  // it counts whenever its entrants play with the same content again
	Superseded Standing = "superseded" // kept for the record
)

// A Key names one attempt at a game in a contest. The column and the JSON key keep their released name, take.
type Key struct {
	ID      int `json:"id"`
	Attempt int `json:"take"`
}

// A Game is one attempt at a game.
type Game struct {
	Key
	Standing Standing
	Slot     int       // the number of its input or its round, counted from 1
	Labels   [2]string // the second is empty in a game for one
	Versions [2]int
	Needs    string // see [Needs]
	Pending  bool   // somebody should play it
	Outcome
}

// An Outcome is what a table needs of a game. Its verdict is empty until the game is played.
type Outcome struct {
	Verdict, Detail string
	Result, Moves   string // in the game's own terms
	Names           [2]string
	Micros          [2]int64
}

// Played reports whether the attempt has a result.
func (g *Game) Played() bool { return g.Verdict != "" }

const (
	selectGames = `SELECT id, take, standing, slot, a, b, a_version, b_version, needs, pending,
		verdict, detail, result, moves, a_name, b_name, a_micros, b_micros FROM games `
	whereAttempt = "WHERE contest = $1 AND id = $2 AND take = $3"
)

func (g *Game) columns() []any {
	return []any{
		&g.ID, &g.Attempt, (*string)(&g.Standing), &g.Slot,
		&g.Labels[0], &g.Labels[1], &g.Versions[0], &g.Versions[1], &g.Needs, &g.Pending,
		&g.Verdict, &g.Detail, &g.Result, &g.Moves, &g.Names[0], &g.Names[1], &g.Micros[0], &g.Micros[1],
	}
}

// Games yields every attempt at a contest's games, in order.
func (v View) Games(ctx context.Context, contest string) iter.Seq2[Game, error] {
	return each(ctx, v, (*Game).columns, selectGames+"WHERE contest = $1 ORDER BY id, take", contest)
}

// Attempts returns every attempt at one game, in order.
func (v View) Attempts(ctx context.Context, contest string, id int) ([]Game, error) {
	return all(ctx, v, (*Game).columns, selectGames+"WHERE contest = $1 AND id = $2 ORDER BY take", contest, id)
}

// Game returns one attempt.
func (v View) Game(ctx context.Context, contest string, k Key) (Game, error) {
	return one(ctx, v, (*Game).columns, selectGames+whereAttempt, contest, k.ID, k.Attempt)
}

// AddGames adds attempts, and queues them.
func (tx Tx) AddGames(ctx context.Context, contest string, games []Game) error {
	const into = "games (contest, id, take, standing, slot, a, b, a_version, b_version, needs, pending)"
	rows := make([][]any, len(games))
	for i, g := range games {
		rows[i] = []any{
			contest, g.ID, g.Attempt, string(g.Standing), g.Slot,
			g.Labels[0], g.Labels[1], g.Versions[0], g.Versions[1], g.Needs, 1,
		}
	}
	if err := tx.insertRows(ctx, into, rows); err != nil {
		return err
	}
	return tx.enqueue(ctx, contest, games)
}

// SetStanding changes an attempt's standing. If it was still to be played, it no longer is.
func (tx Tx) SetStanding(ctx context.Context, contest string, k Key, standing Standing) error {
	const query = "UPDATE games SET standing = $4, pending = 0 " + whereAttempt
	return tx.exec(ctx, query, contest, k.ID, k.Attempt, string(standing))
}

// Shelve is like [Tx.SetStanding], for an attempt whose entries no longer count. It is withdrawn
// if it has a result by now, and otherwise superseded.
func (tx Tx) Shelve(ctx context.Context, contest string, k Key) error {
	const query = `UPDATE games
		SET standing = CASE WHEN verdict = '' THEN 'superseded' ELSE 'withdrawn' END, pending = 0 ` + whereAttempt
	return tx.exec(ctx, query, contest, k.ID, k.Attempt)
}

// Supersede supersedes all the attempts that have a standing.
func (tx Tx) Supersede(ctx context.Context, contest string, standing Standing) error {
	const query = "UPDATE games SET standing = 'superseded', pending = 0 WHERE contest = $1 AND standing = $2"
	return tx.exec(ctx, query, contest, string(standing))
}
