package exocli

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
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
  turnir exo match ./bot champion@level1 champion@level2 champion@level3 --gauntlet --review
  turnir exo match greedy --listen 127.0.0.1:7011 --move-time off      # then start your program`,
	}
	var review bool
	cmd.Flags().BoolVar(&review, "review", false, "count each bot's mistakes, and list the moves that lost")
	match := play.NewMatch(env, g, cmd)
	cmd.RunE = command.Interruptible(func(ctx context.Context, names []string) error {
		values, err := match.Values()
		if err != nil {
			return err
		}
		plan, err := match.Plan(names, values)
		if err != nil {
			return err
		}
		plan.Advice = "vary the games with --openings random"
		if match.SPRT != nil && values.Row[exo.OpeningsKey] == "" {
			plan.Adapt = varyOpenings
		}
		if review {
			plan.Review = newMatchReview(match)
		}
		return match.Play(ctx, plan)
	})
	return cmd
}

// varyOpenings gives a test random openings if its bots can take them, since a repeated game is no new evidence.
func varyOpenings(plan *play.Plan, bots []game.Bot) {
	rules := plan.Rules.(*exo.Rules)
	rules.RandomOpenings = true
	for _, b := range bots {
		if bot.CanPlay(b, rules) != nil {
			rules.RandomOpenings = false
			plan.Advice = "let one of the bots choose among its good moves at random"
			plan.Notices = append(plan.Notices, b.Label()+" is a SOAP player, so every game starts from the "+
				"empty board; the test means something only if one of the bots varies its play")
			break
		}
	}
}
