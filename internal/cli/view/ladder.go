package view

import (
	"strconv"

	"turnir/internal/contest"
	"turnir/internal/contest/ladder"
	"turnir/internal/standings"
	"turnir/internal/text"
)

// Ladder prints a contest's ratings.
func (s *Screen) Ladder(c *contest.Contest, b *ladder.Board) {
	s.Heading("%s: the ladder of %s, %s", b.Info.Title, c.ShownName(), text.Count(len(b.Games), "game"))
	s.Line("")
	if len(b.Rows) == 0 {
		s.Line("Nobody has entered yet.")
		return
	}
	var rows [][]string
	for _, row := range b.Rows {
		bot := row.Bot
		if row.Reference {
			bot += " (reference)"
		}
		var rating, margin string
		if row.Rating != nil {
			rating = b.Format(*row.Rating)
		}
		if row.Margin != nil {
			margin = "± " + b.Format(*row.Margin)
		}
		rank := standings.Place{Rank: row.Rank}.ShownRank()
		rows = append(rows, []string{rank, bot, strconv.Itoa(row.Version), rating, margin, strconv.Itoa(row.Games)})
	}
	s.Table([]string{"Rank", "Bot", "Version", "Rating", "", "Games"}, rows, 1)
	s.Line("\n%s", b.Legend())
}
