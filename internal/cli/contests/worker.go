package contests

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/store"
)

// Worker returns the command that lends this machine to a shared database.
func Worker(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Play a shared database's games on this machine",
		Long: `Play a shared database's games on this machine, until it is stopped. It takes only
the games whose languages are installed here.`,
		Example: "  turnir worker --db postgres://judge@db.local/turnir",
		Args:    command.Arguments(0, 0),
	}
	r := newRunner(env, cmd)
	command.TrustFlag(cmd, &r.trust)
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		if err := r.worker(s).Work(ctx); !errors.Is(err, context.Canceled) {
			return err
		}
		return nil // a signal is how it is meant to end
	})
}
