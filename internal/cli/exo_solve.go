package cli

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

	"turnir/internal/arena"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

func (a *app) exoSolve() *cobra.Command {
	v := &venue{app: a}
	var rules solve.Rules
	var inARow int
	var patience time.Duration
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Find the result of positions with best play",
		Long: `Read positions from stdin, one a line, of which the first word is MOVES. Print each
with win, draw or loss for the side to move, in the same order.

` + movesHelp + " On a wider board, use commas.",
		Example: "  turnir exo solve < endgames.txt\n  echo 4455 | turnir exo solve --board 7x6 --in-a-row 4",
		Args:    arguments(0, 0),
		RunE: interruptible(func(ctx context.Context, _ []string) error {
			rules.InARow = inARow
			v.settleJobs()
			context.AfterFunc(ctx, func() { _ = os.Stdin.Close() })
			problems := func(yield func(problem) bool) {
				for line, err := range textfile.Lines("stdin", os.Stdin) {
					if err == nil && (line.Text == "" || textfile.IsComment(line.Text) || line.Number == 1 && textfile.IsTitle(strings.Fields(line.Text)[0])) {
						continue
					}
					if !yield(problem{rules, patience, line, err}) {
						return
					}
				}
			}
			var wrong error
			for s, err := range arena.Run[solution](ctx, problems, arena.Options{Jobs: v.jobs}) {
				switch {
				case err != nil:
					return err
				case s.wrong != nil:
					a.status.Notice(text.Printable(s.wrong.Error()))
					wrong = errReported
				case a.json:
					_ = a.printJSON(s) // Run reports a failed write
				default:
					fmt.Fprintln(a.stdout, s.Moves, s.Value)
				}
			}
			return wrong
		}),
	}
	flag(cmd, &rules, "board", "10x10", parseBoard, "the board's size, `WxH`")
	flag(cmd, &inARow, "in-a-row", "5", atLeast(1), "a line of `N` wins")
	flag(cmd, &patience, "think", "", units.ParseTime, "give up on a position after `TIME`, and print \"unknown\"")
	v.jobsFlag(cmd)
	v.jsonFlag(cmd)
	return cmd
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
