package cli

import (
	"bytes"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

func (a *app) contestReplay() *cobra.Command {
	r := &replayer{app: a}
	cmd := &cobra.Command{
		Use:   "replay NAME --game N",
		Short: "Step through a stored game, or print its transcript and stderr",
		Long: `Step through a stored game, or print its transcript and stderr. Its earlier results,
from before a rejudge or a change of entry, follow the one that counts.`,
		Example: "  turnir contest replay spring --game 7 --log",
		Args:    arguments(1, 1),
	}
	r.flags(cmd)
	return onContest(cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		if r.id == 0 {
			return usagef("choose a game with --game")
		}
		takes, err := c.Takes(ctx, s.View, r.id)
		var records []byte
		for _, g := range takes {
			var record []byte
			if err == nil {
				record, err = s.Record(ctx, c.ID, g.Key)
			}
			if record = append(record, '\n'); g.Standing == store.Counts {
				records = append(record, records...)
			} else {
				records = append(records, record...)
			}
		}
		if err != nil {
			return err
		} else if len(bytes.TrimSpace(records)) == 0 {
			return fmt.Errorf("%s has played no game %d", c.Name, r.id)
		}
		return r.run(cmd, c.Name, bytes.NewReader(records))
	})
}

func (a *app) contestRejudge() *cobra.Command {
	v := &venue{app: a}
	var appeal contest.Appeal
	var apply, discard bool
	cmd := &cobra.Command{
		Use:   "rejudge NAME [--game N] [--entrant LABEL] [--verdict VERDICT] [--apply]",
		Short: "Play games again, and see how the table would change before it does",
		Long: `Play the chosen games again, and show how the table would change. Nothing counts until
--apply, which takes the very results that were shown. The earlier ones are kept.
More games join a rejudge that is waiting. --discard also stops one that is still being played.`,
		Example: `  turnir contest rejudge spring --entrant ana --verdict timeout
  turnir contest rejudge spring --apply`,
		Args: arguments(1, 1),
	}
	cmd.Flags().IntSliceVar(&appeal.Games, "game", nil, "choose the games with these `IDS`")
	cmd.Flags().StringVar(&appeal.Entrant, "entrant", "", "choose the games of `LABEL`")
	cmd.Flags().StringVar(&appeal.Verdict, "verdict", "", "choose the games with that `VERDICT`")
	cmd.Flags().BoolVar(&apply, "apply", false, "make the new results count")
	cmd.Flags().BoolVar(&discard, "discard", false, "let the earlier results stand")
	v.jsonFlag(cmd)
	v.jobsFlag(cmd)
	trustFlag(cmd, &v.trust)
	return onContest(cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) (err error) {
		if apply && discard {
			return usagef("choose --apply or --discard, not both")
		}
		if appeal.Games != nil || appeal.Entrant != "" || appeal.Verdict != "" {
			var notice string
			if notice, err = c.Rejudge(ctx, s, appeal); notice != "" {
				a.status.Notice(notice)
			}
		}
		if err == nil && !discard {
			err = v.playPending(ctx, s, c)
		}
		var p contest.Preview
		if err == nil && (apply || discard) {
			p, err = c.Settle(ctx, s, apply, "")
		} else if err == nil {
			p, err = c.Preview(ctx, s.View)
		}
		if err != nil {
			return err
		}
		a.showRejudge(c, p, apply, discard)
		if apply && !a.json {
			return a.showLastEvent(ctx, s, c)
		}
		return nil
	})
}

func (a *app) showRejudge(c *contest.Contest, p contest.Preview, applied, discarded bool) {
	switch {
	case a.json: // Run reports a failed write
		_ = a.printJSON(map[string]any{"format": game.Format, "applied": applied, "before": p.Before, "after": p.After})
	case discarded:
		a.screen().Line("The earlier results stand.")
	case applied:
		a.screen().Preview(p)
		a.screen().Line("\nThe new results count.")
	default:
		a.screen().Preview(p)
		a.screen().Line("\nNothing has changed yet. To make these results count: turnir contest rejudge %s --apply", shellWord(c.Name))
	}
}
