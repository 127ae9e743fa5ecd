package site

import (
	"fmt"
	"html/template"
	"slices"
	"time"

	"turnir/internal/contest"
	"turnir/internal/server/web"
	"turnir/internal/standings"
)

// results is the public pages of a contest.
type results struct{ boards *scoreboards }

// share makes a page live, and renders its block "shared" once for all who see this scoreboard under that key.
func share(r *web.Request, page *web.Page, board *scoreboard, key string, fill func() web.Data) (web.Reply, error) {
	page.Refresh = time.Second
	shared, err := board.fragment(fmt.Sprint(key, " ", r.Contest.Published), func() (template.HTML, error) {
		return page.Render(r, "shared", fill())
	})
	page.Data["Shared"] = shared
	return page, err
}

func (p results) standings(r *web.Request) (web.Reply, error) {
	page, board, err := p.boards.contestPage(r, "standings", "Standings", web.Data{"Hash": "", "HashFailed": false})
	if err != nil {
		return nil, err
	}
	if board.IsFinal() {
		page.Data["Hash"], page.Data["HashFailed"] = p.boards.hashOf(r, board)
	}
	return share(r, page, board, "standings", func() web.Data {
		return web.Data{"Table": board.Table, "Winners": winners(board.Table)}
	})
}

// winners returns the lines that have a prize, once the table is complete.
func winners(t *contest.Table) []standings.Line {
	if !t.Complete || !t.Ranked {
		return nil
	}
	hasNoPrize := func(l standings.Line) bool { return !t.Wins(l) && !l.BestInCategory }
	return slices.DeleteFunc(slices.Clone(t.Lines), hasNoPrize)
}

func (p results) grid(r *web.Request) (web.Reply, error) {
	page, board, err := p.boards.contestPage(r, "results", "Results", web.Data{})
	if err != nil {
		return nil, err
	}
	// A page has about a thousand games, or a cross-table of usual size whole.
	rows := board.Info.Seats * max(1000/max(len(board.Lines), 20), 1)
	pager := r.Pager(board.GridHeight(), rows)
	return share(r, page, board, fmt.Sprint("grid ", pager.Number), func() web.Data {
		return web.Data{
			"Table": board.Table, "Grid": board.Grid(pager.First, rows), "Pager": pager,
			"Games": web.At(r.Contest, "games"),
		}
	})
}
