// Package minesweb is the site's pages for Mines. They keep nothing on the server:
// the address holds the whole game, so it can be shared.
package minesweb

import (
	"cmp"
	"embed"
	"strings"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/server/web"
)

//go:embed pages
var files embed.FS

var pages = web.NewPages(files)

// Extension returns the routes and the links, given the game itself.
func Extension(g game.Game) web.Extension {
	return web.Extension{
		Routes: []web.Route{
			web.Get("/play/mines", web.Anybody, play),
			web.Get("/analysis/mines", web.Anybody, analyse),
			web.Get("/editor", web.Anybody, edit),
			web.Get("/replay/mines", web.Anybody, func(r *web.Request) (web.Reply, error) { return replay(r, g) }),
		},
		Links: []web.Link{
			{Section: "Play", Title: "Mines", Path: "/play/mines"},
			{Section: "Analysis", Title: "Mines", Path: "/analysis/mines"},
			{Section: "Analysis", Title: "Field editor", Path: "/editor"},
		},
	}
}

// boardPage returns a page with the script of its name.
func boardPage(name, title string, data web.Data) *web.Page {
	page := pages.Page(name, title, data)
	page.Script = "mines-" + name + ".js"
	page.Style = "mines.css"
	return page
}

func fieldPage(r *web.Request, name, title string) *web.Page {
	field, err := askedField(r)
	given := web.Data{"layout": field.Rows(), "rules": field.Variant, "isRefused": err != nil}
	data := web.Data{"Shape": field.Shape, "Given": given, "Typed": ""}
	if err != nil {
		data["Typed"] = r.Query("field")
	}
	return boardPage(name, title, data).WithMistake(err)
}

func play(r *web.Request) (web.Reply, error) { return fieldPage(r, "play", "Play Mines"), nil }
func edit(r *web.Request) (web.Reply, error) { return fieldPage(r, "editor", "Field editor"), nil }

func analyse(r *web.Request) (web.Reply, error) {
	shape, err := askedShape(r, mines.MaxAnalysed)
	position := mines.NewPosition(shape)
	mistyped := ""
	if typed := r.Query("position"); typed != "" && err == nil {
		var read *mines.Position
		read, err = shape.Variant.ReadPosition("the position", strings.NewReader(typed))
		if err == nil {
			position = read
		} else {
			mistyped = typed
		}
	}
	given := web.Data{"position": cmp.Or(mistyped, position.String()), "rules": position.Variant}
	data := web.Data{"Shape": position.Shape, "Given": given, "Typed": mistyped}
	return boardPage("analysis", "Mines analysis", data).WithMistake(err), nil
}

func replay(r *web.Request, g game.Game) (web.Reply, error) {
	field, mistake := askedField(r)
	record := &mines.Record{
		Result: mines.Result{Bot: "A visitor", Verdict: game.OK}, Variant: field.Variant, Layout: field.Rows(),
	}
	if r.Query("by") == game.Champion {
		record.Bot = game.Champion
	}
	if mistake == nil {
		mistake = addMoves(record, field, r.Query("cells"))
	}
	page, err := web.Replay{Game: g, Record: record, From: "Play Mines", Back: "/play/mines"}.Page()
	if err != nil {
		return nil, err
	}
	return page.WithMistake(mistake), nil
}
