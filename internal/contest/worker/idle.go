package worker

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/ladder"
	"turnir/internal/sandbox/cores"
	"turnir/internal/store"
)

// ladderPoll is how often a worker looks whether a ladder that was at rest has a new version or a challenge.
const ladderPoll = 500 * time.Millisecond

// ladders is the part of a session that plays them while it has nothing else to do.
type ladders struct {
	runners map[string]*ladderRunner // by contest ID
	round   int
	stop    func() // nil while they are not being played
}

// allowLadders starts or stops them. A game that is stopped is left for later, so a contest's own never waits.
func (s *session) allowLadders(ctx context.Context, isAllowed bool) {
	switch isRunning := s.ladders.stop != nil; {
	case isAllowed && !isRunning:
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		running.Go(func() { s.playLadders(ctx) })
		s.ladders.stop = func() {
			cancel()
			running.Wait()
		}
	case !isAllowed && isRunning:
		s.ladders.stop()
		s.ladders.stop = nil
	}
}

func (s *session) playLadders(ctx context.Context) {
	var games sync.WaitGroup
	defer games.Wait()
	lanes := make(chan struct{}, s.Jobs)
	for ctx.Err() == nil {
		lanes <- struct{}{}
		turn, found := s.nextLadderTurn(ctx)
		if !found {
			<-lanes
			pause(ctx, ladderPoll)
			continue
		}
		games.Go(func() {
			defer func() { <-lanes }()
			if _, err := turn.play(ctx); err != nil && ctx.Err() == nil {
				s.Notify(fmt.Sprintf("the ladder of %s: %v", turn.contest.Name, err))
			}
		})
	}
}

// nextLadderTurn takes the open ladders in turn. The session's heartbeats tell of a lost database, so this need not.
func (s *session) nextLadderTurn(ctx context.Context) (_ ladderTurn, found bool) {
	rows, _ := s.Store.Contests(ctx)
	rows = slices.DeleteFunc(rows, func(row store.Contest) bool { return !row.Ladder || row.Published })
	if len(rows) == 0 || s.uploadsNeedTheCore(ctx) {
		return ladderTurn{}, false
	}
	maps.DeleteFunc(s.ladders.runners, func(id string, _ *ladderRunner) bool {
		return !slices.ContainsFunc(rows, func(row store.Contest) bool { return row.ID == id })
	})
	for range rows {
		s.ladders.round++
		c, err := contest.ByID(ctx, s.Store.View, s.Games, rows[s.ladders.round%len(rows)].ID)
		if err != nil || !ladder.IsOpen(c, time.Now()) {
			continue
		}
		if turn, found, _ := s.ladderRunnerOf(c.ID).take(ctx, c, false); found {
			return turn, true
		}
	}
	return ladderTurn{}, false
}

// uploadsNeedTheCore is for a site on a machine that has no core to spare for them.
func (s *session) uploadsNeedTheCore(ctx context.Context) bool {
	if !s.Site || cores.Count() > s.Jobs {
		return false
	}
	uploads, _ := s.Store.Uploads(ctx)
	return len(uploads) > 0
}

func (s *session) ladderRunnerOf(contestID string) *ladderRunner {
	if s.ladders.runners[contestID] == nil {
		s.ladders.runners[contestID] = &ladderRunner{contestRunner: s.newRunner(contestID), planned: -1}
	}
	return s.ladders.runners[contestID]
}
