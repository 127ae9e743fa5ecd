package engine

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
)

// Each line of the book has MOVES, the column to play, and its score.
//
//go:embed book.txt
var bookText string

// bookThink is about how long each of its positions was searched. With more time than that, the champion does better without it.
const bookThink = 5 * time.Second

// A book has a move for a position or for its mirror image.
type book map[exo.Board]exo.Column

var theBook = sync.OnceValue(func() book { return readBook(bookText) })

func readBook(text string) book {
	b := book{}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		moves, err := exo.ParseMoves(strings.TrimPrefix(words[0]+words[1], "-"))
		if err != nil {
			panic(err)
		}
		b[moves[:len(moves)-1].Board()] = moves[len(moves)-1]
	}
	return b
}

func (b book) lookUp(moves exo.Moves) (exo.Column, bool) {
	if column, ok := b[moves.Board()]; ok {
		return column, true
	}
	image := make(exo.Moves, len(moves))
	for i, c := range moves {
		image[i] = c.Mirror()
	}
	column, ok := b[image.Board()]
	return column.Mirror(), ok
}

// WriteBook searches, to so many nodes each, the positions before the move numbered plies that
// the champion can meet with either colour if it follows the book.
func WriteBook(ctx context.Context, w io.Writer, plies int, nodes uint64, jobs int) error {
	seen := book{}
	for level, positions := 0, [2][]exo.Moves{{nil}, replies(nil, seen)}; level < plies; level++ {
		turn := positions[level%2]
		results, cores := make([]search.Result, len(turn)), make(chan struct{}, jobs)
		var wg sync.WaitGroup
		for i, moves := range turn {
			cores <- struct{}{}
			wg.Go(func() {
				results[i] = search.New(eval.Trained(), int(min(nodes, 1<<22))).Best(ctx, moves, search.Limits{Nodes: nodes})
				<-cores
			})
		}
		if wg.Wait(); ctx.Err() != nil {
			return ctx.Err()
		}
		positions[level%2] = nil
		for i, r := range results {
			if _, err := fmt.Fprintln(w, turn[i], r.Line[:1], r.Score); err != nil {
				return err
			}
			positions[level%2] = append(positions[level%2], replies(append(slices.Clone(turn[i]), r.Line[0]), seen)...)
		}
	}
	return nil
}

// replies returns the positions a move later that have not been seen.
func replies(moves exo.Moves, seen book) (positions []exo.Moves) {
	board := moves.Board()
	for c := range board.Legal() {
		next := append(slices.Clone(moves), c)
		if _, ok := seen.lookUp(next); !ok {
			seen[next.Board()], positions = c, append(positions, next)
		}
	}
	return positions
}
