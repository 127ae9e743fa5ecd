package minesgame

import (
	"strings"
	"testing"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/testkit"
	"turnir/internal/viewer"
)

func TestThePageOfRulesDescribesTheContestsOwnVariant(t *testing.T) {
	for variant, want := range map[mines.Variant]string{
		mines.Contest: "does not end the game",
		mines.Classic: "a mine ends the game",
		mines.Modern:  "a mine ends the game",
	} {
		info := game.InfoUnder(Game{}, &mines.Rules{Variant: variant})
		got := string(testkit.Must(viewer.Part(Game{}, "about", info)))
		if !strings.Contains(got, want) {
			t.Errorf("under %v rules: got %s, want %q in it", variant, got, want)
		}
	}
}
