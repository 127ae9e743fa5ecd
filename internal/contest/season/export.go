package season

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"turnir/internal/contest/export"
	"turnir/internal/game"
	"turnir/internal/sheet"
	"turnir/internal/store"
	"turnir/internal/textfile"
	"turnir/internal/viewer"
)

// The files of an export.
const (
	tableFile  = "season.csv"
	roundsFile = "contests.csv"
	indexFile  = "index.html"
	stylesFile = "site.css"
)

//go:embed season.html
var pageSource string

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(viewer.Functions).Parse(pageSource))
})

func render(block string, data any) ([]byte, error) {
	var out bytes.Buffer
	err := page().ExecuteTemplate(&out, block, data)
	return out.Bytes(), err
}

// HTML returns the winners and the table, for the site.
func (t *Table) HTML() (template.HTML, error) {
	html, err := render("table", t)
	return template.HTML(html), err
}

// Export returns the files of a static site, which names the hash of each round's own export.
func (t *Table) Export(ctx context.Context, s *store.Store) (game.Files, error) {
	hashes := make([]string, len(t.Rounds))
	rounds := [][]string{{"contest", "title", "game", "published", "results_hash"}}
	for i, round := range t.Rounds {
		var err error
		hashes[i], err = export.Hash(ctx, s, round.Contest)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, []string{
			sheet.EscapeFormula(round.Name), sheet.EscapeFormula(round.Title), sheet.EscapeFormula(round.Info().Name),
			round.Date.Format(time.DateOnly), hashes[i],
		})
	}
	index, err := render("index", map[string]any{"Table": t, "Hashes": hashes})
	styles, _ := viewer.Static(stylesFile)
	return game.Files{tableFile: t.CSV(), roundsFile: sheet.CSV(rounds), indexFile: index, stylesFile: styles}, err
}

// CSV returns the table for a spreadsheet.
func (t *Table) CSV() []byte {
	header := []string{"rank", "bot", "full_name", "category", "best_in_category", "points"}
	for _, round := range t.Rounds {
		header = append(header, sheet.EscapeFormula("points_"+round.Name))
	}
	rows := [][]string{header}
	for _, row := range t.Rows {
		prize := ""
		if row.BestInCategory {
			prize = "yes"
		}
		cells := []string{
			strconv.Itoa(row.Rank), sheet.EscapeFormula(row.Bot), sheet.EscapeFormula(row.FullName),
			sheet.EscapeFormula(row.Category), prize, row.Total(),
		}
		for _, round := range t.Rounds {
			cells = append(cells, row.PointsIn(round.Name))
		}
		rows = append(rows, cells)
	}
	return sheet.CSV(rows)
}

// Write exports the table into a folder. It overwrites only an earlier export of a season.
func (t *Table) Write(ctx context.Context, s *store.Store, dir string) error {
	files, err := t.Export(ctx, s)
	if err != nil {
		return err
	}
	_, errTable := os.Stat(filepath.Join(dir, tableFile))
	_, errRounds := os.Stat(filepath.Join(dir, roundsFile))
	if errTable != nil || errRounds != nil {
		return textfile.Create(dir, files)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return textfile.FileError("write", filepath.Join(dir, name), err)
		}
	}
	return nil
}
