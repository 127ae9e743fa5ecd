package export

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"sync"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/viewer"
)

var (
	//go:embed site/*.html
	pageFiles embed.FS
	//go:embed site/site.css
	indexCSS []byte
)

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(viewer.Functions).ParseFS(pageFiles, "site/*.html"))
})

func render(page string, data map[string]any) ([]byte, error) {
	var out bytes.Buffer
	err := pages().ExecuteTemplate(&out, page, data)
	return out.Bytes(), err
}

// renderIndex takes the number of results that a rejudge has replaced, or that were not applied.
func renderIndex(c *contest.Contest, t *contest.Table, earlier int) ([]byte, error) {
	return render("index.html", map[string]any{
		"Contest": c, "Table": t, "Grid": t.Grid(0, t.GridHeight()), "Replays": !c.HidesGames(),
		"Earlier": earlier, "HashSlot": template.HTML(hashSlot),
	})
}

func renderGame(c *contest.Contest, record game.Record) ([]byte, error) {
	replay, err := viewer.Replay{Game: c.Game, Record: record}.Render()
	if err != nil {
		return nil, err
	}
	var where struct{ Machine string }
	encoded, _ := json.Marshal(record) // a record is its own JSON
	_ = json.Unmarshal(encoded, &where)
	sheet := record.Scoresheet()
	return render("game.html", map[string]any{
		"Contest": c, "ID": sheet.ID, "Pairing": c.Info().Describe(sheet.Pairing),
		"Machine": where.Machine, "Replay": replay,
	})
}
