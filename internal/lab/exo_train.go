package main

import (
	"bytes"
	"encoding"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/games/exo/engine"
	"turnir/internal/games/exo/train"
)

func exoTrainCommand() *cobra.Command {
	plan := train.Champion
	run := func(cmd *cobra.Command, checkpoint string) (encoding.BinaryMarshaler, error) {
		began := time.Now()
		return plan.Run(cmd.Context(), checkpoint, func(generation int, loss train.Loss) {
			elapsed := time.Since(began).Round(time.Second)
			cmd.PrintErrf("generation %d of %d, %v: %v\n", generation, plan.Generations, elapsed, loss)
		})
	}
	return trainCommand(&plan.Generations, run)
}

func exoBookCommand() *cobra.Command {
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
