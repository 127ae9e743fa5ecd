// Lab is the workshop of the Mines champion: it makes the embedded weights, and measures
// what a change or a part is worth. It is not part of turnir.
package main

import (
	"context"
	"math"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/mines/eval"
	"turnir/internal/mines/train"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	lab := &cobra.Command{Use: "lab", SilenceUsage: true}
	lab.AddCommand(trainCommand(), compareCommand(), versusCommand(), everyCommand())
	err := lab.ExecuteContext(ctx)
	if stop(); err != nil {
		os.Exit(1)
	}
}

func trainCommand() *cobra.Command {
	const reportEvery = 20
	plan := train.Champion
	cmd := &cobra.Command{
		Use:   "train WEIGHTS CHECKPOINT",
		Short: "Train a network from nothing, or go on from the checkpoint",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			began := time.Now()
			var loss eval.Loss
			var summed float64
			network, err := plan.Run(cmd.Context(), args[1], func(r train.Report) {
				loss, summed = eval.Loss{Value: loss.Value + r.Loss.Value, Cost: loss.Cost + r.Loss.Cost}, summed+1
				if r.Generation%reportEvery == 0 {
					cmd.PrintErrf("generation %d of %d, %v: off by %.4f in values and %.4f in costs\n", r.Generation, plan.Generations,
						time.Since(began).Round(time.Second), math.Sqrt(loss.Value/summed), math.Sqrt(loss.Cost/summed))
					loss, summed = eval.Loss{}, 0
				}
			})
			if err != nil {
				return err
			}
			data, err := network.MarshalBinary()
			if err != nil {
				return err
			}
			return os.WriteFile(args[0], data, 0o644)
		},
	}
	cmd.Flags().IntVar(&plan.Generations, "generations", plan.Generations, "the length of the run")
	return cmd
}
