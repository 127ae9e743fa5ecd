// Lab is the workshop of the E-XO champion: it makes the embedded weights and book, and measures
// what a change or a part is worth. It is not part of turnir.
package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/exo/engine"
	"turnir/internal/exo/train"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	lab := &cobra.Command{Use: "lab", SilenceUsage: true}
	lab.AddCommand(trainCommand(), bookCommand(), duelCommand())
	err := lab.ExecuteContext(ctx)
	if stop(); err != nil {
		os.Exit(1)
	}
}

func trainCommand() *cobra.Command {
	plan := train.Champion
	cmd := &cobra.Command{
		Use:   "train WEIGHTS CHECKPOINT",
		Short: "Train a network from nothing, or go on from the checkpoint",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			began := time.Now()
			network, err := plan.Run(cmd.Context(), args[1], func(generation int, loss train.Loss) {
				cmd.PrintErrf("generation %d of %d, %v: %v\n", generation, plan.Generations, time.Since(began).Round(time.Second), loss)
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

func bookCommand() *cobra.Command {
	var plies int
	var nodes uint64
	cmd := &cobra.Command{
		Use:   "book FILE",
		Short: "Search the opening book",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var book bytes.Buffer
			if err := engine.WriteBook(cmd.Context(), &book, plies, nodes, runtime.GOMAXPROCS(0)); err != nil {
				return fmt.Errorf("the book is not written: %w", err)
			}
			return os.WriteFile(args[0], book.Bytes(), 0o644)
		},
	}
	cmd.Flags().IntVar(&plies, "moves", 4, "how many moves of a game it covers")
	cmd.Flags().Uint64Var(&nodes, "nodes", 5_000_000, "the search of each position")
	return cmd
}
