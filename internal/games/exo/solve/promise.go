package solve

import "math/bits"

// What a move's parts promise. Coordinate descent chose these, for the fewest nodes on
// 177 endgames from the champion's games against itself.
const (
	eachLine       = 2 // that it advances or blocks
	advancesToOne  = 13
	advancesToTwo  = 7
	blocksAtTwo    = 13
	blocksAtThree  = 4
	exposesLine    = -5 // through the cell that it makes playable
	exposesAtTwo   = -4
	makesThreat    = 33
	onOwnParity    = 20 // for a threat on the rows that fall to its side
	givesUpThreat  = -118
	takesTopParity = -3
)

// promise guesses how good a move is. It only orders the search, and proves nothing.
func (g *geometry[S]) promise(p, next *position[S], cell int) (promise int) {
	if cell == pass {
		return 0
	}
	count := bits.OnesCount64
	for w := range len(p.twoShort) {
		two, three := p.twoShort[w], p.threeShort[w]
		ours, theirs := p.open[mover][w]&g.cells[cell].through[w], p.open[waiter][w]&g.cells[cell].through[w]
		exposed := (next.open[mover][w] | next.open[waiter][w]) & g.cells[cell+1].through[w]
		promise += eachLine*(count(ours)+count(theirs)) + advancesToOne*count(ours&two) + advancesToTwo*count(ours&three) +
			blocksAtTwo*count(theirs&two) + blocksAtThree*count(theirs&three) + exposesLine*count(exposed) + exposesAtTwo*count(exposed&two)
	}
	fresh := next.threats[waiter].Without(p.threats[mover])
	own := fresh.And(g.topParity)
	if !g.evenMovesLeft(next) {
		own = fresh.Without(own)
	}
	promise += makesThreat*fresh.Count() + onOwnParity*own.Count()
	if p.threats[mover].Meets(bit(cell + 1)) {
		promise += givesUpThreat
	}
	if g.cells[cell].parity == 0 {
		promise += takesTopParity
	}
	return promise
}
