package main

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/stat"

	"turnir/internal/arena"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/search"
	"turnir/internal/games/mines/sweeper"
)

const designHelp = `A DESIGN is champion, or changes to it joined by commas:
  a time for a game, such as 10ms
  a part to leave out: endgame, depth or look-ahead
  rollouts, to search by them instead
  a file of weights
  NAME=VALUE, for a field of sweeper.Pace or search.Style`

func compareCommand() *cobra.Command {
	var shapes []string
	var games int
	var seed string
	var think time.Duration
	cmd := &cobra.Command{
		Use:   "compare DESIGN...",
		Short: "Play designs on the same fields, and compare each with the first",
		Long:  designHelp,
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) (err error) {
			designs := make([]sweeper.Design, len(names))
			for i, name := range names {
				if designs[i], err = parseDesign(name, think); err != nil {
					return err
				}
			}
			gaps := make([][]figure, len(designs))
			for _, name := range shapes {
				shape, err := parseShape(name)
				if err != nil {
					return err
				}
				costs, times, err := playAll(cmd.Context(), designs, mines.Seeded(shape, game.Seed(seed), games))
				if err != nil {
					return err
				}
				for i := range designs {
					gaps[i] = append(gaps[i], ratio(costs[i], costs[0]))
					fmt.Fprintf(cmd.OutOrStdout(), "%-10v %-32s %v mines, %v of the first, %.1f ms a game\n", shape, names[i], mean(costs[i]), gaps[i][len(gaps[i])-1], stat.Mean(times[i], nil))
				}
			}
			for i := 1; i < len(designs) && len(shapes) > 1; i++ {
				fmt.Fprintf(cmd.OutOrStdout(), "%-10s %-32s %v of the first\n", "mean", names[i], meanOf(gaps[i]))
			}
			return nil
		},
	}
	cmd.Flags().StringSliceVar(&shapes, "shapes", []string{"9x9-28", "12x12-54", "18x12-54"}, "the kinds of field")
	cmd.Flags().IntVar(&games, "games", 500, "of each kind")
	cmd.Flags().StringVar(&seed, "seed", "lab", "of the fields")
	cmd.Flags().DurationVar(&think, "think", 100*time.Millisecond, "the time for a game")
	return cmd
}

func parseDesign(name string, think time.Duration) (sweeper.Design, error) {
	d := sweeper.Standard(think)
	for change := range strings.SplitSeq(name, ",") {
		if err := apply(&d, change); err != nil {
			return d, fmt.Errorf("%s: %w\n%s", change, err, designHelp)
		}
	}
	return d, nil
}

func apply(d *sweeper.Design, change string) error {
	think, err := time.ParseDuration(change)
	switch field, value, isField := strings.Cut(change, "="); {
	case err == nil:
		d.Think = think
	case isField:
		decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf("{%q: %s}", field, value)))
		decoder.DisallowUnknownFields()
		return decoder.Decode(&struct {
			*sweeper.Pace
			*search.Style
		}{&d.Pace, &d.Style})
	case slices.Contains([]sweeper.Part{sweeper.Endgame, sweeper.Depth, sweeper.LookAhead}, sweeper.Part(change)):
		d.Without = sweeper.Part(change)
	case change == "rollouts":
		d.Search = rollouts
	case change != "champion":
		data, err := os.ReadFile(change)
		if err != nil {
			return err
		}
		d.Network = new(eval.Network)
		return d.Network.UnmarshalBinary(data)
	}
	return nil
}

// A trial is every design on one field.
type trial struct {
	designs []sweeper.Design
	field   *mines.Field
}

var scorers = sync.Pool{New: func() any { return newScorer() }}

func (t trial) Play(ctx context.Context) (scores []score, err error) {
	s := scorers.Get().(*scorer)
	defer scorers.Put(s)
	scores = make([]score, len(t.designs))
	for i, d := range t.designs {
		if scores[i], err = s.play(ctx, d.New(t.field.Shape), t.field); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

// playAll returns the scores and the milliseconds, by design and field.
func playAll(ctx context.Context, designs []sweeper.Design, fields iter.Seq[*mines.Field]) (costs, times [][]float64, err error) {
	costs, times = make([][]float64, len(designs)), make([][]float64, len(designs))
	trials := func(yield func(trial) bool) {
		fields(func(f *mines.Field) bool { return yield(trial{designs, f}) })
	}
	for scores, err := range arena.Run[[]score](ctx, trials, everyCore) {
		if err != nil {
			return nil, nil, err
		}
		for i, s := range scores {
			costs[i], times[i] = append(costs[i], s.cost), append(times[i], 1e3*s.time.Seconds())
		}
	}
	return costs, times, nil
}
