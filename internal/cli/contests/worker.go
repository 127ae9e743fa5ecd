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
		Short: "Help to play the games in a shared database, on this machine",
		Long: `Play the games that are waiting in a shared database, until you stop it. This machine takes a game
only if the languages of its programs are installed here.`,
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
