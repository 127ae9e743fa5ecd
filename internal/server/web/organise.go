package web

import (
	"errors"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/people"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/store"
)

// A wait is some games in the queue.
type wait struct {
	Contest *contest.Contest
	store.Backlog
	Missing []string // what no worker has, if that holds them up
}

func (v *visit) dashboard() (reply, error) {
	cards, errCards := v.cards()
	backlogs, errBacklogs := v.db.Backlogs(v.ctx, "")
	workers, errWorkers := v.db.Workers(v.ctx)
	uploads, errUploads := v.db.Uploads(v.ctx)
	closed, errClosed := v.db.IsOn(v.ctx, store.RegistrationClosed)
	if err := errors.Join(errCards, errBacklogs, errWorkers, errUploads, errClosed); err != nil {
		return nil, err
	}
	var queue []wait
	for _, b := range backlogs {
		if i := slices.IndexFunc(cards, func(c card) bool { return c.ID == b.Contest }); i >= 0 {
			queue = append(queue, wait{cards[i].Contest, b, contest.Missing(workers, b)})
		}
	}
	return &page{template: "dashboard", title: "Organise", refresh: 2 * time.Second, data: data{
		"Cards": cards, "Queue": queue, "Workers": workers, "Uploads": len(uploads), "Closed": closed, "Unconfined": contest.CanRunEntries(v.Trust),
	}}, nil
}

func (v *visit) setRegistration() (reply, error) {
	return redirect{to: "/organise"}, v.Store.Update(v.ctx, func(tx store.Tx) error {
		return tx.Set(v.ctx, store.RegistrationClosed, v.field("closed") == "true")
	})
}

// draft reads the form of a contest's settings.
func (v *visit) draft() contest.Draft {
	d := contest.Draft{
		Name: v.field("name"), Game: v.field("game"), Seed: v.field("seed"), Deadline: v.deadline(), Memory: v.field("memory"),
		Categories: v.field("categories"), NewSeed: v.field("new-seed") != "", CPU: v.field("cpu"), HandMade: v.field("hand-made"),
		Rounds: v.field("rounds"), MoveTime: v.field("move-time"), Grace: v.field("grace"), Openings: v.field("openings"),
	}
	sizes, counts, games := v.r.PostForm["size"], v.r.PostForm["mines"], v.r.PostForm["games"]
	for i := range min(len(sizes), len(counts), len(games)) {
		if set := (contest.DraftFields{Size: clean(sizes[i]), Mines: clean(counts[i]), Games: clean(games[i])}); set != (contest.DraftFields{}) {
			d.Fields = append(d.Fields, set)
		}
	}
	return d
}

// deadline joins the date and time that a browser's picker gives with the zone beside it.
func (v *visit) deadline() string {
	if at := v.field("deadline"); len(at) > len(time.DateOnly) {
		return at[:len(time.DateOnly)] + " " + at[len(time.DateOnly)+1:] + " " + strings.ReplaceAll(v.field("zone"), " ", "")
	}
	return v.field("deadline")
}

// draftData shows what was sent, if anything was, and leaves room for more fields.
func (v *visit) draftData(d contest.Draft) data {
	if len(v.r.PostForm) > 0 {
		d = v.draft()
	}
	d.Fields = append(d.Fields, contest.DraftFields{}, contest.DraftFields{})
	return data{"Draft": d}
}

func (v *visit) newContest() (reply, error) {
	const usualCategories = people.Pupil + ", " + people.Student
	d := contest.Draft{Game: mines.Name, Memory: "2GiB", Categories: usualCategories, CPU: "10m", Fields: []contest.DraftFields{{Size: "30x16", Mines: "99", Games: "10"}}}
	if v.query("game") == exo.Name {
		d = contest.Draft{Game: exo.Name, Memory: "2GiB", Categories: usualCategories, MoveTime: "1s", Grace: "0s"}
	}
	return &page{template: "new-contest", title: "A new contest", data: v.draftData(d)}, nil
}

func (v *visit) createContest() (reply, error) {
	plan, err := v.draft().Plan()
	if err != nil {
		return nil, err
	}
	if v.contest, err = contest.Create(v.ctx, v.Store, plan); err != nil {
		v.contest = nil
		return nil, err
	}
	return v.done("The contest is open for entries.", nil)
}

func (v *visit) settings() (reply, error) {
	d, err := v.contest.Draft(v.ctx, v.db)
	if err != nil {
		return nil, err
	}
	p, _, err := v.contestPage("settings", "Settings", v.draftData(d))
	return p, err
}

func (v *visit) amend() (reply, error) {
	hash := v.contest.FieldsHash
	plan, err := v.draft().Plan()
	if err != nil {
		return nil, err
	}
	notice := "The settings are saved."
	newRules, err := v.contest.Amend(v.ctx, v.Store, plan)
	if newRules {
		notice += " The rules have changed, so any games that were waiting must be queued again."
	}
	if newRules && v.contest.FieldsHash != hash {
		notice += " The fields are new, and so is their hash."
	}
	return v.done(notice, err)
}
