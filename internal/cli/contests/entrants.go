package contests

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/users"
	"turnir/internal/contest"
	"turnir/internal/store"
	"turnir/internal/text"
)

func disqualifyCommand(env *command.Env) *cobra.Command {
	var reason string
	var undo bool
	cmd := &cobra.Command{
		Use:   "disqualify NAME ENTRANT --reason TEXT",
		Short: "Take an entrant out of the table, with a reason",
		Long: `Take an entrant out of the table, and refuse their uploads. The entrant sees the reason, and so
does everybody else, in the contest's public record. The entrant's results are kept, and count
again after --undo. Any games that the entrant has missed must then be played.`,
		Example: `  turnir contest disqualify spring bor --reason "The entry is a copy of another."
  turnir contest disqualify spring bor --undo`,
		Args: command.Arguments(2, 2),
		PreRunE: func(*cobra.Command, []string) error {
			if reason == "" && !undo {
				return command.Usagef("give the reason with --reason")
			}
			return nil
		},
	}
	command.TextFlag(cmd, &reason, "reason", "the reason, as `TEXT` for the public record")
	cmd.Flags().BoolVar(&undo, "undo", false, "put the entrant back in the table")
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		change := c.Disqualify
		if undo {
			change = c.Reinstate
		}
		if err := change(ctx, s, args[0], reason); err != nil {
			return err
		}
		return showLastEvent(ctx, env, s, c)
	})
}

// showLastEvent prints what a command has just put on the record.
func showLastEvent(ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest) error {
	t, err := c.Table(ctx, s.View, contest.Totals)
	if err != nil {
		return err
	}
	env.Screen().Event(t.Record[len(t.Record)-1])
	when := ""
	if !t.Complete {
		when = " after that"
		env.Screen().Line("To play the missing games: turnir contest run %s", text.ShellWord(c.Name))
	}
	env.Screen().Line("If the contest has been exported, export it again%s.", when)
	return nil
}

// warnOfUnowned names the entries that a table has no person for, and that a season cannot join to anybody's others.
func warnOfUnowned(ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest) error {
	labels, err := c.Unowned(ctx, s.View)
	if err != nil || len(labels) == 0 {
		return err
	}
	env.Status.Notice(fmt.Sprintf("these entries have no owner, as their labels match no user, or more than one: %s; "+
		"say whose each is with `turnir contest assign %s ENTRANT USER`",
		text.Printable(strings.Join(labels, ", ")), text.ShellWord(c.Name)))
	return nil
}

func assignCommand(env *command.Env) *cobra.Command {
	return onContest(env, &cobra.Command{
		Use:   "assign NAME ENTRANT USER",
		Short: "Make a user the owner of an entry",
		Long: `Make a user the owner of an entry. Use this if the entry's label is not the user's name, or if its
owner has been removed. In a published contest the user can then see the entry's sources and logs,
and the table does not change.`,
		Example: "  turnir contest assign spring \"Ana Novak\" ana.novak2",
		Args:    command.Arguments(3, 3),
	}, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		u, err := users.Find(ctx, s.View, args[1])
		if err != nil {
			return err
		}
		if err := c.Assign(ctx, s, args[0], u); err != nil {
			return err
		}
		env.Screen().Line("The entry %s is now %s's.", args[0], u.Name)
		return nil
	})
}
