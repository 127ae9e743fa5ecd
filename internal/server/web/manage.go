package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/export"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (v *visit) manage() (reply, error) {
	roll, errRoll := v.db.Entrants(v.ctx, v.contest.ID)
	proposal, errProposal := v.db.Proposal(v.ctx, v.contest.ID)
	d := data{"Roll": roll, "Proposal": proposal, "Unplayed": ""}
	if unplayed := v.contest.Unplayed(v.ctx, v.db); unplayed != nil {
		d["Unplayed"] = contest.OnSite(unplayed)
	}
	p, _, errPage := v.contestPage("manage", "Manage", d)
	p.refresh = time.Second
	return p, errors.Join(errRoll, errProposal, errPage)
}

// done ends an organiser's change to a contest. The log keeps who made it.
func (v *visit) done(notice string, err error) (reply, error) {
	if err == nil {
		v.Log.Info("change", "contest", v.contest.Name, "user", v.user.Name, "what", notice)
	}
	return redirect{at(v.contest, "manage"), notice}, err
}

func (v *visit) setDeadline() (_ reply, err error) {
	var deadline time.Time
	notice := "There is no deadline."
	if v.deadline() != "" {
		if deadline, err = contest.ParseDeadline(v.deadline()); err != nil {
			return nil, err
		}
		notice = "The deadline is " + contest.ShowTime(deadline) + "."
	}
	return v.done(notice, v.contest.SetDeadline(v.ctx, v.Store, deadline))
}

func (v *visit) addBuiltIn() (reply, error) {
	name, reference, notice := v.field("bot"), v.field("reference") != "", " is entered, and its games count for the others."
	if reference {
		notice = " is entered as a reference."
	}
	return v.done(name+notice, v.contest.AddBuiltIn(v.ctx, v.Store, name, reference))
}

func (v *visit) disqualify() (reply, error) {
	label := v.field("entrant")
	if v.field("undo") != "" {
		return v.done(label+" is no longer disqualified.", v.contest.Reinstate(v.ctx, v.Store, label, v.field("reason")))
	}
	return v.done(label+" is disqualified.", v.contest.Disqualify(v.ctx, v.Store, label, v.field("reason")))
}

func (v *visit) assign() (reply, error) {
	u, err := v.findUser(v.field("owner"))
	if err != nil {
		return nil, err
	}
	return v.done(fmt.Sprintf("The entry %s is now %s's.", v.field("entrant"), u.Name), v.contest.Assign(v.ctx, v.Store, v.field("entrant"), u))
}

func (v *visit) countVersion() (reply, error) {
	label, n := v.field("entrant"), number(v.field("version"))
	notice := fmt.Sprintf("Version %d of %s counts.", n, label)
	if n == 0 {
		notice = label + " is withdrawn, until their next upload."
	}
	return v.done(notice, v.contest.Count(v.ctx, v.Store, label, n))
}

func (v *visit) run() (reply, error) {
	return v.done("The missing games are in the queue.", v.contest.Schedule(context.WithoutCancel(v.ctx), v.Store))
}

func (v *visit) rejudge() (reply, error) {
	appeal := contest.Appeal{Entrant: v.field("entrant"), Verdict: v.field("verdict")}
	for word := range strings.FieldsSeq(strings.ReplaceAll(v.field("ids"), ",", " ")) {
		if appeal.Games = append(appeal.Games, number(word)); number(word) == 0 {
			return nil, fmt.Errorf("%s is not the number of a game", text.Quote(word))
		}
	}
	if appeal.Games == nil && appeal.Entrant == "" && appeal.Verdict == "" {
		return nil, errors.New("choose the games by their numbers, their entrant or their verdict")
	}
	notice, err := v.contest.Rejudge(v.ctx, v.Store, appeal)
	return v.done(sentence(cmp.Or(notice, "the games are being played again"))+" Nothing counts until you apply it.", err)
}

func (v *visit) preview() (reply, error) {
	preview, err := v.contest.Preview(v.ctx, v.db)
	if _, ours := errors.AsType[*store.Error](err); ours {
		return nil, err
	} else if err != nil {
		return nil, refusal{http.StatusConflict, "no rejudge has been played to its end"}
	}
	changed := preview.Changed()
	pager := v.pager(len(changed), 100)
	p, _, err := v.contestPage("preview", "Rejudge", data{"Preview": preview, "Count": len(changed), "Changed": pageOf(pager, changed), "Pager": pager})
	return p, err
}

func (v *visit) settle() (reply, error) {
	apply, notice := v.field("apply") == "true", "The earlier results stand."
	if apply {
		notice = "The new results count."
	}
	_, err := v.contest.Settle(v.ctx, v.Store, apply, v.field("rejudge"))
	return v.done(notice, err)
}

func (v *visit) publish() (reply, error) {
	return v.done("The contest is published.", v.contest.Publish(v.ctx, v.Store))
}

func (v *visit) deleteContest() (reply, error) {
	if v.field("name") != v.contest.Name {
		return nil, errors.New("nothing was deleted; type the contest's name to confirm")
	}
	_, err := v.done("The contest is deleted.", v.Store.DeleteContest(context.WithoutCancel(v.ctx), v.contest.ID))
	return redirect{"/organise", v.contest.Name + " is deleted."}, err
}

func (v *visit) export() (reply, error) { return exportZip{}, nil }

// An exportZip is the folder that `contest export` writes.
type exportZip struct{}

func (exportZip) send(v *visit) error {
	select {
	case v.limits.exporting <- struct{}{}:
		defer func() { <-v.limits.exporting }()
	default:
		return refusal{http.StatusTooManyRequests, "another export is being made; try again when it is done"}
	}
	_ = http.NewResponseController(v.w).SetWriteDeadline(time.Now().Add(time.Hour))
	v.attach(v.contest.Name + ".zip")
	if err := export.Zip(v.ctx, v.Store, v.contest.Name, v.w); err != nil {
		v.Log.Error("an export failed", "contest", v.contest.Name, "error", err)
		panic(http.ErrAbortHandler) // so that the browser does not keep half a zip
	}
	return nil
}
