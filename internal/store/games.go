package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"
	"time"
)

// A Standing says what part a take of a game has in the table.
type Standing string

// The standings.
const (
	Counts     Standing = "counts"
	Proposed   Standing = "proposed"   // by a rejudge that is not yet applied
	Withdrawn  Standing = "withdrawn"  // it counts whenever its entrants play with the same content again
	Superseded Standing = "superseded" // kept for the record
)

// A Key names one take of a game in a contest.
type Key struct {
	ID      int `json:"id"`
	Attempt int `json:"take"`
}

// A Game is one take of a game.
type Game struct {
	Key
	Standing Standing
	Slot     int       // the field or the round, counted from 1
	Labels   [2]string // the second is empty in a game for one
	Versions [2]int
	Needs    string
	Pending  bool
	Outcome
}

// An Outcome is what a table needs of a game. Its verdict is empty until the game is played.
type Outcome struct {
	Verdict, Detail string
	Result, Moves   string // in the game's own terms
	Names           [2]string
	Micros          [2]int64
}

// Played reports whether the take has a result.
func (g *Game) Played() bool { return g.Verdict != "" }

const selectGames = `SELECT id, take, standing, slot, a, b, a_version, b_version, needs, pending,
	verdict, detail, result, moves, a_name, b_name, a_micros, b_micros FROM games `

func (g *Game) columns() []any {
	return []any{
		&g.ID, &g.Attempt, (*string)(&g.Standing), &g.Slot, &g.Labels[0], &g.Labels[1], &g.Versions[0], &g.Versions[1], &g.Needs, &g.Pending,
		&g.Verdict, &g.Detail, &g.Result, &g.Moves, &g.Names[0], &g.Names[1], &g.Micros[0], &g.Micros[1],
	}
}

// Games yields every take of a contest's games, in order.
func (v View) Games(ctx context.Context, contest string) iter.Seq2[Game, error] {
	return each(ctx, v, (*Game).columns, selectGames+"WHERE contest = $1 ORDER BY id, take", contest)
}

// Attempts returns every take of one game, in order.
func (v View) Attempts(ctx context.Context, contest string, id int) ([]Game, error) {
	return all(ctx, v, (*Game).columns, selectGames+"WHERE contest = $1 AND id = $2 ORDER BY take", contest, id)
}

// Game returns one take.
func (v View) Game(ctx context.Context, contest string, k Key) (Game, error) {
	return one(ctx, v, (*Game).columns, selectGames+"WHERE contest = $1 AND id = $2 AND take = $3", contest, k.ID, k.Attempt)
}

// AddGames adds takes, and queues them.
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

// SetStanding moves a take. If it was still to be played, it no longer is.
func (tx Tx) SetStanding(ctx context.Context, contest string, k Key, standing Standing) error {
	return tx.exec(ctx, "UPDATE games SET standing = $4, pending = 0 WHERE contest = $1 AND id = $2 AND take = $3", contest, k.ID, k.Attempt, string(standing))
}

// Shelve is like [Tx.SetStanding], for a take whose entries no longer count. It is withdrawn
// if it has a result by now, and otherwise superseded.
func (tx Tx) Shelve(ctx context.Context, contest string, k Key) error {
	return tx.exec(ctx, `UPDATE games SET standing = CASE WHEN verdict = '' THEN 'superseded' ELSE 'withdrawn' END, pending = 0
		WHERE contest = $1 AND id = $2 AND take = $3`, contest, k.ID, k.Attempt)
}

// Supersede moves all the takes that have a standing.
func (tx Tx) Supersede(ctx context.Context, contest string, standing Standing) error {
	return tx.exec(ctx, "UPDATE games SET standing = 'superseded', pending = 0 WHERE contest = $1 AND standing = $2", contest, string(standing))
}

// Results counts the takes that have been played, and that count or could count again.
func (v View) Results(ctx context.Context, contest string) (int, error) {
	return one(ctx, v, oneColumn[int], "SELECT COUNT(*) FROM games WHERE contest = $1 AND verdict <> '' AND standing IN ('counts', 'withdrawn')", contest)
}

var packers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	return w
}}

func pack(record []byte) []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	_, _ = packer.Write(record) // memory cannot fail to be written
	_ = packer.Close()
	return packed.Bytes()
}

// Finish stores a take's result and record, unless it has one or is no longer wanted.
func (s *Store) Finish(ctx context.Context, contest string, k Key, o Outcome, record []byte) error {
	packed := pack(record)
	// Results need not wait for each other, so this takes no turn as Update does.
	return s.transact(ctx, s.writer, nil, func(tx Tx) error {
		changed, err := tx.execCount(ctx, `UPDATE games SET pending = 0, verdict = $4, detail = $5, result = $6, moves = $7,
			a_name = $8, b_name = $9, a_micros = $10, b_micros = $11 WHERE contest = $1 AND id = $2 AND take = $3 AND pending = 1`,
			contest, k.ID, k.Attempt, o.Verdict, o.Detail, o.Result, o.Moves, o.Names[0], o.Names[1], o.Micros[0], o.Micros[1])
		if err != nil || changed == 0 {
			return err
		}
		return tx.exec(ctx, "INSERT INTO records (contest, id, take, finished, record) VALUES ($1, $2, $3, $4, $5)",
			contest, k.ID, k.Attempt, time.Now().UnixMilli(), packed)
	})
}

// maxFailures is how often a take is tried before it is left unplayed.
const maxFailures = 3

// Fail notes that we could not play a take, and reports whether to try again.
func (s *Store) Fail(ctx context.Context, contest string, k Key, why string) (again bool, err error) {
	err = s.Update(ctx, func(tx Tx) error {
		again, err = one(ctx, tx.View, oneColumn[bool], `UPDATE games SET failures = failures + 1, detail = $4,
			pending = CASE WHEN failures + 1 < $5 THEN 1 ELSE 0 END
			WHERE contest = $1 AND id = $2 AND take = $3 AND pending = 1 RETURNING pending`, contest, k.ID, k.Attempt, why, maxFailures)
		return err
	})
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return again, err
}

// Record returns the JSON of a take that has been played.
func (v View) Record(ctx context.Context, contest string, k Key) ([]byte, error) {
	packed, err := one(ctx, v, oneColumn[[]byte], "SELECT record FROM records WHERE contest = $1 AND id = $2 AND take = $3", contest, k.ID, k.Attempt)
	return v.unpack(ctx, packed, err)
}

func (v View) unpack(ctx context.Context, packed []byte, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, v.store.fail(ctx, err)
	}
	record, err := io.ReadAll(r)
	return record, v.store.fail(ctx, err)
}

// A Backlog is the takes of a contest that wait for the same kind of worker.
type Backlog struct {
	Contest string
	Needs   string
	Games   int
}

// Backlogs returns what is still to be played in one contest, or with an empty ID in all, the oldest first.
func (v View) Backlogs(ctx context.Context, contest string) ([]Backlog, error) {
	filter, args := "", []any{}
	if contest != "" {
		filter, args = "AND contest = $1", []any{contest}
	}
	return all(ctx, v, func(b *Backlog) []any { return []any{&b.Contest, &b.Needs, &b.Games} },
		`SELECT contest, needs, n FROM (SELECT contest, needs, COUNT(*) AS n FROM games WHERE pending = 1 `+filter+` GROUP BY contest, needs) AS waiting
		JOIN contests ON contests.id = contest AND deleted = 0 ORDER BY created, needs`, args...)
}

// Left adds up backlogs.
func Left(backlogs []Backlog) (games int) {
	for _, b := range backlogs {
		games += b.Games
	}
	return games
}

// GivenUp returns one of the takes that failed too often to be tried again.
func (v View) GivenUp(ctx context.Context, contest string) (Game, error) {
	return one(ctx, v, (*Game).columns, selectGames+"WHERE contest = $1 AND verdict = '' AND pending = 0 AND standing <> 'superseded' LIMIT 1", contest)
}

// A Proposal is how far a rejudge has come.
type Proposal struct {
	Games, Left int
	// Token names it, so that a decision on one rejudge is never taken for another. A game's
	// takes are numbered upwards, so no later rejudge has the same.
	Token string
}

// Proposal counts the takes of the rejudge that is waiting.
func (v View) Proposal(ctx context.Context, contest string) (Proposal, error) {
	type take struct {
		Key
		pending bool
	}
	var p Proposal
	hash := sha256.New()
	for t, err := range each(ctx, v, func(t *take) []any { return []any{&t.ID, &t.Attempt, &t.pending} },
		"SELECT id, take, pending FROM games WHERE contest = $1 AND standing = 'proposed' ORDER BY id, take", contest) {
		if err != nil {
			return p, err
		}
		p.Games, p.Left = p.Games+1, p.Left+boolToInt(t.pending)
		fmt.Fprintln(hash, t.ID, t.Attempt)
	}
	p.Token = fmt.Sprintf("%.8x", hash.Sum(nil))
	return p, nil
}
