package contest

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// A minesTally ranks entrants on the fields that all of them have played, so that a table is
// fair at any moment. Whoever is far behind, as after a new upload, waits outside the ranking.
type minesTally struct {
	participants
	fields int
	sheets map[string]*minesSheet
}

// A minesSheet is one bot's games.
type minesSheet struct {
	name   string
	played int
	games  []minesGame // by field, from 0
}

// A minesGame is small, as a tally may hold millions.
type minesGame struct {
	micros        int64
	score         int32
	played, fault bool
}

func (minesDiscipline) tally(r *Rules, who participants) tally {
	m := &minesTally{participants: who, fields: r.FieldCount(), sheets: map[string]*minesSheet{}}
	for _, label := range who.labels {
		m.sheets[label] = &minesSheet{games: make([]minesGame, m.fields)}
	}
	return m
}

func (m *minesTally) add(g store.Game) (any, string) {
	score, _ := strconv.Atoi(g.Result)
	sheet := m.sheets[g.Labels[0]]
	sheet.name, sheet.played = cmp.Or(sheet.name, g.Names[0]), sheet.played+1
	sheet.games[g.Slot-1] = minesGame{g.Micros[0], int32(score), true, g.Verdict != string(game.OK)}
	return mines.Result{
		ID: g.ID, Field: g.Slot, Bot: g.Labels[0], Score: score,
		Verdict: game.Verdict(g.Verdict), Detail: g.Detail, CPU: game.Millis(g.Micros[0]) / 1000,
	}, g.Labels[0]
}

// inStep returns those of the bots that are not far behind: all who have finished, or if
// nobody has, all who have played at least half as many fields as anybody.
func (m *minesTally) inStep(labels []string) []string {
	var most int
	for _, label := range labels {
		most = max(most, m.sheets[label].played)
	}
	enough := (most + 1) / 2
	if most == m.fields {
		enough = most
	}
	return slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return m.sheets[label].played < enough })
}

// common returns the fields that all the bots have played.
func (m *minesTally) common(labels []string) (fields []int) {
	for field := range m.fields {
		if len(labels) > 0 && !slices.ContainsFunc(labels, func(label string) bool { return !m.sheets[label].games[field].played }) {
			fields = append(fields, field)
		}
	}
	return fields
}

// addUp returns the table of some bots on fields that they have all played.
func (m *minesTally) addUp(labels []string, fields []int) *standings.Mines {
	table, records := standings.NewMines(labels), make([]*mines.Record, len(labels))
	for i, label := range labels {
		records[i] = &mines.Record{Name: m.sheets[label].name, Result: mines.Result{Bot: label}}
	}
	for _, field := range fields {
		for _, r := range records {
			g := m.sheets[r.Bot].games[field]
			r.Score, r.CPU, r.Verdict = int(g.score), game.Millis(g.micros)/1000, game.OK
			if g.fault {
				r.Verdict = game.Crash // a table only counts them
			}
		}
		table.Add(records)
	}
	return table
}

func (m *minesTally) fill(t *Table) {
	entrants := m.inStep(slices.DeleteFunc(slices.Clone(m.labels), func(label string) bool { return slices.Contains(m.references, label) }))
	fields := m.common(entrants)
	ranking := m.addUp(entrants, fields)
	rows, gaps := ranking.Table(), ranking.Gaps()
	if len(entrants) == 0 {
		fields = m.common(m.inStep(m.references))
	}
	rows = append(rows, m.unranked(entrants, fields)...)
	t.Standings, t.Comparisons, t.Ranked = rows, gaps, len(fields) > 0
	t.Columns = []Column{{"score", "Mines hit", true}, {"games", "Fields", false}, {"faults", "Faults", false}, {"gap_to_next", "Gap to the next", false}}
	toNext := map[string]string{}
	for _, gap := range slices.Backward(gaps) { // a bot's first gap is to its neighbour
		toNext[gap.Bot] = map[bool]string{true: "within luck", false: "real"}[gap.WithinLuck]
	}
	for i, row := range rows {
		figures := []string{strconv.Itoa(row.Score), strconv.Itoa(row.Games), strconv.Itoa(row.Faults), toNext[row.Bot]}
		if row.Waiting { // 0 would be the best score of all
			figures = make([]string, len(figures))
		}
		t.Lines = append(t.Lines, Line{&rows[i].Place, figures})
	}
}

// unranked returns the rows of the entrants who wait, and then those of the references on the ranking's fields.
func (m *minesTally) unranked(ranked []string, fields []int) []standings.MinesRow {
	var waiting, references []standings.MinesRow
	for _, label := range slices.Sorted(maps.Keys(m.sheets)) {
		sheet, isReference := m.sheets[label], slices.Contains(m.references, label)
		row := standings.MinesRow{Place: standings.Place{Bot: label, Name: sheet.name, Reference: isReference, Waiting: true}}
		switch {
		case isReference && !slices.ContainsFunc(fields, func(field int) bool { return !sheet.games[field].played }):
			row = m.addUp([]string{label}, fields).Table()[0]
			row.Rank, row.Reference = 0, true
			references = append(references, row)
		case !slices.Contains(ranked, label):
			waiting = append(waiting, row)
		}
	}
	slices.SortStableFunc(references, func(a, b standings.MinesRow) int { return cmp.Compare(a.Score, b.Score) })
	return append(waiting, references...)
}
