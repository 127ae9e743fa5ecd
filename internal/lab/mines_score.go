package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/textfile"
)

func scoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "score RECORDS...",
		Short: "Give recorded games their low-noise score, and compare each file with the first",
		Long:  "Each file is from turnir mines judge --record, with one bot. All must have the same fields.",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, files []string) error {
			all := make([]scoredFile, len(files))
			var group errgroup.Group
			for i, file := range files {
				group.Go(func() (err error) {
					all[i], err = textfile.ReadFile(file, scoreRecords)
					return err
				})
			}
			if err := group.Wait(); err != nil {
				return err
			}
			for i, scored := range all {
				if !slices.EqualFunc(scored.layouts, all[0].layouts, slices.Equal) {
					return fmt.Errorf("%s and %s have different fields", files[0], files[i])
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s: %v mines hit, a score of %v, %v of the first, %.1f ms a game\n",
					files[i], mean(scored.hits), mean(scored.costs), ratio(scored.costs, all[0].costs),
					mean(scored.millis).value)
			}
			return nil
		},
	}
}

// A scoredFile has an entry for each game, in the order of the fields.
type scoredFile struct {
	layouts             [][]string
	hits, costs, millis []float64
}

func scoreRecords(file string, in io.Reader) (scored scoredFile, err error) {
	records, err := readFinishedGames(file, in)
	if err != nil {
		return scored, err
	}
	slices.SortFunc(records, func(a, b mines.Record) int { return cmp.Compare(a.Field, b.Field) })
	s := newScorer()
	for _, r := range records {
		_, field, _ := r.Replay(0) // the record has passed its check
		var moves []timedMove
		for _, xy := range r.Moves {
			cell := field.At(xy[0], xy[1])
			moves = append(moves, timedMove{cell: cell, clue: field.Reveal(cell)})
		}
		scored.layouts = append(scored.layouts, r.Layout)
		scored.hits = append(scored.hits, float64(r.Score))
		scored.costs = append(scored.costs, s.score(field.Shape, moves))
		scored.millis = append(scored.millis, 1e3*r.CPU.Duration().Seconds())
	}
	return scored, nil
}

// readFinishedGames reads a file of records. It must have at least one, and each must be a whole, legal game.
func readFinishedGames(file string, in io.Reader) (records []mines.Record, err error) {
	for line, err := range textfile.LongLines(file, in) {
		if err != nil {
			return nil, err
		}
		if line.Text == "" {
			continue
		}
		var r mines.Record
		if err := json.Unmarshal([]byte(line.Text), &r); err != nil {
			return nil, line.Errorf("%w", err)
		}
		if r.Verdict != game.OK {
			return nil, line.Errorf("game %d ended in %s, and so has no score", r.ID, r.Verdict)
		}
		if err := r.Check(); err != nil {
			return nil, line.Errorf("game %d: %w", r.ID, err)
		}
		records = append(records, r)
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("%s has no games", file)
	}
	return records, nil
}
