package main

import (
	"encoding"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/train"
)

func exoTrainCommand() *cobra.Command {
	plan := train.Champion
	var anew bool
	run := func(cmd *cobra.Command, checkpoint string) (encoding.BinaryMarshaler, error) {
		began := time.Now()
		start := eval.Trained()
		if anew {
			start = nil
		}
		return plan.Run(cmd.Context(), start, checkpoint, func(generation int, loss train.Loss) {
			elapsed := time.Since(began).Round(time.Second)
			cmd.PrintErrf("generation %d of %d, %v: %v\n", generation, plan.Generations, elapsed, loss)
		})
	}
	cmd := trainCommand(&plan.Generations, run)
	cmd.Flags().BoolVar(&anew, "anew", false, "begin with random weights, and not with the embedded ones")
	return cmd
}
