package exo

import (
	"fmt"
	"strconv"
	"strings"

	"turnir/internal/text"
	"turnir/internal/textfile"
)

const columnSymbols = "123456789A"

// Moves are the legal moves of a game from the empty board.
type Moves []Column

// SplitMoves reads one character a move ("556A"), or numbers with spaces or commas
// ("5 5 6 10"), or "-" for none. It returns the columns as people count them.
func SplitMoves(s string) ([]int, error) {
	const maxLength = 1000 // a whole game with spaces takes a quarter of that
	if len(s) > maxLength {
		return nil, fmt.Errorf("%s is longer than any game; write one game a line", text.Quote(s))
	}
	words := textfile.Cells(s)
	switch {
	case len(words) == 1 && words[0] == "-":
		words = nil
	case len(words) == 1 && words[0] != "10":
		words = strings.Split(words[0], "")
	}
	numbers := make([]int, len(words))
	for i, word := range words {
		number, ok := parseColumn(word)
		if !ok {
			return nil, fmt.Errorf("move %d: %s is not a column; "+
				"write 1 to 9 and A for 10 (556A), or numbers with spaces (5 5 6 10)", i+1, text.Quote(word))
		}
		numbers[i] = number
	}
	return numbers, nil
}

// parseColumn reads a column's number or symbol. It sets no upper limit, since the solver takes wider boards.
func parseColumn(word string) (number int, ok bool) {
	if strings.EqualFold(word, "A") {
		return Columns, true
	}
	number, err := strconv.Atoi(word)
	return number, err == nil && number != 0
}

// ParseMoves is like [SplitMoves], and checks that the moves are legal.
func ParseMoves(s string) (Moves, error) {
	numbers, err := SplitMoves(s)
	if err != nil {
		return nil, err
	}
	var b Board
	moves := make(Moves, len(numbers))
	for i, number := range numbers {
		moves[i], err = b.Drop(number)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return moves, nil
}

// Board returns the position after the moves.
func (m Moves) Board() (b Board) {
	for _, c := range m {
		b.Play(c)
	}
	return b
}

// Numbers returns the columns as people count them.
func (m Moves) Numbers() []int {
	numbers := make([]int, len(m))
	for i, c := range m {
		numbers[i] = c.Number()
	}
	return numbers
}

// String returns one character a move, or "-" for none.
func (m Moves) String() string {
	if len(m) == 0 {
		return "-"
	}
	s := make([]byte, len(m))
	for i, c := range m {
		s[i] = columnSymbols[c]
	}
	return string(s)
}

// MarshalText implements [encoding.TextMarshaler].
func (m Moves) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Moves) UnmarshalText(b []byte) (err error) {
	*m, err = ParseMoves(string(b))
	return err
}

// Mirror returns the same game, seen from the other side of the board.
func (m Moves) Mirror() Moves {
	mirrored := make(Moves, len(m))
	for i, c := range m {
		mirrored[i] = c.Mirror()
	}
	return mirrored
}
