// Package minesweb is the site's pages for Mines. They keep nothing on the server:
// the address holds the whole game, so it can be shared.
package minesweb

import (
	"cmp"
	"embed"
	"fmt"
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/server/web"
	"turnir/internal/text"
)

//go:embed pages
var files embed.FS

var pages = web.NewPages(files)

// Extension returns them, given the game itself.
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

// askedShape reads the parameters size, mines and rules. With an error it gives the usual one.
func askedShape(r *web.Request, maxCells int) (mines.Shape, error) {
	variant, err := mines.ParseVariant(cmp.Or(r.Query("rules"), mines.Contest.String()))
	usual := mines.Shape{Width: 10, Height: 10, Mines: 25, Variant: variant}
	if variant.EndsAtMine() {
		usual.Mines = 15
	}
	if r.Query("size") == "" || err != nil {
		return usual, err
	}
	shape, err := mines.ParseSizeUpTo(r.Query("size"), maxCells)
	if err != nil {
		return usual, err
	}
	shape.Mines, shape.Variant = web.Number(r.Query("mines")), variant
	if err := shape.CheckUpTo(maxCells); err != nil {
		return usual, err
	}
	return shape, nil
}

// askedField returns the field in the address. With none, or with an error, it gives a random one.
func askedField(r *web.Request) (*mines.Field, error) {
	shape, err := askedShape(r, mines.MaxCells)
	if typed := r.Query("field"); typed != "" && err == nil {
		var field *mines.Field
		field, err = readField(shape.Variant, typed)
		if err == nil {
			return field, nil
		}
	}
	return mines.Generate(shape, game.DrawSeed(), 1), err
}

func readField(v mines.Variant, typed string) (*mines.Field, error) {
	fields, err := v.ReadFields("the field", strings.NewReader(typed))
	if err != nil {
		return nil, err
	}
	return fields[0], nil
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
	return page.WithMistake(mistake), err
}

// addMoves takes them as cells in reading order, with dots between them. It stops at the first that is wrong.
func addMoves(record *mines.Record, field *mines.Field, cells string) error {
	g := mines.NewGame(field)
	for word := range strings.FieldsFuncSeq(cells, func(r rune) bool { return r == '.' }) {
		cell, err := strconv.Atoi(word)
		if err != nil {
			return fmt.Errorf("%s is not the number of a cell", text.Quote(word))
		}
		x, y := field.XY(mines.Cell(cell))
		if _, err := g.Open(x, y); err != nil {
			return err
		}
		record.Moves = append(record.Moves, [2]int{x, y})
		record.Score = g.Hits
	}
	return nil
}
