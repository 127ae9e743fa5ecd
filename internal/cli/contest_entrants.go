package cli

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/contest"
	"turnir/internal/store"
)

func (a *app) contestDisqualify() *cobra.Command {
	var reason string
	var undo bool
	cmd := &cobra.Command{
		Use:   "disqualify NAME ENTRANT --reason TEXT",
		Short: "Take an entrant out of the table, with a reason",
		Long: `Take an entrant out of the table, and refuse their uploads. The reason is shown to them, and is
on the contest's public record. Their results are kept, and count again after --undo.`,
		Example: "  turnir contest disqualify spring bor --reason \"The entry is a copy of another.\"\n  turnir contest disqualify spring bor --undo",
		Args:    arguments(2, 2),
		PreRunE: func(*cobra.Command, []string) error {
			if reason == "" && !undo {
				return usagef("give the reason with --reason")
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&reason, "reason", "", "why, as `TEXT` for the public record")
	cmd.Flags().BoolVar(&undo, "undo", false, "put the entrant back")
	return onContest(cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		change := c.Disqualify
		if undo {
			change = c.Reinstate
		}
		if err := change(ctx, s, args[0], reason); err != nil {
			return err
		}
		return a.showLastEvent(ctx, s, c)
	})
}

// showLastEvent prints what a command has just put on the record.
func (a *app) showLastEvent(ctx context.Context, s *store.Store, c *contest.Contest) error {
	events, err := c.Events(ctx, s.View)
	if err != nil {
		return err
	}
	a.screen().Event(events[len(events)-1])
	a.screen().Line("If the contest has been exported, export it again.")
	return nil
}

func (a *app) contestAssign() *cobra.Command {
	return onContest(&cobra.Command{
		Use:   "assign NAME ENTRANT USER",
		Short: "Say whose an entry is",
		Long: `Say whose an entry is, where its label does not, or its owner has been removed. In a published
contest the user gets its sources and logs, and the table stays as it is.`,
		Example: "  turnir contest assign spring \"Ana Novak\" ana.novak2",
		Args:    arguments(3, 3),
	}, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		u, err := findUser(ctx, s.View, args[1])
		if err != nil {
			return err
		}
		if err := c.Assign(ctx, s, args[0], u); err != nil {
			return err
		}
		a.screen().Line("The entry %s is now %s's.", args[0], u.Name)
		return nil
	})
}
