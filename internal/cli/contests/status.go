package contests

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

func statusCommand(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "status [NAME]",
		Short:   "List the contests and the workers, or show one contest's table",
		Example: "  turnir contest status\n  turnir contest status spring",
		Args:    command.Arguments(0, 1),
	}
	env.JSONFlag(cmd)
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		if len(args) == 0 {
			return listContests(ctx, env, s)
		}
		c, err := contest.Find(ctx, s.View, env.Games, args[0])
		if err != nil {
			return err
		}
		output := &play.Output{Env: env}
		t, err := tableFor(ctx, s, c, output)
		if err != nil {
			return err
		}
		if !c.Deadline.IsZero() {
			env.Status.Notice("the deadline for uploads is " + contest.ShowTime(c.Deadline))
		}
		output.NoteStored(c, t)
		return output.Conclude(tableReport{t}, nil)
	})
}

func listContests(ctx context.Context, env *command.Env, s *store.Store) error {
	contests, err := contest.All(ctx, s.View, env.Games)
	if err != nil {
		return err
	}
	tables := []*contest.Table{}
	for _, c := range contests {
		t, err := c.Table(ctx, s.View, contest.Totals)
		if err != nil {
			return err
		}
		t.Standings, t.Comparisons = nil, nil
		tables = append(tables, t)
	}
	workers, err := s.Workers(ctx)
	switch {
	case err != nil:
		return err
	case env.JSON:
		workers = append([]store.Worker{}, workers...) // never null
		return env.PrintJSON(map[string]any{"format": game.Format, "contests": tables, "workers": workers})
	case len(contests) == 0:
		env.Screen().Line("There is no contest yet.")
	default:
		env.Screen().Contests(contests, tables)
	}
	if workers != nil {
		env.Screen().Line("")
		env.Screen().Workers(workers)
	}
	return nil
}
