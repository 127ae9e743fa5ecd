package bot_test

import (
	"errors"
	"net"
	"testing"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/testkit"
)

func TestAFailureToAcceptIsNotTheBotsLoss(t *testing.T) {
	remote := testkit.Must(bot.Listen("player", "127.0.0.1:0", func(string) {}))
	player := testkit.Must(remote.Start(t.Context(), game.Terms{}))
	defer player.End(game.Ending{})
	if err := remote.Close(); err != nil {
		t.Fatal(err)
	}
	if fault, ours := game.Blame(player.Greet()); !errors.Is(ours, net.ErrClosed) {
		t.Errorf("got the fault %v and our error %v; want only our error %v", fault, ours, net.ErrClosed)
	}
}
