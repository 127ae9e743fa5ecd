package play

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/text"
)

// matchAnnotation marks the command that is a game's match.
const matchAnnotation = "match"

// AnyMatch returns the command that plays a match of any game.
func AnyMatch(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match GAME BOT...",
		Short: "Let bots play any game, and rank them",
		Long: `Let bots play, and rank them. In a game for one player, every bot gets the same cases. In a game
for two, every pair plays twice in each round. With --sprt, two bots play until it is clear
whether the first is stronger.

` + env.GameHelp() + ` A built-in game has flags of its own.

A BOT is one of these:
  greedy             a bot in the game's folder bots/, named without its extension
  my-bot             a source file, folder or zip, which is built and run in a sandbox
  'python3 bot.py'   a command line, in quotes
Write NAME=BOT to choose the bot's label in the table.`,
		Example: `  turnir match ./nim my-bot greedy --rounds 50 --set heaps=5
  turnir match ./nim new=./bot old=./bot-v1 --sprt
  turnir match ./tour my-bot greedy --cases more-cases --scoring relative`,
	}
	m := newMatch(env, external.AllSettings(), cmd)
	m.gauntletFlag()
	cmd.Args = command.Arguments(1, command.Unlimited)
	cmd.RunE = command.Interruptible(func(ctx context.Context, args []string) (err error) {
		m.Game, err = env.Game(args[0])
		if err != nil {
			return err
		}
		if err := m.refuseForeignFlags(); err != nil {
			return err
		}
		return m.planAndPlay(ctx, args[1:])
	})
	for _, g := range env.Games {
		cmd.AddCommand(builtInMatch(env, g))
	}
	return cmd
}

// builtInMatch returns a game's own match command, under the game's name.
func builtInMatch(env *command.Env, g game.Game) *cobra.Command {
	group := CommandsOf(env, g)
	i := slices.IndexFunc(group.Commands(), func(c *cobra.Command) bool { return c.Annotations[matchAnnotation] != "" })
	match := group.Commands()[i]
	group.RemoveCommand(match)
	match.Use = g.Info().Name + strings.TrimPrefix(match.Use, match.Name())
	aliases := []string{g.Info().Title, strings.ToLower(g.Info().Title)}
	match.Aliases = slices.DeleteFunc(aliases, func(alias string) bool { return alias == g.Info().Name })
	return match
}

// refuseForeignFlags is for a command that has the flags of games with any number of seats.
func (m *Match) refuseForeignFlags() error {
	info := m.Game.Info()
	if _, isPortable := m.Game.(game.Portable); !isPortable {
		return command.Usagef("write the game's name as %s, right after match", info.Name)
	}
	for _, s := range external.AllSettings() {
		if _, has := game.FindSetting(m.Game.Settings(), s.Key); !has && m.cmd.Flags().Changed(s.FlagName()) {
			return command.Usagef("%s has %s, so it takes no --%s; one seat has --games, and two have --rounds",
				info.Title, text.Count(info.Seats, "seat"), s.FlagName())
		}
	}
	if m.gauntlet && info.Seats == 1 {
		return command.Usagef("--gauntlet needs a game with two seats")
	}
	return nil
}
