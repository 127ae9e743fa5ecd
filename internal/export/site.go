package export

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"slices"
	"sync"

	"turnir/internal/contest"
	"turnir/internal/exo"
	"turnir/internal/mines"
	"turnir/internal/store"
)

//go:embed site
var files embed.FS

func asset(name string) []byte {
	content, err := files.ReadFile("site/" + name)
	if err != nil {
		panic(err)
	}
	return content
}

var pages = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "site/*.html")) })

func render(page string, data any) []byte {
	var out bytes.Buffer
	if err := pages().ExecuteTemplate(&out, page, data); err != nil {
		panic(err)
	}
	return out.Bytes()
}

type site struct {
	Charter contest.Charter
	Table   *contest.Table
	IsMines bool
	Replays bool
	Earlier int // results that a rejudge has replaced, or that were not applied
	// Grid has a column for each entrant, and a row for each field or entrant.
	Grid []gridRow
}

type gridRow struct {
	Title any
	Cells [][]mark
}

// A mark is one game in the grid.
type mark struct {
	ID      int
	Score   string
	Verdict string
}

func newSite(charter contest.Charter, t *contest.Table) *site {
	s := &site{Charter: charter, Table: t, IsMines: charter.Game == mines.Name}
	s.Replays = charter.Published || !s.IsMines
	place := map[string]int{}
	for i, line := range t.Lines {
		if place[line.Bot] = i; !s.IsMines {
			s.Grid = append(s.Grid, gridRow{line.Bot, make([][]mark, len(t.Lines))})
		}
	}
	for field := range charter.Rules.FieldCount() {
		s.Grid = append(s.Grid, gridRow{field + 1, make([][]mark, len(t.Lines))})
	}
	put := func(row, column int, m mark) { s.Grid[row].Cells[column] = append(s.Grid[row].Cells[column], m) }
	for _, g := range t.Counted {
		if s.IsMines {
			put(g.Slot-1, place[g.Labels[0]], mark{g.ID, g.Result, g.Verdict})
			continue
		}
		for _, side := range []exo.Side{exo.A, exo.B} {
			score := map[float64]string{0: "0", 0.5: "½", 1: "1"}[exo.Outcome(g.Result).Points(side)]
			put(place[g.Labels[side]], place[g.Labels[side.Other()]], mark{g.ID, score, g.Verdict})
		}
	}
	return s
}

func (s *site) index() []byte { return render("index.html", s) }

// HasCategories reports whether the table needs that column.
func (s *site) HasCategories() bool {
	return slices.ContainsFunc(s.Table.Lines, func(l contest.Line) bool { return l.Category != "" })
}

func (s *site) game(g store.Game, record []byte) []byte {
	var public struct {
		Detail, Machine string
		Layout          []string
	}
	_ = json.Unmarshal(record, &public) // we have just written it
	return render("game.html", map[string]any{"Site": s, "Game": g, "Public": public, "Record": json.RawMessage(record)})
}
