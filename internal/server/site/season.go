package site

import (
	"net/http"

	"turnir/internal/contest"
	"turnir/internal/contest/certificate"
	"turnir/internal/contest/season"
	"turnir/internal/entry"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
)

// seasons is the pages of a season, and the certificates of a season or a contest.
type seasons struct{ boards *scoreboards }

// seasonsOf returns the names of the seasons that some contests are in.
func seasonsOf(cards []card) []string {
	var contests []*contest.Contest
	for _, c := range cards {
		contests = append(contests, c.Contest)
	}
	return season.Names(contests)
}

// tableOf takes a published contest's table from its scoreboard, unless that is from before a change.
func (s seasons) tableOf(r *web.Request, c *contest.Contest) (*contest.Table, error) {
	board, err := s.boards.of(c)
	if err != nil {
		return nil, err
	}
	if board.revision < c.Revision {
		return c.Table(r.Ctx, r.DB, contest.Totals)
	}
	return board.Table, nil
}

func (s seasons) load(r *web.Request) (*season.Table, error) {
	contests, err := contest.All(r.Ctx, r.DB, r.Games)
	if err != nil {
		return nil, err
	}
	tableOf := func(c *contest.Contest) (*contest.Table, error) { return s.tableOf(r, c) }
	return season.Load(r.Ctx, r.DB, contests, r.HTTP.PathValue("season"), web.Number(r.Query("best")), tableOf)
}

func (s seasons) standings(r *web.Request) (web.Reply, error) {
	t, err := s.load(r)
	if err != nil {
		return nil, err
	}
	var choices []int
	for best := 1; best < len(t.Rounds); best++ {
		choices = append(choices, best)
	}
	html, err := t.HTML()
	return pages.Page("season", "Season "+t.Name, web.Data{
		"Season": t, "Table": html, "Address": web.SeasonAt(t.Name), "Choices": choices,
		"HasCertificate": r.User != nil && len(certificate.OfSeason(t).OwnedBy(r.User.ID).Certificates) > 0,
	}), err
}

func (s seasons) export(r *web.Request) (web.Reply, error) {
	t, err := s.load(r)
	if err != nil {
		return nil, err
	}
	files, err := t.Export(r.Ctx, r.Store)
	return web.Download{Name: "season-" + t.Name + ".zip", Content: entry.Files(files).Pack()}, err
}

// certificatesOf returns those of the contest in the address, or else of the season.
func (s seasons) certificatesOf(r *web.Request) (certificate.Set, error) {
	if r.Contest == nil {
		t, err := s.load(r)
		if err != nil {
			return certificate.Set{}, err
		}
		return certificate.OfSeason(t), nil
	}
	t, err := s.tableOf(r, r.Contest)
	if err != nil {
		return certificate.Set{}, err
	}
	round, err := season.RoundOf(r.Ctx, r.DB, r.Contest, t)
	if refusal.Is(err) {
		err = web.Error{Status: http.StatusNotFound, Reason: refusal.OnSite(err)}
	}
	if err != nil {
		return certificate.Set{}, err
	}
	return certificate.OfRound(round), nil
}

func (s seasons) certificates(r *web.Request) (web.Reply, error) {
	set, err := s.certificatesOf(r)
	return printout{set}, err
}

func (s seasons) ownCertificate(r *web.Request) (web.Reply, error) {
	set, err := s.certificatesOf(r)
	set = set.OwnedBy(r.User.ID)
	if err == nil && len(set.Certificates) == 0 {
		err = web.Error{Status: http.StatusNotFound, Reason: "you have no place in this table, and so no certificate"}
	}
	return printout{set}, err
}

// A printout is certificates, as a page with none of the site around it.
type printout struct{ set certificate.Set }

func (p printout) Send(r *web.Request) error {
	html, err := p.set.ForSite()
	if err != nil {
		return err
	}
	r.Writer.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.Writer.Header().Set("Cache-Control", "no-store")
	_, _ = r.Writer.Write(html)
	return nil
}
