package contests

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/contest/intake"
	"turnir/internal/contest/schedule"
	"turnir/internal/contest/settings"
	"turnir/internal/game"
	"turnir/internal/store"
)

// storedGame returns the game that an organiser has brought to a contest, or nil.
func storedGame(cmd *cobra.Command, games game.List, name string) game.Portable {
	address := command.DatabaseAddress(cmd)
	if !command.DatabaseExists(address) {
		return nil
	}
	s, err := store.Open(cmd.Context(), address)
	if err != nil {
		return nil
	}
	defer s.Close()
	c, err := contest.Find(cmd.Context(), s.View, games, name)
	if err != nil {
		return nil
	}
	return c.Portable()
}

func runCommand(env *command.Env) *cobra.Command {
	var plan *settings.Plan // nil if a stored contest is named
	cmd := &cobra.Command{
		Use:   "run FILE.toml|NAME",
		Short: "Create or resume a contest, play its games, and print the table",
		Long: `Create or resume a contest, play the games that have no result yet, and print the table.
Run it again if it was stopped, or when an entry is new or has changed: it plays only the games
that are missing. With the NAME of a stored contest in place of a file, it reads no file.`,
		Example: `  turnir contest run spring.toml
  turnir contest run spring.toml --db postgres://judge@db.local/turnir`,
		Args: command.Arguments(1, 1),
		PreRunE: func(cmd *cobra.Command, args []string) (err error) {
			if namesFile(args[0]) || !command.DatabaseExists(command.DatabaseAddress(cmd)) {
				stored := func(name string) game.Portable { return storedGame(cmd, env.Games, name) }
				plan, err = settings.ReadFileOr(args[0], env.Games, stored)
			}
			return err
		},
	}
	output := play.NewOutput(env, cmd)
	r := newRunner(env, cmd)
	command.TrustFlag(cmd, &r.trust)
	return command.Creating(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		if err := output.RefuseToOverwrite(command.DatabaseAddress(cmd), "the database"); err != nil {
			return err
		}
		if plan != nil {
			if err := output.RefuseToOverwrite(args[0], "the contest's file"); err != nil {
				return err
			}
		}
		c, err := r.prepare(ctx, s, plan, args[0])
		if err != nil {
			return err
		}
		if c.HasInputs() && !c.Published {
			env.Status.Notice(fmt.Sprintf("the hash of the secret %s, to announce before play, is %s",
				c.Info().Inputs(), c.FieldsHash))
		}
		if err := warnOfUnowned(ctx, env, s, c); err != nil {
			return err
		}
		return output.Open(func() error {
			t, err := r.finish(ctx, s, c, output)
			if t == nil {
				return err
			}
			warnOfCopies(ctx, env, s, c)
			return output.Conclude(tableReport{t}, err)
		})
	})
}

func namesFile(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir() || arg == "-" || filepath.Ext(arg) == ".toml"
}

// prepare brings a contest up to its plan, or with none finds it by name. It builds what has
// been uploaded, and queues the games that are missing.
func (r *runner) prepare(
	ctx context.Context, s *store.Store, plan *settings.Plan, name string,
) (c *contest.Contest, err error) {
	if plan == nil {
		c, err = contest.Find(ctx, s.View, r.Games, name)
	} else {
		c, err = r.open(ctx, s, plan)
	}
	if err != nil {
		return nil, err
	}
	inspector := inspect.Inspector{Store: s, Games: r.Games, Trust: r.trust}
	built, err := inspector.BuildAll(ctx, c)
	if err != nil {
		return nil, err
	}
	if built == 0 && plan != nil { // intake has just queued the missing games
		return c, nil
	}
	return c, schedule.Missing(ctx, s, c)
}

// open stores a plan, unless its referee does not build. Any other failure of the build is left
// for the worker to report.
func (r *runner) open(ctx context.Context, s *store.Store, plan *settings.Plan) (*contest.Contest, error) {
	if g, ok := plan.Game.(game.Portable); ok && contest.CanRunEntries(r.trust) == nil {
		if err := g.BuildReferee(ctx, r.Status.Notice); errors.Is(err, game.ErrReferee) {
			return nil, err
		}
	}
	return intake.Open(ctx, s, plan, r.Status.Notice)
}
