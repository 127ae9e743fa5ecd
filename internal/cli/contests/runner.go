package contests

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/contest/worker"
	"turnir/internal/store"
)

// A runner is the flags of a command that plays a database's games on this machine.
type runner struct {
	*command.Env
	jobs  int
	trust bool
}

func newRunner(env *command.Env, cmd *cobra.Command) *runner {
	r := &runner{Env: env}
	command.JobsFlag(cmd, &r.jobs)
	return r
}

func (r *runner) worker(s *store.Store) *worker.Worker {
	r.jobs = r.PlanJobs(r.jobs)
	return &worker.Worker{Store: s, Games: r.Games, Jobs: r.jobs, Trust: r.trust, Notify: r.Status.Notice}
}

// playPending plays a contest's games under a progress bar.
func (r *runner) playPending(ctx context.Context, s *store.Store, c *contest.Contest) error {
	w := r.worker(s)
	bar := r.Status.Bar(c.ShownName())
	defer bar.Close()
	var total int
	lastNotice := time.Now()
	w.Progress = func(left int) {
		total = max(total, left)
		played := total - left
		bar.Set(float64(played)/float64(max(total, 1)), "%s %d/%d", c.ShownName(), played, total)
		if !bar.Shows() && time.Since(lastNotice) > time.Minute {
			lastNotice = time.Now()
			r.Status.Notice(fmt.Sprintf("%s: %d of %d games played", c.ShownName(), played, total))
		}
	}
	if err := w.Finish(ctx, c); err != nil {
		return err
	}
	// Another worker may have played the last game, and be about to do this. The table that follows must have it.
	if err := c.CloseCorrection(ctx, s); err != nil {
		return err
	}
	return c.Unplayed(ctx, s.View)
}

// finish plays what is missing. It returns the table even of a run that was cut
// short, if the database can still give it.
func (r *runner) finish(
	ctx context.Context, s *store.Store, c *contest.Contest, output *play.Output,
) (*contest.Table, error) {
	failure := r.playPending(ctx, s, c)
	if errors.As(failure, new(*store.Error)) || errors.Is(failure, contest.ErrDeleted) {
		return nil, failure
	}
	ctx = context.WithoutCancel(ctx)
	t, err := tableFor(ctx, s, c, output)
	if err != nil {
		return nil, errors.Join(failure, err)
	}
	output.NoteStored(c, t)
	if output.RecordPath == "" {
		return t, failure
	}
	return t, errors.Join(failure, copyRecords(ctx, s, c, t.Counted, output))
}

func copyRecords(ctx context.Context, s *store.Store, c *contest.Contest, games []store.Game, to *play.Output) error {
	for _, g := range games {
		record, err := s.Record(ctx, c.ID, g.Key)
		if err != nil {
			return err
		}
		if err := to.Write(json.RawMessage(record)); err != nil {
			return err
		}
	}
	return nil
}

// tableFor lists the games only if the output needs them.
func tableFor(ctx context.Context, s *store.Store, c *contest.Contest, output *play.Output) (*contest.Table, error) {
	if output.JSON || output.RecordPath != "" {
		return c.Table(ctx, s.View, contest.Full)
	}
	return c.Table(ctx, s.View, contest.Totals)
}

type tableReport struct{ *contest.Table }

// Show implements [play.Report].
func (r tableReport) Show(s *view.Screen) { s.Contest(r.Table) }
