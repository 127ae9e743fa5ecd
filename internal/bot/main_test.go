package bot_test

import (
	"os"
	"testing"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/mines/minesgame"
	"turnir/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.RunWithPrograms(m, testkit.TestBot)) }

func find(t testing.TB, name string) game.Bot {
	t.Helper()
	roster := bot.Roster{Game: minesgame.Game{}, Notify: func(notice string) { t.Log(notice) }}
	bots, err := roster.Find(t.Context(), []string{name})
	if err != nil {
		t.Fatal(err)
	}
	return bots[0]
}

func start(t testing.TB, name string, limits game.Limits) game.Player {
	t.Helper()
	player, err := find(t, name).Start(t.Context(), game.Terms{Game: "exo", Limits: limits})
	if err != nil {
		t.Fatal(err)
	}
	return player
}
