package cli

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/exo/engine"
	"turnir/internal/game"
	"turnir/internal/mines/sweeper"
	"turnir/internal/text"
	"turnir/internal/view"
)

func (a *app) minesBot() *cobra.Command {
	return a.championCommand(sweeper.Champion, sweeper.DefaultThink, "game", `  turnir mines judge "turnir mines bot --think 100ms" --size 16x16 --mines 60
  turnir mines bot --connect 127.0.0.1:7011`)
}

func (a *app) exoBot() *cobra.Command {
	return a.championCommand(engine.Champion, engine.DefaultThink, "move", `  turnir exo match "turnir exo bot --think 100ms" greedy
  turnir exo bot --connect 127.0.0.1:7011`)
}

// championCommand runs a champion as a program of its own, like anyone's bot.
func (a *app) championCommand(champion game.BuiltIn, think time.Duration, per, example string) *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:     "bot",
		Short:   "Be the champion, speaking the line protocol on stdin and stdout",
		Example: example,
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			responder := champion(think, nil)
			if address != "" {
				return bot.Connect(cmd.Context(), responder, address)
			}
			if view.IsTerminal(os.Stdin) {
				a.status.Notice("type the judge's lines, beginning with: " + game.Hello(cmd.Parent().Name()))
			}
			return bot.Serve(cmd.Context(), responder, os.Stdin, a.stdout)
		},
	}
	flag(cmd, &think, "think", think.String(), text.ParseTime, "the thinking `TIME` for a "+per)
	flag(cmd, &address, "connect", "", parseAddress, "play against the judge that waits on `ADDR`")
	return cmd
}
