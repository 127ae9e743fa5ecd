package site

import (
	"errors"
	"net/http"
	"time"

	"turnir/internal/server/web"
	"turnir/internal/store"
)

// contestPage returns one of the pages under a contest's heading. The heading is live, so that an
// open page has the present deadline and the latest announcement. There is a page even with an error.
func (s *scoreboards) contestPage(r *web.Request, name, title string, data web.Data) (*web.Page, *scoreboard, error) {
	board, errBoard := s.of(r.Contest)
	data["Card"] = card{r.Contest, board}
	page, err := headedPage(r, name, title, data)
	switch {
	case !page.HasLiveBlock(): // so its handler, which may be slow, need not run again and again
		page.LiveAddress = web.At(r.Contest, "heading", "of", name)
	case r.HTTP.Method == http.MethodPost:
		page.LiveAddress = web.At(r.Contest, name, "page", r.Query("page"))
	}
	return page, board, errors.Join(errBoard, err)
}

// heading is followed by the pages on which nothing else changes.
func heading(r *web.Request) (web.Reply, error) {
	return headedPage(r, "heading", "Contest", web.Data{"Page": r.Query("of")})
}

func headedPage(r *web.Request, name, title string, data web.Data) (*web.Page, error) {
	page := pages.Page(name, title+" · "+r.Contest.ShownName(), data)
	page.Refresh = 2 * time.Second
	page.MoreLive = []string{"heading"}

	data["Announcement"], data["Unanswered"] = nil, 0
	latest, err := r.DB.LatestAnnouncement(r.Ctx, r.Contest.ID)
	if err == nil {
		data["Announcement"] = latest
	} else if !errors.Is(err, store.ErrNotFound) {
		return page, err
	}
	if !r.IsOrganiser() {
		return page, nil
	}
	data["Unanswered"], err = r.DB.CountUnanswered(r.Ctx, r.Contest.ID)
	return page, err
}
