// Package exo is five in a row with gravity on a 10x10 board: its rules, its
// notation, its referee and the bot's side of its protocol.
package exo

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// Name is the game's name in the protocol and in records.
const Name = "exo"

// The size of the board, and the length of a winning line.
const (
	Columns = 10
	Rows    = 10
	Cells   = Columns * Rows
	InARow  = 5
)

// A Column is counted from 0 at the left. People and the protocol count from 1.
type Column uint8

// A Row is counted from 0 at the bottom.
type Row uint8

// Number returns the column as people count it.
func (c Column) Number() int { return int(c) + 1 }

// Mirror returns the column that lies as far from the other edge.
func (c Column) Mirror() Column { return Columns - 1 - c }

// A Side is one of the two players.
type Side uint8

// A plays crosses and moves first; B plays noughts.
const (
	A Side = iota
	B
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

func (s Side) String() string {
	if s == A {
		return "A"
	}
	return "B"
}

// A Board is a position. The zero Board is the empty one, and a copy is
// independent of its original.
type Board struct {
	pieces  [2]Bitboard
	heights [Columns]Row
	plies   uint8
	won     bool // by the side that moved last
}

// Plies returns the number of moves made.
func (b *Board) Plies() int { return int(b.plies) }

// Turn returns the side to move.
func (b *Board) Turn() Side { return Side(b.plies & 1) }

// Pieces returns the cells that s holds.
func (b *Board) Pieces(s Side) Bitboard { return b.pieces[s] }

// Height returns the row on which a piece dropped in c would land.
func (b *Board) Height(c Column) Row { return b.heights[c] }

// Winner returns the side with five in a row, if there is one.
func (b *Board) Winner() (Side, bool) { return b.Turn().Other(), b.won }

// WinningLine returns the cells that won the game, if any did.
func (b *Board) WinningLine() Bitboard { return b.pieces[b.Turn().Other()].Fives() }

// Over reports whether the game is won or the board is full.
func (b *Board) Over() bool { return b.won || b.plies == Cells }

// Legal yields the columns that can be played, from the left.
func (b *Board) Legal() iter.Seq[Column] {
	return func(yield func(Column) bool) {
		if b.won {
			return
		}
		for c := range Column(Columns) {
			if b.heights[c] < Rows && !yield(c) {
				return
			}
		}
	}
}

// Wins reports whether a piece of s in the open column c would make five.
func (b *Board) Wins(s Side, c Column) bool {
	return !b.pieces[s].Or(Cell(c, b.heights[c])).Fives().Empty()
}

// Play makes a move that is known to be legal.
func (b *Board) Play(c Column) {
	ours := &b.pieces[b.Turn()]
	*ours = ours.Or(Cell(c, b.heights[c]))
	b.won = !ours.Fives().Empty()
	b.heights[c]++
	b.plies++
}

// Drop plays the column with that number, counted from 1, or returns why the move is illegal.
func (b *Board) Drop(number int) (Column, error) {
	switch {
	case b.Over():
		return 0, errors.New("the game is already over")
	case number < 1 || number > Columns:
		return 0, fmt.Errorf("there is no column %d; columns are counted from 1 to %d", number, Columns)
	case b.heights[number-1] == Rows:
		var open []string
		for c := range b.Legal() {
			open = append(open, fmt.Sprint(c.Number()))
		}
		return 0, fmt.Errorf("column %d is full; choose one of %s", number, strings.Join(open, ", "))
	}
	c := Column(number - 1)
	b.Play(c)
	return c, nil
}

// Perft counts the sequences of exactly depth legal moves.
func (b *Board) Perft(depth int) (count uint64) {
	if depth == 0 {
		return 1
	}
	for c := range b.Legal() {
		if depth == 1 {
			count++
			continue
		}
		next := *b
		next.Play(c)
		count += next.Perft(depth - 1)
	}
	return count
}
