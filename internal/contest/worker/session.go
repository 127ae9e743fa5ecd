package worker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/sandbox/process"
	"turnir/internal/store"
)

// A session is one call of [Worker.Finish] or [Worker.Work].
type session struct {
	*Worker
	ownContest string // the ID of the one to finish, or empty
	listed     *store.WorkerSession
	dispatcher *store.Dispatcher
	abort      context.CancelCauseFunc
	ladders    ladders

	mu      sync.Mutex
	runners map[string]*contestRunner // by contest ID
}

// errAborted marks a failure of this machine, after which no game can be played on it.
var errAborted = errors.New("the games have stopped")

func isStoreError(err error) bool {
	_, ok := errors.AsType[*store.Error](err)
	return ok
}

// withSession runs work as a listed worker that offers those of the needs that this machine meets.
// A failure of the database, or one given to abort, ends it and is returned.
func (w *Worker) withSession(
	ctx context.Context, needs []string, ownContest string, work func(context.Context, *session) error,
) error {
	listed, err := w.join(ctx, needs)
	if err != nil {
		return err
	}
	defer listed.Leave(ctx)

	ctx, abort := context.WithCancelCause(ctx)
	var heartbeats sync.WaitGroup
	heartbeats.Go(func() { abort(listed.KeepAlive(ctx)) })
	defer heartbeats.Wait()
	defer abort(nil)

	s := &session{
		Worker: w, ownContest: ownContest, listed: listed, abort: abort, runners: map[string]*contestRunner{},
	}
	s.ladders.runners = map[string]*ladderRunner{}
	s.dispatcher, err = listed.StartDispatcher(ctx, s.handle)
	if err != nil {
		return err
	}
	err = work(ctx, s)
	s.dispatcher.Stop()
	if ctx.Err() == nil {
		return err
	}
	if cause := context.Cause(ctx); errors.Is(cause, errAborted) || isStoreError(cause) {
		return cause
	}
	return ctx.Err()
}

// join lists the worker, with no more jobs than a site on this machine has.
func (w *Worker) join(ctx context.Context, needs []string) (*store.WorkerSession, error) {
	offers, err := w.offers(needs)
	if err != nil {
		return nil, err
	}
	workers, err := w.Store.Workers(ctx)
	if err != nil {
		return nil, err
	}
	for _, other := range neighbours(workers) {
		if other.Site && other.Jobs < w.Jobs {
			w.Jobs = other.Jobs
			w.Notify(fmt.Sprintf("the site is served from this machine, so --jobs is %d", w.Jobs))
		}
	}
	self := store.Worker{Machine: game.Machine(), Pid: os.Getpid(), Jobs: w.Jobs, Site: w.Site, Offers: offers}
	return w.Store.Join(ctx, self, process.Exists)
}

// poll calls step, with the backlogs and the workers, until it is done or fails. A failure of the database
// is only tried again, because the session's heartbeats tell a lost database from a hiccup.
func (s *session) poll(
	ctx context.Context, minInterval time.Duration, step func([]store.Backlog, []store.Worker) (done bool, _ error),
) error {
	const maxInterval = 2 * time.Second
	for ctx.Err() == nil {
		began := time.Now()
		backlogs, workers, err := s.readQueue(ctx)
		took := time.Since(began)
		if err == nil {
			done, err := step(backlogs, workers)
			if done || err != nil && !isStoreError(err) {
				return err
			}
		}
		interval := max(minInterval, 30*took) // counting the games must stay a small part of the work
		pause(ctx, min(interval, maxInterval))
	}
	return ctx.Err()
}

// readQueue returns all the workers, and the backlogs of the contests that this one might play.
func (s *session) readQueue(ctx context.Context) ([]store.Backlog, []store.Worker, error) {
	workers, err := s.Store.Workers(ctx)
	if err != nil {
		return nil, nil, err
	}
	contestID := s.ownContest
	if _, hasSite := localSite(workers); hasSite {
		contestID = "" // all contests
	}
	backlogs, err := s.Store.Backlogs(ctx, contestID)
	return backlogs, workers, err
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// finishOwnContest plays until its own contest has no game left. It polls often, for the progress bar.
func (s *session) finishOwnContest(ctx context.Context) error {
	toldOfWait := false
	return s.poll(ctx, 100*time.Millisecond, func(backlogs []store.Backlog, workers []store.Worker) (bool, error) {
		site, hasSite := localSite(workers)
		var own, ofSite []store.Backlog
		for _, b := range backlogs {
			if b.Contest == s.ownContest {
				own = append(own, b)
			} else if hasSite && site.CanPlay(b) {
				ofSite = append(ofSite, b)
			}
		}
		if s.Progress != nil {
			s.Progress(store.Left(own))
		}
		if len(own) == 0 {
			return true, nil
		}
		if why := whyUnplayable(workers, own); why != "" {
			if !s.Store.Shared() {
				return false, fmt.Errorf("%s, and run the contest again", why)
			}
			if !toldOfWait {
				s.Notify(why + ", or start a worker that has it; waiting")
				toldOfWait = true
			}
		}
		return false, s.dispatch(ctx, slices.Concat(own, ofSite))
	})
}

// playAllContests plays until ctx is done.
func (s *session) playAllContests(ctx context.Context) error {
	defer s.allowLadders(ctx, false)
	isNotSite := func(other store.Worker) bool { return !other.Site }
	return s.poll(ctx, time.Second, func(backlogs []store.Backlog, workers []store.Worker) (bool, error) {
		if s.Site && slices.ContainsFunc(neighbours(workers), isNotSite) {
			s.allowLadders(ctx, false)
			return false, s.dispatch(ctx, nil) // that worker plays in the site's place
		}
		s.allowLadders(ctx, !slices.ContainsFunc(backlogs, s.listed.CanPlay))
		return false, s.dispatch(ctx, backlogs)
	})
}

// dispatch has the worker play those of the backlogs whose needs it meets, and no others.
func (s *session) dispatch(ctx context.Context, backlogs []store.Backlog) error {
	var playable []store.Backlog
	runners := map[string]*contestRunner{}
	for _, b := range backlogs {
		if !s.listed.CanPlay(b) {
			continue
		}
		if runners[b.Contest] == nil {
			runner, err := s.findOrMakeRunner(ctx, b.Contest)
			if errors.Is(err, store.ErrNotFound) {
				continue // the contest has just been deleted
			}
			if err != nil {
				return err
			}
			runners[b.Contest] = runner
		}
		playable = append(playable, b)
	}
	s.mu.Lock()
	s.runners = runners
	s.mu.Unlock()
	s.dispatcher.SetBacklogs(ctx, playable)
	return nil
}

func (s *session) findOrMakeRunner(ctx context.Context, contestID string) (*contestRunner, error) {
	if runner := s.runnerOf(contestID); runner != nil {
		return runner, nil
	}
	c, err := contest.ByID(ctx, s.Store.View, s.Games, contestID)
	if err != nil {
		return nil, err
	}
	if c.ID != s.ownContest {
		s.Notify("playing " + c.Name)
	}
	return s.newRunner(c.ID), nil
}

// runnerOf returns nil for a contest that the worker is not playing.
func (s *session) runnerOf(contestID string) *contestRunner {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.runners[contestID]
}

// handle is the session's [store.PlayFunc].
func (s *session) handle(ctx context.Context, contestID string, k store.Key) (done bool) {
	runner := s.runnerOf(contestID)
	if runner == nil {
		return false // the job was fetched just as the worker left that contest
	}
	return runner.playOrFail(ctx, k)
}
