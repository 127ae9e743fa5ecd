package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/arena"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/endgame"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
	"turnir/internal/games/mines/sweeper"
)

func regretCommand() *cobra.Command {
	var fields fieldFlags
	var factor float64
	cmd := &cobra.Command{
		Use:   "regret DESIGN",
		Short: "Judge a design's guesses by the exact solver, or else by a longer search",
		Long:  designHelp,
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			design, err := parseDesign(args[0], fields.think)
			if err != nil {
				return err
			}
			shapes, err := fields.parseShapes()
			if err != nil {
				return err
			}
			for _, shape := range shapes {
				var audits []audit
				for field := range fields.of(shape) {
					audits = append(audits, audit{design, field, factor})
				}
				var games []regrets
				for game, err := range arena.Run[regrets](cmd.Context(), slices.Values(audits), everyCore) {
					if err != nil {
						return err
					}
					games = append(games, game)
				}
				printRegrets(cmd.OutOrStdout(), shape, games)
			}
			return nil
		},
	}
	fields.addTo(cmd, 40)
	cmd.Flags().Float64Var(&factor, "factor", 100, "the judge's time for a guess, as a multiple of the player's")
	return cmd
}

// The parts of a game. A guess that the solver can judge is in the last.
// Any other is in the third of the game that its share of unknown cells says.
var phases = [...]string{"opening", "middle", "end", "solved"}

// regrets are a game's sums for each phase.
type regrets [len(phases)]struct{ guesses, risk, regret float64 }

func printRegrets(out io.Writer, shape mines.Shape, games []regrets) {
	for phase, name := range phases {
		var guesses, risks, lost []float64
		for _, game := range games {
			guesses = append(guesses, game[phase].guesses)
			risks = append(risks, game[phase].risk)
			lost = append(lost, game[phase].regret)
		}
		fmt.Fprintf(out, "%-10v %-8s %5.2f guesses a game, with a risk of %.3f and a regret of %v\n",
			shape, name, mean(guesses).value, mean(risks).value, mean(lost))
	}
}

// An audit is one game in which every guess is judged.
type audit struct {
	design sweeper.Design
	field  *mines.Field
	factor float64
}

func (a audit) Play(ctx context.Context) (sums regrets, err error) {
	moves, err := playField(ctx, a.design, a.field)
	if err != nil {
		return sums, err
	}
	judge := newGuessJudge(a.field.Variant)
	b := odds.NewBoard(a.field.Shape)
	b.Spare(moves[0].cell)
	for _, m := range moves {
		spot := b.Spot(m.cell)
		if b.Grid()[spot].State != odds.Safe {
			chances, err := judge.counter.CountOrEstimate(b)
			if err != nil {
				return sums, err
			}
			b.MarkCertain(chances)
			if risk := chances.Mine(spot); risk > 0 {
				regret, exact := judge.regret(b, chances, spot, a.factor*m.time.Seconds())
				phase := 3 * (a.field.Cells() - b.Unknown()) / a.field.Cells()
				if exact {
					phase = len(phases) - 1
				}
				sums[phase].guesses++
				sums[phase].risk += risk
				sums[phase].regret += regret
			}
		}
		b.Open(spot, m.clue)
	}
	return sums, ctx.Err()
}

// A guessJudge says how much more a guess costs than the best one. The analysis must solve every region, as it
// gives whole costs. A difference needs only the guess's own, so many more guesses are judged exactly here.
type guessJudge struct {
	counter odds.Counter
	solver  endgame.Solver
	tree    search.Tree
}

func newGuessJudge(v mines.Variant) *guessJudge {
	const budget = 1 << 22
	j := &guessJudge{tree: search.Tree{Style: search.Tuned}}
	j.counter.Budget = budget
	j.solver.Counter.Budget = budget
	j.tree.Expander.Counter.Budget = budget
	j.tree.Expander.Evaluator.Reset(eval.Trained(v))
	return j
}

// regret gives the solver so many seconds, and if that fails gives the search as many.
func (j *guessJudge) regret(
	b *odds.Board, chances *odds.Odds, spot odds.Spot, seconds float64,
) (regret float64, exact bool) {
	newTimer := func() func() bool {
		began := time.Now()
		return func() bool { return time.Since(began).Seconds() > seconds }
	}
	if chances.Exact {
		// The costs of regions add up, so only the guess's own region matters.
		for _, region := range j.solver.Regions(b, chances) {
			const layoutsPerSecond = 50_000 // it seldom finishes more
			if !slices.Contains(region.Spots, spot) || region.Layouts > math.Max(seconds*layoutsPerSecond, 100) {
				continue
			}
			if moves, err := j.solver.Moves(b, region, newTimer()); err == nil {
				played := slices.IndexFunc(moves, func(m endgame.Move) bool { return m.Spot == spot })
				return moves[played].Cost - moves[0].Cost, true
			}
		}
	}
	j.tree.Reset(b, chances, spot)
	j.tree.GrowUntil(newTimer())
	guesses := j.tree.Guesses()
	played := slices.IndexFunc(guesses, func(g search.Guess) bool { return g.Spot == spot })
	return guesses[max(played, 0)].Cost - guesses[0].Cost, false
}
