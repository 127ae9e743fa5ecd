package exoweb

import (
	"maps"
	"slices"
	"testing"

	"turnir/internal/games/exo/engine"
)

// A user may be called wall.
func TestTheServiceOffersOnlyTheBotsWhoseNamesAreReserved(t *testing.T) {
	got := slices.Sorted(maps.Keys(houseBots(engine.BuiltIns())))
	if want := []string{"champion", "greedy", "random"}; !slices.Equal(got, want) {
		t.Errorf("got the bots %v, want %v", got, want)
	}
}
