package exocli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

func solveCommand(env *command.Env) *cobra.Command {
	var rules solve.Rules
	var inARow, jobs int
	var patience time.Duration
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Find the result of positions with best play",
		Long: `Read positions from stdin, one a line, of which the first word is MOVES. Print each
with win, draw or loss for the side to move, in the same order.

` + movesHelp + " On a wider board, use commas.",
		Example: "  turnir exo solve < endgames.txt\n  echo 4455 | turnir exo solve --board 7x6 --in-a-row 4",
		Args:    command.Arguments(0, 0),
		RunE: command.Interruptible(func(ctx context.Context, _ []string) error {
			rules.InARow = inARow
			context.AfterFunc(ctx, func() { _ = os.Stdin.Close() })
			options := arena.Options{Jobs: env.PlanJobs(jobs)}
			return printSolutions(env, arena.Run[solution](ctx, readProblems(rules, patience), options))
		}),
	}
	command.Flag(cmd, &rules, "board", "10x10", parseBoard, "the board's size, `WxH`")
	command.Flag(cmd, &inARow, "in-a-row", "5", command.AtLeast(1), "a line of `N` wins")
	command.Flag(cmd, &patience, "think", "", units.ParseTime,
		"give up on a position after `TIME`, and print \"unknown\"")
	command.JobsFlag(cmd, &jobs)
	env.JSONFlag(cmd)
	return cmd
}

func readProblems(rules solve.Rules, patience time.Duration) iter.Seq[problem] {
	return func(yield func(problem) bool) {
		for line, err := range textfile.Lines("stdin", os.Stdin) {
			if err == nil && !hasPosition(line) {
				continue
			}
			if !yield(problem{rules, patience, line, err}) {
				return
			}
		}
	}
}

func hasPosition(line textfile.Line) bool {
	if line.Text == "" || textfile.IsComment(line.Text) {
		return false
	}
	return line.Number > 1 || !textfile.IsTitle(strings.Fields(line.Text)[0])
}

func printSolutions(env *command.Env, solutions iter.Seq2[solution, error]) error {
	var wrong error
	for s, err := range solutions {
		switch {
		case err != nil:
			return err
		case s.wrong != nil:
			env.Status.Notice(text.Printable(s.wrong.Error()))
			wrong = command.ErrReported
		case env.JSON:
			_ = env.PrintJSON(s) // Stdout keeps the error
		default:
			fmt.Fprintln(env.Stdout, s.Moves, s.Value)
		}
	}
	return wrong
}

func parseBoard(s string) (solve.Rules, error) {
	w, h, _ := strings.Cut(strings.ToLower(s), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil {
		return solve.Rules{}, errors.New("write WIDTHxHEIGHT, such as 7x6")
	}
	rules := solve.Rules{Width: width, Height: height, InARow: 1}
	return rules, rules.Check()
}

type problem struct {
	rules      solve.Rules
	patience   time.Duration
	line       textfile.Line
	unreadable error
}

type solution struct {
	game.Header
	Moves string `json:"moves"`
	Value string `json:"value"`
	Nodes uint64 `json:"nodes"`
	wrong error  // one wrong line does not stop the others
}

func (p problem) Play(ctx context.Context) (solution, error) {
	if p.unreadable != nil {
		return solution{wrong: p.unreadable}, nil
	}
	word := strings.Fields(p.line.Text)[0]
	moves, err := exo.SplitMoves(word)
	var result solve.Result
	if err == nil {
		limited, cancel := context.WithTimeout(ctx, cmp.Or(p.patience, math.MaxInt64))
		defer cancel()
		result, err = p.rules.Solve(limited, moves)
	}
	s := solution{Header: game.NewHeader(exo.Name), Moves: word, Value: result.Value.String(), Nodes: result.Nodes}
	if errors.Is(err, context.DeadlineExceeded) {
		s.Value = "unknown"
	} else if err != nil {
		s.wrong = p.line.Errorf("%w", err)
	}
	return s, ctx.Err()
}
