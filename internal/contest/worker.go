package contest

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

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
	// Site is set in a web server. It plays only while no other worker on this machine
	// does, and those keep to its number of jobs, so the site's own cores stay free.
	Site   bool
	Notify func(string)
	// Progress, if set, is told how many of a contest's games are left.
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

// offers returns those of the needs that this machine meets.
func (w *Worker) offers(needs []string) (met []string, _ error) {
	var entries bool
	for _, need := range slices.Compact(slices.Sorted(slices.Values(needs))) {
		if l, err := language.Named(need); err == nil {
			if _, err := l.Toolchain(); err == nil {
				met, entries = append(met, need), true
			}
		} else if need == string(entry.SOAP) && build.CanPlaySOAP() == nil {
			met, entries = append(met, need), true
		} else if need == thisMachine() {
			met = append(met, need)
		}
	}
	if !entries {
		return met, nil
	}
	if err := CanRunEntries(w.Trust); err != nil && w.Site {
		w.Notify(err.Error())
		return nil, nil // it can still play the built-in bots
	} else if err != nil {
		return nil, err
	} else if notice := sandbox.Probe().Notice(); notice != "" {
		w.Notify(notice)
	}
	return met, nil
}

// CanRunEntries says why other people's code must not run here, if it must not.
func CanRunEntries(trust bool) error {
	if trust || sandbox.Probe().Confines() {
		return nil
	}
	return fmt.Errorf("%s. To run other people's code here even so, add --trust", sandbox.Probe().Notice())
}

// neighbours returns the other workers that are alive on this machine.
func (w *Worker) neighbours(ctx context.Context) []store.Worker {
	workers, _ := w.Store.Workers(ctx) // the shift tells a lost database from a hiccup
	return slices.DeleteFunc(workers, func(other store.Worker) bool {
		return other.Machine != game.Machine() || other.Pid == os.Getpid() || !process.Exists(other.Pid)
	})
}

// onShift runs work as a listed worker. A failure of the database, or one given to
// abort, ends it and is returned.
func (w *Worker) onShift(ctx context.Context, needs []string, work func(context.Context, *shift) error) error {
	offers, err := w.offers(needs)
	if err != nil {
		return err
	}
	for _, other := range w.neighbours(ctx) {
		if other.Site && other.Jobs < w.Jobs {
			w.Jobs = other.Jobs
			w.Notify(fmt.Sprintf("the site is served from this machine, so --jobs is %d", w.Jobs))
		}
	}
	listed, err := w.Store.Join(ctx, store.Worker{Machine: game.Machine(), Pid: os.Getpid(), Jobs: w.Jobs, Site: w.Site, Offers: offers}, process.Exists)
	if err != nil {
		return err
	}
	defer listed.Leave(ctx)
	ctx, abort := context.WithCancelCause(ctx)
	var keeping sync.WaitGroup
	keeping.Go(func() { abort(listed.Keep(ctx)) })
	defer keeping.Wait()
	defer abort(nil)
	if err = work(ctx, &shift{w, listed, abort}); ctx.Err() != nil {
		if cause := context.Cause(ctx); errors.Is(cause, errAborted) || isStoreError(cause) {
			return cause
		}
		return ctx.Err()
	}
	return err
}

var errAborted = errors.New("the games have stopped")

func isStoreError(err error) bool {
	_, ok := errors.AsType[*store.Error](err)
	return ok
}

type shift struct {
	*Worker
	listed *store.Shift
	abort  context.CancelCauseFunc
}

// Finish plays a contest's games, beside any other workers, until none is left.
func (w *Worker) Finish(ctx context.Context, c *Contest) error {
	backlogs, err := w.Store.Backlogs(ctx, c.ID)
	if err != nil || backlogs == nil {
		return err
	}
	var needs []string
	for _, b := range backlogs {
		needs = append(needs, strings.Fields(b.Needs)...)
	}
	return w.onShift(ctx, needs, func(ctx context.Context, s *shift) error {
		var told bool
		return s.serve(ctx, c, func(backlogs []store.Backlog) (bool, error) {
			stuck, err := w.stuck(ctx, backlogs)
			if stuck != nil && !w.Store.Shared() {
				return false, fmt.Errorf("%w, and run the contest again", stuck)
			} else if stuck != nil && !told {
				told = true
				w.Notify(stuck.Error() + ", or start a worker that has it; waiting")
			}
			return backlogs != nil, err
		})
	})
}

// stuck says why none of the games can be played by any worker, if that is so.
func (w *Worker) stuck(ctx context.Context, backlogs []store.Backlog) (why, _ error) {
	workers, err := w.Store.Workers(ctx)
	if err != nil || len(workers) == 0 || backlogs == nil {
		return nil, err
	}
	var games int
	var missing []string
	for _, b := range backlogs {
		lacking := Missing(workers, b)
		if lacking == nil {
			return nil, nil
		}
		missing = append(missing, lacking...)
		games += b.Games
	}
	return fmt.Errorf("the last %s cannot be played without %s; see to that", text.Count(games, "game"),
		strings.Join(slices.Compact(slices.Sorted(slices.Values(missing))), " and ")), nil
}

// Missing says what some games need, if none of the workers can play them.
func Missing(workers []store.Worker, b store.Backlog) (missing []string) {
	if len(workers) == 0 {
		return []string{"a worker"}
	} else if slices.ContainsFunc(workers, func(w store.Worker) bool { return canPlay(w, b) }) {
		return nil
	}
	for _, need := range store.Unmet(b.Needs, workers[0].Offers) {
		missing = append(missing, Explain(need))
	}
	return missing
}

func canPlay(w store.Worker, b store.Backlog) bool { return len(store.Unmet(b.Needs, w.Offers)) == 0 }

// Work plays the games of one contest after another until ctx is done. It runs no
// command line: whoever can write to the database must not thereby get to run one here.
func (w *Worker) Work(ctx context.Context) error {
	return w.onShift(ctx, append(language.IDs(), string(entry.SOAP)), func(ctx context.Context, s *shift) error {
		w.Notify(fmt.Sprintf("waiting for games, to play %d at once; languages: %s", w.Jobs, strings.Join(s.listed.Offers, " ")))
		ours := func(b store.Backlog) bool {
			givesWay := w.Site && slices.ContainsFunc(w.neighbours(ctx), func(other store.Worker) bool { return !other.Site })
			return canPlay(s.listed.Worker, b) && !givesWay
		}
		for ; ctx.Err() == nil; pause(ctx, time.Second) {
			backlogs, _ := w.Store.Backlogs(ctx, "") // the shift tells a lost database from a hiccup
			i := slices.IndexFunc(backlogs, ours)
			if i < 0 {
				continue
			}
			c, err := decode(w.Store.ContestByID(ctx, backlogs[i].Contest))
			if err == nil {
				w.Notify("playing " + c.Name)
				err = s.serve(ctx, c, func(left []store.Backlog) (bool, error) { return slices.ContainsFunc(left, ours), nil })
			}
			if err != nil && !isStoreError(err) && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
		return nil
	})
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// serve plays a contest's games for as long as more, given what is left, wants.
func (s *shift) serve(ctx context.Context, c *Contest, more func([]store.Backlog) (bool, error)) error {
	p := &player{shift: s, contest: c.ID, bots: map[version]*readyBot{}}
	stop, err := s.listed.Serve(ctx, c.ID, p.handle)
	if err != nil {
		return err
	}
	defer stop()
	for ctx.Err() == nil {
		began := time.Now()
		backlogs, err := s.Store.Backlogs(ctx, c.ID)
		if err == nil {
			if s.Progress != nil {
				s.Progress(store.Left(backlogs))
			}
			if wanted, err := more(backlogs); !isStoreError(err) && (err != nil || !wanted) {
				return err
			}
		}
		pause(ctx, min(max(100*time.Millisecond, 30*time.Since(began)), 2*time.Second)) // counting must stay a small part of the work
	}
	return ctx.Err()
}

// Unplayed returns an error if we have given up on any of the contest's games, or it has been deleted.
func (c *Contest) Unplayed(ctx context.Context, v store.View) error {
	if err := new(*c).reload(ctx, v); err != nil {
		return err
	}
	g, err := v.GivenUp(ctx, c.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	cause := fmt.Sprintf("game %d, %v, could not be played: %s", g.ID, pairingOf(g), g.Detail)
	return Refusal{cause, "see to that, and run the contest again", "see to that, and play the missing games"}
}
