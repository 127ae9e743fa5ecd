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
	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/standings"
	"turnir/internal/units"
)

// An exoDuel plays the champion against a variant of itself.
type exoDuel struct {
	think  time.Duration
	rounds int
	sprt   bool
}

func exoDuelCommand() *cobra.Command {
	var duel exoDuel
	cmd := &cobra.Command{
		Use:   "duel RIVAL...",
		Short: "Play the champion against itself without a part, or with other weights",
		Long: "A RIVAL is one of these:\n" +
			"  a file of weights\n" +
			"  the champion's part to leave out: " + sortedNames(engine.PartNames) + "\n" +
			"  " + alphaBetaName + ", a player with the analysis's search alone\n" +
			"  the part to leave out of that player, which then meets itself: " + sortedNames(search.PartNames),
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, rivals []string) error {
			for _, name := range rivals {
				if err := duel.run(cmd.Context(), cmd.OutOrStdout(), name); err != nil {
					return err
				}
			}
			return nil
		},
	}
	command.Flag(cmd, &duel.think, "think", "5ms", units.ParseTime, "the `TIME` for a move")
	command.Flag(cmd, &duel.rounds, "rounds", "250", command.AtLeast(1), "play up to `N` openings, with both colours")
	cmd.Flags().BoolVar(&duel.sprt, "sprt", false,
		"stop once it is clear whether the champion is 0 or 20 normalized Elo ahead")
	return cmd
}

func sortedNames[Part any](parts map[string]Part) string {
	return strings.Join(slices.Sorted(maps.Keys(parts)), ", ")
}

// run plays the match against one rival, and prints its result.
func (d *exoDuel) run(ctx context.Context, out io.Writer, rivalName string) error {
	players, err := d.players(rivalName)
	if err != nil {
		return err
	}
	config := game.Config{Rules: &exo.Rules{Rounds: d.rounds, RandomOpenings: true}}
	fixtures := game.Fixtures(2, config, "1", players)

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

// players returns the whole player and its rival.
func (d *exoDuel) players(rival string) ([]game.Bot, error) {
	champion := func(name string, options engine.Options) game.Bot {
		return bot.BuiltInAt(name, options.Champion, game.Effort{Time: d.think})
	}
	whole := champion(game.Champion, engine.Options{})
	if part, ok := engine.PartNames[rival]; ok {
		return []game.Bot{whole, champion(rival, engine.Options{Without: part})}, nil
	}
	if rival == alphaBetaName {
		return []game.Bot{whole, alphaBetaBot(rival, 0, d.think)}, nil
	}
	if part, ok := search.PartNames[rival]; ok {
		return []game.Bot{alphaBetaBot(alphaBetaName, 0, d.think), alphaBetaBot(rival, part, d.think)}, nil
	}
	data, err := os.ReadFile(rival)
	if err != nil {
		return nil, fmt.Errorf("%s is neither a part nor a file of weights: %w", rival, err)
	}
	network := new(eval.Network)
	if err := network.UnmarshalBinary(data); err != nil {
		return nil, fmt.Errorf("%s: %w", rival, err)
	}
	return []game.Bot{whole, champion(rival, engine.Options{Network: network})}, nil
}

const alphaBetaName = "alphabeta"

// alphaBeta gives each move the same time.
type alphaBeta struct {
	searcher *search.Searcher
	think    time.Duration
}

func alphaBetaBot(name string, without search.Parts, think time.Duration) game.Bot {
	const timePerEntry = 100 * time.Nanosecond
	return bot.BuiltIn(name, func(game.Effort, *game.Rand) game.Responder {
		searcher := search.New(eval.Trained(), int(think/timePerEntry))
		searcher.Without = without
		return &exo.Client{Name: name, Engine: alphaBeta{searcher, think}}
	})
}

func (a alphaBeta) Move(ctx context.Context, moves exo.Moves, _ time.Duration) (exo.Column, string) {
	isForced := func(r search.Result) bool { return len(r.Choices) < 2 }
	result := a.searcher.Search(ctx, moves, search.Limits{Deadline: time.Now().Add(a.think), ShouldStop: isForced})
	return result.Line[0], ""
}

func formatDuel(d standings.Duel) string {
	score := fmt.Sprintf("+%d =%d -%d", d.Wins, d.Draws, d.Losses)
	if d.Elo == nil || d.EloMargin == nil {
		return score
	}
	return fmt.Sprintf("%s, %+.0f ± %.0f Elo", score, *d.Elo, *d.EloMargin)
}
