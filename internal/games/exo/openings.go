package exo

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"turnir/internal/game"
	"turnir/internal/textfile"
)

const maxOpenings = 1_000_000

// ReadOpenings reads a file with one unfinished game on each line. A file without any is an error.
func ReadOpenings(file string, r io.Reader) ([]Moves, error) {
	var openings []Moves
	for line, err := range textfile.Lines(file, r) {
		if err != nil {
			return nil, err
		}
		written, _, _ := strings.Cut(line.Text, " #")
		if len(textfile.Cells(written)) == 0 || textfile.IsComment(line.Text) {
			continue
		}
		if openings == nil && textfile.IsTitle(written) {
			continue
		}
		moves, err := ParseMoves(written)
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
		if b := moves.Board(); b.Over() {
			return nil, line.Errorf("this opening ends the game; take its last move away")
		}
		openings = append(openings, moves)
		if len(openings) > maxOpenings {
			return nil, line.Errorf("a file may have %d openings; split it", maxOpenings)
		}
	}
	if openings == nil {
		return nil, fmt.Errorf("%s: there is no opening in it; write one a line, such as 556A", file)
	}
	return openings, nil
}

// drawnOpenings keeps a seed's first openings, as drawing them costs more than a quick game.
type drawnOpenings struct {
	mu       sync.Mutex
	seed     game.Seed
	asked    int
	openings []Moves
}

func (d *drawnOpenings) atLeast(seed game.Seed, n int) []Moves {
	d.mu.Lock()
	defer d.mu.Unlock()
	if seed != d.seed || n > d.asked {
		d.seed = seed
		d.asked = 2 * n
		d.openings = RandomOpenings(seed, d.asked)
	}
	return d.openings
}

// RandomOpenings returns the seed's first n of all the four-move openings. Drawing
// without replacement keeps deterministic bots from repeating a game.
func RandomOpenings(seed game.Seed, n int) []Moves {
	const length = 4
	numbers := make([]int, Columns*Columns*Columns*Columns)
	for i := range numbers {
		numbers[i] = i
	}
	var openings []Moves
	for _, number := range game.Choose(seed.Rand("openings"), numbers, min(n, len(numbers))) {
		// The moves are the number's digits, with the most significant first.
		opening := make(Moves, length)
		for i := length - 1; i >= 0; i-- {
			opening[i] = Column(number % Columns)
			number /= Columns
		}
		openings = append(openings, opening)
	}
	return openings
}
