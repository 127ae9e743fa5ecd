package web

import (
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/games/mines"
)

// contestPage returns one of the pages under a contest's heading.
func (v *visit) contestPage(template, title string, d data) (*page, *scoreboard, error) {
	board, err := v.scoreboards.of(v.contest)
	d["Card"] = card{v.contest, board}
	return &page{template: template, title: title + " · " + v.contest.Name, data: d}, board, err
}

// share renders the page's block "shared" once for all who see this scoreboard.
func (v *visit) share(p *page, board *scoreboard, key any, fill func() data) (_ reply, err error) {
	p.refresh = time.Second
	p.data["Shared"], err = board.fragment(fmt.Sprint(p.template, key, v.contest.Published), func() (template.HTML, error) {
		return p.execute(v, "shared", fill())
	})
	return p, err
}

func (v *visit) standings() (reply, error) {
	p, board, err := v.contestPage("standings", "Standings", data{})
	if err != nil {
		return nil, err
	}
	p.data["Hash"] = ""
	if v.contest.Published && board.Published {
		p.data["Hash"] = v.scoreboards.hashOf(v.contest, board)
	}
	return v.share(p, board, nil, func() data {
		return data{"Table": board.Table, "Winners": slices.DeleteFunc(slices.Clone(board.Lines), func(l contest.Line) bool {
			return !board.Complete || !board.Ranked || !board.Wins(l) && !l.BestInCategory
		})}
	})
}

// A pager is one page of a long list.
type pager struct {
	Number, Pages  int
	Previous, Next string
	first, size    int
}

// pager keeps the parameters named in its links.
func (v *visit) pager(items, size int, keep ...string) pager {
	p := pager{Pages: max((items+size-1)/size, 1), size: size}
	p.Number = min(max(number(v.query("page")), 1), p.Pages)
	p.first = (p.Number - 1) * size
	address := func(page int) string {
		query := url.Values{"page": {strconv.Itoa(page)}}
		for _, name := range keep {
			if v.query(name) != "" {
				query.Set(name, v.query(name))
			}
		}
		return "?" + query.Encode()
	}
	if p.Number > 1 {
		p.Previous = address(p.Number - 1)
	}
	if p.Number < p.Pages {
		p.Next = address(p.Number + 1)
	}
	return p
}

func pageOf[T any](p pager, items []T) []T { return items[p.first:min(p.first+p.size, len(items))] }

func (v *visit) results() (reply, error) {
	p, board, err := v.contestPage("results", "Results", data{})
	if err != nil {
		return nil, err
	}
	// A page has about a thousand games, or a cross-table of usual size whole.
	rows := max(1000/max(len(board.Lines), 20), 1)
	if v.contest.Rules.Game != mines.Name {
		rows *= 2
	}
	pager := v.pager(v.contest.GridRows(board.Table), rows)
	return v.share(p, board, pager.Number, func() data {
		return data{"Table": board.Table, "Grid": v.contest.Grid(board.Table, pager.first, rows), "Pager": pager, "Games": at(v.contest, "games")}
	})
}

func (v *visit) games() (reply, error) {
	entrant, against, faults := v.query("entrant"), v.query("against"), v.query("faults") != ""
	p, board, err := v.contestPage("games", "Games", data{"Entrant": entrant, "Against": against, "Faults": faults})
	if err != nil {
		return nil, err
	}
	plays := func(m *contest.Mark, label string) bool {
		return label == "" || m.Labels[0] == label || m.Labels[1] == label
	}
	marks := board.Marks
	if entrant != "" || against != "" || faults {
		marks = nil
		for i := range board.Marks {
			if m := &board.Marks[i]; plays(m, entrant) && plays(m, against) && (!faults || m.Verdict != string(game.OK)) {
				marks = append(marks, *m)
			}
		}
	}
	pager := v.pager(len(marks), 50, "entrant", "against", "faults")
	p.data["Marks"], p.data["Found"], p.data["Pager"] = pageOf(pager, marks), len(marks), pager
	return p, nil
}

func (v *visit) rules() (reply, error) {
	p, _, err := v.contestPage("rules", "Rules", data{})
	return p, err
}

func (v *visit) fields() (reply, error) {
	if v.contest.Rules.Game != mines.Name {
		return nil, errNoPage
	} else if v.contest.HidesGames() && !v.isOrganiser() {
		return nil, refusal{http.StatusForbidden, "the fields are secret until the contest is published"}
	}
	layouts, err := v.db.Fields(v.ctx, v.contest.ID)
	return download{"fields.txt", []byte(contest.FieldsFile(layouts))}, err
}

func (v *visit) practiceFields() (reply, error) {
	if v.contest.Rules.Game != mines.Name {
		return nil, errNoPage
	}
	var layouts []string
	for _, f := range v.contest.Rules.PracticeFields() {
		layouts = append(layouts, f.String())
	}
	return download{"practice.txt", []byte(contest.FieldsFile(layouts))}, nil
}
