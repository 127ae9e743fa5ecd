package search

import (
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// A node is a position, and the outcome that leads to it. It takes 32 bytes.
type node struct {
	logWeight       float64
	chance          float32
	estimate, value float32 // the expected mines to be hit: by the network, and by the search
	evaluations     int32   // spent below it
	firstBranch     int32
	branchCount     uint8 // 0 until it is expanded
	clue            packedClue
	exhausted       bool // there is nothing more to search below it
	situation       Situation
}

// A packedClue is twice the count, and 1 more for a mine.
type packedClue uint8

func pack(c mines.Clue) packedClue {
	if c.Mine {
		return packedClue(2*c.Count + 1)
	}
	return packedClue(2 * c.Count)
}

func (c packedClue) unpack() mines.Clue { return mines.Clue{Mine: c%2 == 1, Count: int(c / 2)} }

// A branch is a move.
type branch struct {
	spot         odds.Spot
	risk         float32
	rating       float32 // how much worse than the best move the network finds it
	cost         float32 // the expected mines to be hit, once it is tried
	evaluations  int32
	firstOutcome int32
	outcomeCount uint8
	exhausted    bool
}

func (b *branch) tried() bool { return b.outcomeCount > 0 }
