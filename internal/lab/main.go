// Lab is the developers' tool for the champions: it makes their embedded weights and book, and
// measures what a change or a part is worth. It is not part of turnir.
package main

import (
	"context"
	"encoding"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/games/mines/train"
	"turnir/internal/sandbox/cores"
)

func main() {
	mines := &cobra.Command{Use: "mines", Short: "Train and measure the Mines champion"}
	mines.AddCommand(trainMinesCommand(train.Round), everyCommand())
	mines.AddCommand(compareCommand(), screenCommand(), scoreCommand(), versusCommand(), regretCommand())
	exo := &cobra.Command{Use: "exo", Short: "Train and measure the E-XO champion"}
	exo.AddCommand(exoTrainCommand(), exoBookCommand(), exoDuelCommand(), exoProveCommand(), exoOpeningsCommand())
	lab := &cobra.Command{Use: "lab", SilenceUsage: true}
	lab.AddCommand(mines, exo)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := lab.ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

// everyCore plays one game on each hardware thread.
var everyCore = arena.Options{
	Jobs:   cores.Threads(),
	Notify: func(notice string) { fmt.Fprintln(os.Stderr, notice) },
}

// A trainFunc runs or resumes a training run, and returns the network.
type trainFunc func(cmd *cobra.Command, checkpoint string) (encoding.BinaryMarshaler, error)

// trainCommand returns a game's train command. Its flag sets generations.
func trainCommand(generations *int, train trainFunc) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train WEIGHTS CHECKPOINT",
		Short: "Train a network, or go on from the checkpoint",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			weightsFile, checkpoint := args[0], args[1]
			network, err := train(cmd, checkpoint)
			if err != nil {
				return err
			}
			weights, err := network.MarshalBinary()
			if err != nil {
				return err
			}
			return os.WriteFile(weightsFile, weights, 0o644)
		},
	}
	cmd.Flags().IntVar(generations, "generations", *generations, "the length of the run")
	return cmd
}
