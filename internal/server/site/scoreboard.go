package site

import (
	"context"
	"html/template"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

const (
	// recheck is how long a scoreboard is trusted while games may be coming in.
	recheck = 500 * time.Millisecond
	// quick is the most that a visitor waits for a newer scoreboard, where there is an older one.
	quick = 25 * time.Millisecond
)

// A scoreboard is a contest's table at one moment, which all its viewers share.
type scoreboard struct {
	*contest.Table
	Left      int // games in the queue
	revision  int64
	hash      *resultsHash
	cost      time.Duration
	checked   time.Time
	fragments *lru.Cache[string, func() (template.HTML, error)]
}

// fragment renders a part of a page once for all viewers, so it must not depend on who they are.
func (b *scoreboard) fragment(key string, render func() (template.HTML, error)) (template.HTML, error) {
	once := sync.OnceValues(render)
	if earlier, ok, _ := b.fragments.PeekOrAdd(key, once); ok {
		return earlier()
	}
	return once()
}

// scoreboards keeps them up to date, whichever process changes the database. A table of
// 100,000 games takes most of a second, so large ones are renewed in the background.
type scoreboards struct {
	ctx      context.Context
	store    *store.Store
	games    game.List
	latest   *lru.Cache[string, *scoreboard]
	renewals singleflight.Group
	hashing  sync.Mutex // one export at a time is enough
	resting  sync.Mutex // held during a slow renewal, and for a while after
}

func newScoreboards(ctx context.Context, s *store.Store, games game.List) *scoreboards {
	latest, _ := lru.New[string, *scoreboard](500) // it fails only for a size below 1
	return &scoreboards{ctx: ctx, store: s, games: games, latest: latest}
}

// warm saves the first visitor a wait.
func (s *scoreboards) warm() {
	contests, _ := contest.All(s.ctx, s.store.View, s.games)
	for _, c := range contests {
		_, _ = s.of(c)
	}
}

// of returns a contest's scoreboard, which may be a moment old.
func (s *scoreboards) of(c *contest.Contest) (*scoreboard, error) {
	last, _ := s.latest.Get(c.ID)
	if last != nil && last.revision >= c.Revision && time.Since(last.checked) < recheck {
		return last, nil
	}
	own := *c // the caller may go on to change it
	renewed := s.renewals.DoChan(c.ID, func() (any, error) { return s.renew(&own, last) })
	if last != nil && last.cost > quick {
		return last, nil
	}
	result := <-renewed
	return result.Val.(*scoreboard), result.Err
}

// renew makes the table again if it may have changed. A result does not change the contest's
// revision, so results are noticed by the number of games that are left.
func (s *scoreboards) renew(c *contest.Contest, last *scoreboard) (*scoreboard, error) {
	slow := last != nil && last.cost > quick
	if slow {
		s.resting.Lock()
	}
	began := time.Now()
	defer func() {
		if slow { // all such work together gets a fifth of a core
			time.AfterFunc(4*time.Since(began), s.resting.Unlock)
		}
	}()
	backlogs, err := s.store.Backlogs(s.ctx, c.ID)
	if err != nil {
		return nil, err
	}
	b := &scoreboard{Left: store.Left(backlogs), revision: c.Revision}
	if last != nil && last.revision == b.revision && last.Left == b.Left {
		*b = *last
	} else {
		b.Table, err = c.Table(s.ctx, s.store.View, contest.WithSummaries)
		if err != nil {
			return nil, err
		}
		b.cost = time.Since(began)
		b.hash = &resultsHash{}
		b.fragments, _ = lru.New[string, func() (template.HTML, error)](32)
	}
	b.checked = time.Now()
	s.latest.Add(c.ID, b)
	return b, nil
}
