package mcts

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
)

// A Contempt makes a search avoid dead draws, in which the opponent has no way left to go wrong.
// The zero Contempt is none.
type Contempt struct {
	Side   exo.Side
	Weight float32 // in log odds, for each unit of the square root of the side's lines
}

// SetContempt clears the tree if its values were found with another contempt.
func (t *Tree) SetContempt(c Contempt) {
	if c != t.contempt {
		t.contempt = c
		t.Clear()
	}
}

var linesOfEmptyBoard = float32(exo.AllCells.CountCrossingFives())

// bonus returns what to add to the network's score of p. It grows with the lines that the side can still
// make, and is 0 for about as many as are usual at that stage of a game. Those in a column are left out, since
// anyone sees them coming.
func (c Contempt) bonus(p *search.Position) int32 {
	if c.Weight == 0 {
		return 0
	}
	lines := exo.AllCells.Without(p.Pieces[c.Side.Other()]).CountCrossingFives()
	emptyShare := float32(p.Empties()) / exo.Cells
	usualLines := linesOfEmptyBoard * emptyShare * emptyShare * emptyShare
	bonus := int32(c.Weight * eval.Unit * (sqrt(float32(lines)) - sqrt(usualLines)))
	if p.Turn() != c.Side {
		return -bonus
	}
	return bonus
}
