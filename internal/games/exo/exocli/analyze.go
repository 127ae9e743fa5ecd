package exocli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/sandbox/cores"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

const movesHelp = `MOVES has one character a move, 1 to 9 and A for 10 (556A), or numbers with spaces
or commas (5 5 6 10). The empty board is -.`

const scoreHelp = "+140 means an expected score of 75%."

func parseMoves(args []string) (exo.Moves, error) {
	moves, err := exo.ParseMoves(strings.Join(args, " "))
	if err != nil {
		return nil, command.UsageError(err)
	}
	return moves, nil
}

func analyzeCommand(env *command.Env) *cobra.Command {
	var limits analysis.Limits
	var positions string
	cmd := &cobra.Command{
		Use:   "analyze (MOVES | --positions FILE)",
		Short: "Score every column of a position",
		Long: `Score every column for the side to move, and show the play that is expected to follow.
"win", "draw" and "loss" are proven; "win in 3" takes at most three of the winner's moves.
A number is an estimate: 0 is even. ` + scoreHelp + `
With --positions, print MOVES, the best column and its score for each line of a file, in order.
Only a line's first word is read, so MOVES may have no spaces there.

` + movesHelp,
		Example: `  turnir exo analyze 556A
  turnir exo analyze - --think 10s
  turnir exo analyze --positions positions.txt --depth 6 --json`,
		Args: command.NotBare(cobra.ArbitraryArgs),
	}
	cmd.RunE = command.Interruptible(func(ctx context.Context, args []string) error {
		if limits.Depth > 0 && !cmd.Flags().Changed("think") {
			limits.Time = 0
		}
		if (len(args) == 0) == (positions == "") {
			return command.Usagef("give MOVES, or a file of them with --positions, but not both")
		}
		if positions == "" {
			return analyzeOne(ctx, env, args, limits)
		}
		_, err := textfile.ReadFile(positions, func(name string, in io.Reader) (any, error) {
			return nil, analyzeAll(ctx, env, positionLines(name, in), limits)
		})
		return err
	})
	command.PathFlag(cmd, &positions, "positions", "analyse the MOVES on each line of `FILE`, which may be - for stdin")
	command.Flag(cmd, &limits.Time, "think", "1s", units.ParseTime, "the most `TIME` to search")
	command.Flag(cmd, &limits.Depth, "depth", "", command.AtLeast(1),
		"search to depth `N`, which gives the same result every time")
	command.BatchJobsFlag(cmd, &limits.Jobs)
	env.JSONFlag(cmd)
	return cmd
}

func analyzeOne(ctx context.Context, env *command.Env, args []string, limits analysis.Limits) error {
	moves, err := parseMoves(args)
	if err != nil {
		return err
	}
	if len(moves) == 0 && isStdinRedirected() {
		env.Status.Notice("- is the empty board here; to read positions from stdin, write --positions -")
	}
	result := analyze(ctx, env, moves, limits)
	if env.JSON {
		return cmp.Or(env.PrintJSON(newAnalysisJSON(moves, result)), ctx.Err())
	}
	showAnalysis(env.Screen(), moves, result)
	return ctx.Err()
}

// isStdinRedirected reports whether it is a pipe or a file, and so neither a terminal nor the null device.
func isStdinRedirected() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}

// analyzeAll gives each position one core.
func analyzeAll(
	ctx context.Context, env *command.Env, lines iter.Seq2[textfile.Line, error], limits analysis.Limits,
) error {
	batch := command.Batch[textfile.Line, analysisJSON]{Jobs: limits.Jobs}
	limits.Jobs = 1
	batch.Answer = func(ctx context.Context, line textfile.Line) (analysisJSON, error) {
		moves, err := exo.ParseMoves(movesOn(line))
		if err != nil {
			return analysisJSON{}, line.Errorf("%w", err)
		}
		return newAnalysisJSON(moves, analysis.Analyze(ctx, moves, limits, nil)), nil
	}
	batch.Print = func(a analysisJSON) {
		switch {
		case env.JSON:
			_ = env.PrintJSON(a) // Stdout keeps the error
		case a.Best == nil:
			fmt.Fprintln(env.Stdout, a.Moves, "- over")
		default:
			fmt.Fprintln(env.Stdout, a.Moves, a.Columns[0].Moves[:1], a.Columns[0].Outlook)
		}
	}
	return batch.Run(ctx, env, lines)
}

func analyze(ctx context.Context, env *command.Env, moves exo.Moves, limits analysis.Limits) analysis.Result {
	limits.Jobs = cmp.Or(limits.Jobs, cores.Threads())
	began := time.Now()
	bar := env.Status.Bar("Searching")
	defer bar.Close()
	return analysis.Analyze(ctx, moves, limits, func(r analysis.Result) {
		done := float64(r.Depth) / float64(max(limits.Depth, 1))
		if limits.Time > 0 {
			done = float64(time.Since(began)) / float64(limits.Time)
		}
		bar.Set(done, "Depth %d: column %d, %s", r.Depth, r.Lines[0].Column, r.Lines[0].Outlook)
	})
}

type analysisJSON struct {
	game.Header
	Moves   exo.Moves       `json:"moves"`
	Best    *int            `json:"best"` // nil if the game is over
	Columns []analysis.Line `json:"columns"`
	Depth   int             `json:"depth"`
	Nodes   uint64          `json:"nodes"`
}

func newAnalysisJSON(moves exo.Moves, result analysis.Result) analysisJSON {
	a := analysisJSON{game.NewHeader(exo.Name), moves, nil, []analysis.Line{}, result.Depth, result.Nodes}
	if len(result.Lines) > 0 {
		a.Best, a.Columns = &result.Lines[0].Column, result.Lines
	}
	return a
}

// showAnalysis prints the board after moves, with a score and a line for each column.
func showAnalysis(s *view.Screen, moves exo.Moves, result analysis.Result) {
	showBoard(s, moves)
	s.Line("")
	board := moves.Board()
	if winner, won := board.Winner(); won {
		s.Line("The game is over: %v (%s) has won.", winner, pieceOf(winner))
		return
	}
	if board.Over() {
		s.Line("The game is over: it is a draw.")
		return
	}
	s.Line("%v (%s) to move. Depth %d, %d nodes.\n",
		board.Turn(), pieceOf(board.Turn()), result.Depth, result.Nodes)
	if result.Pairing != nil {
		s.Line("%v cannot win: %v has a pairing.\n", board.Turn(), board.Turn().Other())
	}
	var rows [][]string
	for _, line := range result.Lines {
		rows = append(rows, []string{strconv.Itoa(line.Column), line.String(), line.Moves.String()})
	}
	s.Table([]string{"Column", "Score", "Expected line"}, rows, 2)
}
