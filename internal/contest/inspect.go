package contest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"turnir/internal/arena/check"
	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// practiceSeed is no number, so no contest can have it.
const practiceSeed game.Seed = "practice"

// A rehearsal is a practice game for an upload.
type rehearsal struct {
	title string
	play  func(context.Context, *check.Brief) (record, error)
}

// A Report is what has been found of an upload so far. If it does not build, the
// compiler's words are the entry's Problem.
type Report struct {
	Selection  *entry.Selection `json:"selection,omitempty"`
	Toolchain  string           `json:"toolchain,omitempty"`
	Warnings   string           `json:"warnings,omitempty"`
	Trials     []check.Trial    `json:"trials,omitempty"`
	Rehearsals []Rehearsed      `json:"rehearsals,omitempty"`
	// Delay is a failure of ours, after which the step is tried again.
	Delay string `json:"delay,omitempty"`
}

// Rehearsed is how a practice game went.
type Rehearsed struct {
	Number  int       `json:"number"`
	Title   string    `json:"title"`
	Labels  [2]string `json:"labels"`
	Result  string    `json:"result"`
	Verdict string    `json:"verdict"`
	// BrokenOff is set if the game was too long for a practice. It then has no result and no record.
	BrokenOff bool `json:"broken_off,omitempty"`
}

// Failure returns the trial that the upload has not passed, or nil.
func (r Report) Failure() *check.Trial {
	if n := len(r.Trials); n > 0 && r.Trials[n-1].Verdict != game.OK {
		return &r.Trials[n-1]
	}
	return nil
}

// Report returns what has been found of a version.
func (c *Contest) Report(ctx context.Context, v store.View, label string, version int) (r Report, _ error) {
	encoded, err := v.Report(ctx, c.ID, label, version)
	if err != nil {
		return r, err
	}
	return r, json.Unmarshal([]byte(encoded), &r)
}

// Failures returns the trials that an entrant's uploads have not passed, by version.
func (c *Contest) Failures(ctx context.Context, v store.View, label string) (map[int]*check.Trial, error) {
	reports, err := v.Reports(ctx, c.ID, label)
	failures := map[int]*check.Trial{}
	for version, encoded := range reports {
		var r Report
		err = errors.Join(err, json.Unmarshal([]byte(encoded), &r))
		failures[version] = r.Failure()
	}
	return failures, err
}

// An Inspector takes uploads through their steps: the build, the check, and each practice
// game. What is left to do is in the store, so a kill costs only the step in hand.
type Inspector struct {
	Store  *store.Store
	Trust  bool
	Notify func(string)
}

// Run inspects until ctx is done. Each step takes a place in cores while it runs.
func (in *Inspector) Run(ctx context.Context, cores chan struct{}) {
	type key struct {
		contest string
		version
	}
	var held sync.Map // in hand, or resting after a failure of ours
	var steps sync.WaitGroup
	defer steps.Wait()
	next := func() (store.Upload, key, bool) {
		uploads, _ := in.Store.Uploads(ctx) // the health route reports a lost database
		for _, u := range uploads {
			k := key{u.Contest, version{u.Label, u.Version}}
			if _, taken := held.LoadOrStore(k, true); !taken {
				return u, k, true
			}
		}
		return store.Upload{}, key{}, false
	}
	for {
		select {
		case <-ctx.Done():
			return
		case cores <- struct{}{}:
		}
		u, k, ok := next()
		if !ok {
			<-cores
			pause(ctx, 200*time.Millisecond)
			continue
		}
		steps.Go(func() {
			defer func() { <-cores }()
			if err := in.Step(ctx, u); err != nil && ctx.Err() == nil {
				in.Notify(fmt.Sprintf("version %d of %s must wait: %v", u.Version, u.Label, err))
				time.AfterFunc(30*time.Second, func() { held.Delete(k) })
				return
			}
			held.Delete(k)
		})
	}
}

// BuildAll builds the uploads that are waiting in a contest, and returns how many there were.
func (in *Inspector) BuildAll(ctx context.Context, c *Contest) (int, error) {
	uploads, err := c.waiting(ctx, in.Store.View)
	for _, u := range uploads {
		if err := in.Step(ctx, u); err != nil {
			return 0, fmt.Errorf("version %d of %s cannot be built here: %w", u.Version, u.Label, err)
		}
	}
	return len(uploads), err
}

// An inspection is one step in hand.
type inspection struct {
	*Inspector
	contest   *Contest
	upload    store.Upload
	report    Report
	rehearsal []byte // the record, if the step was a practice game
}

// Step does an upload's next step. An error is a failure of ours, and leaves the step to be done.
func (in *Inspector) Step(ctx context.Context, u store.Upload) (err error) {
	i := &inspection{Inspector: in, upload: u}
	if i.contest, err = decode(in.Store.ContestByID(ctx, u.Contest)); err != nil {
		return err
	}
	if i.report, err = i.contest.Report(ctx, in.Store.View, u.Label, u.Version); err != nil {
		return err
	}
	i.report.Delay = ""
	failure := i.advance(ctx)
	if ctx.Err() != nil || isStoreError(failure) {
		return errors.Join(failure, ctx.Err())
	} else if failure != nil {
		i.upload, i.report.Delay = u, text.Printable(failure.Error())
	}
	return errors.Join(failure, in.Store.Update(ctx, func(tx store.Tx) error { return i.save(ctx, tx, u.Next) }))
}

func (i *inspection) advance(ctx context.Context) error {
	u := &i.upload
	if u.Next != store.Build && !u.Counts { // a later version has taken its place
		u.Next = store.Done
		return nil
	}
	if err := CanRunEntries(i.Trust); err != nil {
		return err
	}
	program, err := i.contest.build(ctx, i.Store.View, u.Entry, nil)
	if failure, ok := errors.AsType[*build.Failure](err); ok && u.Next == store.Build {
		u.Problem, u.Next = failure.Log, store.Done
		return nil
	} else if ok { // it built with an earlier release or toolchain
		i.report.Trials, u.Next = []check.Trial{{What: "the build", Verdict: game.Build, Detail: failure.Log}}, store.Done
		return nil
	} else if err != nil {
		return err
	}
	switch player := bot.FromProgram(u.Label, program, func(string) {}); u.Next {
	case store.Build:
		i.report.Toolchain, i.report.Warnings, u.Next = program.Toolchain.Name, program.Warnings(), store.Check
		built := program.Selection
		if i.report.Selection != nil { // the ignored files were never stored
			built.Ignored = i.report.Selection.Ignored
		}
		i.report.Selection = &built
		return nil
	case store.Check:
		return i.check(ctx, player)
	default:
		return i.rehearse(ctx, player)
	}
}

func (i *inspection) check(ctx context.Context, player game.Bot) error {
	trials, err := check.Run(ctx, i.contest.Rules.Game, player, i.contest.Rules.limits(), nil)
	if err != nil {
		return err
	}
	i.upload.Next = store.Practise
	for n := range trials {
		if trials[n].Verdict == game.OK {
			trials[n].Log = game.Log{}
		} else {
			i.upload.Next = store.Done
		}
	}
	i.report.Trials = trials
	return nil
}

func (i *inspection) rehearse(ctx context.Context, player game.Bot) error {
	games, played := i.contest.discipline().rehearsals(&i.contest.Rules), len(i.report.Rehearsals)
	if played+1 >= len(games) {
		i.upload.Next = store.Done
	}
	if played >= len(games) { // another server has played them
		return nil
	}
	brief := &check.Brief{Bot: player, Limits: i.contest.Rules.limits()}
	done := Rehearsed{Number: played + 1, Title: games[played].title}
	r, err := games[played].play(ctx, brief)
	if errors.Is(err, check.ErrBrokenOff) || err == nil && brief.Undecided != "" {
		done.BrokenOff, err = true, nil
	} else if err == nil {
		g := r.summary()
		done.Labels, done.Result, done.Verdict = g.Labels, g.Result, g.Verdict
		i.rehearsal, err = json.Marshal(r)
	}
	if err == nil {
		i.report.Rehearsals = append(i.report.Rehearsals, done)
	}
	return err
}

func (i *inspection) save(ctx context.Context, tx store.Tx, step store.Step) error {
	u := i.upload
	report, _ := json.Marshal(i.report) // it holds nothing that could fail
	switch first, err := tx.Advance(ctx, u, step, string(report)); {
	case err != nil || !first:
		return err
	case i.rehearsal != nil:
		return tx.PutUploadPractice(ctx, u, len(i.report.Rehearsals), i.rehearsal)
	case step != store.Build || u.Next != store.Check:
		return nil
	}
	// The last version that builds counts, in whichever order the builds end.
	versions, err := tx.Versions(ctx, u.Contest, u.Label)
	for _, later := range versions {
		if later.Version > u.Version && later.Counts {
			return nil
		}
	}
	return errors.Join(err, tx.CountEntry(ctx, u.Contest, u.Label, u.Version), tx.Revise(ctx, u.Contest))
}
