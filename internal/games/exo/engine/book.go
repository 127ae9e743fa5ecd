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

// bookThink is about how long each of the book's positions was searched. With more time than that,
// the champion does better without the book.
const bookThink = 5 * time.Second

// A book has a move for a position or for its mirror image.
type book map[exo.Board]exo.Column

var embeddedBook = sync.OnceValue(func() book { return readBook(bookText) })

func readBook(text string) book {
	b := book{}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		position := strings.TrimPrefix(words[0], "-") // the empty board
		moves, err := exo.ParseMoves(position + words[1])
		if err != nil {
			panic(err)
		}
		last := len(moves) - 1
		b[moves[:last].Board()] = moves[last]
	}
	return b
}

func (b book) lookUp(moves exo.Moves) (exo.Column, bool) {
	if column, ok := b[moves.Board()]; ok {
		return column, true
	}
	column, ok := b[moves.Mirror().Board()]
	return column.Mirror(), ok
}

// WriteBook writes a book for the first plies moves of a game. It has each position that the champion
// can meet with either colour while it follows the book, searched to so many nodes.
func WriteBook(ctx context.Context, w io.Writer, plies int, nodes uint64, jobs int) error {
	seen := book{}
	// pending has, for each colour, the positions of the champion's next turn.
	var pending [2][]exo.Moves
	pending[exo.A] = []exo.Moves{nil}
	pending[exo.B] = addReplies(seen, nil)
	for ply := range plies {
		side := ply % 2
		positions := pending[side]
		results := searchAll(ctx, positions, nodes, jobs)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		pending[side] = nil
		for i, r := range results {
			move := r.Line[:1]
			if _, err := fmt.Fprintln(w, positions[i], move, r.Score); err != nil {
				return err
			}
			replies := addReplies(seen, slices.Concat(positions[i], move))
			pending[side] = append(pending[side], replies...)
		}
	}
	return nil
}

// searchAll searches each position to so many nodes, up to jobs of them at once.
func searchAll(ctx context.Context, positions []exo.Moves, nodes uint64, jobs int) []search.Result {
	const maxTableEntries = 1 << 22
	results := make([]search.Result, len(positions))
	semaphore := make(chan struct{}, jobs)
	var wg sync.WaitGroup
	for i, moves := range positions {
		semaphore <- struct{}{}
		wg.Go(func() {
			searcher := search.New(eval.Trained(), int(min(nodes, maxTableEntries)))
			results[i] = searcher.Search(ctx, moves, search.Limits{Nodes: nodes})
			<-semaphore
		})
	}
	wg.Wait()
	return results
}

// addReplies adds to seen the positions one move after moves, and returns those that were new to it.
// Only the keys of seen matter.
func addReplies(seen book, moves exo.Moves) (added []exo.Moves) {
	board := moves.Board()
	for c := range board.Legal() {
		next := append(slices.Clone(moves), c)
		if _, ok := seen.lookUp(next); !ok {
			seen[next.Board()] = c
			added = append(added, next)
		}
	}
	return added
}
