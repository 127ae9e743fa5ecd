package exocli

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/game"
	"turnir/internal/games/exo"
)

func matchCommand(env *command.Env, g game.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match BOT BOT...",
		Short: "Play a double round-robin, or test whether one bot is stronger",
		Long: `Play a double round-robin: in each round, every pair plays once with each colour.
With --sprt, play two bots until it is clear whether the first is the stronger.

` + play.BotHelp,
		Example: `  turnir exo match bot.py greedy champion@50ms
  turnir exo match ./bot champion@10ms --rounds 100 --openings random --record games.jsonl
  turnir exo match new=./bot old=./bot-v1 --sprt --move-time 100ms
  turnir exo match greedy --listen 127.0.0.1:7011 --move-time off      # then start your program`,
	}
	match := play.NewMatch(env, g, cmd)
	cmd.RunE = command.Interruptible(func(ctx context.Context, names []string) error {
		values := match.Values()
		if match.SPRT != nil && values.Row[exo.OpeningsKey] == "" { // a repeated game would be no new evidence
			values.Row[exo.OpeningsKey] = exo.RandomKeyword
		}
		plan, err := match.Plan(names, values)
		if err != nil {
			return err
		}
		plan.Advice = "vary the games with --openings random"
		return match.Play(ctx, plan)
	})
	return cmd
}
