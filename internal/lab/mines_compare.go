package main

import (
	"context"
	"fmt"
	"iter"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/stat"

	"turnir/internal/arena"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
)

func compareCommand() *cobra.Command {
	var fields fieldFlags
	cmd := &cobra.Command{
		Use:   "compare DESIGN...",
		Short: "Play designs on the same fields, and compare each with the first",
		Long:  designHelp,
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) error {
			var designs []sweeper.Design
			for _, name := range names {
				design, err := parseDesign(name, fields.think)
				if err != nil {
					return err
				}
				designs = append(designs, design)
			}
			out := cmd.OutOrStdout()
			ratios := make([][]figure, len(designs)) // by design and shape
			shapes, err := fields.parseShapes()
			if err != nil {
				return err
			}
			for _, shape := range shapes {
				costs, millis, err := playDesigns(cmd.Context(), designs, fields.of(shape))
				if err != nil {
					return err
				}
				for i := range designs {
					toFirst := ratio(costs[i], costs[0])
					ratios[i] = append(ratios[i], toFirst)
					fmt.Fprintf(out, "%-10v %-32s %v mines, %v of the first, %.1f ms a game\n",
						shape, names[i], mean(costs[i]), toFirst, stat.Mean(millis[i], nil))
				}
			}
			if len(shapes) > 1 {
				for i := 1; i < len(designs); i++ {
					fmt.Fprintf(out, "%-10s %-32s %v of the first\n", "mean", names[i], meanOfFigures(ratios[i]))
				}
			}
			return nil
		},
	}
	fields.addTo(cmd, 500)
	return cmd
}

// A score is the result of one game.
type score struct {
	cost float64 // see [scorer]
	time time.Duration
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
		moves, err := playField(ctx, d, t.field)
		if err != nil {
			return nil, err
		}
		scores[i].cost = s.score(t.field.Shape, moves)
		for _, m := range moves {
			scores[i].time += m.time
		}
	}
	return scores, nil
}

// playDesigns plays every design on every field. It returns the costs and the milliseconds, by design and field.
func playDesigns(
	ctx context.Context, designs []sweeper.Design, fields iter.Seq[*mines.Field],
) (costs, millis [][]float64, err error) {
	costs = make([][]float64, len(designs))
	millis = make([][]float64, len(designs))
	trials := func(yield func(trial) bool) {
		for field := range fields {
			if !yield(trial{designs, field}) {
				return
			}
		}
	}
	for scores, err := range arena.Run[[]score](ctx, trials, everyCore) {
		if err != nil {
			return nil, nil, err
		}
		for i, s := range scores {
			costs[i] = append(costs[i], s.cost)
			millis[i] = append(millis[i], 1e3*s.time.Seconds())
		}
	}
	return costs, millis, nil
}
