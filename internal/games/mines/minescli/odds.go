package minescli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/cli/view"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/text"
)

// shownRows is the most rows of a list that a screen gets. JSON has them all.
const shownRows = 8

// showAnalysis prints the odds of a position, why some cells are certain, and the best moves.
func showAnalysis(s *view.Screen, p *mines.Position, a *analysis.Analysis) {
	showOdds(s, p, a)
	switch {
	case a.Exact && a.Layouts == 0:
		s.Line("The odds are exact. Layouts that fit: over 1e+308.")
	case a.Exact:
		s.Line("The odds are exact. Layouts that fit: %.6g.", a.Layouts)
	default:
		s.Line("The odds are estimates, but ok and * are certain.")
	}
	if a.Best == nil {
		s.Heading("The game is over: every safe cell is open.")
		return
	}
	showReasons(s, a.Reasons)
	s.Line("")
	best, basis := a.Candidates[0], "an estimate"
	if a.Solved {
		basis = "exact, for perfect play"
	} else if p.Cells() > mines.MaxCells {
		basis = "an estimate, which on so large a field can be far too hopeful"
	}
	title, outlook := "Further mines", "Further mines to expect"
	format := func(further float64) string { return fmt.Sprintf("%.3f", further) }
	if p.Variant.EndsAtMine() {
		title, outlook = "Chance to win", "The chance to win"
		format = func(further float64) string { return percent(1 - further) }
	}
	if best.Odds == 0 {
		s.Heading("Best move: %v, which is safe.", best.Cell)
	} else {
		var rows [][]string
		for _, c := range a.Candidates[:min(len(a.Candidates), shownRows)] {
			rows = append(rows, []string{c.Cell.String(), percent(c.Odds), format(c.Further)})
		}
		s.Table([]string{"Guess", "Odds", title}, rows, 0)
		s.Heading("Best move: %v, a guess with a %s chance of a mine.", best.Cell, percent(best.Odds))
	}
	s.Line("%s: %s (%s).", outlook, format(best.Further), basis)
}

func percent(chance float64) string { return fmt.Sprintf("%.3g%%", 100*chance) }

// showOdds prints the chance of a mine in each closed cell, as a heat map.
func showOdds(s *view.Screen, p *mines.Position, a *analysis.Analysis) {
	heat := lipgloss.Blend1D(101,
		lipgloss.Color("#8fd694"), lipgloss.Color("#f7e08a"), lipgloss.Color("#f0a04b"), lipgloss.Color("#e0605a"))
	width, unit := 4, "%"
	if s.IsColourful() {
		width, unit = 3, "" // the background tells odds from counts
	}
	showGrid(s, p.Shape, width, func(c mines.Cell) string {
		if square := p.Squares[c]; square != mines.Closed {
			return strings.Repeat(" ", width-1) + squareStyle(square).Render(string(square))
		}
		x, y := p.XY(c)
		level := min(max(int(100*a.Odds[y][x]+0.5), 1), 99) // only a certainty looks like one
		label := strconv.Itoa(level) + unit
		switch a.Odds[y][x] {
		case 0:
			level, label = 0, "ok"
		case 1:
			level, label = 100, "*"
		}
		style := view.Plain.Foreground(lipgloss.Color("#000000")).Background(heat[level])
		if a.Best != nil && *a.Best == (analysis.Point{x, y}) {
			style = view.Strong.Foreground(lipgloss.Color("#ffffff")).Background(lipgloss.Color("#1f5fbf"))
		}
		return style.Render(fmt.Sprintf("%*s", width, label))
	})
	s.Line("\nClosed cells show the chance of a mine in percent; ok is surely safe and * surely a mine.")
}

// showReasons prints the safe cells first, and then the mines that are hardest to see.
func showReasons(s *view.Screen, all []analysis.Reason) {
	// The offset puts the safe cells first, and among them those with the fewest clues.
	rank := func(r analysis.Reason) int {
		if r.Mine {
			return -len(r.Clues)
		}
		return len(r.Clues) - mines.MaxAnalysed
	}
	sorted := slices.Clone(all)
	slices.SortStableFunc(sorted, func(a, b analysis.Reason) int { return rank(a) - rank(b) })
	if len(all) > 0 {
		s.Line("")
	}
	for _, r := range sorted[:min(len(all), shownRows)] {
		s.Line("%s", lipgloss.Wrap(describeReason(r), 100, ""))
	}
	if rest := len(all) - shownRows; rest > 0 {
		s.Line("%s", view.Faint.Render("--json also explains the "+text.Count(rest, "other certain cell")+"."))
	}
}

func describeReason(r analysis.Reason) string {
	var grounds, cells []string
	for _, c := range r.Clues {
		cells = append(cells, c.String())
	}
	if len(cells) == 1 {
		grounds = []string{"the count at " + cells[0]}
	} else if len(cells) > 1 {
		grounds = []string{"the counts at " + strings.Join(cells, ", ")}
	}
	if r.Total {
		grounds = append(grounds, "the total of mines")
	}
	switch {
	case grounds == nil:
		return fmt.Sprintf("%v is safe, as every corner is.", r.Cell)
	case r.Mine:
		return fmt.Sprintf("%v is a mine, by %s.", r.Cell, strings.Join(grounds, " and "))
	}
	return fmt.Sprintf("%v is safe, by %s.", r.Cell, strings.Join(grounds, " and "))
}
