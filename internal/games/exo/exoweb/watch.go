package exoweb

import (
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo/ehogame"
	"turnir/internal/games/exo/ehogame/lobby"
	"turnir/internal/server/web"
	"turnir/internal/store"
	"turnir/internal/viewer"
)

// servicePages tell of the EhoGame service, and show its games.
type servicePages struct {
	game    game.Game
	gallery *lobby.Gallery
	keys    bool // the service wants each user's personal address
}

// ServicePages returns the pages that go with the service.
func ServicePages(g game.Game, gallery *lobby.Gallery, keys bool) web.Extension {
	p := servicePages{g, gallery, keys}
	return web.Extension{
		Routes: []web.Route{
			web.Get("/watch", web.Anybody, p.list),
			web.Get("/watch/{key}", web.Anybody, p.watch),
			web.Get("/practice/{id}", web.Anybody, p.replay),
		},
		Links: []web.Link{
			{Section: "Watch", Title: "Watch", Path: "/watch"},
			{Section: web.Footer, Title: "EhoGame", Path: "/docs/ehogame.md"},
		},
		Start: p.onStartPage, Account: p.onAccountPage,
	}
}

func (p servicePages) onStartPage(r *web.Request) (template.HTML, error) {
	data := web.Data{"Service": r.Absolute(ehogame.Path), "Keys": p.keys}
	return pages.Page("service", "", data).Render(r, "start", nil)
}

func (p servicePages) onAccountPage(r *web.Request) (template.HTML, error) {
	data := web.Data{"Address": "", "Keys": p.keys}
	if r.User.Key != "" {
		data["Address"] = r.Absolute(ehogame.KeyedPath(r.User.Key))
	}
	return pages.Page("service", "", data).Render(r, "account", nil)
}

func livePage(name, title string, refresh time.Duration, data web.Data) *web.Page {
	page := pages.Page(name, title, data)
	page.Script = "exo-board.js"
	page.Style = "exo.css"
	page.Refresh = refresh
	return page
}

// A finishedGame is one in the list.
type finishedGame struct{ store.Practice }

// Summary returns it as lists show any other.
func (g finishedGame) Summary() game.Summary {
	return game.Summary{Pairing: game.Pairing{Labels: g.Labels}, Result: g.Result, Verdict: game.Verdict(g.Verdict)}
}

func (p servicePages) list(r *web.Request) (web.Reply, error) {
	const boards, listed = 12, 30
	player := r.Query("player")
	skip := min(web.Number(r.Query("skip")), 1<<30)
	stored, err := r.DB.Practices(r.Ctx, player, skip, listed+1)
	var finished []finishedGame
	for _, g := range stored[:min(len(stored), listed)] {
		finished = append(finished, finishedGame{g})
	}
	older := ""
	if len(stored) > listed {
		older = viewer.Link("/watch", "player", player, "skip", skip+listed)
	}
	shown := p.gallery.Current()
	inPlay := slices.DeleteFunc(slices.Clone(shown), lobby.Live.Over)
	if len(shown) > boards { // finished games must not crowd the others out
		shown = inPlay[:min(len(inPlay), boards)]
	}
	return livePage("gallery", "Watch", time.Second, web.Data{
		"Shown": shown, "Count": len(inPlay), "Info": p.game.Info(),
		"Finished": finished, "Player": player, "Older": older, "Service": r.Absolute(ehogame.Path),
	}), err
}

func (p servicePages) watch(r *web.Request) (web.Reply, error) {
	live, ok := p.gallery.Game(r.HTTP.PathValue("key"))
	if !ok {
		const reason = "that game is over; its replay is among the latest games under Watch"
		return nil, web.Error{Status: http.StatusNotFound, Reason: reason}
	}
	title := live.Labels[0] + " against " + live.Labels[1]
	return livePage("watch", title, 200*time.Millisecond, web.Data{"Game": live, "Info": p.game.Info()}), nil
}

func (p servicePages) replay(r *web.Request) (web.Reply, error) {
	id := web.Number(r.HTTP.PathValue("id"))
	encoded, err := r.DB.PracticeRecord(r.Ctx, id)
	if err != nil {
		return nil, err
	}
	record, err := game.DecodeRecord(p.game, encoded)
	if err != nil {
		return nil, err
	}
	var ownLabel string
	if r.User != nil {
		ownLabel, err = r.DB.PracticeLabel(r.Ctx, id, r.User.Name)
		if err != nil {
			return nil, err
		}
	}
	if !r.IsOrganiser() {
		game.Redact(record, ownLabel, false)
	}
	return web.Replay{Game: p.game, Record: record, From: fmt.Sprint("Practice game ", id), Back: "/watch"}.Reply(r)
}
