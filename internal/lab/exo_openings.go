package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

const openingsHeader = `# Balanced openings of E-XO, for --openings or a contest's "openings".
# In each, neither side has a strategy that is known never to lose, and the champion sees about
# even chances. Its score follows.
`

func exoOpeningsCommand() *cobra.Command {
	var count int
	cmd := &cobra.Command{
		Use:   "openings FILE",
		Short: "Choose the most balanced openings of four moves",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			const quick, thorough = 3000, 100_000
			openings := mostEven(cmd.Context(), distinctOpenings(), quick, 4*count)
			openings = slices.DeleteFunc(openings, func(o opening) bool { return isDecided(cmd.Context(), o.moves) })
			file := bytes.NewBufferString(openingsHeader)
			for _, o := range mostEven(cmd.Context(), openings, thorough, count) {
				fmt.Fprintf(file, "%v # %v\n", o.moves, o.score)
			}
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			return os.WriteFile(args[0], file.Bytes(), 0o644)
		},
	}
	command.Flag(cmd, &count, "count", "100", command.AtLeast(1), "choose `N` openings")
	return cmd
}

type opening struct {
	moves exo.Moves
	score search.Score
}

// distinctOpenings returns one for each position and its mirror image.
func distinctOpenings() (openings []opening) {
	const all = 10_000
	seen := map[exo.Board]bool{}
	for _, moves := range exo.RandomOpenings("1", all) {
		if !seen[moves.Board()] {
			seen[moves.Board()], seen[moves.Mirror().Board()] = true, true
			openings = append(openings, opening{moves: moves})
		}
	}
	return openings
}

// mostEven searches each opening to so many nodes, and returns the count whose scores are the nearest to 0.
func mostEven(ctx context.Context, openings []opening, nodes uint64, count int) []opening {
	searcher := search.New(eval.Trained(), int(nodes))
	for i := range openings {
		searcher.Clear()
		openings[i].score = searcher.Search(ctx, openings[i].moves, search.Limits{Nodes: nodes}).Score
	}
	slices.SortStableFunc(openings, func(a, b opening) int {
		return cmp.Compare(max(a.score, -a.score), max(b.score, -b.score))
	})
	return openings[:min(count, len(openings))]
}

// isDecided reports whether a short search proves that one of the sides need not lose.
func isDecided(ctx context.Context, moves exo.Moves) bool {
	const nodes = 2000
	solver, _ := solve.ExoRules.NewSolver(moves.Numbers(), 1<<20) // the moves are legal
	for _, goal := range []solve.Value{solve.Win, solve.Draw} {
		solver.LimitNodes(solver.Nodes() + nodes)
		if _, err := solver.Reaches(ctx, goal); !errors.Is(err, solve.ErrOutOfNodes) {
			return true
		}
	}
	return false
}
