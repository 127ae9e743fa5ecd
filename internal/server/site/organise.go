package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/settings"
	"turnir/internal/contest/worker"
	"turnir/internal/game"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

// organiser is the pages where organisers see the whole server, and create contests and change their settings.
type organiser struct {
	boards *scoreboards
	trust  bool
}

// A waitingGames is some games in the queue.
type waitingGames struct {
	Contest *contest.Contest
	store.Backlog
	Missing []string // what no worker has, if that holds them up
}

func (o organiser) dashboard(r *web.Request) (web.Reply, error) {
	cards, errCards := o.boards.cards(r)
	backlogs, errBacklogs := r.DB.Backlogs(r.Ctx, "")
	workers, errWorkers := r.DB.Workers(r.Ctx)
	uploads, errUploads := r.DB.Uploads(r.Ctx)
	closed, errClosed := r.DB.IsOn(r.Ctx, store.RegistrationClosed)
	if err := errors.Join(errCards, errBacklogs, errWorkers, errUploads, errClosed); err != nil {
		return nil, err
	}
	var queue []waitingGames
	for _, b := range backlogs {
		if i := slices.IndexFunc(cards, func(c card) bool { return c.ID == b.Contest }); i >= 0 {
			queue = append(queue, waitingGames{cards[i].Contest, b, worker.Missing(workers, b)})
		}
	}
	page := pages.Page("dashboard", "Organise", web.Data{
		"Cards": cards, "Queue": queue, "Workers": workers, "Uploads": len(uploads), "Closed": closed,
		"Unconfined": contest.CanRunEntries(o.trust),
	})
	page.Refresh = 2 * time.Second
	page.LiveAddress = "/organise"
	return page, nil
}

func (organiser) setRegistration(r *web.Request) (web.Reply, error) {
	return web.Redirect{To: "/organise"}, r.Update(func(tx store.Tx) error {
		return tx.Set(r.Ctx, store.RegistrationClosed, r.Field("closed") == "true")
	})
}

// gameOfForm returns the contest's own game, or for a new contest the one that has a name, or else the default.
func gameOfForm(r *web.Request, name string) game.Game {
	if r.Contest != nil {
		return r.Contest.Game
	}
	return cmp.Or(r.Games.Named(name), r.Games[0])
}

// sentDraft reads the form of a contest's settings.
func sentDraft(r *web.Request) settings.Draft {
	return settings.Draft{
		Name: r.Field("name"), Game: r.Field("game"), Seed: r.Field("seed"), NewSeed: r.Field("new-seed") != "",
		Deadline: sentDeadline(r), Memory: r.Field("memory"), Categories: r.Field("categories"),
		Billing: store.Billing{
			Title: r.Field("title"), Description: r.Field("description"),
			Season: r.Field("season"), Ladder: r.Field("ladder") != "",
		},
		Values: settings.ValuesFromForm(gameOfForm(r, r.Field("game")), r.Fields()),
	}
}

// sentDeadline joins the date and time that a browser's picker gives with the zone beside it.
func sentDeadline(r *web.Request) string {
	const dateLength = len(time.DateOnly)
	sent := r.Field("deadline")
	if len(sent) <= dateLength {
		return sent
	}
	zone := strings.ReplaceAll(r.Field("zone"), " ", "")
	return sent[:dateLength] + " " + sent[dateLength+1:] + " " + zone
}

// draftData shows what was sent in place of a draft, if anything was.
func draftData(r *web.Request, d settings.Draft) web.Data {
	if r.HTTP.PostForm.Has("game") {
		d = sentDraft(r)
	}
	return web.Data{"Draft": d, "Settings": settings.FormOf(gameOfForm(r, d.Game), d.Values), "Games": r.Games}
}

func (organiser) newContest(r *web.Request) (web.Reply, error) {
	draft := settings.NewDraft(gameOfForm(r, r.Query("game")))
	return pages.Page("new-contest", "A new contest", draftData(r, draft)), nil
}

func (organiser) createContest(r *web.Request) (web.Reply, error) {
	c, err := settings.Create(r.Ctx, r.Store, r.Games, sentDraft(r))
	if err != nil {
		return nil, err
	}
	r.Contest = c
	return changed(r, "The contest is open for entries.", nil)
}

func (o organiser) settings(r *web.Request) (web.Reply, error) {
	draft, err := settings.DraftOf(r.Ctx, r.DB, r.Contest)
	if err != nil {
		return nil, err
	}
	page, _, err := o.boards.contestPage(r, "settings", "Settings", draftData(r, draft))
	return page, err
}

func (organiser) amend(r *web.Request) (web.Reply, error) {
	c := r.Contest
	oldHash := c.FieldsHash
	newRules, err := settings.Amend(r.Ctx, r.Store, c, sentDraft(r))
	notice := "The settings are saved."
	if newRules {
		notice += " The rules have changed, so any games that were waiting must be queued again."
	}
	if newRules && c.FieldsHash != oldHash {
		notice += fmt.Sprintf(" The %s are new, and so is their hash.", c.Info().Slots())
	}
	return changed(r, notice, err)
}
