// Package book is the E-XO champion's opening book. It is for A, since B has a pairing from the start.
package book

import (
	_ "embed"
	"strings"
	"sync"
	"time"

	"turnir/internal/games/exo"
)

// Each line has MOVES, the column to play, and its score.
//
//go:embed book.txt
var embedded string

// Think is the time for a move from which the champion does better without the book.
const Think = 5 * time.Second

// A Book has a move for a position or for its mirror image.
type Book map[exo.Board]exo.Column

// Embedded returns the champion's book.
var Embedded = sync.OnceValue(func() Book { return read(embedded) })

func read(text string) Book {
	b := Book{}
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

// LookUp returns the move after moves, if the book has one.
func (b Book) LookUp(moves exo.Moves) (exo.Column, bool) {
	if column, ok := b[moves.Board()]; ok {
		return column, true
	}
	column, ok := b[moves.Mirror().Board()]
	return column.Mirror(), ok
}
