package main

import (
	"encoding"
	"math"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/train"
)

func trainMinesCommand() *cobra.Command {
	const reportEvery = 20
	plan := train.Champion
	return trainCommand(&plan.Generations, func(cmd *cobra.Command, checkpoint string) (encoding.BinaryMarshaler, error) {
		began := time.Now()
		var loss eval.Loss
		var summed float64
		return plan.Run(cmd.Context(), checkpoint, func(r train.Progress) {
			loss, summed = eval.Loss{Value: loss.Value + r.Loss.Value, Cost: loss.Cost + r.Loss.Cost}, summed+1
			if r.Generation%reportEvery == 0 {
				cmd.PrintErrf("generation %d of %d, %v: off by %.4f in values and %.4f in costs\n", r.Generation, plan.Generations,
					time.Since(began).Round(time.Second), math.Sqrt(loss.Value/summed), math.Sqrt(loss.Cost/summed))
				loss, summed = eval.Loss{}, 0
			}
		})
	})
}
