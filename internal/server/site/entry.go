package site

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"turnir/internal/arena/check"
	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/contest/people"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/text"
)

// entries is the pages where an entrant uploads, and sees what has become of each version.
type entries struct {
	boards  *scoreboards
	trust   bool
	uploads *web.Limiter // by user
}

func newEntries(boards *scoreboards, trust bool) entries {
	return entries{boards, trust, web.NewLimiter("uploads", 30, 20*time.Second)}
}

// askedEntrant returns the label whose private pages are asked for: the user's own, or for an organiser anybody's.
func askedEntrant(r *web.Request) (label string, isOwn bool, _ error) {
	own, err := r.Contest.EntrantOf(r.Ctx, r.DB, *r.User)
	isUnconfirmed := errors.Is(err, contest.ErrUnconfirmed)
	switch asked := r.Query("entrant"); {
	case isUnconfirmed && !r.IsOrganiser():
		return "", false, forbidden(err.Error())
	case err != nil && !isUnconfirmed:
		return "", false, err
	case asked == "" || asked == own.Label:
		return own.Label, true, nil
	case r.IsOrganiser():
		return asked, false, nil
	}
	return "", false, forbidden("only its owner and the organisers may see this")
}

// refusesUploads says why the contest takes none at that moment, if it does not.
func (e entries) refusesUploads(c *contest.Contest, at time.Time) error {
	if contest.CanRunEntries(e.trust) != nil {
		return refusal.New("this server takes no uploads, as it cannot confine them; tell an organiser")
	}
	return c.Closed(at)
}

func (e entries) entry(r *web.Request) (web.Reply, error) {
	c := r.Contest
	label, isOwn, err := askedEntrant(r)
	if err != nil {
		return nil, err
	}
	role, err := r.DB.Role(r.Ctx, c.ID, label)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	data := web.Data{
		"Label": label, "Own": isOwn, "Disqualified": role.Disqualified,
		"Limit": int64(entry.MaxSize), "Refused": e.refusesUploads(c, time.Now()),
		"AllowedCPU": game.ToMillis(c.Rules.Allowance().CPU), "BriefCPU": game.ToMillis(check.BriefCPU),
	}
	if c.Closed(time.Now()) != nil {
		data["Refused"] = refusal.New("this contest takes no more uploads")
	}
	if err := addVersions(r, label, data); err != nil {
		return nil, err
	}
	page, board, err := e.boards.contestPage(r, "entry", "Entry of "+label, data)
	if err != nil {
		return nil, err
	}
	data["Place"] = placeOf(board.Table, label)
	page.Refresh = 500 * time.Millisecond
	page.MoreLive = append(page.MoreLive, "upload")
	return page, nil
}

// placeOf returns an entrant's line in a table, or nil if they have no rank, or no game yet.
func placeOf(t *contest.Table, label string) *standings.Line {
	i := slices.IndexFunc(t.Lines, func(l standings.Line) bool { return l.Bot == label && l.Rank > 0 })
	if i < 0 || !t.Ranked || t.Lines[i].Waiting {
		return nil
	}
	return &t.Lines[i]
}

// addVersions gives a page all of an entrant's versions, and the report on the one that is asked for, or on the latest.
func addVersions(r *web.Request, label string, data web.Data) error {
	stored, err := r.DB.Versions(r.Ctx, r.Contest.ID, label)
	if err != nil {
		return err
	}
	failures, err := inspect.Failures(r.Ctx, r.DB, r.Contest, label)
	if err != nil {
		return err
	}
	var counting, shown *version
	versions := make([]version, len(stored))
	for i, e := range stored {
		versions[i] = version{e, failures[e.Version]}
		if e.Counts {
			counting = &versions[i]
		}
		if i == 0 || e.Version == web.Number(r.Query("version")) {
			shown = &versions[i]
		}
	}
	data["Versions"] = versions
	data["Counting"] = counting
	data["Shown"] = shown
	if shown != nil {
		data["Report"], err = inspect.ReportOn(r.Ctx, r.DB, r.Contest, label, shown.Version)
	}
	return err
}

func findUser(r *web.Request, name string) (store.User, error) {
	u, err := r.DB.User(r.Ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return u, noSuchUser(r, name)
	}
	return u, err
}

// noSuchUser refuses a name that is no userName, and gives the userNames of those whose full name it is.
func noSuchUser(r *web.Request, name string) error {
	users, err := r.DB.Users(r.Ctx)
	if err != nil {
		return err
	}
	wanted := people.Normalize(name)
	var userNames []string
	for _, u := range users {
		if wanted != "" && people.Normalize(u.FullName) == wanted {
			userNames = append(userNames, u.Name)
		}
	}
	if userNames != nil {
		return refusal.Errorf("%q is a full name; give the userName, which is %s", name, text.Either(userNames))
	}
	return refusal.Errorf("there is no user %q; look up their userName under People, or add them there", name)
}

func (entries) source(r *web.Request) (web.Reply, error) {
	label, _, err := askedEntrant(r)
	if err != nil {
		return nil, err
	}
	number := web.Number(r.Query("version"))
	source, err := r.DB.Source(r.Ctx, r.Contest.ID, label, number)
	if err == nil && len(source) == 0 { // a built-in or a command
		err = web.ErrNoPage
	}
	return web.Download{Name: fmt.Sprintf("%s-%d.zip", label, number), Content: source}, err
}

func (entries) practiceGame(r *web.Request) (web.Reply, error) {
	c := r.Contest
	label, _, err := askedEntrant(r)
	if err != nil {
		return nil, err
	}
	number := web.Number(r.Query("version"))
	encoded, err := r.DB.UploadPractice(r.Ctx, c.ID, label, number, web.Number(r.Query("game")))
	if err != nil {
		return nil, err
	}
	record, err := game.DecodeRecord(c.Game, encoded)
	if err != nil {
		return nil, err
	}
	if !r.IsOrganiser() {
		game.Redact(record, label, false)
	}
	return web.Replay{
		Game: c.Game, Record: record, From: fmt.Sprintf("%s, practice of version %d", c.ShownName(), number),
		Back: web.At(c, "entry", "entrant", label, "version", number),
	}.Reply(r)
}
