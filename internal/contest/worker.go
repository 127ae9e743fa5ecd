package contest

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Worker plays a store's games on this machine.
type Worker struct {
	Store *store.Store
	Jobs  int
	Trust bool // entries may run even if they cannot be confined
	// Site is set in a web server. The site's worker plays only while no other worker on this machine
	// does, and those keep to its number of jobs, so that the site's own cores stay free.
	Site   bool
	Notify func(string)
	// Progress, if set, is told by [Worker.Finish] how many of the contest's games are left.
	Progress func(left int)
}

const machinePrefix = "machine-"

// thisMachine is the need of a command line that was named here.
func thisMachine() string {
	return fmt.Sprintf("%s%.4x", machinePrefix, sha256.Sum256([]byte(game.Machine())))
}

// Explain says what a need is, and how to meet it.
func Explain(need string) string {
	if l, err := language.Named(need); err == nil {
		return fmt.Sprintf("%s (%s)", l.Name, l.Install())
	}
	if need == string(entry.SOAP) {
		return "Mono, on a machine that has namespaces"
	}
	return "`turnir contest run` on the machine that named their command"
}

// canRun reports whether this machine has the tools for entries with this need.
func canRun(need string) bool {
	if need == string(entry.SOAP) {
		return build.CanPlaySOAP() == nil
	}
	l, err := language.Named(need)
	if err != nil {
		return false
	}
	_, err = l.Toolchain()
	return err == nil
}

// offers returns those of the needs that this machine meets.
func (w *Worker) offers(needs []string) ([]string, error) {
	var met []string
	runsEntries := false
	for _, need := range sortedSet(needs) {
		if need == thisMachine() {
			met = append(met, need)
		} else if canRun(need) {
			met = append(met, need)
			runsEntries = true
		}
	}
	if !runsEntries {
		return met, nil
	}
	if err := CanRunEntries(w.Trust); err != nil {
		if !w.Site {
			return nil, err
		}
		w.Notify(err.Error())
		return nil, nil // the site can still play the built-in bots
	}
	if notice := sandbox.Probe().Notice(); notice != "" {
		w.Notify(notice)
	}
	return met, nil
}

func sortedSet(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// CanRunEntries says why other people's code must not run here, if it must not.
func CanRunEntries(trust bool) error {
	if trust || sandbox.Probe().Confines() {
		return nil
	}
	return fmt.Errorf("%s. To run other people's code here even so, add --trust", sandbox.Probe().Notice())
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
func (w *Worker) Finish(ctx context.Context, c *Contest) error {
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
	if hasSite && CanRunEntries(w.Trust) == nil {
		needs = append(needs, site.Offers...)
	}
	return w.withSession(ctx, needs, c.ID, func(ctx context.Context, s *workerSession) error {
		return s.finishOwnContest(ctx)
	})
}

// Work plays the games of all contests until ctx is done. It runs no command line:
// whoever can write to the database must not thereby get to run one here.
func (w *Worker) Work(ctx context.Context) error {
	needs := append(language.IDs(), string(entry.SOAP))
	return w.withSession(ctx, needs, "", func(ctx context.Context, s *workerSession) error {
		languages := strings.Join(s.listed.Offers, " ")
		w.Notify(fmt.Sprintf("waiting for games, to play %d at once; languages: %s", w.Jobs, languages))
		return s.playAllContests(ctx)
	})
}

// whyUnplayable says what is missing if no worker can play any of the games, and is otherwise empty.
func whyUnplayable(workers []store.Worker, backlogs []store.Backlog) string {
	if len(workers) == 0 {
		return "" // we were taken for dead, and our next heartbeat lists us again
	}
	var missing []string
	for _, b := range backlogs {
		lacking := Missing(workers, b)
		if lacking == nil {
			return ""
		}
		missing = append(missing, lacking...)
	}
	return fmt.Sprintf("the last %s cannot be played without %s; see to that",
		text.Count(store.Left(backlogs), "game"), strings.Join(sortedSet(missing), " and "))
}

// Missing says what some games need, if none of the workers can play them.
func Missing(workers []store.Worker, b store.Backlog) []string {
	if len(workers) == 0 {
		return []string{"a worker"}
	}
	for _, w := range workers {
		if w.CanPlay(b) {
			return nil
		}
	}
	var missing []string
	for _, need := range store.Unmet(b.Needs, workers[0].Offers) {
		missing = append(missing, Explain(need))
	}
	return missing
}

// Unplayed returns an error if we have given up on any of the contest's games, or it has been deleted.
func (c *Contest) Unplayed(ctx context.Context, v store.View) error {
	current := *c // a copy, since reload changes it
	if err := current.reload(ctx, v); err != nil {
		return err
	}
	g, err := v.GivenUp(ctx, c.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	cause := fmt.Sprintf("game %d, %v, could not be played: %s", g.ID, pairingOf(g), g.Detail)
	return Refusal{cause, "see to that, and run the contest again", "see to that, and play the missing games"}
}
