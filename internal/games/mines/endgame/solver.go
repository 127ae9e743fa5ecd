package endgame

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"

	"turnir/internal/games/mines/odds"
)

// ErrTooLarge means that a region was not solved within the limits.
var ErrTooLarge = errors.New("too many layouts to solve")

// These keep a solver within some 400 MB.
const (
	mostLayouts = 1 << 20
	mostKnown   = 1 << 22
)

// A layout has a bit for each cell of the region, set on a mine.
type layout = uint64

// A probe is a closed cell whose count may tell something.
type probe struct {
	spot odds.Spot
	self layout // its own bit, if it is in the region
	near layout // its neighbours
	mine bool   // it is a known mine beside the region
}

// A Solver keeps its memory from one region to the next.
type Solver struct {
	Counter odds.Counter

	board  odds.Board
	probes []probe
	linked [mostCells]layout // by cell: those that share a count with it
	known  map[uint64]bound
	// Stacks, which each call leaves as it found them.
	layouts []layout
	classes []class
	options []option

	stop    func() bool
	stopped bool
	work    int // layouts visited since stop was asked
}

// A Move is a cell to open, and the mines to be hit in its region with perfect
// play, this one included.
type Move struct {
	Spot odds.Spot
	Cost float64
}

// Best returns the best move in a region that has no safe cell beside it. It
// gives up once stop returns true.
func (s *Solver) Best(b *odds.Board, region Region, stop func() bool) (Move, error) {
	set, err := s.prepare(b, region, stop)
	if err != nil {
		return Move{}, err
	}
	hits, best := s.choose(s.classify(set), math.MaxInt)
	if s.stopped {
		return Move{}, ErrTooLarge
	}
	return Move{best.spot, float64(hits) / float64(len(set))}, nil
}

// Moves is like [Solver.Best], but returns every move, safe ones too, the best first.
func (s *Solver) Moves(b *odds.Board, region Region, stop func() bool) (moves []Move, err error) {
	set, err := s.prepare(b, region, stop)
	if err != nil {
		return nil, err
	}
	for i := range s.probes {
		p := &s.probes[i]
		moves = append(moves, Move{p.spot, float64(s.open(set, p, p.hits(set), math.MaxInt)) / float64(len(set))})
		if s.stopped {
			return nil, ErrTooLarge
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.Cost, b.Cost) })
	return moves, nil
}

func (p *probe) hits(set []layout) (hits int) {
	for _, l := range set {
		if p.mine || l&p.self != 0 {
			hits++
		}
	}
	return hits
}

// prepare finds the probes of a region, and returns its layouts.
func (s *Solver) prepare(b *odds.Board, region Region, stop func() bool) ([]layout, error) {
	if len(region.Spots) > mostCells || region.Layouts > mostLayouts {
		return nil, ErrTooLarge
	}
	chances, err := s.count(b, region)
	if err != nil {
		return nil, errors.Join(ErrTooLarge, err)
	}
	s.stop, s.stopped, s.known, s.layouts = stop, false, map[uint64]bound{}, s.layouts[:0]
	bit := make([]layout, len(b.Grid()))
	for i, spot := range region.Spots {
		bit[spot] = 1 << i
	}
	s.probes, s.linked = s.probes[:0], [mostCells]layout{}
	for spot, square := range s.board.Grid() {
		if square.State == odds.Outside {
			continue
		}
		p := probe{spot: odds.Spot(spot), self: bit[spot], mine: square.State == odds.Mined}
		for sides := square.Unknowns; sides != 0; sides = sides.Rest() {
			p.near |= bit[b.Neighbour(p.spot, sides)]
		}
		for cells := p.self | p.near; cells != 0; cells &= cells - 1 {
			s.linked[bits.TrailingZeros64(cells)] |= p.self | p.near
		}
		if square.State < odds.Opened && p.self|p.near != 0 {
			s.probes = append(s.probes, p)
		}
	}
	var mined []odds.Spot
	for rank := range int(chances.Layouts) {
		var l layout
		mined = s.Counter.Layout(mined[:0], rank)
		for _, spot := range mined {
			l |= bit[spot]
		}
		if s.layouts = append(s.layouts, l); s.spend(len(region.Spots) * 8) {
			return nil, ErrTooLarge
		}
	}
	return s.layouts, nil
}

// spend counts work, and reports whether the search is to end.
func (s *Solver) spend(work int) bool {
	const askEvery = 1 << 13
	if s.work += work; s.work >= askEvery {
		s.work, s.stopped = 0, s.stopped || s.stop() || len(s.known) > mostKnown
	}
	return s.stopped
}
