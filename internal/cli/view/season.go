package view

import (
	"strconv"

	"turnir/internal/contest/season"
	"turnir/internal/text"
)

// Season prints a season's table. Points that do not count are in brackets.
func (s *Screen) Season(t *season.Table) {
	s.Heading("Season %s: %s", t.Name, t.Scope())
	s.Line("")
	if len(t.Rows) == 0 {
		s.Line("The table begins once a contest of this season is published.")
		return
	}
	header := []string{"Rank", "Bot", "Points"}
	for _, round := range t.Rounds {
		header = append(header, round.Name)
	}
	header = append(header, "Name", "Category")
	var rows [][]string
	for _, row := range t.Rows {
		cells := []string{strconv.Itoa(row.Rank), text.Printable(row.Bot), row.Total()}
		for _, round := range t.Rounds {
			points := row.PointsIn(round.Name)
			if row.Drops(round.Name) {
				points = "(" + points + ")"
			}
			cells = append(cells, points)
		}
		category := row.Category
		if row.BestInCategory {
			category = "★ best " + category
		}
		rows = append(rows, append(cells, row.FullName, category))
	}
	s.Table(header, rows, 1, len(header)-2, len(header)-1)
}
