package contests

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/users"
	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/contest/intake"
	"turnir/internal/entry"
	"turnir/internal/store"
)

func submitCommand(env *command.Env) *cobra.Command {
	var trust bool
	var late string
	cmd := &cobra.Command{
		Use:   "submit NAME USER ENTRY",
		Short: "Upload a user's entry, if the deadline has not passed",
		Long: `Upload a source file, a folder or a zip as a user's entry, if the deadline has not passed.
The last version that builds counts, and the next "turnir contest run" plays it.`,
		Example: "  turnir contest submit spring ana.novak attachment.zip",
		Args:    command.Arguments(3, 3),
	}
	command.TextFlag(cmd, &late, "late",
		"accept the entry after the deadline; the `REASON` goes in the public record")
	command.TrustFlag(cmd, &trust)
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		received := time.Now()
		u, err := users.Find(ctx, s.View, args[0])
		if err != nil {
			return err
		}
		if closed := c.Closed(received); closed != nil && late == "" && !c.Published {
			return fmt.Errorf("%w; to take it all the same, give the reason with --late", closed)
		}
		sent, err := entry.Read(args[1])
		if err != nil {
			return err
		}
		delivery := intake.Delivery{Submission: sent, From: u, Received: received, Late: late}
		upload, err := intake.Submit(ctx, s, c, delivery)
		if err != nil {
			return err
		}
		if late != "" && c.Closed(received) == nil {
			env.Status.Notice("the entry is in time, so no exception goes on the record")
		}
		inspector := inspect.Inspector{Store: s, Games: env.Games, Trust: trust}
		if err := inspector.Step(ctx, upload); err != nil {
			return fmt.Errorf("the entry is stored, and counts once it has been built; "+
				"that cannot be done here: %w", err)
		}
		report, err := inspect.ReportOn(ctx, s.View, c, upload.Label, upload.Version)
		if err != nil {
			return err
		}
		env.Screen().Selection(*report.Selection)
		built, err := s.Entry(ctx, c.ID, upload.Label, upload.Version)
		if err != nil {
			return err
		}
		if built.Problem != "" {
			return fmt.Errorf("the entry is stored, but does not count, as it does not build:\n%s", built.Problem)
		}
		env.Screen().Line("This is now the entry of %s in %s.", u.Name, c.ShownName())
		return nil
	})
}
