package analysis

import (
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// FirstGuess returns the position in which a game on a field needs its first guess, or else its end.
func FirstGuess(field *mines.Field) (*mines.Position, error) {
	first := firstMove(field)
	field = field.Sparing(first, 1)
	p := mines.NewPosition(field.Shape)
	b := odds.NewBoard(field.Shape)
	b.Spare(first)
	counter := odds.Counter{Budget: positionBudget}
	for {
		spot, ok := b.NextSafe()
		if !ok {
			chances, err := counter.CountOrEstimate(b)
			if err != nil || len(chances.Safe) == 0 {
				return p, err
			}
			b.MarkCertain(chances)
			continue
		}
		clue := field.Reveal(b.Cell(spot))
		p.Squares[b.Cell(spot)] = clue.Square()
		b.Open(spot, clue)
	}
}

// firstMove prefers a safe cell that shows 0, since beginning there moves no mine under any rules.
func firstMove(field *mines.Field) mines.Cell {
	showsZero := func(c mines.Cell) bool { return field.Reveal(c) == mines.Clue{} }
	best := field.BestFirst()
	if showsZero(best) {
		return best
	}
	for c := range mines.Cell(field.Cells()) {
		if showsZero(c) {
			return c
		}
	}
	return best
}
