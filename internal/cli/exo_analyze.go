package cli

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/exo"
	"turnir/internal/exo/search"
	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/view"
)

const movesHelp = `MOVES has one character a move, 1 to 9 and A for 10 (556A), or numbers with spaces
or commas (5 5 6 10). The empty board is -.`

func parseMoves(args []string) (exo.Moves, error) {
	moves, err := exo.ParseMoves(strings.Join(args, " "))
	if err != nil {
		return nil, usageError{err}
	}
	return moves, nil
}

func (a *app) exoAnalyze() *cobra.Command {
	var think time.Duration
	var depth int
	cmd := &cobra.Command{
		Use:   "analyze MOVES",
		Short: "Score every column of a position",
		Long: `Score every column for the side to move, and show the play that is expected to follow.
"win in 3" is proven, and takes at most three of the winner's moves; a number is an estimate.

` + movesHelp,
		Example: "  turnir exo analyze 556A\n  turnir exo analyze - --think 10s",
		Args:    arguments(1, unlimited),
	}
	cmd.RunE = interruptible(func(ctx context.Context, args []string) error {
		moves, err := parseMoves(args)
		if err != nil {
			return err
		}
		limits := search.Limits{Depth: depth}
		if depth == 0 || cmd.Flags().Changed("think") {
			limits.Deadline = time.Now().Add(think)
		}
		var result search.Result
		if board := moves.Board(); !board.Over() {
			result = search.All(ctx, moves, limits)
		}
		if a.json {
			return cmp.Or(a.printJSON(newExoAnalysis(moves, result)), ctx.Err())
		}
		showExoAnalysis(a.screen(), moves, result)
		return ctx.Err()
	})
	flag(cmd, &think, "think", "1s", text.ParseTime, "the most `TIME` to search")
	flag(cmd, &depth, "depth", "", atLeast(1), "search `N` moves ahead, which gives the same result every time")
	a.jsonFlag(cmd)
	return cmd
}

type exoAnalysis struct {
	game.Header
	Moves   exo.Moves     `json:"moves"`
	Best    *int          `json:"best"` // nil if the game is over
	Columns []columnScore `json:"columns"`
	Depth   int           `json:"depth"`
	Nodes   uint64        `json:"nodes"`
}

type columnScore struct {
	Column int          `json:"column"`
	Score  search.Score `json:"score"`
	Proven bool         `json:"proven"`
	Line   exo.Moves    `json:"line"`
}

func newExoAnalysis(moves exo.Moves, result search.Result) exoAnalysis {
	analysis := exoAnalysis{Header: game.NewHeader(exo.Name), Moves: moves, Columns: []columnScore{}, Depth: result.Depth, Nodes: result.Nodes}
	for _, line := range result.Lines {
		analysis.Columns = append(analysis.Columns, columnScore{line.Moves[0].Number(), line.Score, line.Proven, line.Moves})
	}
	if len(analysis.Columns) > 0 {
		analysis.Best = &analysis.Columns[0].Column
	}
	return analysis
}

func showExoAnalysis(s *view.Screen, moves exo.Moves, result search.Result) {
	s.ExoBoard(moves)
	s.Line("")
	board := moves.Board()
	if winner, won := board.Winner(); won {
		s.Line("The game is over: %v (%s) has won.", winner, view.Piece(winner))
	} else if board.Over() {
		s.Line("The game is over: it is a draw.")
	} else {
		s.Line("%v (%s) to move. Depth %d, %d nodes.\n", board.Turn(), view.Piece(board.Turn()), result.Depth, result.Nodes)
		s.ExoLines(result.Lines, len(moves))
	}
}
