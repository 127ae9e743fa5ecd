package contest

import (
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/standings"
)

// Points are a figure in a grid: a score, or what a game for two has brought.
type Points float64

func (p Points) String() string {
	whole, isHalf := strings.CutSuffix(standings.FormatScore(float64(p)), ".5")
	if !isHalf {
		return whole
	}
	if whole == "0" {
		return "½"
	}
	return whole + "½"
}

// A GridRow is a slot's, or in a cross-table an entrant's. It has a cell for each line of the table.
type GridRow struct {
	Title string
	Cells []GridCell
}

// A GridCell is the games of one entrant in one slot, or against one other.
type GridCell []GridGame

// A GridGame is what a game brought.
type GridGame struct {
	ID      int
	Points  Points
	Verdict game.Verdict
	AtFault bool // the verdict is against the entrant whose figure this is
}

// Total adds up a cell.
func (c GridCell) Total() Points {
	var sum Points
	for _, g := range c {
		sum += g.Points
	}
	return sum
}

// IsSolo reports whether the table's game has one seat.
func (t *Table) IsSolo() bool { return t.Info.Seats == 1 }

// GridHeight returns the number of rows in the whole grid.
func (t *Table) GridHeight() int {
	if t.IsSolo() {
		return t.Slots
	}
	return len(t.Lines)
}

// Grid returns some rows of the cross-table, or of the scores by slot. The table must have summaries.
func (t *Table) Grid(first, most int) []GridRow {
	rows := make([]GridRow, max(min(most, t.GridHeight()-first), 0))
	for i := range rows {
		rows[i].Cells = make([]GridCell, len(t.Lines))
		if t.IsSolo() {
			rows[i].Title = strconv.Itoa(first + i + 1)
		} else {
			rows[i].Title = t.Lines[first+i].Bot
		}
	}
	put := func(row, column int, s game.Summary, seat int) {
		if first <= row && row < first+len(rows) {
			cell := &rows[row-first].Cells[column]
			*cell = append(*cell, GridGame{s.ID, Points(s.Score(seat)), s.Verdict, s.IsAtFault(seat)})
		}
	}
	places := map[string]int{}
	for i, line := range t.Lines {
		places[line.Bot] = i
	}
	for _, s := range t.Summaries {
		if t.IsSolo() {
			put(s.Slot-1, places[s.Labels[0]], s, 0)
			continue
		}
		a, b := places[s.Labels[0]], places[s.Labels[1]]
		put(a, b, s, 0)
		put(b, a, s, 1)
	}
	return rows
}
