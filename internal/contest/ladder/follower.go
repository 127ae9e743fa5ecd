package ladder

import (
	"context"
	"slices"
	"sync"

	"turnir/internal/contest"
	"turnir/internal/store"
)

// A Follower keeps up with one contest's ladder, and reads each game that has ended only once.
// It is safe for concurrent use.
type Follower struct {
	mu      sync.Mutex
	settled []store.LadderGame // all before the first that is still to be played
	recent  []store.LadderGame
	board   *Board
}

// Board returns the ladder as it is now. The contest must have been read just before.
func (f *Follower) Board(ctx context.Context, v store.View, c *contest.Contest) (*Board, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	lastID := 0
	if len(f.settled) > 0 {
		lastID = f.settled[len(f.settled)-1].ID
	}
	recent, err := v.LadderGames(ctx, c.ID, lastID)
	if err != nil {
		return nil, err
	}
	if f.board != nil && f.board.contest.Revision >= c.Revision && slices.Equal(recent, f.recent) {
		return f.board, nil
	}
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	f.board = newBoard(c, lineUp, slices.Concat(f.settled, recent))
	ended := slices.IndexFunc(recent, func(g store.LadderGame) bool { return g.Pending })
	if ended < 0 {
		ended = len(recent)
	}
	f.settled = append(f.settled, recent[:ended]...)
	f.recent = recent[ended:]
	return f.board, nil
}
