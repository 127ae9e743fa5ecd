package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"turnir/internal/checkpoint"
	"turnir/internal/cli/command"
	"turnir/internal/games/exo/book"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/mcts"
)

func exoBookCommand() *cobra.Command {
	var positions int
	limits := mcts.Limits{Threads: runtime.GOMAXPROCS(0)}
	cmd := &cobra.Command{
		Use:   "book FILE CHECKPOINT",
		Short: "Grow the opening book, from nothing or from the checkpoint",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			study, err := checkpoint.Load(args[1], func() *book.Study { return new(book.Study) })
			if err != nil {
				return err
			}
			growErr := growStudy(cmd.Context(), study, positions, limits, args[1])
			var text bytes.Buffer
			if err := study.Write(&text); err != nil {
				return err
			}
			return errors.Join(growErr, os.WriteFile(args[0], text.Bytes(), 0o644))
		},
	}
	command.Flag(cmd, &positions, "positions", "1500", command.AtLeast(0), "search `N` positions, of both sides")
	command.Flag(cmd, &limits.Visits, "nodes", "800000", command.AtLeast(1), "give each position `N` visits")
	return cmd
}

// growStudy saves the study after each position.
func growStudy(ctx context.Context, study *book.Study, positions int, limits mcts.Limits, path string) error {
	const treeNodes = 1 << 23
	tree := mcts.New(eval.Trained(), treeNodes)
	for len(study.Positions) < positions {
		grown, err := study.Grow(ctx, tree, limits)
		if err != nil || !grown {
			return err
		}
		if err := checkpoint.Save(path, study); err != nil {
			return err
		}
	}
	return nil
}
