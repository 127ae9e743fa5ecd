package site

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"turnir/internal/contest"
	"turnir/internal/contest/similar"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
)

// similarities is the pages on which organisers see which entries look alike. A large contest
// takes seconds to compare, so that is done in the background, and only when an organiser looks.
type similarities struct {
	boards   *scoreboards
	latest   *lru.Cache[string, cachedReport]
	searches singleflight.Group
	resting  sync.Mutex // held during a search, and for a while after
}

// A cachedReport is the report on a contest at one revision.
type cachedReport struct {
	report   *similar.Report
	revision int64
}

func newSimilarities(boards *scoreboards) *similarities {
	latest, _ := lru.New[string, cachedReport](50) // it fails only for a size below 1
	return &similarities{boards: boards, latest: latest}
}

// of returns a contest's report. If a new one takes longer than patience, it returns the last, or nil.
func (s *similarities) of(c *contest.Contest, patience time.Duration) (*similar.Report, error) {
	last, ok := s.latest.Get(c.ID)
	if ok && last.revision >= c.Revision {
		return last.report, nil
	}
	own := *c // the caller may go on to change it
	found := s.searches.DoChan(c.ID, func() (any, error) { return s.search(s.boards.ctx, &own) })
	select {
	case result := <-found:
		return result.Val.(*similar.Report), result.Err
	case <-time.After(patience):
		return last.report, nil
	}
}

func (s *similarities) search(ctx context.Context, c *contest.Contest) (*similar.Report, error) {
	s.resting.Lock()
	began := time.Now()
	report, err := similar.Find(ctx, s.boards.store.View, c)
	time.AfterFunc(4*time.Since(began), s.resting.Unlock) // all searches together get a fifth of a core
	if err == nil {
		s.latest.Add(c.ID, cachedReport{report, c.Revision})
	}
	return report, err
}

// warning says which entries look like copies, as far as that is known yet.
func (s *similarities) warning(c *contest.Contest) (string, error) {
	report, err := s.of(c, quick)
	if report == nil {
		return "", err
	}
	return report.Warning(), err
}

func (s *similarities) pairs(r *web.Request) (web.Reply, error) {
	report, errReport := s.of(r.Contest, 2*time.Second)
	data := web.Data{"Report": report}
	if report != nil {
		pager := r.Pager(len(report.Pairs), 100)
		data["Pager"], data["Pairs"] = pager, web.PageOf(pager, report.Pairs)
	}
	page, _, err := s.boards.contestPage(r, "similar", "Similar entries", data)
	page.Refresh = 2 * time.Second
	return page, errors.Join(errReport, err)
}

func (s *similarities) compare(r *web.Request) (web.Reply, error) {
	comparison, err := similar.Compare(r.Ctx, r.DB, r.Contest, r.Query("a"), r.Query("b"))
	if refusal.Is(err) {
		return nil, web.Error{Status: http.StatusNotFound, Reason: err.Error()}
	}
	if err != nil {
		return nil, err
	}
	page, _, err := s.boards.contestPage(r, "compare", "Similar entries", web.Data{"Comparison": comparison})
	return page, err
}
