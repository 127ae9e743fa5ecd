// Package exoweb is the site's pages for E-XO, and the EhoGame service as the server runs it.
package exoweb

import (
	"embed"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/server/web"
)

//go:embed pages
var files embed.FS

var pages = web.NewPages(files)

// Extension returns the boards, given the game itself. They keep nothing on the
// server: the address holds the whole game, so it can be shared.
func Extension(g game.Game) web.Extension {
	return web.Extension{
		Routes: []web.Route{
			web.Get("/play/exo", web.Anybody, board("play", "Play E-XO")),
			web.Get("/analysis/exo", web.Anybody, board("analysis", "E-XO analysis")),
			web.Get("/replay/exo", web.Anybody, func(r *web.Request) (web.Reply, error) { return replay(r, g) }),
		},
		Links: []web.Link{
			{Section: "Play", Title: "E-XO", Path: "/play/exo"},
			{Section: "Analysis", Title: "E-XO", Path: "/analysis/exo"},
		},
	}
}

// board serves a page with the script of its name, which starts from the moves in the address.
func board(name, title string) web.Handler {
	return func(r *web.Request) (web.Reply, error) {
		moves, mistake := exo.ParseMoves(r.Query("moves"))
		page := pages.Page(name, title, web.Data{"Given": web.Data{"moves": moves}})
		page.Script = "exo-" + name + ".js"
		page.Style = "exo.css"
		return page.WithMistake(mistake), nil
	}
}

func replay(r *web.Request, g game.Game) (web.Reply, error) {
	moves, mistake := exo.ParseMoves(r.Query("moves"))
	record := &exo.Record{Result: exo.Result{A: "A", B: "B", Moves: moves, Outcome: exo.Neither, Verdict: game.OK}}
	switch r.Query("you") {
	case "a":
		record.A, record.B = "You", game.Champion
	case "b":
		record.A, record.B = game.Champion, "You"
	}
	if last := moves.Board(); last.Over() {
		record.Outcome = last.Outcome()
	}
	page, err := web.Replay{Game: g, Record: record, From: "Play E-XO", Back: "/play/exo"}.Page()
	return page.WithMistake(mistake), err
}
