package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"turnir/internal/contest"
	"turnir/internal/store"
)

type storeCommand func(ctx context.Context, s *store.Store, args []string) error

// creating gives a command the flag --db and that database, which it makes if need be.
func creating(cmd *cobra.Command, run storeCommand) *cobra.Command { return withStore(cmd, true, run) }

// opening is like [creating] for a command that a new database is of no use to.
func opening(cmd *cobra.Command, run storeCommand) *cobra.Command { return withStore(cmd, false, run) }

func databaseAddress(cmd *cobra.Command) string {
	return cmp.Or(cmd.Flag("db").Value.String(), os.Getenv("TURNIR_DB"), "turnir.db")
}

// databaseExists is false only for a SQLite file that is not there.
func databaseExists(address string) bool {
	_, err := os.Stat(address)
	return store.IsPostgres(address) || !errors.Is(err, fs.ErrNotExist)
}

func withStore(cmd *cobra.Command, create bool, run storeCommand) *cobra.Command {
	cmd.Flags().String("db", "", "the `DATABASE`: a SQLite file or a postgres:// URL (default: $TURNIR_DB, or turnir.db)")
	cmd.RunE = interruptible(func(ctx context.Context, args []string) error {
		address := databaseAddress(cmd)
		if !create && !databaseExists(address) {
			return fmt.Errorf("there is no database %s; name one with --db, or start one with `turnir contest run`", address)
		}
		s, err := store.Open(ctx, address)
		if err != nil {
			return err
		}
		defer s.Close()
		return run(ctx, s, args)
	})
	return cmd
}

// onContest is like [opening], for a command whose first argument names a contest.
func onContest(cmd *cobra.Command, run func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error) *cobra.Command {
	return opening(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		c, err := contest.Find(ctx, s.View, args[0])
		if err != nil {
			return err
		}
		return run(ctx, s, c, args[1:])
	})
}
