package site

import (
	"testing"

	"turnir/internal/contest"
	"turnir/internal/standings"
)

func TestAnEntrantWithNoGameHasNoPlace(t *testing.T) {
	table := &contest.Table{Ranking: standings.Ranking{Ranked: true, Lines: []standings.Line{
		{Place: &standings.Place{Rank: 1, Bot: "ana"}},
		{Place: &standings.Place{Rank: 2, Bot: "bor", Waiting: true}},
	}}}
	if ana, bor := placeOf(table, "ana"), placeOf(table, "bor"); ana == nil || bor != nil {
		t.Errorf("got the places %v and %v, want only the first", ana, bor)
	}
}
