package contest

import (
	"slices"
	"strconv"
	"strings"
	"unique"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/store"
)

// A Mark is a game in brief, for lists and grids.
type Mark struct {
	ID, Slot        int
	Labels          [2]string
	Result, Verdict string
}

// markOf shares its strings with the other marks, of which there may be millions.
func markOf(g store.Game) Mark {
	shared := func(s string) string { return unique.Make(s).Value() }
	return Mark{g.ID, g.Slot, [2]string{shared(g.Labels[0]), shared(g.Labels[1])}, shared(g.Result), shared(g.Verdict)}
}

// Blame returns a game's verdict, and in a game for two whose it is.
func Blame(labels [2]string, result, verdict string) string {
	if labels[1] == "" || verdict == string(game.OK) {
		return verdict
	}
	r := exo.Result{A: labels[exo.A], B: labels[exo.B], Outcome: exo.Outcome(result)}
	return r.AtFault() + ": " + verdict
}

// Points are mines hit, or halves of wins.
type Points float64

func (p Points) String() string {
	if p == 0.5 {
		return "½"
	}
	return strings.Replace(strconv.FormatFloat(float64(p), 'f', -1, 64), ".5", "½", 1)
}

// A GridRow is a field's, or in a cross-table an entrant's. It has a cell for each line of the table.
type GridRow struct {
	Title string
	Cells []GridCell
}

// A GridCell is the games of one entrant on one field, or against one other.
type GridCell []GridGame

// A GridGame is what a game brought.
type GridGame struct {
	ID      int
	Points  Points
	Verdict string
	AtFault bool // the verdict is against the entrant whose figure this is
}

// Total adds up a cell.
func (c GridCell) Total() (sum Points) {
	for _, g := range c {
		sum += g.Points
	}
	return sum
}

// GridRows returns the height of the whole grid.
func (c *Contest) GridRows(t *Table) int {
	if c.Rules.Game == mines.Name {
		return c.Rules.FieldCount()
	}
	return len(t.Lines)
}

// Grid returns some rows of the cross-table, or of the scores by field, from a table that has marks.
func (c *Contest) Grid(t *Table, first, most int) []GridRow {
	places := map[string]int{}
	for i, line := range t.Lines {
		places[line.Bot] = i
	}
	rows := make([]GridRow, max(min(most, c.GridRows(t)-first), 0))
	for i := range rows {
		if rows[i] = (GridRow{strconv.Itoa(first + i + 1), make([]GridCell, len(t.Lines))}); c.Rules.Game != mines.Name {
			rows[i].Title = t.Lines[first+i].Bot
		}
	}
	var m Mark
	put := func(row, column int, points float64) {
		atFault := m.Verdict != string(game.OK) && (m.Labels[1] == "" || points == 0)
		if row -= first; 0 <= row && row < len(rows) {
			rows[row].Cells[column] = append(rows[row].Cells[column], GridGame{m.ID, Points(points), m.Verdict, atFault})
		}
	}
	d := c.discipline()
	for _, m = range t.Marks {
		d.place(m, places, put)
	}
	return rows
}

// HidesGames reports whether a replay would give away a secret field.
func (c *Contest) HidesGames() bool { return c.Rules.Game == mines.Name && !c.Published }

// HasCategories reports whether anybody in the table has one.
func (t *Table) HasCategories() bool {
	return slices.ContainsFunc(t.Lines, func(l Line) bool { return l.Category != "" })
}
