package store

import (
	"context"
	"errors"
)

// A LadderGame is one of a contest's rated practice games. They are not in the queue, which would
// have to know what is worth playing. A worker that has nothing else to do takes them from their table.
type LadderGame struct {
	ID         int
	Rules      string // a digest of those that it is played under
	Slot       int
	Labels     [2]string
	Versions   [2]int
	Needs      string
	Challenger string // the label that has asked for it, if one has
	Pending    bool

	Verdict       string // empty until it is played, and if we could not play it
	Result, Moves string // in one that was given up, Moves says why
}

const selectLadderGames = `SELECT id, rules, slot, a, b, a_version, b_version, needs, challenger, pending,
	verdict, result, moves FROM ladder_games WHERE contest = $1 `

func (g *LadderGame) columns() []any {
	return []any{
		&g.ID, &g.Rules, &g.Slot, &g.Labels[0], &g.Labels[1], &g.Versions[0], &g.Versions[1], &g.Needs,
		&g.Challenger, &g.Pending, &g.Verdict, &g.Result, &g.Moves,
	}
}

// LadderGames returns those after an ID, in order.
func (v View) LadderGames(ctx context.Context, contest string, afterID int) ([]LadderGame, error) {
	return all(ctx, v, (*LadderGame).columns, selectLadderGames+"AND id > $2 ORDER BY id", contest, afterID)
}

// LadderRecord returns the JSON of a game that has been played.
func (v View) LadderRecord(ctx context.Context, contest string, id int) ([]byte, error) {
	const query = "SELECT record FROM ladder_games WHERE contest = $1 AND id = $2 AND verdict <> ''"
	return v.readRecord(ctx, query, contest, id)
}

// AddLadderGames adds games to be played, but none that is there already. It returns how many it has added.
func (tx Tx) AddLadderGames(ctx context.Context, contest string, games []LadderGame) (added int, _ error) {
	const insert = `INSERT INTO ladder_games
		(contest, id, rules, slot, a, b, a_version, b_version, needs, challenger, pending)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 1) ON CONFLICT DO NOTHING`
	const selectLastID = "SELECT COALESCE(MAX(id), 0) FROM ladder_games WHERE contest = $1"
	lastID, err := one(ctx, tx.View, oneColumn[int], selectLastID, contest)
	if err != nil {
		return 0, err
	}
	for _, g := range games {
		count, err := tx.execCount(ctx, insert, contest, lastID+added+1, g.Rules, g.Slot,
			g.Labels[0], g.Labels[1], g.Versions[0], g.Versions[1], g.Needs, g.Challenger)
		if err != nil {
			return 0, err
		}
		added += int(count)
	}
	return added, nil
}

const isFree = "pending = 1 AND worker NOT IN (SELECT id FROM workers) "

// FreeLadderGames returns those that wait for a worker: the challenges in order, and then the latest first,
// since those were chosen knowing the most.
func (v View) FreeLadderGames(ctx context.Context, contest string) ([]LadderGame, error) {
	const order = "ORDER BY challenger = '', CASE WHEN challenger <> '' THEN id ELSE -id END"
	return all(ctx, v, (*LadderGame).columns, selectLadderGames+"AND "+isFree+order, contest)
}

// changeLadderGame runs one statement on a game, and reports whether it has changed it. Its
// own arguments begin with $3.
func (s *Store) changeLadderGame(
	ctx context.Context, contest string, id int, change, condition string, args ...any,
) (changed bool, err error) {
	query := change + " WHERE contest = $1 AND id = $2 AND " + condition
	err = s.transact(ctx, s.writer, nil, func(tx Tx) error {
		count, err := tx.execCount(ctx, query, append([]any{contest, id}, args...)...)
		changed = count > 0
		return err
	})
	return changed, err
}

// DropLadderGame gives up on a free game that is no longer worth playing. It then has a
// slot below 0, so that the real one can be planned again.
func (s *Store) DropLadderGame(ctx context.Context, contest string, id int) error {
	_, err := s.changeLadderGame(ctx, contest, id, "UPDATE ladder_games SET pending = 0, slot = -id", isFree)
	return err
}

// TakeLadderGame makes a game this worker's, and reports false if another has been quicker.
func (w *WorkerSession) TakeLadderGame(ctx context.Context, contest string, id int) (bool, error) {
	return w.store.changeLadderGame(ctx, contest, id, "UPDATE ladder_games SET worker = $3", isFree, w.ID)
}

// ReleaseLadderGame leaves a game that it has taken to anybody.
func (w *WorkerSession) ReleaseLadderGame(ctx context.Context, contest string, id int) error {
	_, err := w.store.changeLadderGame(ctx, contest, id, "UPDATE ladder_games SET worker = ''", "worker = $3", w.ID)
	return err
}

// SaveLadderResult stores how a game has ended, unless it has a result.
func (s *Store) SaveLadderResult(ctx context.Context, contest string, id int, o Outcome, record []byte) error {
	const change = "UPDATE ladder_games SET pending = 0, verdict = $3, result = $4, moves = $5, record = $6"
	_, err := s.changeLadderGame(ctx, contest, id, change, "pending = 1",
		o.Verdict, o.Result, o.Moves, compress(record))
	return err
}

// GiveUpLadderGame leaves a game unplayed for good, unless it has a result. The cause takes the place of its moves.
func (s *Store) GiveUpLadderGame(ctx context.Context, contest string, id int, why string) error {
	const change = "UPDATE ladder_games SET pending = 0, moves = $3"
	_, err := s.changeLadderGame(ctx, contest, id, change, "pending = 1", why)
	return err
}

// A LadderFailure is a game that was given up.
type LadderFailure struct {
	Labels [2]string
	Why    string
}

// LadderFailures returns the latest game that was given up under some rules, and how many were.
func (v View) LadderFailures(ctx context.Context, contest, rules string) (latest LadderFailure, count int, err error) {
	const query = `SELECT a, b, moves, COUNT(*) OVER () FROM ladder_games
		WHERE contest = $1 AND rules = $2 AND verdict = '' AND moves <> '' ORDER BY id DESC LIMIT 1`
	columns := func(f *LadderFailure) []any { return []any{&f.Labels[0], &f.Labels[1], &f.Why, &count} }
	latest, err = one(ctx, v, columns, query, contest, rules)
	if errors.Is(err, ErrNotFound) {
		return LadderFailure{}, 0, nil
	}
	return latest, count, err
}
