// Package inspect takes uploads through their steps: the build, the check, and each practice
// game. An upload counts from the moment that it has been built.
package inspect

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// An Inspector does the steps. What is left to do is in the store, so a kill costs only the step in hand.
type Inspector struct {
	Store  *store.Store
	Games  game.List
	Trust  bool
	Notify func(string)
}

const (
	pollInterval = 200 * time.Millisecond
	retryDelay   = 30 * time.Second // after a failure of ours
)

// An uploadKey names an upload among those of all contests.
type uploadKey struct {
	contest, label string
	version        int
}

func keyOf(u store.Upload) uploadKey { return uploadKey{u.Contest, u.Label, u.Version} }

// Run inspects until ctx is done. Each step takes a place in cores while it runs.
func (in *Inspector) Run(ctx context.Context, cores chan struct{}) {
	var claimed sync.Map // the keys of the uploads that are in hand, or wait to be tried again
	var steps sync.WaitGroup
	defer steps.Wait()
	for {
		select {
		case <-ctx.Done():
			return
		case cores <- struct{}{}:
		}
		u, found := in.claimNext(ctx, &claimed)
		if !found {
			<-cores
			select {
			case <-ctx.Done():
			case <-time.After(pollInterval):
			}
			continue
		}
		steps.Go(func() {
			defer func() { <-cores }()
			release := func() { claimed.Delete(keyOf(u)) }
			if err := in.Step(ctx, u); err != nil && ctx.Err() == nil {
				in.Notify(fmt.Sprintf("version %d of %s must wait: %v", u.Version, u.Label, err))
				time.AfterFunc(retryDelay, release)
				return
			}
			release()
		})
	}
}

func (in *Inspector) claimNext(ctx context.Context, claimed *sync.Map) (_ store.Upload, found bool) {
	uploads, _ := in.Store.Uploads(ctx) // the health route reports a lost database
	for _, u := range uploads {
		if _, taken := claimed.LoadOrStore(keyOf(u), true); !taken {
			return u, true
		}
	}
	return store.Upload{}, false
}

// BuildAll builds the uploads that are waiting in a contest, and returns how many there were.
func (in *Inspector) BuildAll(ctx context.Context, c *contest.Contest) (int, error) {
	uploads, err := c.UnbuiltUploads(ctx, in.Store.View)
	if err != nil {
		return 0, err
	}
	for _, u := range uploads {
		if err := in.Step(ctx, u); err != nil {
			return 0, fmt.Errorf("version %d of %s cannot be built here: %w", u.Version, u.Label, err)
		}
	}
	return len(uploads), nil
}

// Step does an upload's next step. An error is a failure of ours, and leaves the step to be done.
func (in *Inspector) Step(ctx context.Context, u store.Upload) error {
	c, err := contest.ByID(ctx, in.Store.View, in.Games, u.Contest)
	if err != nil {
		return err
	}
	report, err := ReportOn(ctx, in.Store.View, c, u.Label, u.Version)
	if err != nil {
		return err
	}
	report.Delay = ""
	s := &step{Inspector: in, contest: c, upload: u, report: report}
	failure := s.run(ctx)
	if _, lost := errors.AsType[*store.Error](failure); lost || ctx.Err() != nil {
		return errors.Join(failure, ctx.Err())
	}
	if errors.Is(failure, game.ErrReferee) {
		// Only the organiser may read its last lines, and to try again would only repeat them.
		if in.Notify != nil {
			in.Notify(fmt.Sprintf("with version %d of %s in %s, %v", u.Version, u.Label, c.Name, failure))
		}
		s.upload.Next = store.Done
		s.report.RefereeFailed = true
		failure = nil
	}
	if failure != nil {
		s.upload = u
		s.report.Delay = text.Printable(failure.Error())
	}
	err = in.Store.Update(ctx, func(tx store.Tx) error { return s.save(ctx, tx, u.Next) })
	return errors.Join(failure, err)
}

// Resume has an upload checked, if a later version took its place before it was.
func Resume(ctx context.Context, tx store.Tx, c *contest.Contest, e store.Entry) error {
	report, err := ReportOn(ctx, tx.View, c, e.Label, e.Version)
	if err != nil || e.Next != store.Done || report.Findings != nil {
		return err
	}
	encoded, _ := json.Marshal(report) // it holds nothing that could fail
	e.Next = store.Check
	_, err = tx.Advance(ctx, store.Upload{Contest: c.ID, Entry: e}, store.Done, string(encoded))
	return err
}
