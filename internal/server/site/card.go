package site

import (
	"slices"
	"time"

	"turnir/internal/contest"
	"turnir/internal/server/web"
	"turnir/internal/standings"
)

// A card is a contest with where it stands.
type card struct {
	*contest.Contest
	Board *scoreboard
}

// State is in a word or two.
func (c card) State() string {
	switch {
	case c.Board.Left > 0:
		return "playing"
	case c.Published:
		return "published"
	case c.Closed(time.Now()) == nil:
		return "open"
	}
	return "closed"
}

// Leaders returns the top of the table, once it says something.
func (c card) Leaders() []standings.Line {
	if !c.Board.Ranked {
		return nil
	}
	top := slices.Clone(c.Board.Lines[:min(len(c.Board.Lines), 3)])
	return slices.DeleteFunc(top, func(l standings.Line) bool { return l.Rank == 0 })
}

// cards returns every contest, the newest first.
func (s *scoreboards) cards(r *web.Request) ([]card, error) {
	contests, err := contest.All(r.Ctx, r.DB, r.Games)
	if err != nil {
		return nil, err
	}
	var cards []card
	for _, c := range slices.Backward(contests) {
		board, err := s.of(c)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card{c, board})
	}
	return cards, nil
}
