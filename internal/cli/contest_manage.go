package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (a *app) contestSubmit() *cobra.Command {
	var trust bool
	var late string
	cmd := &cobra.Command{
		Use:   "submit NAME USER ENTRY",
		Short: "Upload a user's entry, if the deadline has not passed",
		Long: `Upload a source, a folder or a zip as a user's entry, if the deadline has not passed.
The last version that builds counts, and the next "turnir contest run" plays it.`,
		Example: "  turnir contest submit spring ana.novak attachment.zip",
		Args:    arguments(3, 3),
	}
	cmd.Flags().StringVar(&late, "late", "", "take it after the deadline, for a `REASON` that goes on the public record")
	trustFlag(cmd, &trust)
	return onContest(cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		received := time.Now()
		u, err := findUser(ctx, s.View, args[0])
		if err != nil {
			return err
		}
		sent, err := entry.Read(args[1])
		if err != nil {
			return err
		}
		upload, err := c.Submit(ctx, s, contest.Delivery{Submission: sent, From: u, Received: received, Late: late})
		if err != nil {
			return err
		}
		if late != "" && c.Closed(received) == nil {
			a.status.Notice("the entry is in time, so no exception goes on the record")
		}
		if err := (&contest.Inspector{Store: s, Trust: trust}).Step(ctx, upload); err != nil {
			return fmt.Errorf("the entry is stored, and counts once it has been built; that cannot be done here: %w", err)
		}
		report, err := c.Report(ctx, s.View, upload.Label, upload.Version)
		if err != nil {
			return err
		}
		a.screen().Selection(*report.Selection)
		built, err := s.Entry(ctx, c.ID, upload.Label, upload.Version)
		if err != nil {
			return err
		} else if built.Problem != "" {
			return fmt.Errorf("the entry is stored, but does not count, as it does not build:\n%s", built.Problem)
		}
		a.screen().Line("This is now the entry of %s in %s.", u.Name, c.Name)
		return nil
	})
}

func (a *app) contestDelete() *cobra.Command {
	var sure bool
	cmd := &cobra.Command{
		Use:     "delete NAME",
		Short:   "Delete a contest, with its entries and games",
		Example: "  turnir contest delete spring",
		Args:    arguments(1, 1),
	}
	cmd.Flags().BoolVarP(&sure, "yes", "y", false, "do not ask first, as it does on a terminal")
	return onContest(cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		if !sure && view.IsTerminal(os.Stdin) && !confirm(ctx, fmt.Sprintf("Delete %s with its entries, games and seed? [y/N] ", c.Name)) {
			return errors.New("nothing was deleted")
		}
		if err := s.DeleteContest(ctx, c.ID); err != nil {
			return err
		}
		a.screen().Line("Deleted %s.", c.Name)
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
