package export

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"sync"

	"turnir/internal/contest"
	"turnir/internal/games/mines"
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

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"blame": contest.Blame}).ParseFS(files, "site/*.html"))
})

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
	Grid    []contest.GridRow
}

func newSite(c *contest.Contest, charter contest.Charter, t *contest.Table, earlier int) *site {
	isMines := charter.Game == mines.Name
	return &site{Charter: charter, Table: t, IsMines: isMines, Replays: !c.HidesGames(), Earlier: earlier, Grid: c.Grid(t, 0, c.GridRows(t))}
}

// HashSlot is where the index shows the hash.
func (s *site) HashSlot() template.HTML { return hashSlot }

func (s *site) index() []byte { return render("index.html", s) }

func (s *site) game(g store.Game, record []byte) []byte {
	var public struct {
		Detail, Machine string
		Layout          []string
	}
	_ = json.Unmarshal(record, &public) // we have just written it
	return render("game.html", map[string]any{"Site": s, "Game": g, "Public": public, "Record": json.RawMessage(record)})
}
