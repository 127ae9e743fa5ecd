package main

import (
	"encoding"
	"math"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/train"
)

func trainMinesCommand(plan train.Plan) *cobra.Command {
	const reportEvery = 100
	run := func(cmd *cobra.Command, checkpoint string) (encoding.BinaryMarshaler, error) {
		began := time.Now()
		// Since the last report.
		var lossSum eval.Loss
		var generations float64
		return plan.Run(cmd.Context(), checkpoint, func(p train.Progress) {
			lossSum.Value += p.Loss.Value
			lossSum.Cost += p.Loss.Cost
			generations++
			if p.Generation%reportEvery != 0 {
				return
			}
			cmd.PrintErrf("generation %d of %d, %v: off by %.4f in values and %.4f in costs\n",
				p.Generation, plan.Generations, time.Since(began).Round(time.Second),
				math.Sqrt(lossSum.Value/generations), math.Sqrt(lossSum.Cost/generations))
			lossSum = eval.Loss{}
			generations = 0
		})
	}
	cmd := trainCommand(&plan.Generations, run)
	cmd.Flags().BoolVar(&plan.Fresh, "fresh", false, "begin with random weights, in place of the embedded ones")
	cmd.Flags().Float64Var(&plan.Rate[0], "rate", plan.Rate[0], "the learning rate to begin with")
	cmd.Flags().IntVar(&plan.Search, "search", plan.Search, "positions in a search for targets; 0 for none")
	cmd.Flags().BoolVar(&plan.Winning, "winning", false, "train for the rules in which a mine ends the game")
	return cmd
}
