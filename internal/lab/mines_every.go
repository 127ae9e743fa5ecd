package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/games/mines/sweeper"
)

func everyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "every SHAPE...",
		Short: "Total the champion's hits over every field of a tiny shape, such as 5x4-8",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) error {
			for _, name := range names {
				shape, err := parseShape(name, mines.Contest)
				if err != nil {
					return err
				}
				if shape.Cells() > 40 {
					return fmt.Errorf("%v has too many fields; keep to 40 cells", shape)
				}
				newPlayer := func(think time.Duration) mines.Sweeper { return sweeper.Standard(think).New(shape) }
				hits, fields, err := brute.PlayEveryField(cmd.Context(), shape, sweeper.DefaultThink, newPlayer)
				if err != nil {
					return err
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%v: %d mines in %d fields\n", shape, hits, fields)
			}
			return nil
		},
	}
}
