package main

import (
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/standings"
)

func duelCommand() *cobra.Command {
	var think time.Duration
	var rounds int
	var sprt bool
	cmd := &cobra.Command{
		Use:   "duel RIVAL...",
		Short: "Play the champion against itself without a part, or with other weights",
		Long:  "A RIVAL is a file of weights, or the part to leave out: " + strings.Join(slices.Sorted(maps.Keys(search.PartNames)), ", "),
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, rivals []string) error {
			for _, name := range rivals {
				rival, err := variant(name, think)
				if err != nil {
					return err
				}
				champion := bot.BuiltIn("champion", func(time.Duration, *game.Rand) game.Responder { return engine.Champion(think, nil) })
				table, decision := standings.NewExo([]string{"champion", name}), standings.Decision{}
				fixtures := exo.Schedule([]game.Bot{champion, rival}, rounds, exo.RandomOpenings("1", math.MaxInt), exo.Conditions{Seed: "1"})
				for record, err := range arena.Run[*exo.Record](cmd.Context(), fixtures, everyCore) {
					if err != nil {
						return err
					}
					table.Add(record)
					if decision = (standings.SPRT{Elo1: 20}).Decide(table.Duel(0, 1).Pairs); sprt && decision.Accepted != "" {
						break
					}
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s: %s, LLR %.2f %s\n", name, describe(table.Duel(0, 1)), decision.LLR, decision.Accepted)
			}
			return nil
		},
	}
	cmd.Flags().DurationVar(&think, "think", 5*time.Millisecond, "the time for a move")
	cmd.Flags().IntVar(&rounds, "rounds", 250, "the most openings, each played with both colours")
	cmd.Flags().BoolVar(&sprt, "sprt", false, "stop once it is clear whether the champion is 0 or 20 normalized Elo ahead")
	return cmd
}

func variant(name string, think time.Duration) (game.Bot, error) {
	network := eval.Trained()
	part, ok := search.PartNames[name]
	if !ok {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, fmt.Errorf("%s is neither a part nor a file of weights: %w", name, err)
		}
		network = new(eval.Network)
		if err := network.UnmarshalBinary(data); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return bot.BuiltIn(name, func(time.Duration, *game.Rand) game.Responder { return engine.Variant(network, part, think) }), nil
}

func describe(d standings.Duel) string {
	score := fmt.Sprintf("+%d =%d -%d", d.Wins, d.Draws, d.Losses)
	if d.Elo == nil || d.EloMargin == nil {
		return score
	}
	return fmt.Sprintf("%s, %+.0f ± %.0f Elo", score, *d.Elo, *d.EloMargin)
}
