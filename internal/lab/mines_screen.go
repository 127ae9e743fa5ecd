package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/stat"

	"turnir/internal/arena"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
)

const screenHelp = `Each field is played twice: with a random half of the changes, and with the other half.
So every game measures every change, and ten of them take hardly longer to judge than one.
A CHANGE is a DESIGN, or two with a bar between them, such as Share=2|Share=3.

`

func screenCommand() *cobra.Command {
	var fields fieldFlags
	cmd := &cobra.Command{
		Use:   "screen CHANGE...",
		Short: "Measure many small changes to the champion at once",
		Long:  screenHelp + designHelp,
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, changes []string) error {
			shapes, err := fields.parseShapes()
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			ratios := make([][]figure, len(changes)) // by change and shape
			for _, shape := range shapes {
				with, without, err := screen(cmd, changes, &fields, shape)
				if err != nil {
					return err
				}
				fmt.Fprintf(out, "%-10v %.4f mines\n", shape, (stat.Mean(with[0], nil)+stat.Mean(without[0], nil))/2)
				for i, change := range changes {
					effect := ratio(with[i], without[i])
					ratios[i] = append(ratios[i], effect)
					fmt.Fprintf(out, "%-10v %-32s %v\n", shape, change, effect)
				}
			}
			for i, change := range changes {
				fmt.Fprintf(out, "%-10s %-32s %v\n", "mean", change, meanOfFigures(ratios[i]))
			}
			return nil
		},
	}
	fields.addTo(cmd, 1000)
	return cmd
}

// screen returns, by change and field, the scores of the game with the change and of the game without it.
func screen(
	cmd *cobra.Command, changes []string, fields *fieldFlags, shape mines.Shape,
) (with, without [][]float64, err error) {
	rng := rand.New(rand.NewPCG(1, uint64(shape.Mines)))
	var trials []trial
	var sides [][]int // by field and change, the game that has the change
	for field := range fields.of(shape) {
		side := make([]int, len(changes))
		for i := range side {
			side[i] = rng.IntN(2)
		}
		designs, err := splitChanges(changes, side, fields.think)
		if err != nil {
			return nil, nil, err
		}
		sides = append(sides, side)
		trials = append(trials, trial{designs, field})
	}
	with, without = make([][]float64, len(changes)), make([][]float64, len(changes))
	for scores, err := range arena.Run[[]score](cmd.Context(), slices.Values(trials), everyCore) {
		if err != nil {
			return nil, nil, err
		}
		for i, side := range sides[0] {
			with[i] = append(with[i], scores[side].cost)
			without[i] = append(without[i], scores[1-side].cost)
		}
		sides = sides[1:]
	}
	return with, without, nil
}

// splitChanges returns two designs. side says which of them gets each change.
func splitChanges(changes []string, side []int, think time.Duration) (designs []sweeper.Design, err error) {
	var names [2][]string
	for i, change := range changes {
		before, after, twoSided := strings.Cut(change, "|")
		if !twoSided {
			before, after = "champion", change
		}
		names[side[i]] = append(names[side[i]], after)
		names[1-side[i]] = append(names[1-side[i]], before)
	}
	for _, parts := range names {
		design, err := parseDesign(strings.Join(parts, ","), think)
		if err != nil {
			return nil, err
		}
		designs = append(designs, design)
	}
	return designs, nil
}
