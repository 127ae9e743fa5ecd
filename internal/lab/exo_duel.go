package main

import (
	"context"
	"fmt"
	"io"
	"maps"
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

// An exoDuel plays the champion against a variant of itself.
type exoDuel struct {
	think  time.Duration
	rounds int
	sprt   bool
}

func exoDuelCommand() *cobra.Command {
	var duel exoDuel
	parts := slices.Sorted(maps.Keys(search.PartNames))
	cmd := &cobra.Command{
		Use:   "duel RIVAL...",
		Short: "Play the champion against itself without a part, or with other weights",
		Long:  "A RIVAL is a file of weights, or the part to leave out: " + strings.Join(parts, ", "),
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, rivals []string) error {
			for _, name := range rivals {
				if err := duel.run(cmd.Context(), cmd.OutOrStdout(), name); err != nil {
					return err
				}
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.DurationVar(&duel.think, "think", 5*time.Millisecond, "the time for a move")
	flags.IntVar(&duel.rounds, "rounds", 250, "the most openings, each played with both colours")
	flags.BoolVar(&duel.sprt, "sprt", false,
		"stop once it is clear whether the champion is 0 or 20 normalized Elo ahead")
	return cmd
}

// run plays the match against one rival, and prints its result.
func (d *exoDuel) run(ctx context.Context, out io.Writer, rivalName string) error {
	rival, err := exoVariant(rivalName, d.think)
	if err != nil {
		return err
	}
	champion := bot.BuiltInAt(game.Champion, engine.Champion, game.Effort{Time: d.think})
	config := game.Config{Rules: &exo.Rules{Rounds: d.rounds, RandomOpenings: true}}
	fixtures := game.Fixtures(2, config, "1", []game.Bot{champion, rival})

	table := standings.NewRoundRobin(d.rounds, standings.Participants{Labels: []string{"champion", rivalName}})
	test := standings.SPRT{Elo1: 20}
	var decision standings.Decision
	for record, err := range arena.Run[game.Record](ctx, fixtures, everyCore) {
		if err != nil {
			return err
		}
		table.Add(record.Scoresheet())
		decision = test.Decide(table.Duel(0, 1).Pairs)
		if d.sprt && decision.Accepted != "" {
			break
		}
	}
	fmt.Fprintf(out, "%s: %s, LLR %.2f %s\n", rivalName, formatDuel(table.Duel(0, 1)), decision.LLR, decision.Accepted)
	return nil
}

// exoVariant returns the champion without the part of that name, or else with the weights in that file.
func exoVariant(name string, think time.Duration) (game.Bot, error) {
	network := eval.Trained()
	without, isPart := search.PartNames[name]
	if !isPart {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, fmt.Errorf("%s is neither a part nor a file of weights: %w", name, err)
		}
		network = new(eval.Network)
		if err := network.UnmarshalBinary(data); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	newPlayer := func(game.Effort, *game.Rand) game.Responder { return engine.Variant(network, without, think) }
	return bot.BuiltIn(name, newPlayer), nil
}

func formatDuel(d standings.Duel) string {
	score := fmt.Sprintf("+%d =%d -%d", d.Wins, d.Draws, d.Losses)
	if d.Elo == nil || d.EloMargin == nil {
		return score
	}
	return fmt.Sprintf("%s, %+.0f ± %.0f Elo", score, *d.Elo, *d.EloMargin)
}
