package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/games/exo/solve"
	"turnir/internal/units"
)

// An exoProof solves an empty board on all cores.
type exoProof struct {
	solver *solve.Solver
	width  int
	table  string // the file that it is saved in, if any
	began  time.Time
	out    io.Writer
}

func exoProveCommand() *cobra.Command {
	var inARow int
	var memory int64
	var table string
	cmd := &cobra.Command{
		Use:   "prove WIDTHxHEIGHT",
		Short: "Solve an empty board, on all cores",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			rules, err := solve.ParseBoard(args[0])
			if err != nil {
				return err
			}
			rules.InARow = inARow
			solver, _ := rules.NewSolver(nil, int(memory)) // there is no move to be wrong
			solver.UseThreads(runtime.GOMAXPROCS(0))
			if table != "" {
				if err := solver.Resume(table); err != nil {
					return err
				}
			}
			proof := exoProof{solver, rules.Width, table, time.Now(), cmd.OutOrStdout()}
			return proof.run(cmd.Context())
		},
	}
	command.Flag(cmd, &inARow, "in-a-row", "5", command.AtLeast(1), "a line of `N` wins")
	command.Flag(cmd, &memory, "memory", "2GiB", units.ParseSize, "the largest `SIZE` of the table")
	cmd.Flags().StringVar(&table, "table", "", "save the table in this file now and then, and go on from it")
	return cmd
}

func (p exoProof) run(ctx context.Context) error {
	for _, goal := range []solve.Value{solve.Win, solve.Draw} {
		// The other columns are mirror images of these.
		for column := (p.width + 1) / 2; column >= 1; column-- {
			refuted, err := p.reaches(ctx, goal.Refutation(), column)
			if err != nil {
				p.report("stopped")
				return err
			}
			if !refuted {
				p.report(fmt.Sprintf("A gets a %v, with column %d", goal, column))
				return nil
			}
			p.report(fmt.Sprintf("column %d gets no %v", column, goal))
		}
	}
	p.report("B wins")
	return nil
}

// reaches asks the solver, and saves its table at intervals and when it is stopped.
func (p exoProof) reaches(ctx context.Context, goal solve.Value, column int) (bool, error) {
	const saveEvery = 10 * time.Minute
	for {
		turn, cancel := context.WithTimeout(ctx, saveEvery)
		reached, err := p.solver.Reaches(turn, goal, column)
		cancel()
		if err != nil && p.table != "" {
			if err := p.solver.Save(p.table); err != nil {
				return false, err
			}
		}
		if !errors.Is(err, context.DeadlineExceeded) {
			return reached, err
		}
	}
}

func (p exoProof) report(what string) {
	fmt.Fprintf(p.out, "%s (%d nodes, %v)\n", what, p.solver.Nodes(), time.Since(p.began).Round(time.Millisecond))
}
