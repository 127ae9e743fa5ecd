package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/standings"
	"turnir/internal/text"
)

// shownRows is the most rows of a list that a screen gets. JSON has them all.
const shownRows = 8

// MinesAnalysis prints the odds of a position, why some cells are certain, and the best moves.
func (s *Screen) MinesAnalysis(p *mines.Position, a *analysis.Analysis) {
	s.minesOdds(p, a)
	if a.Exact {
		s.Line("The odds are exact. Layouts that fit: %.6g.", a.Layouts)
	} else {
		s.Line("The odds are estimates, but ok and * are certain.")
	}
	if a.Best == nil {
		s.Heading("The game is over: every safe cell is open.")
		return
	}
	s.reasons(a.Reasons)
	s.Line("")
	best, basis := a.Candidates[0], "an estimate"
	if a.Solved {
		basis = "exact, for perfect play"
	}
	if best.Odds == 0 {
		s.Heading("Best move: %v, which is safe.", best.Cell)
	} else {
		var rows [][]string
		for _, c := range a.Candidates[:min(len(a.Candidates), shownRows)] {
			rows = append(rows, []string{c.Cell.String(), percent(c.Odds), fmt.Sprintf("%.3f", c.Further)})
		}
		s.table([]string{"Guess", "Odds", "Further mines"}, rows, 0)
		s.Heading("Best move: %v, a guess with a %s chance of a mine.", best.Cell, percent(best.Odds))
	}
	s.Line("Further mines to expect: %.3f (%s).", best.Further, basis)
}

func percent(chance float64) string { return fmt.Sprintf("%.3g%%", 100*chance) }

// minesOdds prints the chance of a mine in each closed cell, as a heat map.
func (s *Screen) minesOdds(p *mines.Position, a *analysis.Analysis) {
	heat := lipgloss.Blend1D(101, lipgloss.Color("#8fd694"), lipgloss.Color("#f7e08a"), lipgloss.Color("#f0a04b"), lipgloss.Color("#e0605a"))
	width := 4
	if s.colourful() {
		width = 3 // the background tells odds from counts
	}
	s.grid(p.Shape, width, func(c mines.Cell) string {
		if square := p.Squares[c]; square != mines.Closed {
			return strings.Repeat(" ", width-1) + squareStyle(square).Render(string(square))
		}
		x, y := p.XY(c)
		level := min(max(int(100*a.Odds[y][x]+0.5), 1), 99) // only a certainty looks like one
		label := strconv.Itoa(level) + "%"[:width-3]
		switch a.Odds[y][x] {
		case 0:
			level, label = 0, "ok"
		case 1:
			level, label = 100, "*"
		}
		style := plain.Foreground(lipgloss.Color("#000000")).Background(heat[level])
		if a.Best != nil && *a.Best == (analysis.Point{x, y}) {
			style = strong.Foreground(lipgloss.Color("#ffffff")).Background(lipgloss.Color("#1f5fbf"))
		}
		return style.Render(fmt.Sprintf("%*s", width, label))
	})
	s.Line("\nClosed cells show the chance of a mine in percent; ok is surely safe and * surely a mine.")
}

// reasons prints the safe cells first, and then the mines that are hardest to see.
func (s *Screen) reasons(all []analysis.Reason) {
	rank := func(r analysis.Reason) int {
		if r.Mine {
			return -len(r.Clues)
		}
		return len(r.Clues) - mines.MaxCells
	}
	sorted := slices.SortedStableFunc(slices.Values(all), func(a, b analysis.Reason) int { return rank(a) - rank(b) })
	if len(all) > 0 {
		s.Line("")
	}
	for _, r := range sorted[:min(len(all), shownRows)] {
		s.Line("%s", lipgloss.Wrap(describeReason(r), 100, ""))
	}
	if rest := len(all) - shownRows; rest > 0 {
		s.Line("%s", faint.Render("--json also explains the "+text.Count(rest, "other certain cell")+"."))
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

// ShowReview prints each guess of the game, and what the score is made of.
func (f *MinesFilm) ShowReview(s *Screen) {
	r := f.Review
	var rows [][]string
	for _, g := range r.Gambles {
		row := []string{strconv.Itoa(g.Move), g.Cell.String(), percent(g.Odds), "safe", "", ""}
		if g.Hit {
			row[3] = "mine"
		}
		if g.Better != nil {
			row[4], row[5] = fmt.Sprintf("%.2f", g.Needless), fmt.Sprintf("%v at %s", g.Better, percent(g.BetterOdds))
			if g.BetterOdds == 0 {
				row[5] = g.Better.String() + " was surely safe"
			}
		}
		rows = append(rows, row)
	}
	if s.Line(""); rows == nil {
		s.Line("No move could have hit a mine.")
	} else {
		s.table([]string{"Move", "Guess", "Odds", "Was", "Needless", "Better"}, rows, 1, 3, 5)
	}
	parts := fmt.Sprintf("%.2f of unavoidable risk, %.2f of needless risk, and %+.2f of luck", r.Unavoidable, r.Needless, r.Luck)
	if r.Forfeit > 0 {
		parts = fmt.Sprintf("%d for not finishing, %s", r.Forfeit, parts)
	}
	s.Heading("The score of %d is %s.", f.Score, parts)
	s.Line("%s", faint.Render(splitLegend))
	if !r.Exact {
		s.Line("Some positions had too many layouts to count, so their odds are estimates.")
	}
}

const splitLegend = "Risk is the sum of the odds of the guesses. Luck is the mines hit less the risk: below 0 is good."

// MinesSplits prints what the scores in a table are made of, for a mean field.
func (s *Screen) MinesSplits(table []standings.MinesRow, splits map[string]*analysis.Split) {
	var rows [][]string
	for _, r := range table {
		split, n := splits[r.Bot], float64(max(r.Games, 1))
		rows = append(rows, []string{
			text.Printable(r.Bot), fmt.Sprintf("%.3f", split.Unavoidable/n), fmt.Sprintf("%.3f", split.Needless/n),
			fmt.Sprintf("%+.3f", split.Luck/n), fmt.Sprintf("%.3f", float64(split.Forfeit)/n),
		})
	}
	s.Line("\nWhat the score of a field is made of:")
	s.table([]string{"Bot", "Unavoidable risk", "Needless risk", "Luck", "Not finishing"}, rows, 0)
	s.Line("%s", faint.Render(splitLegend))
}
