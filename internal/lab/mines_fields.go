package main

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
)

// fieldFlags choose the games of a measurement.
type fieldFlags struct {
	shapes      []string
	rules, seed string
	games       int
	think       time.Duration
}

func (f *fieldFlags) addTo(cmd *cobra.Command, games int) {
	shapes := []string{"10x10-40", "20x20-140", "30x16-99", "40x25-250"}
	cmd.Flags().StringSliceVar(&f.shapes, "shapes", shapes, "the kinds of field")
	cmd.Flags().StringVar(&f.rules, "rules", mines.Contest.String(), "contest, classic or modern")
	cmd.Flags().StringVar(&f.seed, "seed", "lab", "of the fields")
	cmd.Flags().IntVar(&f.games, "games", games, "of each kind")
	cmd.Flags().DurationVar(&f.think, "think", 100*time.Millisecond, "the time for a game")
}

// checkGames returns an error unless the flag --games asks for some.
func checkGames(games int) error {
	if games < 1 {
		return fmt.Errorf("--games is %d; give at least 1", games)
	}
	return nil
}

// parseShapes checks the flags, and returns the shapes to play.
func (f *fieldFlags) parseShapes() (shapes []mines.Shape, err error) {
	if err := checkGames(f.games); err != nil {
		return nil, err
	}
	variant, err := mines.ParseVariant(f.rules)
	if err != nil {
		return nil, err
	}
	for _, name := range f.shapes {
		shape, err := parseShape(name, variant)
		if err != nil {
			return nil, err
		}
		shapes = append(shapes, shape)
	}
	return shapes, nil
}

func parseShape(name string, v mines.Variant) (mines.Shape, error) {
	shape := mines.Shape{Variant: v}
	if _, err := fmt.Sscanf(name, "%dx%d-%d", &shape.Width, &shape.Height, &shape.Mines); err != nil {
		return shape, fmt.Errorf("%q is not WIDTHxHEIGHT-MINES: %w", name, err)
	}
	return shape, shape.Check()
}

// of yields the fields of a shape, spared for the champion's first move.
func (f *fieldFlags) of(shape mines.Shape) iter.Seq[*mines.Field] {
	return func(yield func(*mines.Field) bool) {
		for number := 1; number <= f.games; number++ {
			if !yield(mines.Generate(shape, game.Seed(f.seed), number).Sparing(shape.BestFirst(), number)) {
				return
			}
		}
	}
}

// A timedMove is a move, what it showed, and how long its player took.
type timedMove struct {
	cell mines.Cell
	clue mines.Clue
	time time.Duration
}

// playField plays one game.
func playField(ctx context.Context, design sweeper.Design, field *mines.Field) (moves []timedMove, err error) {
	player := design.New(field.Shape)
	left := mines.DefaultCPU
	for g := mines.NewGame(field); !g.Over(); {
		var m timedMove
		began := time.Now()
		m.cell, _, err = player.Next(ctx, left)
		if err != nil {
			return nil, err
		}
		m.time = time.Since(began)
		left -= m.time
		m.clue, err = g.Open(field.XY(m.cell))
		if err != nil {
			return nil, err
		}
		player.Learn(m.cell, m.clue)
		moves = append(moves, m)
	}
	return moves, ctx.Err()
}
