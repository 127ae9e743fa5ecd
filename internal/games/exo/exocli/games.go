package exocli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/store"
)

func gamesCommand(env *command.Env) *cobra.Command {
	var user string
	var most int
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "Step through the latest games played on the server",
		Example: "  turnir exo games --user ana\n  turnir exo games --game 7 --log",
		Args:    command.Arguments(0, 0),
	}
	r := play.NewReplayer(env, cmd)
	r.Pipe = "turnir exo games"
	command.TextFlag(cmd, &user, "user", "show only the games of `NAME`")
	command.Flag(cmd, &most, "last", "20", command.AtLeast(1), "show at most `N` games")
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		games := []store.Practice{{ID: r.ID}}
		if r.ID == 0 {
			latest, err := s.Practices(ctx, user, 0, most)
			if err != nil {
				return err
			}
			games = latest
		}
		records, err := practiceRecords(ctx, s, games)
		if err != nil {
			return err
		}
		return r.Run("the database", records)
	})
}

var errNoGame = errors.New("no such game has been played on the server")

func practiceRecords(ctx context.Context, s *store.Store, games []store.Practice) (io.Reader, error) {
	if len(games) == 0 {
		return nil, errNoGame
	}
	var records bytes.Buffer
	for _, g := range games {
		record, err := s.PracticeRecord(ctx, g.ID)
		if errors.Is(err, store.ErrNotFound) {
			return nil, errNoGame
		}
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&records, "%s\n", record)
	}
	return &records, nil
}
