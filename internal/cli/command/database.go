package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"turnir/internal/store"
)

// A StoreFunc is the work of a command that uses a database.
type StoreFunc func(ctx context.Context, s *store.Store, args []string) error

// Creating gives a command the flag --db and that database, which it makes if need be.
func Creating(cmd *cobra.Command, run StoreFunc) *cobra.Command { return withStore(cmd, true, run) }

// Opening is like [Creating] for a command that a new database is of no use to.
func Opening(cmd *cobra.Command, run StoreFunc) *cobra.Command { return withStore(cmd, false, run) }

// DatabaseAddress returns the database that a command is to use.
func DatabaseAddress(cmd *cobra.Command) string {
	return cmp.Or(cmd.Flag("db").Value.String(), os.Getenv("TURNIR_DB"), "turnir.db")
}

// DatabaseExists is false only for a SQLite file that is not there.
func DatabaseExists(address string) bool {
	_, err := os.Stat(address)
	return store.IsPostgres(address) || !errors.Is(err, fs.ErrNotExist)
}

func withStore(cmd *cobra.Command, create bool, run StoreFunc) *cobra.Command {
	PathFlag(cmd, new(string), "db",
		"the `DATABASE`: a SQLite file or a postgres:// URL (default: $TURNIR_DB, or turnir.db)")
	cmd.RunE = Interruptible(func(ctx context.Context, args []string) error {
		address := DatabaseAddress(cmd)
		if !create && !DatabaseExists(address) {
			return fmt.Errorf("there is no database %s; "+
				"name one with --db, or start one with `turnir contest run`", address)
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
