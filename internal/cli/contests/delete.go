package contests

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/store"
	"turnir/internal/text"
)

func deleteCommand(env *command.Env) *cobra.Command {
	var sure bool
	cmd := &cobra.Command{
		Use:     "delete NAME",
		Short:   "Delete a contest, with its entries and games",
		Example: "  turnir contest delete spring",
		Args:    command.Arguments(1, 1),
	}
	cmd.Flags().BoolVarP(&sure, "yes", "y", false, "do not ask for confirmation (it asks only in a terminal)")
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		question := fmt.Sprintf("Delete %s with its entries, games and seed? [y/N] ", c.Name)
		if !sure && view.IsTerminal(os.Stdin) && !confirm(ctx, question) {
			return errors.New("nothing was deleted")
		}
		if err := s.DeleteContest(ctx, c.ID); err != nil {
			return err
		}
		env.Screen().Line("Deleted %s.", c.Name)
		return nil
	})
}

func confirm(ctx context.Context, question string) bool {
	fmt.Fprint(os.Stderr, question)
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answers <- strings.ToLower(text.Trim(answer))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes"
	case <-ctx.Done():
		return false
	}
}
