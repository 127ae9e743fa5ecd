// Package worker plays the games that are queued in a store, and stores their results.
//
// A session polls the store, and tells its dispatcher which queues this machine can play. The
// dispatcher takes their jobs from River and calls back session.handle, which has a contestRunner play each.
package worker

import (
	"context"
	"fmt"
	"os"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox/process"
	"turnir/internal/store"
)

// A Worker plays a store's games on this machine.
type Worker struct {
	Store *store.Store
	Games game.List
	Jobs  int
	Trust bool // entries may run even if they cannot be confined
	// Site is set in a web server. The site's worker plays only while no other worker on this machine
	// does, and those keep to its number of jobs, so that the site's own cores stay free.
	Site   bool
	Notify func(string)
	// Progress, if set, is told by [Worker.Finish] and [Worker.PlayLadder] how many of their games are left.
	Progress func(left int)
}

// neighbours returns the other workers that are alive on this machine.
func neighbours(workers []store.Worker) []store.Worker {
	var found []store.Worker
	for _, other := range workers {
		if other.Machine == game.Machine() && other.Pid != os.Getpid() && process.Exists(other.Pid) {
			found = append(found, other)
		}
	}
	return found
}

// localSite returns the worker of a site that another process serves from this machine.
func localSite(workers []store.Worker) (site store.Worker, found bool) {
	for _, other := range neighbours(workers) {
		if other.Site {
			return other, true
		}
	}
	return store.Worker{}, false
}

// Finish plays a contest's games, beside any other workers, until none is left. The site on this machine
// stops playing meanwhile, so if there is one, Finish also plays its games of other contests.
func (w *Worker) Finish(ctx context.Context, c *contest.Contest) error {
	backlogs, err := w.Store.Backlogs(ctx, c.ID)
	if err != nil || len(backlogs) == 0 {
		return err
	}
	workers, err := w.Store.Workers(ctx)
	if err != nil {
		return err
	}
	var needs []string
	for _, b := range backlogs {
		needs = append(needs, strings.Fields(b.Needs)...)
	}
	site, hasSite := localSite(workers)
	if hasSite && contest.CanRunEntries(w.Trust) == nil {
		needs = append(needs, site.Offers...)
	}
	return w.withSession(ctx, needs, c.ID, func(ctx context.Context, s *session) error {
		return s.finishOwnContest(ctx)
	})
}

// Work plays the games of all contests until ctx is done. It runs no command line:
// whoever can write to the database must not thereby get to run one here.
func (w *Worker) Work(ctx context.Context) error {
	needs := append(language.IDs(), string(entry.SOAP))
	return w.withSession(ctx, needs, "", func(ctx context.Context, s *session) error {
		languages := strings.Join(s.listed.Offers, " ")
		w.Notify(fmt.Sprintf("waiting for games, to play %d at once; languages: %s", w.Jobs, languages))
		return s.playAllContests(ctx)
	})
}
