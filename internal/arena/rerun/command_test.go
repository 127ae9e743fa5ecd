package rerun_test

import (
	"strings"
	"testing"

	"turnir/internal/arena/rerun"
	"turnir/internal/game"
	"turnir/internal/games/testgame"
	"turnir/internal/testkit"
)

func TestARerunGetsTheMemoryOfItsContest(t *testing.T) {
	g := testgame.Game{}
	values := game.StartingValues(g)
	for memory, want := range map[int64]string{
		values.Memory: "", 1234 << 20: "--memory 1234MiB", 1<<20 + 1: "--memory 1048577",
	} {
		values.Memory = memory
		config := testkit.Must(game.Configure(g, values))
		if got := strings.Join(rerun.FlagsFor(g, config.Rules), " "); got != want {
			t.Errorf("with %d bytes: got %q, want %q", memory, got, want)
		}
	}
}
