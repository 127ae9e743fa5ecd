package site

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/intake"
	"turnir/internal/contest/ladder"
	"turnir/internal/contest/schedule"
	"turnir/internal/contest/settings"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/text"
)

// manager is the page on which organisers run one contest, with all its forms.
type manager struct {
	boards    *scoreboards
	alike     *similarities
	exporting chan struct{} // has room for the one export that may be under way
}

func newManager(boards *scoreboards, alike *similarities) manager {
	return manager{boards, alike, make(chan struct{}, 1)}
}

func (m manager) manage(r *web.Request) (web.Reply, error) {
	c := r.Contest
	entrants, errEntrants := r.DB.Entrants(r.Ctx, c.ID)
	proposal, errProposal := r.DB.Proposal(r.Ctx, c.ID)
	data := web.Data{"Entrants": entrants, "Proposal": proposal, "BuiltIns": game.BuiltInNames(c.Game), "Unplayed": ""}
	data["Folders"] = settings.FormOf(c.Game, game.Values{}).Folders
	errUnplayed := c.Unplayed(r.Ctx, r.DB)
	if refusal.Is(errUnplayed) {
		data["Unplayed"] = refusal.OnSite(errUnplayed)
		errUnplayed = nil
	}
	copies, errCopies := m.alike.warning(c)
	data["Copies"] = copies
	errLadder := addLadderFailures(r, data)
	errDiscard := addCanDiscard(r, data)
	page, _, errPage := m.boards.contestPage(r, "manage", "Manage", data)
	page.Refresh = time.Second
	return page, errors.Join(errEntrants, errProposal, errUnplayed, errCopies, errLadder, errDiscard, errPage)
}

// addLadderFailures tells a page of the ladder's games that the contest's present referee has failed in.
func addLadderFailures(r *web.Request, data web.Data) error {
	c := r.Contest
	data["LadderFailure"] = ""
	latest, count, err := r.DB.LadderFailures(r.Ctx, c.ID, ladder.Key(c))
	if err != nil || count == 0 {
		return err
	}
	data["LadderFailure"] = latest.Why
	data["LadderFailures"] = count
	data["LadderPairing"] = strings.Join(latest.Labels[:c.Info().Seats], " against ")
	return nil
}

// changed ends an organiser's change to a contest, which has failed unless err is nil. The log keeps who made it.
func changed(r *web.Request, notice string, err error) (web.Reply, error) {
	if err != nil {
		return nil, err
	}
	r.Log.Info("change", "contest", r.Contest.Name, "user", r.User.Name, "what", notice)
	return web.Redirect{To: web.At(r.Contest, "manage"), Notice: notice}, nil
}

func (manager) setDeadline(r *web.Request) (web.Reply, error) {
	if sentDeadline(r) == "" {
		return changed(r, "There is no deadline.", r.Contest.SetDeadline(r.Ctx, r.Store, time.Time{}))
	}
	deadline, err := contest.ParseDeadline(sentDeadline(r))
	if err != nil {
		return nil, err
	}
	notice := "The deadline is " + contest.ShowTime(deadline) + "."
	return changed(r, notice, r.Contest.SetDeadline(r.Ctx, r.Store, deadline))
}

func (manager) addBuiltIn(r *web.Request) (web.Reply, error) {
	name := r.Field("bot")
	reference := r.Field("reference") != ""
	notice := name + " is entered, and its games count for the others."
	if reference {
		notice = name + " is entered as a reference."
	}
	return changed(r, notice, intake.AddBuiltIn(r.Ctx, r.Store, r.Contest, name, reference))
}

func (manager) disqualify(r *web.Request) (web.Reply, error) {
	label, reason := r.Field("entrant"), r.Field("reason")
	if r.Field("undo") == "" {
		return changed(r, label+" is disqualified.", r.Contest.Disqualify(r.Ctx, r.Store, label, reason))
	}
	if err := r.Contest.Reinstate(r.Ctx, r.Store, label, reason); err != nil {
		return nil, err
	}
	t, err := r.Contest.Table(r.Ctx, r.DB, contest.Totals)
	if err != nil {
		return nil, err
	}
	notice := label + " is no longer disqualified."
	if !t.Complete {
		notice += " Now play the missing games."
	}
	return changed(r, notice, nil)
}

func (manager) assign(r *web.Request) (web.Reply, error) {
	owner, err := findUser(r, r.Field("owner"))
	if err != nil {
		return nil, err
	}
	label := r.Field("entrant")
	notice := fmt.Sprintf("The entry %s is now %s's.", label, owner.Name)
	return changed(r, notice, r.Contest.Assign(r.Ctx, r.Store, label, owner))
}

func (manager) countVersion(r *web.Request) (web.Reply, error) {
	label := r.Field("entrant")
	sent := r.Field("version")
	number := web.Number(sent)
	if number == 0 && sent != "" && sent != "0" {
		return nil, refusal.Errorf("%s is not the number of a version", text.Quote(sent))
	}
	notice := fmt.Sprintf("Version %d of %s counts.", number, label)
	if number == 0 {
		notice = label + " is withdrawn, until their next upload."
	}
	return changed(r, notice, intake.ChooseVersion(r.Ctx, r.Store, r.Contest, label, number))
}

func (manager) run(r *web.Request) (web.Reply, error) {
	err := schedule.Missing(context.WithoutCancel(r.Ctx), r.Store, r.Contest)
	if err != nil {
		return nil, err
	}
	notice := "The missing games are in the queue."
	unbuilt, err := r.Contest.UnbuiltUploads(r.Ctx, r.DB)
	if len(unbuilt) > 0 {
		notice += fmt.Sprintf(" An upload of %s is still being built, so do this again once it is.", unbuilt[0].Label)
	}
	return changed(r, notice, err)
}

func (manager) publish(r *web.Request) (web.Reply, error) {
	return changed(r, "The contest is published.", r.Contest.Publish(r.Ctx, r.Store))
}

func (manager) deleteContest(r *web.Request) (web.Reply, error) {
	if r.Field("name") != r.Contest.Name {
		return nil, refusal.New("nothing was deleted; type the contest's name to confirm")
	}
	_, err := changed(r, "The contest is deleted.", r.Store.DeleteContest(context.WithoutCancel(r.Ctx), r.Contest.ID))
	return web.Redirect{To: "/organise", Notice: r.Contest.ShownName() + " is deleted."}, err
}
