package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

func (a *app) contest() *cobra.Command {
	return group(&cobra.Command{
		Use:   "contest",
		Short: "Run a whole contest, from entries to a published site",
		Example: `  turnir contest init spring.toml
  turnir contest run spring.toml
  turnir contest publish spring
  turnir contest export spring site`,
	}, a.contestInit(), a.contestRun(), a.contestStatus(), a.contestSubmit(), a.contestReplay(), a.contestRejudge(), a.contestDisqualify(),
		a.contestAssign(), a.contestPublish(), a.contestExport(), a.contestVerify(), a.contestDelete())
}

func (a *app) contestInit() *cobra.Command {
	var name string
	cmd := &cobra.Command{
		Use:     "init [FILE.toml]",
		Short:   "Write a commented file for a new contest",
		Example: "  turnir contest init spring.toml\n  turnir contest init cup.toml --game exo",
		Args:    arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			path := append(args, "contest")[0]
			if filepath.Ext(path) != ".toml" {
				path += ".toml"
			}
			if err := contest.Init(path, name); err != nil {
				return err
			}
			a.screen().Line("Edit %s, put the entries in %s, and then:\n\n  turnir contest run %s",
				path, filepath.Join(filepath.Dir(path), "entries"), shellWord(path))
			return nil
		},
	}
	flag(cmd, &name, "game", game.Mines, game.ParseName, "the `GAME`: mines or exo")
	return cmd
}

func (a *app) contestRun() *cobra.Command {
	v := &venue{app: a}
	var plan *contest.Plan
	cmd := &cobra.Command{
		Use:   "run FILE.toml|NAME",
		Short: "Create or resume a contest, play what is missing, and print the table",
		Long: `Create or resume a contest, play what is missing, and print the table. Run it again
after a stop of any kind, or when an entry is new or has changed: only those games are played.
Given the NAME of a stored contest, it plays what is missing and reads no file.`,
		Example: "  turnir contest run spring.toml\n  turnir contest run spring.toml --db postgres://judge@db.local/turnir",
		Args:    arguments(1, 1),
		PreRunE: func(cmd *cobra.Command, args []string) (err error) {
			info, missing := os.Stat(args[0])
			isFile := missing == nil && !info.IsDir() || args[0] == "-" || filepath.Ext(args[0]) == ".toml"
			if isFile || !databaseExists(databaseAddress(cmd)) {
				plan, err = contest.ReadPlan(args[0])
			}
			return err
		},
	}
	v.flags(cmd)
	trustFlag(cmd, &v.trust)
	return creating(cmd, func(ctx context.Context, s *store.Store, args []string) (err error) {
		var c *contest.Contest
		if plan == nil {
			c, err = contest.Find(ctx, s.View, args[0])
		} else {
			c, err = contest.Open(ctx, s, plan, a.status.Notice)
		}
		if err != nil {
			return err
		}
		built, err := (&contest.Inspector{Store: s, Trust: v.trust}).BuildAll(ctx, c)
		if err == nil && (built > 0 || plan == nil) {
			err = c.Schedule(ctx, s)
		}
		if err != nil {
			return err
		}
		if c.FieldsHash != "" && !c.Published {
			a.status.Notice("the hash of the secret fields, to announce before play, is " + c.FieldsHash)
		}
		return v.open(ctx, func() error {
			t, err := v.finish(ctx, s, c)
			if t == nil {
				return err
			}
			return v.conclude(contestReport{t}, err)
		})
	})
}

type contestReport struct{ *contest.Table }

func (r contestReport) show(s *view.Screen) { s.Contest(r.Table) }

// table lists the games only where they are printed.
func (v *venue) table(ctx context.Context, s *store.Store, c *contest.Contest) (*contest.Table, error) {
	if v.json || v.record != "" {
		return c.FullTable(ctx, s.View)
	}
	return c.Table(ctx, s.View)
}

func (v *venue) worker(s *store.Store) *contest.Worker {
	v.settleJobs()
	return &contest.Worker{Store: s, Jobs: v.jobs, Trust: v.trust, Notify: v.status.Notice}
}

// playPending plays a contest's games under a progress bar.
func (v *venue) playPending(ctx context.Context, s *store.Store, c *contest.Contest) error {
	bar, w := v.status.Bar(c.Name), v.worker(s)
	defer bar.Close()
	total, told := 0, time.Now()
	w.Progress = func(left int) {
		total = max(total, left)
		bar.Set(float64(total-left)/float64(max(total, 1)), "%s %d/%d", c.Name, total-left, total)
		if !bar.Shows() && time.Since(told) > time.Minute {
			told = time.Now()
			v.status.Notice(fmt.Sprintf("%s: %d of %d games played", c.Name, total-left, total))
		}
	}
	if err := w.Finish(ctx, c); err != nil {
		return err
	}
	return c.Unplayed(ctx, s.View)
}

// finish plays what is missing. It returns the table even of a run that was cut
// short, if the database can still give it.
func (v *venue) finish(ctx context.Context, s *store.Store, c *contest.Contest) (*contest.Table, error) {
	failure := v.playPending(ctx, s, c)
	if _, lost := errors.AsType[*store.Error](failure); lost || errors.Is(failure, contest.ErrDeleted) {
		return nil, failure
	}
	ctx = context.WithoutCancel(ctx)
	t, err := v.table(ctx, s, c)
	if err != nil {
		return nil, errors.Join(failure, err)
	}
	for i := 0; i < len(t.Counted) && v.record != "" && err == nil; i++ {
		var record json.RawMessage
		if record, err = s.Record(ctx, c.ID, t.Counted[i].Key); err == nil {
			err = v.records.write(record)
		}
	}
	v.records.noteStored(t)
	return t, errors.Join(failure, err)
}
