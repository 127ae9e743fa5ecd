package contests

import (
	"bytes"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/arena/rerun"
	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/contest"
	"turnir/internal/store"
	"turnir/internal/text"
)

func replayCommand(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay NAME --game N",
		Short: "Step through a stored game, or print its transcript and stderr",
		Long: `Step through a stored game, or print its transcript and stderr. A game can have several results,
after a rejudge or a change of entry. The result that counts is shown first.`,
		Example: "  turnir contest replay spring --game 7 --log",
		Args:    command.Arguments(1, 1),
	}
	r := play.NewReplayer(env, cmd)
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		if r.ID == 0 {
			return command.Usagef("choose a game with --game")
		}
		records, err := recordsOf(ctx, s, c, r.ID)
		if err != nil {
			return err
		}
		if len(bytes.TrimSpace(records)) == 0 {
			return fmt.Errorf("%s has played no game %d", c.Name, r.ID)
		}
		r.Pipe, r.RerunFlags = "turnir contest replay "+text.ShellWord(c.Name), rerun.FlagsFor(c.Game, c.Rules)
		return r.Run(c.Name, bytes.NewReader(records))
	})
}

// recordsOf returns a line for each attempt at a game, with the one that counts first.
func recordsOf(ctx context.Context, s *store.Store, c *contest.Contest, id int) ([]byte, error) {
	attempts, err := c.Attempts(ctx, s.View, id)
	if err != nil {
		return nil, err
	}
	var counted, others []byte
	for _, attempt := range attempts {
		record, err := s.Record(ctx, c.ID, attempt.Key)
		if err != nil {
			return nil, err
		}
		if attempt.Standing == store.Counts {
			counted = fmt.Appendf(counted, "%s\n", record)
		} else {
			others = fmt.Appendf(others, "%s\n", record)
		}
	}
	return append(counted, others...), nil
}
