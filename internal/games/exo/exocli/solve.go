package exocli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

// solverMemory is the most that one position's table takes.
const solverMemory = 128 << 20

// A solver is the solve command.
type solver struct {
	*command.Env
	rules  solve.Rules
	think  time.Duration
	best   bool
	bounds bool
}

func solveCommand(env *command.Env) *cobra.Command {
	s := &solver{Env: env}
	batch := command.Batch[textfile.Line, solution]{Answer: s.solve, Print: s.print}
	var inARow int
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Find the result of positions with best play",
		Long: `Read positions from stdin, one a line, of which the first word is MOVES. Print each
with win, draw or loss for the side to move, in the same order.

` + movesHelp + ` On a wider board, use commas,
and put one after a single move too (12,).`,
		Example: `  turnir exo solve --best < endgames.txt
  echo - | turnir exo solve --bounds --think 1s
  echo 4455 | turnir exo solve --board 7x6 --in-a-row 4`,
		Args: command.Arguments(0, 0),
		RunE: command.Interruptible(func(ctx context.Context, _ []string) error {
			if s.best && s.bounds {
				return command.Usagef("give --best or --bounds, not both")
			}
			s.rules.InARow = inARow
			return batch.Run(ctx, env, positionLines("stdin", os.Stdin))
		}),
	}
	command.Flag(cmd, &s.rules, "board", "10x10", solve.ParseBoard, "the board's size, `WxH`")
	command.Flag(cmd, &inARow, "in-a-row", "5", command.AtLeast(1), "a line of `N` wins")
	command.Flag(cmd, &s.think, "think", "", units.ParseTime,
		"give up on a position after `TIME`, and print \"unknown\"")
	cmd.Flags().BoolVar(&s.best, "best", false, "also print all the columns that keep the value, or - for none")
	cmd.Flags().BoolVar(&s.bounds, "bounds", false,
		"print the least and the most that are proven, in place of the value; use it with --think")
	command.BatchJobsFlag(cmd, &batch.Jobs)
	env.JSONFlag(cmd)
	return cmd
}

type solution struct {
	game.Header
	Moves string `json:"moves"`
	Value string `json:"value"`
	Lower string `json:"lower,omitempty"`
	Upper string `json:"upper,omitempty"`
	Best  []int  `json:"best,omitempty"`
	Nodes uint64 `json:"nodes"`
}

func (s *solver) solve(ctx context.Context, line textfile.Line) (solution, error) {
	found := solution{Header: game.NewHeader(exo.Name), Moves: movesOn(line)}
	moves, err := s.splitMoves(found.Moves)
	if err != nil {
		return found, line.Errorf("%w", err)
	}
	prover, err := s.rules.NewSolver(moves, solverMemory)
	if err != nil {
		return found, line.Errorf("%w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(s.think, math.MaxInt64))
	defer cancel()
	var value solve.Value
	switch {
	case s.best:
		value, found.Best, err = prover.BestMoves(ctx)
	case s.bounds:
		var bounds solve.Bounds
		bounds, err = prover.Bounds(ctx)
		value = bounds.Lower
		found.Lower, found.Upper = bounds.Lower.String(), bounds.Upper.String()
	default:
		value, err = prover.Value(ctx)
	}
	found.Value, found.Nodes = value.String(), prover.Nodes()
	if errors.Is(err, context.DeadlineExceeded) {
		found.Value, err = "unknown", nil
	}
	return found, err
}

// splitMoves is like [exo.SplitMoves], but on a wider board "12," is one move, which has no other notation.
func (s *solver) splitMoves(written string) ([]int, error) {
	number, hasComma := strings.CutSuffix(written, ",")
	column, err := strconv.Atoi(number)
	if s.rules.Width > exo.Columns && hasComma && err == nil {
		return []int{column}, nil
	}
	return exo.SplitMoves(written)
}

func (s *solver) print(found solution) {
	switch {
	case s.JSON:
		_ = s.PrintJSON(found) // Stdout keeps the error
	case s.bounds:
		fmt.Fprintln(s.Stdout, found.Moves, found.Lower, found.Upper)
	case s.best:
		fmt.Fprintln(s.Stdout, found.Moves, found.Value, s.notation(found.Best))
	default:
		fmt.Fprintln(s.Stdout, found.Moves, found.Value)
	}
}

// notation writes columns as MOVES.
func (s *solver) notation(columns []int) string {
	if s.rules.Width > exo.Columns && columns != nil {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(columns), "[]"), " ", ",")
	}
	var moves exo.Moves
	for _, number := range columns {
		moves = append(moves, exo.Column(number-1))
	}
	return moves.String()
}
