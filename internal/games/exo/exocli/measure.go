package exocli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
)

func perftCommand(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "perft DEPTH [MOVES]",
		Short: "Count the games of a given length, to test a move generator",
		Long: `Count the sequences of exactly DEPTH legal moves, for each first column and in all.
A finished game has no moves.

` + movesHelp,
		Example: "  turnir exo perft 7\n  turnir exo perft 6 556A",
		Args:    command.Arguments(1, command.Unlimited),
		RunE: func(_ *cobra.Command, args []string) error {
			depth, err := command.AtLeast(0)(args[0])
			if err != nil {
				return command.Usagef("DEPTH %q: %w", args[0], err)
			}
			moves, err := parseMoves(args[1:])
			if err != nil {
				return err
			}
			return perft(env, moves, depth)
		},
	}
	env.JSONFlag(cmd)
	return cmd
}

func perft(env *command.Env, moves exo.Moves, depth int) error {
	board := moves.Board()
	total := uint64(1)
	if depth > 0 {
		total = 0
		for c := range board.Legal() {
			next := board
			next.Play(c)
			count := next.Perft(depth - 1)
			total += count
			if !env.JSON {
				fmt.Fprintf(env.Stdout, "column %d: %d\n", c.Number(), count)
			}
		}
	}
	if env.JSON {
		return env.PrintJSON(struct {
			game.Header
			Moves exo.Moves `json:"moves"`
			Depth int       `json:"depth"`
			Count uint64    `json:"count"`
		}{game.NewHeader(exo.Name), moves, depth, total})
	}
	fmt.Fprintf(env.Stdout, "total: %d\n", total)
	return nil
}

func benchCommand(env *command.Env) *cobra.Command {
	var depth int
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time a fixed search",
		Long: `Search fixed positions to a fixed depth on one core. The number of nodes is the
same on every machine, and changes only when the search does.`,
		Example: "  turnir exo bench",
		Args:    command.Arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			began := time.Now()
			nodes, err := search.Bench(cmd.Context(), depth)
			if err != nil {
				return err
			}
			took := max(time.Since(began), time.Microsecond)
			speed := int64(float64(nodes) / took.Seconds())
			if env.JSON {
				return env.PrintJSON(struct {
					game.Header
					Nodes uint64      `json:"nodes"`
					Time  game.Millis `json:"time_ms"`
					Speed int64       `json:"nodes_per_second"`
				}{game.NewHeader(exo.Name), nodes, game.ToMillis(took), speed})
			}
			fmt.Fprintf(env.Stdout, "%d nodes\n%d nodes per second\n", nodes, speed)
			return nil
		},
	}
	command.Flag(cmd, &depth, "depth", "14", command.AtLeast(1), "search `N` moves ahead")
	env.JSONFlag(cmd)
	return cmd
}
