package play

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/entry/language"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// OwnGames returns the group "game", for the author of a referee.
func OwnGames(env *command.Env) *cobra.Command {
	group := &cobra.Command{
		Use:     "game",
		Short:   "Write a game of your own, with a referee in any language",
		Example: "  turnir game new nim\n  turnir game check nim\n  turnir match ./nim greedy random",
	}
	return command.Group(group, newGameCommand(env), checkGameCommand(env))
}

func newGameCommand(env *command.Env) *cobra.Command {
	var l *language.Language
	var seats int
	cmd := &cobra.Command{
		Use:     "new DIR",
		Short:   "Write a small working game with two bots, as a start for your own",
		Example: "  turnir game new nim\n  turnir game new guess --lang cpp --seats 1",
		Args:    command.Arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := args[0]
			files, err := external.Starter(dir, l, seats)
			if err != nil {
				return command.UsageError(err)
			}
			if err := textfile.Create(dir, files); err != nil {
				return err
			}
			if _, err := l.Toolchain(); err != nil {
				env.Status.Notice(err.Error())
			}
			g, err := env.OwnGame(dir)
			if err != nil {
				return err
			}
			s := env.Screen()
			s.Line("A game in %s is ready. Edit %s, and try it:\n", l.Name, filepath.Join(dir, "referee."+l.ID))
			s.Line("  turnir game check %s", g.Kits().Argument)
			s.Line("  turnir match %s greedy random --record games.jsonl", g.Kits().Argument)
			s.Line("  turnir replay games.jsonl")
			return nil
		},
	}
	command.Flag(cmd, &l, "lang", "py", language.Named, "the language `LANG` of the referee and the bots")
	command.Flag(cmd, &seats, "seats", "2", command.AtLeast(1), "the number `N` of players in a game: 1 or 2")
	return cmd
}

func checkGameCommand(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check DIR",
		Short: "Test whether a game is ready for a contest, and explain the first problem",
		Long: `Build a game's referee, and let the game's bots play. Then give the referee the same answers again,
to check that it repeats itself exactly. Last, give it bad answers, which must not crash it: empty
ones, unexpected words, very long ones, and numbers that are out of range.
The exit status is 1 if there is a problem.`,
		Example: "  turnir game check nim",
		Args:    command.Arguments(1, 1),
		RunE: command.Interruptible(func(ctx context.Context, args []string) error {
			g, err := env.OwnGame(args[0])
			if err != nil {
				return err
			}
			findings, err := g.Check(ctx, env.Games, env.Status.Notice)
			if err != nil {
				return err
			}
			return conclude(env, view.Check{Header: game.NewHeader(g.Name), Trials: findings}, (*view.Screen).GameCheck)
		}),
	}
	env.JSONFlag(cmd)
	return cmd
}
